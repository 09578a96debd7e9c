"""What `ludolog bots tetris` says of its own part in the delays."""

import asyncio
import time

import pytest

from ludolog.tetris.cli.tally import Delays, Tally


def tally_of(delay_ms, own_ms):
    tally = Tally()
    tally.delays.add(delay_ms / 1000)
    tally.own.lateness.add(own_ms / 1000)
    return tally


def test_percentiles_are_those_of_the_sorted_delays():
    delays = Delays()
    assert delays.percentile_ms(99) is None
    for ms in [900, 40, 40, *[20] * 197]:
        delays.add(ms / 1000)
    assert [delays.percentile_ms(each) for each in (50, 99, 100)] == [20, 40, 900]


@pytest.mark.parametrize(
    ("delay_ms", "own_ms", "is_own"),
    [(900, 700, True), (60, 25, True), (900, 40, False), (23, 1, False), (3, 2, False)],
)
def test_the_bots_are_the_limit_if_much_of_the_delay_is_theirs(delay_ms, own_ms, is_own):
    tally = tally_of(delay_ms, own_ms)
    assert tally.as_json()["bots_are_the_limit"] is is_own
    assert ("The bots are themselves the limit" in str(tally)) is is_own


def test_one_long_stall_weighs_as_much_as_the_time_that_it_took():
    tally = Tally()
    for late in [1, *[0] * 900]:
        tally.own.note(late)
    assert tally.own.lateness.percentile_ms(99) == pytest.approx(900, abs=20)


async def test_a_process_that_is_kept_busy_notices():
    tally = Tally()
    measuring = asyncio.create_task(tally.own.measure())
    await asyncio.sleep(0)
    busy_until = time.process_time() + 0.1
    while time.process_time() < busy_until:
        pass
    await asyncio.sleep(0.02)
    measuring.cancel()
    figures = tally.as_json()
    assert figures["own_max_ms"] >= 85
    assert figures["own_cpu"] > 0
    assert figures["bots_are_the_limit"]
