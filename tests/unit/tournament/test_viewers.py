"""A gateway's copy of a bulletin, and what it sends to readers who are quick, slow or many."""

import asyncio
import gzip
import json
import random
from contextlib import suppress
from types import SimpleNamespace

import pytest

from ludolog.contracts import games, tournaments
from ludolog.contracts.packing import pack, unpack
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.gateway.connection import Connection
from ludolog.gateway.tournaments import audience as audiences
from ludolog.gateway.tournaments import source as sources
from ludolog.gateway.tournaments.audience import Audience
from ludolog.gateway.tournaments.downloads import Placing, standings_csv
from ludolog.gateway.tournaments.source import Source
from ludolog.runtime.peers import Beat, Peers
from tests.support.events import Event, player
from tests.support.tournaments import heard


class Service:
    """Stands where the bus does, in front of a real log."""

    def __init__(self, event):
        self.event, self.name, self.questions = event, "Cup", 0
        self.is_away = False

    async def ask(self, call, query):
        if self.is_away:
            raise unavailable()
        text = {"name": self.name, "description": "", "series": None}
        return tournaments.Heading(tournament_id=self.event.id, **text)

    async def ask_owner(self, call, game, query):
        self.questions += 1
        packed = pack(self.event.bulletin(query.after))
        await asyncio.sleep(0)
        return games.Bulletin(packed=packed)

    def whole(self):
        text = {
            "tournament_id": self.event.id,
            "name": self.name,
            "description": "",
            "series": None,
        }
        return unpack(pack(self.event.bulletin())) | text | {"time": 0}


class Wire:
    def __init__(self):
        self.frames, self.is_clogged = [], False
        self.write = self.frames.append
        self.connection = Connection(1, self, "", "")

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return int(self.is_clogged)

    @property
    def messages(self):
        return [unpack(it[{126: 4, 127: 10}.get(it[1], 2) :]) for it in self.frames]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The audience's, which stands still. Questions follow each other with no gap."""
    clock = SimpleNamespace(now=1.0)
    monkeypatch.setattr(audiences, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(sources, "_LONGEST_GAP_SECONDS", 0)
    return clock


async def followed(event):
    source = Source(service := Service(event), event.id)
    await source.catch_up()
    return service, source, Audience(source)


def stir(event, chance):
    if chance.random() < 0.15:
        match = chance.choice([it for stage in event.t.stages for it in stage.matches.values()])
        with suppress(Refusal):
            try:
                event.rule("replay", match.id)
            except Refusal as refusal:
                event.rule("replay", match.id, undoes=int(refusal.detail.get("count", 0)))
    elif calls := [it for it in event.t.calls.values() if it.voided_at is None]:
        call = chance.choice(calls)
        event.end(call, dict(zip(call.seats, chance.sample([1, 2], 2), strict=True)))
    for call in [it for it in event.t.calls.values() if it.voided_at is not None]:
        event.end(call, dict.fromkeys(call.seats))


@pytest.mark.parametrize("seed", range(6))
async def test_whoever_joins_whenever_and_however_slow_ends_with_the_bulletin(
    seed, clock, monkeypatch
):
    monkeypatch.setattr(audiences, "TABLE_BYTES_A_SECOND", 300)
    chance = random.Random(seed)
    event = Event([{"format": "swiss", "rounds": 2, "advance": 4}, {"format": "double"}], 7)
    service, source, audience = await followed(event)
    wires, seen_elsewhere = {}, [[]]
    for step in range(60):
        for _ in range(chance.randrange(3)):
            stir(event, chance)
            seen_elsewhere.append([service.whole() | {"type": "bulletin"}])
        service.name, clock.now = f"Cup {step // 7}", clock.now + 0.5
        await source.catch_up()
        held = chance.choice(seen_elsewhere[-4:] + seen_elsewhere[:2])
        after = held[0]["revision"] if held else 0
        read = json.loads((await source.body(after)).plain) | {"type": "bulletin"}
        assert heard([*held, read]) == service.whole()
        wires[wire := Wire()] = held
        await audience.admit(wire.connection, after)
        for wire in wires:
            wire.is_clogged = chance.random() < 0.3
        await audience.sweep()
    for wire in wires:
        wire.is_clogged = False
    clock.now += 3600
    await audience.sweep()
    for wire, held in wires.items():
        assert heard(held + wire.messages) == service.whole()


async def test_a_crowd_shares_questions_and_frames_and_waits_for_the_tables(clock):
    event = Event([{"format": "swiss"}], 600)
    service, source, audience = await followed(event)
    event.win("1-main-1-1", 0)

    async def read():
        await source.catch_up()
        return await source.body(0)

    first, *others = await asyncio.gather(*(read() for _ in range(200)))
    assert service.questions == 2
    assert all(body is first for body in others)
    assert json.loads(gzip.decompress(first.gzipped)) | {"time": 0} == service.whole()

    late, *wires = [Wire() for _ in range(400)]
    await audience.admit(late.connection, 0)
    assert [(it["since"], "matches" in it) for it in late.messages] == [(event.t.revision, False)]
    for wire in wires:
        await audience.admit(wire.connection, event.t.revision)
    slow = wires.pop()
    slow.is_clogged, writes_in_a_turn = True, []

    async def count_writes():
        while True:
            before = sum(len(wire.frames) for wire in wires)
            await asyncio.sleep(0)
            writes_in_a_turn.append(sum(len(wire.frames) for wire in wires) - before)

    counting = asyncio.create_task(count_writes())
    for slot in (2, 3):
        event.win(f"1-main-1-{slot}", slot - 1)
        await source.catch_up()
        await audience.sweep()
    await audience.sweep()
    counting.cancel()
    assert 0 < max(writes_in_a_turn) <= 40
    assert len({id(wire.frames[-1]) for wire in wires}) == 1
    clock.now, slow.is_clogged = clock.now + 5, False
    await audience.sweep()

    def told(wire):
        return [(len(it.get("matches", ())), "tables" in it) for it in wire.messages[1:]]

    assert told(wires[0]) == [(1, True), (1, False), (0, True)]
    assert told(slow) == [(2, True)]


async def test_a_bulletin_keeps_its_text_while_the_directory_is_away():
    service, source, _ = await followed(event := Event([{"format": "single"}]))
    service.is_away = True
    event.send("enter", by=player(0))
    await source.catch_up()
    assert json.loads((await source.body(0)).plain) | {"time": 0} == service.whole()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\uff1d1"])
def test_a_name_is_no_formula(name):
    row = Placing(entrant=0, player_id=None, name=name, place=1, seed=1, status="", bot=False)
    assert f'\r\n1,"\'{name}",' in standings_csv(SimpleNamespace(standings=[row])).decode()


def test_the_service_is_not_ready_without_a_leader_for_its_directory():
    peers, verdicts = Peers(), []
    for instance, partitions, leads in (("a", [0], False), ("b", [1], False), ("a", [0], True)):
        beat = Beat("tournament", instance, True, partitions, leads=leads)
        peers.hear(SimpleNamespace(data=pack(beat)))
        verdicts.append(peers.can_serve("tournament", 2))
    assert verdicts == [False, False, True]
