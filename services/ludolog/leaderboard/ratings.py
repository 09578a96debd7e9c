"""OpenSkill ratings for duels.

A skill is rounded to whole numbers after each duel, so the last bit of a machine's `exp` cannot
grow into a difference between a server and its verifier.
"""

from collections.abc import Container, Mapping
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from ludolog.contracts.boards import FIRST_RATING
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.summary import Score

_SCALE: Final = 1000
_STEPS_TO_A_POINT: Final = 25
# Every figure is spelt out: other defaults in a later OpenSkill would change all past ratings.
_MODEL: Final = PlackettLuce(beta=25 / 6, kappa=0.0001, tau=25 / 300, limit_sigma=True)


class Skill(NamedTuple):
    """In thousandths of OpenSkill's unit."""

    mu: int = 25_000
    sigma: int = 8_333

    @property
    def rating(self) -> int:
        """A cautious estimate, so that a few lucky duels do not top the board."""
        return FIRST_RATING + (self.mu - 3 * self.sigma) // _STEPS_TO_A_POINT


def after_duel(winner: Skill, loser: Skill) -> list[Skill]:
    teams = [[_MODEL.rating(each.mu / _SCALE, each.sigma / _SCALE)] for each in (winner, loser)]
    return [
        Skill(round(rated.mu * _SCALE), round(rated.sigma * _SCALE))
        for (rated,) in _MODEL.rate(teams)
    ]


class Ratings:
    def __init__(self) -> None:
        self.skills: dict[PlayerId, Skill] = {}

    def rate(self, results: Mapping[PlayerId, Score], unmoved: Container[PlayerId]) -> None:
        """A value of 1 is a win, and a draw moves no rating.

        A loser alone never played. That is rated as a loss to an equal, since losing to someone
        far stronger costs next to nothing.
        """
        winners = [player for player, score in results.items() if score.value]
        losers = [player for player, score in results.items() if not score.value]
        if len(winners) == len(losers) == 1:
            duel = after_duel(self.skill(winners[0]), self.skill(losers[0]))
            rated = zip(winners + losers, duel, strict=True)
            self.skills |= {player: skill for player, skill in rated if player not in unmoved}
        elif len(losers) == len(results) == 1:
            skill = self.skill(losers[0])
            self.skills[losers[0]] = after_duel(skill, skill)[1]

    def skill(self, player: PlayerId) -> Skill:
        return self.skills.get(player, Skill())
