"""Making a meeting and changing it. Each command is safe to repeat."""

from typing import Final

from ludolog.contracts import meetings
from ludolog.contracts.ids import GameId, PlayerId, random_id
from ludolog.contracts.meetings import MeetingCard
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import CardChanges
from ludolog.runtime.clock import now_ms
from ludolog.runtime.locks import Locks
from ludolog.tournament.directory.editor import Editor
from ludolog.tournament.directory.meetings.sheets import Sheets
from ludolog.tournament.directory.meetings.stored import Meetings, StoredMeeting
from ludolog.tournament.rules.checking import organisers_only

MOST_GAMES: Final = 12
MOST_OWN: Final = 1000
MOST_MEETINGS: Final = 20_000


class MeetingCommands:
    def __init__(self, held: Meetings, sheets: Sheets, editor: Editor, is_limited: bool) -> None:
        self._meetings = held
        self._sheets = sheets
        self._editor = editor
        self._is_limited = is_limited
        self._turns = Locks()

    async def create(self, creation: meetings.Creation) -> MeetingCard:
        player, new, stored = creation.player, creation.new, self._meetings.stored
        meeting = self._meetings.id_for(player, new.id or random_id())
        fresh = StoredMeeting(creator=player, made_at=now_ms())
        fresh.write(CardChanges(name=new.name, series=new.series), player)
        async with self._editor.turns[player]:
            if meeting not in stored.all:
                await self._editor.check_not_muted(player)
                self._check_share(player)
                self._editor.check_room_in_series(meeting, fresh)
                async with (
                    self._turns[new.game_id or meeting],
                    stored.editing(meeting, fresh) as edited,
                ):
                    if new.game_id:
                        await self._add(edited, new.game_id)
            return self._meetings.card(meeting)

    def _check_share(self, player: PlayerId) -> None:
        if len(self._meetings.stored.all) >= MOST_MEETINGS:
            cause = "The server holds all the events that it can."
            raise Refusal("at_capacity", cause, reason="meetings_full")
        if self._is_limited and len(self._meetings.of_creator.get(player, ())) >= MOST_OWN:
            cause = f"You have {MOST_OWN} events. Delete one first."
            raise Refusal("too_frequent", cause, reason="too_many_meetings", most=MOST_OWN)

    async def _add(self, edited: StoredMeeting, game: GameId) -> None:
        """Only a game's officials get past the sheet, and its turn keeps it out of two meetings."""
        if len(edited.games) >= MOST_GAMES:
            cause = f"An event has {MOST_GAMES} games at most."
            raise Refusal("wrong_state", cause, reason="meeting_full", most=MOST_GAMES)
        scores = await self._sheets.scores_for(game, edited.creator)
        if game in self._meetings.of_game:
            cause = "This game counts in another event. Take it out of that one first."
            raise Refusal("wrong_state", cause, reason="game_counted")
        edited.games[game] = scores

    def _check_organiser(self, approach: meetings.Approach) -> None:
        if self._meetings.get(approach.meeting).creator != approach.player:
            raise organisers_only()

    async def add_game(self, change: meetings.GameChange) -> MeetingCard:
        self._check_organiser(change)
        async with self._turns[change.game]:
            async with self._meetings.editing(change.meeting) as edited:
                if change.game not in edited.games:
                    await self._add(edited, change.game)
            return self._meetings.card(change.meeting)

    async def remove_game(self, change: meetings.GameChange) -> MeetingCard:
        self._check_organiser(change)
        async with self._meetings.editing(change.meeting) as edited:
            edited.games.pop(change.game, None)
        return self._meetings.card(change.meeting)

    async def edit(self, editing: meetings.Editing) -> MeetingCard:
        meeting, player = editing.meeting, editing.player
        is_organiser = self._meetings.get(meeting).creator == player
        await self._editor.edit(self._meetings, meeting, player, editing.changes, is_organiser)
        return self._meetings.card(meeting)

    async def delete(self, approach: meetings.Approach) -> Empty:
        if approach.meeting in self._meetings.stored.all:
            self._check_organiser(approach)
            await self._meetings.stored.remove(approach.meeting)
        return Empty()

    async def own(self, caller: Caller) -> meetings.MeetingCards:
        own = self._meetings.by_time(self._meetings.of_creator.get(caller.player, set()))
        return meetings.MeetingCards(meetings=[*map(self._meetings.card, reversed(own))])
