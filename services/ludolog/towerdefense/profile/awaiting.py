"""What a profile waits for from other logs: its round's result, and then its rank."""

from collections.abc import Iterator

import msgspec

from ludolog.sdk.processes import Awaited, AwaitedGame, AwaitedRank
from ludolog.towerdefense.contracts.profile import ReturnRound, TellRank
from ludolog.towerdefense.contracts.round import Arrange
from ludolog.towerdefense.contracts.terms import HOLD_BOARD, Result
from ludolog.towerdefense.profile.decide import awaits_rank, awaits_round
from ludolog.towerdefense.profile.state import Profile


def awaited(state: object) -> Iterator[Awaited]:
    if not isinstance(state, Profile):
        return
    if awaits_round(state) and (game := state.round) and state.terms:
        yield AwaitedGame(
            game,
            Arrange(state.terms),
            lambda view: ReturnRound(game, msgspec.convert(view["result"], Result)),
        )
    elif awaits_rank(state):
        yield AwaitedRank(HOLD_BOARD, state.player, TellRank)
