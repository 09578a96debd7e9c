"""Who may write the text of a tournament or a meeting, and how many of them a series holds."""

from typing import Any, Final

from ludolog.contracts import moderation
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import CardChanges
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.index import Index
from ludolog.tournament.directory.meetings.stored import Meetings
from ludolog.tournament.directory.texts import Titled, TitledDocuments
from ludolog.tournament.rules.checking import organisers_only

MOST_IN_A_SERIES: Final = 100


class Editor:
    def __init__(self, bus: Bus, cards: Cards, index: Index, meetings: Meetings) -> None:
        self.turns = cards.turns
        self._bus = bus
        self._index = index
        self._meetings = meetings

    async def _rights(self, player: PlayerId) -> moderation.Rights:
        return await self._bus.ask(moderation.RIGHTS, Caller(player=player))

    async def check_not_muted(self, player: PlayerId) -> None:
        moderation.check_not_muted(await self._rights(player))

    def check_room_in_series(self, key: GameId, titled: Titled) -> None:
        if (series := titled.series) is None:
            return
        held = {
            *self._index.events_of(series.series_id),
            *self._meetings.in_series(series.series_id),
        }
        if key not in held and len(held) >= MOST_IN_A_SERIES:
            cause = (
                f"A series has {MOST_IN_A_SERIES} tournaments and events at most. Begin another."
            )
            raise Refusal("wrong_state", cause, reason="series_full", most=MOST_IN_A_SERIES)

    async def edit(
        self,
        documents: TitledDocuments[Any],
        key: GameId,
        player: PlayerId,
        changes: CardChanges,
        is_organiser: bool,
    ) -> None:
        """A moderator may do what an organiser may, on the record."""
        rights = await self._rights(player)
        if not (is_organiser or rights.moderator):
            raise organisers_only()
        async with self.turns[player], documents.editing(key) as card:
            before = dict(card.texts)
            if card.write(changes, player):
                moderation.check_not_muted(rights)
            if card.texts.get("series") != before.get("series"):
                self.check_room_in_series(key, card)
            if card.texts != before and not is_organiser:
                act = moderation.Act(
                    type="meeting" if documents is self._meetings else "tournament",
                    time=now_ms(),
                    by=player,
                    player_id=card.creator,
                    detail=key,
                )
                await self._bus.ask(moderation.RECORD, act)
