"""How many times faster a round is verified than it was played."""

import time

from ludolog.contracts.towerdefense.round import TICK_MS
from ludolog.eventlog.verify import Sound, verify_game
from ludolog.towerdefense.rules import VERSIONS
from tests.benchmarks.defense.siege import lay_siege
from tests.support.defense import PlayedProfile, PlayedRound, hold
from tests.support.exports import log_of

_SIEGE_TICKS = 2400


def _times_faster(played):
    start = time.process_time()
    assert isinstance(verify_game(log_of(played), VERSIONS), Sound)
    return round(played.state.tick * TICK_MS / 1000 / (time.process_time() - start))


def measure():
    profile = PlayedProfile().register().fire("t14", "t16")
    while not any(profile.state.stars[-1]):
        profile.go_shopping()
        profile.play_level()
    print("the campaign's rounds:", list(map(_times_faster, profile.rounds)))
    lay_siege(50)
    siege = PlayedRound(hold()).defend(_SIEGE_TICKS)
    siege.order("give_up")
    siege.seal()
    print("a siege of 50:", _times_faster(siege))
