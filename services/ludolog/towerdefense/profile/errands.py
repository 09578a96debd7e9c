"""What a profile needs from other logs. Nothing is atomic across logs, so each can be repeated."""

import json

import msgspec

from ludolog.contracts import boards, games
from ludolog.contracts.moves import Command
from ludolog.contracts.packing import plain
from ludolog.contracts.towerdefense.profile import ReturnRound, TellRank
from ludolog.contracts.towerdefense.round import Arrange
from ludolog.contracts.towerdefense.terms import HOLD_BOARD, Result
from ludolog.eventlog.rules import Asker
from ludolog.towerdefense.profile.decide import awaits_rank, awaits_round
from ludolog.towerdefense.profile.state import Profile


async def errand(profile: Profile, bus: Asker) -> Command | None:
    if awaits_round(profile):
        return await _visit_round(profile, bus)
    if awaits_rank(profile):
        return await _fetch_rank(profile, bus)
    return None


async def _visit_round(profile: Profile, bus: Asker) -> ReturnRound | None:
    """Opens the round if nobody has yet, and brings its result if it has one."""
    game, terms = profile.round, profile.terms
    assert game and terms  # noqa: PT018
    arrangement = games.Arrangement(game=game, command=json.dumps(plain(Arrange(terms))))
    answer = await bus.ask(games.to_owner(games.ARRANGE, game), arrangement)
    result = answer.view["result"]
    return ReturnRound(game, msgspec.convert(result, Result)) if result else None


async def _fetch_rank(profile: Profile, bus: Asker) -> TellRank:
    query = boards.RankingQuery(board=HOLD_BOARD, around=profile.player, limit=1, caught_up=True)
    ranking = await bus.ask(boards.RANKING, query)
    own = (entry.rank for entry in ranking.entries if entry.player_id == profile.player)
    # All of a player's rounds may be off the board, for having no score or by a ruling.
    return TellRank(next(own, None))
