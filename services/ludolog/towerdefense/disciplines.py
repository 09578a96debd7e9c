"""How tower defense is played in a tournament: a hold round with no profile behind it.

Its kit is that of every hold round, so its score belongs on the same leaderboard.
"""

from typing import Final

from ludolog.sdk import PlayerId, plain
from ludolog.sdk.disciplines import Solo
from ludolog.towerdefense.contracts.round import Arrange
from ludolog.towerdefense.contracts.terms import HOLD_BOARD, Terms
from ludolog.towerdefense.kit import hold_items


def _hold(player: PlayerId) -> Arrange:
    return Arrange(Terms(player, 0, "hold", 0, "normal", hold_items()))


DISCIPLINES: Final = (
    Solo(
        name="hold",
        board=HOLD_BOARD,
        opening=lambda player, preferences: plain(_hold(player)),
        accepts=lambda command, player: command == _hold(player),
        in_own_name=False,
    ),
)
