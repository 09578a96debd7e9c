"""What a running server says of itself."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.cli.operating.access import roll_call, running_server
from ludolog.cli.operating.doctor.finding import Finding
from ludolog.cli.operating.doctor.machine import nats_version
from ludolog.cli.registry import processes
from ludolog.contracts import audit, boards
from ludolog.contracts.ids import random_id
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.peers import Peers
from ludolog.runtime.settings import Settings
from ludolog.runtime.storage import Bucket, all_streams


async def check_server(settings: Settings) -> list[Finding]:
    async with running_server(settings.data_dir, settings.nats_url) as bus:
        version = nats_version(bus.server_version, bus.replicas)
        peers = await roll_call(bus)
        found = list(await asyncio.gather(_leaderboards(bus), _ledger(bus, settings)))
        found += await _witnesses(bus)
        streams = [each async for each in _streams(bus)]
        return [version, _processes(bus, peers), *found, *streams, await _writes(bus, peers)]


def _processes(bus: Bus, peers: Peers) -> Finding:
    if missing := [name for name in processes() if not peers.can_serve(name, bus.partitions)]:
        return Finding("server", "problem", f"Not ready: {', '.join(missing)}. See the log.")
    return Finding("server", "ok", f"Every service can serve, in {len(peers.alive())} processes.")


async def _leaderboards(bus: Bus) -> Finding:
    try:
        await bus.ask(boards.STANDINGS, Empty())
    except Refusal:
        return Finding("leaderboards", "problem", "They are down, or over 5 s behind the logs.")
    return Finding("leaderboards", "ok", "They have counted every game.")


async def _ledger(bus: Bus, settings: Settings) -> Finding:
    try:
        head = await bus.ask(audit.HEAD, Empty())
    except Refusal as refusal:
        return Finding("ledger", "problem", f"No checkpoint could be had. {refusal}")
    key, keyring = Key.parse(head.key), Keyring(settings.data_dir)
    if keyring.path.exists() and not keyring.holds(key):
        return Finding("ledger", "problem", f"It is not signed with the key in {keyring.path}.")
    return Finding("ledger", "ok", f"{key.origin} covers every game, in {head.size:,} leaves.")


async def _witnesses(bus: Bus) -> list[Finding]:
    try:
        return list(map(_witness, (await bus.ask(audit.WITNESSES, Empty())).witnesses))
    except Refusal:
        return []  # The ledger's own check says why.


def _witness(report: audit.WitnessReport) -> Finding:
    seen = "nothing" if report.size is None else f"{report.size:,} leaves"
    said = f"{report.name} has cosigned {seen}."
    if report.trouble:
        return Finding("witness", "warning", f"{said} {report.trouble}")
    return Finding("witness", "ok", said)


async def _streams(bus: Bus) -> AsyncIterator[Finding]:
    for stream in await all_streams(bus):
        state = stream.state
        trimmed = 0 if stream.config.deny_purge else max(0, state.first_seq - 1)
        lost = state.last_seq - trimmed - state.messages
        if lost and not str(stream.config.name).startswith("KV_"):
            message = f"{stream.config.name} has lost {lost:,} of its messages to damaged files."
            yield Finding("store", "problem", f"{message} Verify a whole export.")
        copies = (stream.cluster and stream.cluster.replicas) or ()
        if away := [str(each.name) for each in copies if each.offline or not each.current]:
            message = f"{stream.config.name} is not up to date on {', '.join(away)}."
            yield Finding("replicas", "warning", message)


async def _writes(bus: Bus, peers: Peers) -> Finding:
    faults = peers.write_faults()
    if stuck := sorted({fault.stream for fault in faults if fault.is_stuck}):
        advice = "Make room on its disk. `serve` then restarts its NATS; restart your own yourself."
        return Finding("writes", "problem", f"NATS drops writes to {', '.join(stuck)}. {advice}")
    if cause := min((fault.cause for fault in faults), default=None) or await _try_writing(bus):
        advice = "Make room on its disk, and see that max_file_store is set above the disk's size."
        return Finding("writes", "problem", f"NATS refuses writes ({cause}). {advice}")
    return Finding("writes", "ok", "NATS takes writes.")


async def _try_writing(bus: Bus) -> str | None:
    """Why it failed. A bucket of its own, since a failure can leave one stuck."""
    bucket = Bucket(bus, f"ludolog_doctor_{random_id()}")
    try:
        await bucket.make()
        await bucket.put("probe", bytes(4096))
    except BUS_ERRORS as error:
        return getattr(error, "description", None) or "no answer"
    finally:
        with suppress(*BUS_ERRORS):
            await bus.jetstream.delete_key_value(bucket.name)
    return None
