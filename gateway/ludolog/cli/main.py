"""The commands. Each imports what it needs when it runs, so that none waits for the others."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from ludolog.cli.auditing.commands import audit, auditing
from ludolog.cli.conventions import UNUSABLE, group
from ludolog.cli.duplicate.commands import duplicate
from ludolog.cli.flags import with_settings
from ludolog.cli.operating.admin import admin
from ludolog.cli.operating.commands import operating
from ludolog.cli.petri.commands import petri
from ludolog.cli.tetris.commands import bots, tetris
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.settings import Settings

app = group("A game server whose every result can be replayed and checked.")
app.add_typer(auditing)
app.add_typer(operating)
app.add_typer(admin, name="admin")
app.add_typer(audit, name="audit")
app.add_typer(bots, name="bots")
app.add_typer(duplicate, name="duplicate")
app.add_typer(petri, name="petri")
app.add_typer(tetris, name="tetris")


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


@app.command()
@with_settings
def serve(settings: Settings) -> None:
    """Start NATS, the gateway and every service, and keep them running."""
    from ludolog.cli.serving.server import serve

    serve(settings)


@app.command()
@with_settings
def run(
    name: Annotated[str, typer.Argument(help="A service, or gateway.")], settings: Settings
) -> None:
    """Run one service, or the gateway."""
    from ludolog.cli.serving.process import run_process

    run_process(name, settings)


def main() -> None:
    # A character that the terminal lacks is shown as an escape, as it already is on standard error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="ludolog")
    except (Fatal, Refusal) as error:
        print(error, file=sys.stderr)
        sys.exit(UNUSABLE)
