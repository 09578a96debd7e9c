"""`ludolog serve` and `run`."""

from typing import Annotated

import typer

from ludolog.cli.flags import with_settings
from ludolog.runtime.settings import Settings

serving = typer.Typer()


@serving.command()
@with_settings
def serve(settings: Settings) -> None:
    """Start NATS, the gateway and every service, and keep them running."""
    from ludolog.cli.serving.server import serve

    serve(settings)


@serving.command()
@with_settings
def run(
    name: Annotated[str, typer.Argument(help="A service, or gateway.")], settings: Settings
) -> None:
    """Run one service, or the gateway."""
    from ludolog.cli.serving.process import run_process

    run_process(name, settings)
