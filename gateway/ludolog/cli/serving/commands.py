"""`ludolog serve`, `run` and `upgrade`."""

from typing import Annotated

import typer

from ludolog.cli.flags import with_settings
from ludolog.runtime.fatal import Fatal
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


@serving.command()
@with_settings
def upgrade(settings: Settings) -> None:
    """Bring the store in a NATS server of your own to this release's format."""
    from ludolog.cli.serving.upgrading import upgrade_store

    if not settings.nats_url:
        raise Fatal("Give --nats-url. A data folder is upgraded by `serve`, at its first start.")
    if not upgrade_store(settings):
        print("The store needs no upgrade.")
