"""OpenSkill ratings.

A skill is rounded to whole numbers after each match, so the last bit of a machine's `exp` cannot
grow into a difference between a server and its verifier.
"""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from ludolog.contracts.boards import FIRST_RATING
from ludolog.contracts.ids import PlayerId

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


def after_match(skills: Sequence[Skill], ranks: list[float]) -> list[Skill]:
    teams = [[_MODEL.rating(each.mu / _SCALE, each.sigma / _SCALE)] for each in skills]
    return [
        Skill(round(rated.mu * _SCALE), round(rated.sigma * _SCALE))
        for (rated,) in _MODEL.rate(teams, ranks)
    ]


def rated(results: Mapping[PlayerId, tuple[int, Skill]]) -> dict[PlayerId, Skill]:
    """The new skills of those who move. A higher value beats a lower, and all equal move nobody.

    A loser alone never played. That is rated as a loss to an equal, since losing to someone far
    stronger costs next to nothing.
    """
    players = sorted(results, key=lambda player: -results[player][0])
    values, skills = [results[each][0] for each in players], [results[each][1] for each in players]
    if len(set(values)) > 1:
        return dict(zip(players, after_match(skills, [*map(values.index, values)]), strict=True))
    return {players[0]: after_match(skills * 2, [0, 1])[1]} if values == [0] else {}
