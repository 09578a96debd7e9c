"""The commands. Each imports what it needs when it runs, so that none waits for the others."""

import io
import sys
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from ludolog.cli.auditing.commands import audit, auditing
from ludolog.cli.conventions import UNUSABLE, group
from ludolog.cli.monitoring.commands import monitoring
from ludolog.cli.operating.admin import admin
from ludolog.cli.petri.commands import petri
from ludolog.cli.scaffold.commands import scaffolding
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.fatal import Fatal


@cache
def _with_games() -> TyperGroup:
    """The commands that depend on which games are installed. Loading those takes a moment."""
    from ludolog.cli.operating.commands import operating
    from ludolog.cli.serving.commands import serving
    from ludolog.runtime.plugins import code_of, installed_games

    late = group("")
    late.add_typer(serving)
    late.add_typer(operating)
    for plugin in installed_games().values():
        for name, commands in plugin.commands.items():
            late.add_typer(code_of(plugin.kind, commands), name=name)
    return get_group(late)


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return sorted([*self.commands, *_with_games().commands])

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return self.commands.get(cmd_name) or _with_games().commands.get(cmd_name)


app = group("A game server whose every result can be replayed and checked.", _Commands)
app.add_typer(auditing)
app.add_typer(monitoring)
app.add_typer(scaffolding)
app.add_typer(admin, name="admin")
app.add_typer(audit, name="audit")
app.add_typer(petri, name="petri")


def _print_version(asked: bool) -> None:
    if asked:
        print(version("ludolog"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # A character that the terminal lacks is shown as an escape, as it already is on standard error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="ludolog")
    except (Fatal, Refusal) as error:
        print(error, file=sys.stderr)
        sys.exit(UNUSABLE)
