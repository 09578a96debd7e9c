"""An arbitrated table as the tournament service sees it, when it counts in a meeting."""

from ludolog.contracts import games
from ludolog.contracts.ids import GameId
from ludolog.contracts.score_sheets import (
    Label,
    Scores,
    ScoreSheet,
    SheetQuery,
    Total,
    no_score_sheet,
    not_an_official,
)
from ludolog.duplicate.roster.store import RosterStore, is_official
from ludolog.duplicate.roster.stored import View
from ludolog.runtime.bus import Bus


class ScoreSheets:
    def __init__(self, bus: Bus, store: RosterStore) -> None:
        self._bus = bus
        self._store = store

    async def read(self, query: SheetQuery) -> ScoreSheet:
        if query.official:
            view = await self._store.view(query.game, None, None)
            if not is_official(query.official, view):
                raise not_an_official()
            if not view["options"]["arbitration"]:
                raise no_score_sheet()
        if (scores := query.known or await self._scores(query.game)) is None:
            return ScoreSheet(scores=None, labels=[])
        roster = await self._store.get(query.game)
        labels = [
            Label(seat=seat, name=it.name, category=it.category, club=it.club)
            for seat, it in (roster.people.items() if roster else ())
        ]
        return ScoreSheet(scores=scores, labels=labels)

    async def _scores(self, game: GameId) -> Scores | None:
        """A game that has not ended is neither loaded nor woken."""
        asked = games.ViewQuery(game=game, player=None)
        if not (await self._bus.ask_owner(games.PROGRESS, game, asked)).ended:
            return None
        everything = games.DetailsQuery(**dict(asked), about={})
        book = (await self._bus.ask_owner(games.DETAILS, game, everything)).details
        totals = [
            Total(**{key: each[key] for key in Total.model_fields})
            for each in book["standings"]
            if not book["quit"] and _took_part(each)
        ]
        return Scores(
            status="given_up" if book["quit"] else "final",
            time=book["began"],
            par=book["tops"],
            totals=totals,
            invitation=(await self._store.view(game, None, None))["invitation"],
        )


def _took_part(standing: View) -> bool:
    """A member who was on the list and never came must not get 0 % for the evening."""
    slips = (mark for mark in standing["marks"] if mark.get("by"))
    return any(mark.get("zero") != "no_slip" for mark in slips)
