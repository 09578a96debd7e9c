import re
import shlex
from pathlib import Path
from typing import Annotated, Final

import typer

from ludolog.contracts.ids import KIND_PATTERN, KIND_RULE
from ludolog.runtime.fatal import Fatal, reason

_TEMPLATE: Final = Path(__file__).with_name("template")
_SOURCES: Final = (".py", ".js", ".css", ".md", ".toml")

scaffolding = typer.Typer()


@scaffolding.command("new-game")
def new_game(
    kind: Annotated[str, typer.Argument(help="The game's name in addresses, such as connect4.")],
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
) -> None:
    """Write a working game as a package of its own, for you to change."""
    from ludolog.runtime.plugins import names_in_use

    if not re.fullmatch(KIND_PATTERN, kind):
        raise Fatal(f"{KIND_RULE}; {kind!r:.40} does not.")
    if kind in names_in_use():
        raise Fatal(f"The name {kind} belongs to Ludolog or to an installed game.")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise Fatal(f"{folder} is not empty, and nothing in it was changed.")
        _copy(kind, folder)
    except OSError as error:
        raise Fatal(f"Cannot write to {folder}: {reason(error)}.") from None
    print(f"Wrote the package ludolog-{kind}. Install it beside Ludolog, and start the server:")
    print(f"  pip install -e {shlex.quote(str(folder.resolve()))}")
    print(f"  ludolog serve --data-dir {shlex.quote(f'{folder.resolve()}-data')}")
    print("A data folder of its own keeps your experiments out of a real ledger.")


def _copy(kind: str, folder: Path) -> None:
    def filled_in(text: str) -> str:
        return text.replace("PACKAGE", f"ludolog_{kind}").replace("KIND", kind)

    for source in (each for each in _TEMPLATE.rglob("*") if each.suffix in _SOURCES):
        target = folder / filled_in(str(source.relative_to(_TEMPLATE)))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(filled_in(source.read_text("utf-8")), "utf-8")
