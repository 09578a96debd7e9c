"""What a running server says of itself."""

import asyncio
from collections.abc import AsyncIterator

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.cli.operating.access import roll_call, running_server
from ludolog.cli.operating.doctor.finding import Finding
from ludolog.cli.operating.doctor.machine import nats_version
from ludolog.cli.registry import PROCESSES
from ludolog.contracts import audit, boards
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.settings import Settings


async def check_server(settings: Settings) -> list[Finding]:
    async with running_server(settings.data_dir, settings.nats_url) as bus:
        version = bus.client.connected_server_version
        found = await asyncio.gather(_processes(bus), _leaderboards(bus), _ledger(bus, settings))
        streams = [each async for each in _streams(bus)]
    return [nats_version((version.major, version.minor, version.patch)), *found, *streams]


async def _processes(bus: Bus) -> Finding:
    peers = await roll_call(bus)
    if missing := [name for name in PROCESSES if not peers.can_serve(name)]:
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


async def _streams(bus: Bus) -> AsyncIterator[Finding]:
    for stream in await bus.jetstream.streams_info():
        lost = stream.state.last_seq - stream.state.messages
        if lost and stream.config.deny_purge:
            message = f"{stream.config.name} has lost {lost:,} of its records to damaged files."
            yield Finding("store", "problem", f"{message} Verify a whole export.")
        copies = (stream.cluster and stream.cluster.replicas) or ()
        if away := [str(each.name) for each in copies if each.offline or not each.current]:
            message = f"{stream.config.name} is not up to date on {', '.join(away)}."
            yield Finding("replicas", "warning", message)
