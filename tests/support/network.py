"""Bots with real prediction play over a simulated network, on a simulated clock."""

import heapq
import itertools
from functools import partial

import msgpack

from ludolog.contracts.refusal import Refusal
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.player import Player
from tests.support.games import answer_of
from tests.support.matches import PLAYERS, Room

STEP_MS = 10


def networked_match(seed=0, seconds=40, delays_ms=(20, 20), offline_ms=range(0), pps=3, sort=Room):
    """Each bot is so far from the server, one way. Seat 0 may be offline for a while."""
    network = Network(seed, delays_ms, offline_ms, pps, sort)
    while not network.room.match.results:
        network.step(resign_at_ms=seconds * 1000)
    return network.room, network.bots


class Network:
    def __init__(self, seed, delays_ms, offline_ms, pps, sort=Room):
        self.room = sort.started(len(delays_ms), seed=seed)
        self.bots = [Player(PLAYERS[n], Pilot(Style(pps), seed + n)) for n in range(len(delays_ms))]
        self._delays_ms, self._offline_ms = delays_ms, offline_ms
        self._elapsed, self._mail, self._order = 0, [], itertools.count()
        for seat in range(len(self.bots)):
            self._snapshot(seat)

    def step(self, resign_at_ms):
        room = self.room
        room.now += STEP_MS
        self._elapsed += STEP_MS
        if self._elapsed == self._offline_ms.stop:
            self._tell(0, type="stale")
            self._snapshot(0)
        self._deliver()
        for seat, bot in enumerate(self.bots):
            bot.pilot.resigned = self._elapsed > resign_at_ms
            for batch in bot.play(room.now):
                self._post(seat, partial(self._receive, seat, batch))
            if bot.wants_snapshot:
                bot.wants_snapshot = False
                self._post(seat, partial(self._snapshot, seat))
        if self._elapsed % 100 == 0 and not room.match.results:
            self._relay(room.tick())
        if self._elapsed % 1000 == 0 or room.match.results:
            room.seal()

    def _deliver(self):
        # The snapshot that ends a gap replaces all that was still on its way.
        gap = range(self._offline_ms.start, self._offline_ms.stop + self._delays_ms[0])
        while self._mail and self._mail[0][0] <= self.room.now and not self.room.match.results:
            _, _, seat, deliver = heapq.heappop(self._mail)
            if seat or self._elapsed not in gap:
                deliver()

    def _post(self, seat, deliver):
        due = self.room.now + self._delays_ms[seat]
        heapq.heappush(self._mail, (due, next(self._order), seat, deliver))

    def _tell(self, seat, **message):
        message = msgpack.unpackb(msgpack.packb({"time": self.room.now, "seq": 0, **message}))
        self._post(seat, lambda: self.bots[seat].hear(message, self.room.now))

    def _snapshot(self, seat):
        self._tell(seat, type="snapshot", claim=0, view=answer_of(self.room.game, None).view)

    def _relay(self, events):
        for seat in range(len(self.bots)) if events else ():
            self._tell(seat, type="events", events=events)

    def _receive(self, seat, batch):
        try:
            self._relay(self.room.play(PLAYERS[seat], batch))
        except Refusal as refusal:
            self._tell(seat, type="refused", code=refusal.code)
