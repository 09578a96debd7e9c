"""Where reports, the record of acts and the server's policy are kept.

A key ends with its entry's time, so keys list in order and tell by themselves when they expire.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Final, Generic, Literal, TypeVar

import msgpack

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.moderation import PAGE, Act, Complaint, Policy, Report
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket, hashed_key
from ludolog.store.reader import read_bucket

Entry = TypeVar("Entry", bound=Message)
Shelf = Literal["open", "closed", "act"]

MOST_OPEN_REPORTS: Final = 1000
KEPT_DAYS: Final[dict[Shelf, int]] = {"open": 30, "closed": 30, "act": 365}
_BUCKET: Final = "ludolog_moderation"
_DAY_MS: Final = 24 * 60 * 60 * 1000


class _Stored(Message, Generic[Entry]):
    format: Literal[1] = 1
    entry: Entry


def _packed(entry: Message) -> bytes:
    data: bytes = msgpack.packb({"format": 1, "entry": entry.model_dump()})
    return data


def _read(shape: type[Entry], data: bytes) -> Entry:
    stored: _Stored[Entry] = _Stored[shape].model_validate(msgpack.unpackb(data))  # type: ignore[valid-type]
    return stored.entry


def _time_of(entry_id: str) -> int:
    return int(entry_id.partition("-")[0])


def _is_kept(shelf: Shelf, entry_id: str) -> bool:
    return now_ms() - _time_of(entry_id) < KEPT_DAYS[shelf] * _DAY_MS


class Casebook:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._bucket = Bucket(bus, _BUCKET)

    async def open(self) -> None:
        await self._bucket.open()

    async def policy(self) -> Policy:
        found = await self._bucket.get("policy")
        return _read(Policy, found[0]) if found else Policy()

    async def change_policy(self, **changes: object) -> None:
        while True:
            data, revision = await self._bucket.get("policy") or (None, None)
            policy = (_read(Policy, data) if data else Policy()).model_copy(update=changes)
            if await self._bucket.swap("policy", _packed(policy), revision):
                return

    async def _ids(self, shelf: Shelf) -> list[str]:
        """Newest first."""
        return [each for each in reversed(await self._bucket.keys(shelf)) if _is_kept(shelf, each)]

    async def page(self, shelf: Shelf, shape: type[Entry], offset: int) -> tuple[int, list[Entry]]:
        ids = await self._ids(shelf)
        keys = (f"{shelf}.{each}" for each in ids[offset : offset + PAGE])
        found = await asyncio.gather(*map(self._bucket.get, keys))
        return len(ids), [_read(shape, each[0]) for each in found if each]

    async def file(self, complaint: Complaint) -> None:
        """Filing the same one again changes nothing."""
        about = (complaint.by, complaint.player_id, complaint.line_id, complaint.name)
        mark, ids = hashed_key(repr(about))[:16], await self._ids("open")
        if any(each.endswith(mark) for each in ids):
            return
        if len(ids) >= MOST_OPEN_REPORTS:
            cause = "The moderators have too many open reports. Try again later."
            raise Refusal("at_capacity", cause, reason="too_many_reports")
        report = Report(**dict(complaint), time=(now := now_ms()), report_id=f"{now}-{mark}")
        await self._bucket.put(f"open.{report.report_id}", _packed(report))

    async def close_report(self, report_id: str) -> None:
        if found := await self._bucket.get(f"open.{report_id}"):
            await self._bucket.put(f"closed.{report_id}", found[0])
            await self._bucket.purge(f"open.{report_id}")
        elif not await self._bucket.get(f"closed.{report_id}"):
            raise Refusal("not_found", "There is no such report.", reason="no_such_report")

    async def record(self, act: Act, request_id: str) -> tuple[str, Act]:
        """Return its key and the act, which for a repeated request is the first one."""
        mark = hashed_key(f"{act.by}/{request_id}")[:16]
        for earlier in (each for each in await self._ids("act") if each.endswith(mark)):
            if found := await self._bucket.get(key := f"act.{earlier}"):
                return key, _read(Act, found[0])
        await self._bucket.put(key := f"act.{act.time}-{mark}", _packed(act))
        return key, act

    async def strike(self, key: str) -> None:
        await self._bucket.purge(key)

    async def _entries(self) -> AsyncIterator[tuple[str, Act | Report]]:
        async with aclosing(read_bucket(self._bus, f"KV_{_BUCKET}")) as pages:
            latest = {each.subject: each.data async for page in pages for each in page}
        for subject, data in latest.items():
            if (key := subject.split(".", 2)[2]) != "policy":
                yield key, _read(Act, data) if key.startswith("act.") else _read(Report, data)

    async def sweep(self) -> set[PlayerId]:
        """Remove what has expired. Return the players of whom the rest holds some text."""
        for shelf in KEPT_DAYS:
            for entry_id in await self._bucket.keys(shelf):
                if not _is_kept(shelf, entry_id):
                    await self._bucket.purge(f"{shelf}.{entry_id}")
        players: set[PlayerId | None] = set()
        async for _, entry in self._entries():
            if isinstance(entry, Report):
                players |= {entry.by, entry.player_id, *(line.player_id for line in entry.lines)}
            elif _without_words(entry) != entry:
                players |= {entry.by, entry.player_id}
        return {player for player in players if player}

    async def erase(self, player: PlayerId) -> None:
        """An act stays on record, under the bare id."""
        async for key, entry in self._entries():
            is_theirs = player in (entry.by, entry.player_id)
            if isinstance(entry, Act):
                if is_theirs and _without_words(entry) != entry:
                    await self._bucket.put(key, _packed(_without_words(entry)))
            elif is_theirs:
                await self._bucket.purge(key)
            elif len(lines := [it for it in entry.lines if it.player_id != player]) < len(
                entry.lines
            ):
                await self._bucket.put(key, _packed(entry.model_copy(update={"lines": lines})))


def _without_words(act: Act) -> Act:
    return act.model_copy(update={"note": "", "detail": "" if act.type == "rename" else act.detail})
