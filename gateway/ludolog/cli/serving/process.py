"""`ludolog run`: one service in this process."""

import sys

from ludolog.cli import registry
from ludolog.cli.loop import run_fast
from ludolog.cli.serving.folder import DataFolder
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.logs import configure_logs
from ludolog.runtime.settings import Settings


def check_name(name: str) -> None:
    if name not in registry.PROCESSES:
        raise Fatal(f"There is no service {name!r}; choose from {', '.join(registry.PROCESSES)}.")


def run_process(name: str, settings: Settings) -> None:
    check_name(name)
    nats_url = settings.nats_url or DataFolder(settings.data_dir).running_nats_url()
    configure_logs(settings, name)
    if name != "gateway" and not nats_url.startswith("ws"):
        # nats-py imports aiohttp if it can, for ws:// alone; that is a third of a service's start.
        sys.modules.setdefault("aiohttp", None)  # type: ignore[arg-type]
    from ludolog.runtime.node import Node, run_until_signalled

    async def run() -> None:
        await run_until_signalled(Node(name, settings, nats_url), registry.service(name))

    run_fast(run())
