"""Gets the score sheets of a meeting's games from their services, and the names of accounts."""

from contextlib import suppress

from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.score_sheets import (
    Scores,
    ScoreSheet,
    SheetQuery,
    no_score_sheet,
    score_sheet_call,
)
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.names import account_names
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.directory.meetings.stored import Meetings


class Sheets:
    def __init__(self, bus: Bus, games: Plugins, meetings: Meetings) -> None:
        self._bus = bus
        self._kinds = {kind for kind, plugin in games.items() if plugin.score_sheets}
        self._meetings = meetings

    async def _ask(self, query: SheetQuery) -> ScoreSheet:
        return await self._bus.ask(score_sheet_call(kind_of(query.game)), query)

    async def scores_for(self, game: GameId, official: PlayerId) -> Scores | None:
        if kind_of(game) not in self._kinds:
            raise no_score_sheet()
        return (await self._ask(SheetQuery(game=game, official=official))).scores

    async def sheet(self, meeting: GameId, game: GameId, known: Scores | None) -> ScoreSheet | None:
        """None if its kind is uninstalled or its log unreadable, which must not hide a season."""
        if kind_of(game) not in self._kinds:
            return None
        try:
            sheet = await self._ask(SheetQuery(game=game, known=known))
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            return None
        if sheet.scores and not known:
            # If this fails, the next reader asks for the scores again.
            with suppress(Refusal, *BUS_ERRORS):
                async with self._meetings.editing(meeting) as edited:
                    if game in edited.games:
                        edited.games[game] = sheet.scores
        return sheet

    async def names(self, players: list[PlayerId]) -> dict[PlayerId, str | None]:
        return await account_names(self._bus, players)
