"""What all commands have in common: exit statuses, some options, and the look of a group."""

from pathlib import Path
from typing import Annotated, Final

import typer
from typer.core import TyperGroup

from ludolog.runtime.settings import default_data_dir

WRONG: Final = 1
UNUSABLE: Final = 2
LOCAL: Final = "http://127.0.0.1:8080"

Url = Annotated[str, typer.Option(envvar="LUDOLOG_URL", help="The server's address.")]
Output = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
DataDir = Annotated[
    Path | None, typer.Option(envvar="LUDOLOG_DATA_DIR", help="The server's data folder.")
]
NatsUrl = Annotated[
    str | None,
    typer.Option(envvar="LUDOLOG_NATS_URL", help="The server's NATS, if `serve` did not start it."),
]


def data_folder(given: Path | None) -> Path:
    return given.expanduser().absolute() if given else default_data_dir()


def group(purpose: str, cls: type[TyperGroup] | None = None) -> typer.Typer:
    return typer.Typer(
        cls=cls,
        help=purpose,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
