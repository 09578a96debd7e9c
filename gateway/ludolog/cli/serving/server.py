"""`ludolog serve`: a whole server on one machine."""

import asyncio
import gc
import os
import sys
import time
import urllib.request
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from setproctitle import setproctitle

from ludolog.cli import registry
from ludolog.cli.serving.folder import NATS_LOG, DataFolder
from ludolog.cli.serving.nats_config import configure_nats
from ludolog.cli.serving.nats_program import NatsProgram, find_nats
from ludolog.cli.serving.network import accepts, lan_address, url_of, usable_port
from ludolog.cli.serving.process import check_name, run_process
from ludolog.cli.serving.recovery import Recovery
from ludolog.cli.serving.supervisor import Supervisor
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.logs import configure_logs
from ludolog.runtime.settings import Settings

_SLOW_START_SECONDS: Final = 30
_SLOW_START: Final = (
    "Still starting. After a restore or an upgrade, the leaderboards and the ledger are read again,"
    " which takes a few minutes for a million games."
)


def serve(settings: Settings) -> None:
    for name in settings.workers:
        check_name(name)
    if settings.health_port:
        raise Fatal("--health-port is for `run`; a whole server tells its health at /healthz.")
    if settings.replicas > 1 and not settings.nats_url:
        raise Fatal("--replicas needs a NATS cluster; name its servers with --nats-url.")
    configure_logs(settings, "serve")
    folder = DataFolder(settings.data_dir)
    with folder.locked():
        port = usable_port(settings.listen_host, settings.port)
        public_url = settings.public_url or (url_of(lan_address(), port) if settings.lan else None)
        settings = settings.model_copy(update={"port": port, "public_url": public_url})
        program = None
        if settings.nats_url is None:
            folder.check_store()
            program = find_nats(settings.nats_server)
        with Supervisor() as supervisor:
            _serve(settings, folder, program, supervisor)


def _serve(
    settings: Settings, folder: DataFolder, program: NatsProgram | None, supervisor: Supervisor
) -> None:
    recovery = Recovery(folder.path)

    def until(ready: Callable[[], bool], note: str = "") -> bool:
        """False if told to stop first. `note` is said if it takes long."""
        slow_at = time.monotonic() + _SLOW_START_SECONDS
        for children in supervisor.rounds():
            if note and time.monotonic() > slow_at:
                print(note, file=sys.stderr, flush=True)
                note = ""
            recovery.tend(children)
            for child in children:
                if not child.process.is_alive():
                    where = folder.path / NATS_LOG if child.name == "nats" else "the line above"
                    raise Fatal(f"The {child.name} process could not start; see {where}.")
            if ready():
                return True
        return False

    if program:
        nats = configure_nats(program, folder)
        supervisor.start([("nats", partial(_become, nats.command, folder.path))])
        _load_every_service()  # Meanwhile NATS reads its index, which grows with the games.
        if not until(lambda: accepts(nats.port)):
            return
        folder.note_nats_url(nats.url)
        settings = settings.model_copy(update={"nats_url": nats.url})
    elif settings.nats_url:
        from ludolog.runtime.bus import check_usable

        asyncio.run(check_usable(settings.nats_url))
        _load_every_service()
    if program and folder.is_in_use:
        folder.mark_in_use()
    if not _upgraded(settings, supervisor):
        return
    supervisor.start(
        (name, partial(_run_child, name, settings, os.getpid() if program else None))
        for name in registry.processes()
        for _ in range(settings.workers.get(name, 1))
    )
    local_url = url_of(settings.listen_host, settings.port)
    if until(lambda: _is_healthy(local_url), _SLOW_START):
        if program:
            folder.mark_in_use()
        print(f"Ludolog is ready at {settings.public_url or local_url}", flush=True)
        for children in supervisor.rounds():
            recovery.tend(children)
            for child in children:
                child.keep_alive()


def _upgraded(settings: Settings, supervisor: Supervisor) -> bool:
    """False if told to stop first."""
    from ludolog.cli.serving.upgrading import upgrade_store

    status = supervisor.run("upgrade", partial(_exiting_on_fatal, upgrade_store, settings))
    if status:
        raise Fatal("The store could not be opened; see the line above.")
    return status is not None


def _exiting_on_fatal(work: Callable[[Settings], object], settings: Settings) -> None:
    try:
        work(settings)
    except Fatal as error:
        sys.exit(str(error))


def _load_every_service() -> None:
    for name in registry.processes():
        registry.service(name)
    # The collector writes to what it visits, which would give each fork a copy of it.
    gc.freeze()


def _become(command: Sequence[str], folder: Path) -> None:
    os.chdir(folder)
    os.execv(command[0], list(command))


def _run_child(name: str, settings: Settings, supervisor: int | None) -> None:
    setproctitle(f"ludolog run {name}")
    _exiting_on_fatal(partial(run_process, name, supervisor=supervisor), settings)


def _is_healthy(url: str) -> bool:
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        without_proxy.open(f"{url}/healthz", timeout=2).close()
    except OSError:
        return False
    return True
