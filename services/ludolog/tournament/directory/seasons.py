"""A series as it is shown. Its meetings are only for those who have its invitation."""

import asyncio
from functools import partial
from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.meetings import MeetingReport
from ludolog.contracts.seasons import Order, Season, SeasonMeeting, SeasonQuery
from ludolog.contracts.tournaments import Card, SeriesName, no_such_series
from ludolog.host.access import is_invitation
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.index import Index
from ludolog.tournament.directory.listing import Listing
from ludolog.tournament.directory.meetings.reports import Reports
from ludolog.tournament.directory.meetings.stored import Meetings, StoredMeeting
from ludolog.tournament.directory.memo import Memo
from ludolog.tournament.standings import season

_MOST_REMEMBERED: Final = 200


class Seasons:
    def __init__(self, cards: Cards, index: Index, meetings: Meetings, reports: Reports) -> None:
        self._cards = cards
        self._index = index
        self._meetings = meetings
        self._reports = reports
        self._memo = Memo[Season](_MOST_REMEMBERED)

    async def show(self, query: SeasonQuery) -> Season:
        series = query.series
        is_invited = is_invitation(query.invitation, self._meetings.invitation_to(series))
        all_meetings = self._meetings.in_series(series)
        wanted = self._meetings.by_time(all_meetings) if is_invited else []
        meetings = {each: self._meetings.get(each) for each in wanted}
        titled = [*map(self._cards.get, sorted(self._cards.in_series(series))), *meetings.values()]
        if not titled or not (name := titled[0].series):
            raise no_such_series()
        tournaments = self._index.events_of(series)
        basis = (
            name,
            [*map(self._index.card, tournaments)],
            [self._index.listings[each] for each in tournaments],
            meetings,
            len(all_meetings) - len(meetings),
        )
        key = f"{series}/{query.order}/{is_invited}"
        return await self._memo.get(key, basis, partial(self._season, query.order, *basis))

    async def _season(
        self,
        order: Order,
        name: SeriesName,
        cards: list[Card],
        listings: list[Listing],
        meetings: dict[GameId, StoredMeeting],
        withheld: int,
    ) -> Season:
        reports = await asyncio.gather(*(self._reports.of(*each) for each in meetings.items()))
        rounds = [*map(_tournament_round, cards, listings), *map(season.meeting_round, reports)]
        return Season(
            **dict(name),
            tournaments=cards,
            meetings=[*map(_listed, reports)],
            withheld=withheld,
            table=await asyncio.to_thread(season.season_table, rounds, order),
        )


def _tournament_round(card: Card, listing: Listing) -> season.Round:
    """A result counts once it is final."""
    places = listing.places() if listing.status == "finished" else {}
    return season.tournament_round(card.starts_at, len(listing.standings or ()), places)


def _listed(report: MeetingReport) -> SeasonMeeting:
    return SeasonMeeting(
        meeting_id=report.meeting_id,
        name=report.name,
        time=report.time,
        games=[game.status for game in report.games],
        entrants=len(report.standings),
        counts=season.counts(report),
    )
