"""`ludolog run`: one service in this process."""

import sys

from ludolog.cli import registry
from ludolog.cli.loop import run_fast
from ludolog.cli.serving.folder import DataFolder
from ludolog.cli.serving.recovery import raise_alarms
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.logs import configure_logs
from ludolog.runtime.settings import Settings


def check_name(name: str) -> None:
    if name not in registry.processes():
        raise Fatal(f"There is no service {name!r}; choose from {', '.join(registry.processes())}.")


def run_process(name: str, settings: Settings, supervisor: int | None = None) -> None:
    """`supervisor` is the process id of a `serve` that can restart NATS."""
    check_name(name)
    nats_url = settings.nats_url or DataFolder(settings.data_dir).running_nats_url()
    configure_logs(settings, name)
    speaks_http = name == "gateway" or (name == "audit" and settings.witnesses)
    if not speaks_http and not nats_url.startswith("ws"):
        # nats-py imports aiohttp if it can, for ws:// alone; that is a third of a service's start.
        sys.modules.setdefault("aiohttp", None)  # type: ignore[arg-type]
    from ludolog.runtime.node import Node, run_until_signalled

    if name == "audit":
        # Every server has this service, so one that is run process by process upgrades too.
        from ludolog.cli.serving.upgrading import upgrade_if_awaited

        upgrade_if_awaited(settings, nats_url)

    async def run() -> None:
        node = Node(name, settings, nats_url)
        if supervisor:
            node.tasks.spawn(raise_alarms(node.peers, supervisor))
        await run_until_signalled(node, registry.service(name))

    run_fast(run())
