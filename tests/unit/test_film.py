"""How often a film is made, and what is kept of it."""

import asyncio
from dataclasses import replace

import msgpack
import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.host import film
from ludolog.towerdefense.round.rules import VERSIONS
from tests.support.defense import PlayedRound, hold

SMALL_REEL = 4000


class Studio:
    """Counts the readings of one round's log, and the events that are played again."""

    def __init__(self):
        rules = VERSIONS[-1]

        def evolve(state, event):
            self.evolved += 1
            rules.evolve(state, event)

        self.evolved = self.readings = 0
        self.round = PlayedRound(hold(), rules=replace(rules, evolve=evolve)).wait(400)
        self.round.order("give_up")
        self.round.seal()
        self.events, self.evolved = self.evolved, 0
        self.films = film.Films(self._read)

    async def _read(self, game):
        self.readings += 1
        await asyncio.sleep(0)
        return self.round.game, self.round.records

    async def reel(self, start):
        return msgpack.unpackb(await self.films.reel(self.round.game.id, start))

    async def watch(self):
        reels = [await self.reel(0)]
        while reels[-1]["next"] is not None:
            reels.append(await self.reel(reels[-1]["next"]))
        return reels


def frames_of(reels):
    return [frame for reel in reels for frame in reel["events"]]


async def test_a_film_of_many_reels_is_played_once_for_all_its_viewers(monkeypatch):
    [whole] = await Studio().watch()
    monkeypatch.setattr(film, "REEL_BYTES", SMALL_REEL)
    studio = Studio()
    first, *others = await asyncio.gather(*(studio.watch() for _ in range(30)))
    assert len(first) > 3
    assert frames_of(first) == whole["events"]
    assert all(each == first for each in (*others, await studio.watch()))
    assert (studio.readings, studio.evolved) == (1, studio.events)


async def test_a_film_that_is_too_large_to_keep_is_played_once_for_each_viewing(monkeypatch):
    monkeypatch.setattr(film, "REEL_BYTES", SMALL_REEL)
    sizes = [len(msgpack.packb(reel)) for reel in await Studio().watch()]
    monkeypatch.setattr(film, "KEPT_BYTES", 2 * max(sizes))
    studio = Studio()
    assert await studio.watch() == await studio.watch()
    assert (studio.readings, studio.evolved) == (2, 2 * studio.events)


async def test_a_reel_may_start_at_any_record():
    studio = Studio()
    beyond = await studio.reel(2**31)
    assert (beyond["events"], beyond["next"], studio.evolved) == ([], None, 0)
    whole, part = (await studio.reel(0))["events"], (await studio.reel(5))["events"]
    assert 0 < len(part) < len(whole)
    assert part == whole[-len(part) :]


async def test_a_viewer_who_gives_up_leaves_the_making_to_the_others():
    studio = Studio()
    impatient, patient = (asyncio.create_task(studio.reel(0)) for _ in range(2))
    await asyncio.sleep(0)
    impatient.cancel()
    assert (await patient)["events"]
    assert studio.readings == 1


@pytest.mark.limit("Films being made on a worker")
async def test_too_many_makings_are_refused_and_a_refusal_is_not_kept():
    studio = Studio()
    asked = (studio.reel(start) for start in range(film.MOST_MAKINGS + 1))
    *made, refusal = await asyncio.gather(*asked, return_exceptions=True)
    assert refusal.code == "unavailable"
    assert all(reel["events"] for reel in (*made, await studio.reel(film.MOST_MAKINGS)))


async def test_no_film_is_made_of_a_game_that_has_not_ended():
    studio = Studio()
    ended, studio.round = studio.round, PlayedRound(hold())
    with pytest.raises(Refusal):
        await studio.reel(0)
    studio.round = ended
    assert (await studio.reel(0))["view"]["result"]


async def test_other_work_runs_between_the_records_of_a_film(monkeypatch):
    monkeypatch.setattr(film, "_SLICE_SECONDS", 0)
    studio, seen = Studio(), set()
    making = asyncio.create_task(studio.reel(0))
    while not making.done():
        seen.add(studio.evolved)
        await asyncio.sleep(0)
    assert len(seen) >= len(studio.round.records)
