"""Running a monitor's rounds, with its witness beside them, and printing what they find."""

import json
import shlex
import signal
import sys
import time
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from ludolog.audit.notes import Key
from ludolog.cli.auditing import words
from ludolog.cli.auditing.cores import Lexicons, check_games, usable_cores
from ludolog.cli.conventions import UNUSABLE, WRONG
from ludolog.cli.monitoring import report
from ludolog.cli.monitoring.folder import state_folder
from ludolog.cli.monitoring.monitor import Monitor, Round
from ludolog.cli.monitoring.remote import Remote
from ludolog.cli.monitoring.witness import Witness
from ludolog.cli.monitoring.witness_server import serving
from ludolog.cli.serving.network import lan_address, url_of
from ludolog.contracts.ids import PlayerId


class Witnessing(NamedTuple):
    host: str
    port: int
    name: str | None
    url: str | None


class Watch(NamedTuple):
    remote: Remote
    key: Key
    players: list[PlayerId]
    lexicons: Lexicons
    jobs: int | None
    every: float | None
    """None for a single round."""
    witnessing: Witnessing | None
    as_json: bool


def run(path: Path, watch: Watch, dismiss: bool) -> int:
    """The exit status."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with state_folder(path) as folder, ExitStack() as stack:
        witness, asked = None, watch.witnessing
        if asked or Witness.is_in(path):  # What it once cosigned is a receipt for good.
            witness = Witness(path, watch.key, asked.name if asked else None)
        on_cores = partial(check_games, watch.jobs or usable_cores(), watch.lexicons)
        monitor = Monitor(folder, watch.remote, watch.key, on_cores, watch.players, witness)
        if dismiss:
            print(f"Findings dismissed: {monitor.findings.dismiss()}.", file=sys.stderr)
        if asked and witness:
            port = stack.enter_context(serving(witness, asked.host, asked.port))
            _introduce(witness, asked._replace(port=port), watch.as_json)
        return _rounds(monitor, watch)


def _rounds(monitor: Monitor, watch: Watch) -> int:
    status, before = UNUSABLE, None
    with suppress(KeyboardInterrupt):
        while True:
            outcome = monitor.round()
            status, condition = outcome.status, list(report.condition(outcome))
            _print(outcome, condition if condition != before else None, watch.as_json)
            monitor.mark_told(outcome.keys)
            if watch.every is None or status == WRONG:
                break
            before = condition
            time.sleep(watch.every)
    return WRONG if monitor.findings.standing() else status


def _print(outcome: Round, changed: list[str] | None, as_json: bool) -> None:
    """A round in which nothing has happened prints nothing."""
    lines = [*report.news(outcome), *(changed or ())]
    if not (lines or outcome.games or changed is not None):
        return
    if as_json:
        print(json.dumps(report.as_json(outcome)), flush=True)
    else:
        print(*map(words.printable, [*lines, report.verdict(outcome)]), sep="\n", flush=True)


def _introduce(witness: Witness, where: Witnessing, as_json: bool) -> None:
    is_local = where.host == "localhost"
    host = where.host
    with suppress(ValueError):
        is_local = ip_address(host).is_loopback
        host = lan_address() if ip_address(host).is_unspecified and not where.url else host
    url = where.url or url_of(host, where.port)
    if as_json:
        print(json.dumps({"witness": str(witness.key), "url": url}), flush=True)
        return
    print(f"The witness is ready at {url}")
    if is_local and not where.url:
        print("Only this machine can reach it. For others, add --witness-host 0.0.0.0.")
    print("The server's operator adds this to `ludolog serve`:")
    print(f"  --witnesses {shlex.quote(f'{witness.key}={url}')}")
    print("Auditors add this to `ludolog verify`:")
    print(f"  --witness {shlex.quote(str(witness.key))}", flush=True)
