"""One drill: set the bots going, strike in rounds, and time each recovery."""

import asyncio
import bisect
import itertools
import random
import time
from contextlib import ExitStack
from typing import NamedTuple

from tests.drills import inquest
from tests.drills.bots import LEXICON, PATIENCE_SECONDS, Auditor, Dice, Duplicate
from tests.drills.evidence import Evidence
from tests.drills.faults import Nemesis
from tests.drills.live_bots import Tetris, TowerDefense
from tests.drills.tour import tour
from tests.drills.tournaments import Tournament
from tests.support.duplicate import SHELF
from tests.support.waiting import eventually

BOTS = {"tetris": Tetris, "dice": Dice, "towerdefense": TowerDefense, "duplicate": Duplicate}
"""Any other game that is installed runs too, and has no players."""
_BLACKOUT_EVERY = 10


class Round(NamedTuple):
    faults: list
    seconds: float
    recovery: float
    """From the end of the faults until every bot was served again, and every container healthy."""
    longest_wait: float
    """Of any bot, between two things that the server did for it."""


class Drill:
    def __init__(self, cluster, seed, bots_per_game, say):
        self.cluster, self.evidence, self.rounds = cluster, Evidence(), []
        self._chance, self._say = random.Random(seed), say
        self._nemesis = Nemesis(cluster, self._chance)
        sorts = [*BOTS.values()] * bots_per_game
        self._bots = [sort(cluster.url, self.evidence) for sort in (*sorts, Tournament, Auditor)]

    async def run(self, faults, at_once, longest, seconds):
        """It stops after so many faults or seconds. A fault lasts `longest` seconds at most."""
        self._furnish()
        async with asyncio.TaskGroup() as playing:
            for bot in self._bots:
                playing.create_task(bot.run())
            await self._recovered(time.monotonic())
            deadline = time.monotonic() + seconds
            while (left := faults - self.struck) and time.monotonic() < deadline:
                count = min(left, self._chance.choice(at_once))
                await self._strike(count, self._chance.uniform(1, longest))
            for bot in self._bots:
                bot.stopping = True
        await tour(self.cluster)
        await inquest.gather(self.cluster, self.evidence)

    @property
    def struck(self):
        return sum(len(each.faults) for each in self.rounds)

    def _furnish(self):
        """A lexicon and a second audit key, put there as docs/cluster.md says."""
        words = self.cluster.folder / "words.txt"
        self.evidence.lexicon = b"\n".join(w for w in SHELF.named("fr").text.split() if len(w) < 6)
        words.write_bytes(self.evidence.lexicon)
        [operator] = self.cluster.of("operator")
        operator.execute("ludolog", "duplicate", "lexicon", "add", LEXICON, words)
        operator.execute("ludolog", "audit", "rotate-key")

    async def _strike(self, count, seconds):
        blackout = len(self.rounds) % _BLACKOUT_EVERY == _BLACKOUT_EVERY - 1
        faults = [self._nemesis.blackout()] if blackout else self._nemesis.faults(count)
        self._say(", ".join(f"{each.kind} {each.detail}" for each in faults))
        began, struck = time.monotonic(), ExitStack()
        for fault in faults:
            await asyncio.to_thread(struck.enter_context, fault.strike())
        await asyncio.sleep(seconds)
        await asyncio.to_thread(struck.close)
        ended = time.monotonic()
        recovery = await self._recovered(ended) - ended
        done = Round(faults, seconds, recovery, self._longest_wait(began))
        self.rounds.append(done)
        self._say(
            f"  for {seconds:.1f} s; recovered after {recovery:.1f} s;"
            f" longest wait {done.longest_wait:.1f} s"
        )

    async def _recovered(self, since):
        def troubled():
            waiting = [type(bot).__name__ for bot in self._bots if bot.served_at[-1] <= since]
            return waiting or self._unhealthy()

        try:
            await eventually(lambda: asyncio.to_thread(lambda: not troubled()), PATIENCE_SECONDS)
        except TimeoutError:
            raise AssertionError(f"no recovery: {troubled()}") from None
        return time.monotonic()

    def _unhealthy(self):
        for each in self.cluster.started:
            assert each.running, f"{each.name} has stopped by itself"
            if not each.is_healthy():
                return [each.name]
        return []

    def _longest_wait(self, since):
        times = (bot.served_at[bisect.bisect(bot.served_at, since) - 1 :] for bot in self._bots)
        return max(b - max(a, since) for each in times for a, b in itertools.pairwise(each))
