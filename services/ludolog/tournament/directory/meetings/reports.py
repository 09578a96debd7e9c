"""A meeting as it is shown. Names are read again every few seconds, however many people ask."""

import asyncio
from functools import partial
from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.meetings import CountedGame, MeetingQuery, MeetingReport
from ludolog.contracts.score_sheets import ScoreSheet
from ludolog.tournament.directory.meetings.sheets import Sheets
from ludolog.tournament.directory.meetings.stored import Meetings, StoredMeeting
from ludolog.tournament.directory.memo import Memo
from ludolog.tournament.standings.meeting import meeting_standings

_MOST_REMEMBERED: Final = 2000
_MOST_AT_ONCE: Final = 16


class Reports:
    def __init__(self, meetings: Meetings, sheets: Sheets) -> None:
        self._meetings = meetings
        self._sheets = sheets
        self._memo = Memo[MeetingReport](_MOST_REMEMBERED)
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)

    async def show(self, query: MeetingQuery) -> MeetingReport:
        return await self.of(query.meeting, self._meetings.get(query.meeting))

    async def of(self, meeting: GameId, stored: StoredMeeting) -> MeetingReport:
        return await self._memo.get(meeting, stored, partial(self._report, meeting, stored))

    async def _report(self, meeting: GameId, stored: StoredMeeting) -> MeetingReport:
        async with self._room:
            sheets = [await self._sheets.sheet(meeting, *each) for each in stored.games.items()]
            ended = (sheet.scores for sheet in sheets if sheet and sheet.scores)
            players = {it.player_id for scores in ended for it in scores.totals if it.player_id}
            names = await self._sheets.names(list(players))
        latest = self._meetings.stored.all.get(meeting, stored)
        return MeetingReport(
            **dict(self._meetings.heading(meeting, latest)),
            games=[*map(_counted, stored.games, sheets)],
            standings=meeting_standings(sheets, names),
        )


def _counted(game: GameId, sheet: ScoreSheet | None) -> CountedGame:
    if sheet is None or sheet.scores is None:
        return CountedGame(game_id=game, status="running" if sheet else "missing")
    return CountedGame(game_id=game, **sheet.scores.model_dump(exclude={"totals"}))
