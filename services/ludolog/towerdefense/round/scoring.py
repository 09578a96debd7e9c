"""What a round is worth."""

from typing import Final

from ludolog.towerdefense.content import CONTENT
from ludolog.towerdefense.contracts.terms import Result
from ludolog.towerdefense.round.state import FULL_CORE, Round
from ludolog.towerdefense.wiring import NOTICES

_POINTS_PER_BOUNTY: Final = 10
_TICKS_PER_POINT: Final = 4
_BOUNTIES_PER_COIN: Final = 5
_COINS_PER_STAR: Final = 15
_CORE_FOR_STARS: Final = (0, FULL_CORE // 2, FULL_CORE * 9 // 10)
_OUTCOMES: Final = {marking: outcome for outcome, marking in NOTICES.items()}


def is_scored(round_: Round) -> bool:
    return round_.kills > 0 or round_.has_built or round_.ranks_idlers


def score(round_: Round) -> int:
    if not is_scored(round_):
        return 0
    return round_.bounties * _POINTS_PER_BOUNTY + round_.tick // _TICKS_PER_POINT


def result_of(round_: Round) -> Result:
    outcome, stars = _OUTCOMES[round_.marking], 0
    coins = 0 if outcome == "over" else round_.bounties // _BOUNTIES_PER_COIN
    if outcome == "victory":
        stars = sum(round_.core >= least for least in _CORE_FOR_STARS)
        coins += round_.level.reward + stars * _COINS_PER_STAR
    coins = coins * CONTENT.difficulties[round_.terms.difficulty].coins // 100
    return Result(outcome, round_.tick, round_.kills, score(round_), stars, coins)
