"""How many times faster a round is verified than it was played."""

import time

from ludolog.log.verify import Sound, verify_game
from ludolog.towerdefense.contracts.round import TICK_MS
from tests.benchmarks.defense.siege import lay_siege
from tests.support.defense import PlayedProfile, PlayedRound, hold
from tests.support.exports import log_of
from tests.support.games import GAMES

_SIEGE_TICKS = 2400


def _times_faster(played):
    start = time.process_time()
    assert isinstance(verify_game(log_of(played), GAMES), Sound)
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
