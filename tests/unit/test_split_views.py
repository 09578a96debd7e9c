"""What the sockets of a table know, from a worker's watchers through a gateway's feed."""

import random
from types import SimpleNamespace

import msgpack
import pytest

from ludolog.contracts.live import ToWorker, Verb
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.connection import Connection
from ludolog.gateway.feed import Feed
from ludolog.host import watchers
from ludolog.host.access import Gate
from ludolog.host.split_views import Showing
from tests.support.duplicate import Sitting
from tests.support.games import received
from tests.support.patches import Follower, patched
from tests.support.pipe import Pipe
from tests.support.runs import ADA

PEOPLE = [f"{number:016x}" for number in range(14)]


class Socket(Follower):
    def __init__(self, number, player, patches):
        super().__init__()
        self.number, self.player, self.patches = number, player, patches
        self._pipe = Pipe()
        self.connection = Connection(number, self._pipe, player, "token")

    def read(self):
        self.connection.flush(0)
        for payload in self._pipe.payloads():
            self.hear(payload)
        self._pipe.writes, self._pipe.unread = [], 0


class Hall:
    """One table, with a clock that the test turns and a bus that loses what it is told to."""

    def __init__(self, monkeypatch, people):
        self.now, self.loses = 0.0, False
        monkeypatch.setattr(watchers, "time", SimpleNamespace(monotonic=lambda: self.now))
        self.sitting = Sitting(table=True, public=True, host_plays=False, number=1)
        self.game = self.sitting.game
        self.gate, self.feed = Gate(self.game, b"secret"), Feed(self.game.id, 0, 0)
        self.watchers = watchers.Watchers(self.game, self.gate, self)
        self.sockets = [
            Socket(number, who, patches=number % 3 > 0) for number, who in enumerate(people, 1)
        ]
        for socket in self.sockets:
            self.watch(socket)

    def add(self, subject, item):
        if not self.loses:
            self.feed.hear(item, "worker", self.now, set())
        for socket in self.sockets:
            socket.read()

    def watch(self, socket):
        self.feed.wait_for_snapshot(socket.connection, 0, 0)
        asked = ToWorker(Verb.WATCH, self.game.id, "g", socket.number, socket.player)
        asked.patches = socket.patches
        self.watchers.admit(asked)

    def send(self, who, kind, **fields):
        events = self.game.play(
            self.sitting.now, who, received(self.game, {"type": kind, **fields})
        )
        self.sitting.seal()
        self.watchers.announce(events, who)

    def rest(self):
        self.now += 5
        self.watchers.tick(self.now)
        for connection in list(self.feed.waiting):
            self.watch(self.sockets[connection.number - 1])

    def behind(self):
        view = self.gate.view
        return [it.number for it in self.sockets if not it.shows(view(it.player), it.player)]


def act_at_random(hall, chance, people):
    who, contest = chance.choice(people), hall.game.state
    kind = chance.choice(["join"] * 3 + ["prepare", "validate"] * 4 + ["leave", "use_aids", "host"])
    if kind == "host":
        hall.send(ADA, chance.choice(["next", "next", "close", "pause", "resume"]))
    elif kind == "prepare":
        move = chance.choice(contest.turn.tops + contest.turn.subtops)
        hall.send(who, kind, word=move.word, coord=move.coord)
    else:
        hall.send(who, kind)


@pytest.mark.parametrize(("seed", "people"), [(0, PEOPLE), (1, PEOPLE), (2, PEOPLE[:4])])
def test_every_socket_ends_up_with_its_own_view_whatever_happens(monkeypatch, seed, people):
    hall, chance = Hall(monkeypatch, [*people, people[0], "f" * 16]), random.Random(seed)
    while not hall.game.ended:
        hall.now += chance.choice([0, 0.01, 0.2])
        if chance.random() < 0.05:
            hall.watch(chance.choice(hall.sockets))
        try:
            act_at_random(hall, chance, people)
        except Refusal:
            continue
        if chance.random() < 0.1 or hall.game.ended:
            hall.rest()
            assert hall.behind() == []
    assert not hall.feed.in_step
    for socket in hall.sockets:
        assert socket.heard[-1]["seed"]
        assert ("patch" in socket.kinds, "stale" in socket.kinds) == (socket.patches, False)


def test_a_patch_never_follows_one_that_was_lost(monkeypatch):
    hall = Hall(monkeypatch, PEOPLE[:2])
    hall.loses = True
    hall.send(PEOPLE[0], "join")
    hall.loses = False
    hall.send(ADA, "next")
    hall.rest()
    assert hall.sockets[0].kinds == ["snapshot", "stale", "snapshot"]
    assert hall.behind() == []


def test_a_crowd_hears_of_many_answers_or_latecomers_at_once(monkeypatch):
    hall = Hall(monkeypatch, PEOPLE)
    hall.send(ADA, "next")
    spectator = hall.sockets[0]
    for kind, people, told in (("join", PEOPLE[1:], "patch"), ("validate", PEOPLE[2:], "events")):
        spectator.heard.clear()
        for who in people:
            hall.send(who, kind)
        hall.rest()
        assert spectator.kinds == [told]
    assert hall.behind() == []


@pytest.mark.parametrize(
    "after",
    [
        {"list": [1, [2], 3, 4], "map": {"a": 1}},
        {"list": [1, [2, 3]], "map": {"a": 2}},
        {"list": [1], "new": None},
        {"list": list(range(1, 40)), "map": []},
        {"list": 1},
        {},
    ],
)
def test_a_patch_gives_what_a_snapshot_would(after):
    before = {"list": [1, [2]], "map": {"a": 1}}
    showing, own = Showing({}, after, Showing({}, before, {}).common), {"you": 1}
    patch, snapshot = (msgpack.unpackb(b"".join(showing.message(own, it))) for it in (True, False))
    assert patched(before, patch) == snapshot["view"] == after | own
    assert pack(snapshot["view"]) == pack(after | own)
