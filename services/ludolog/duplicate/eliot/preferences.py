"""The settings under which Eliot arbitrated. A saved game shows them only by their effects."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from ludolog.duplicate.contracts.slips import Arbitration
from ludolog.duplicate.eliot.players import FREE_WARNINGS, PENALTY, Player

_USUAL: Final = Arbitration()
_HIGHEST: Final = 100


def settings_of(players: Sequence[Player]) -> Arbitration:
    plays = [play for player in players for play in player.plays]
    penalty = _commonest(-each for play in plays for each in play.adjustments) or PENALTY
    active = sum(any(play.word for play in player.plays) for player in players)
    solo, are_few = _commonest(play.solo for play in plays), active < _USUAL.solo_players

    def agreeing(free: int) -> int:
        return sum(it.total_with(free, penalty) == it.saved_total for it in players)

    most_warnings = min(_HIGHEST, max(player.warnings for player in players))
    return Arbitration(
        free_warnings=max([FREE_WARNINGS, *range(most_warnings + 1)], key=agreeing),
        penalty=penalty,
        solo_bonus=solo or (_USUAL.solo_bonus if are_few else 0),
        solo_players=2 if solo and are_few else _USUAL.solo_players,
        best_first_word=False,
    )


def _commonest(points: Iterable[int]) -> int:
    counts = Counter(each for each in points if 0 < each <= _HIGHEST)
    return max(counts, key=counts.__getitem__, default=0)
