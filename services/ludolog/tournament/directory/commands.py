"""Creating a tournament, editing its card and letting people in, and who may do each.

A card is stored before its log is opened, so there is never a log without one.
"""

from typing import Any, Final

from ludolog.contracts import games, tournaments
from ludolog.contracts.ids import TOURNAMENT, PlayerId, game_id_for, random_id
from ludolog.contracts.message import Empty
from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.contracts.tournaments import Card, CardChanges
from ludolog.host.access import is_invitation
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.tournament.directory.cards import Cards, StoredCard
from ludolog.tournament.directory.editor import Editor
from ludolog.tournament.directory.follower import Follower
from ludolog.tournament.directory.index import Index
from ludolog.tournament.rules.checking import organisers_only
from ludolog.tournament.terms import MOST_BOTS, rehearsal_of

MOST_CREATED: Final = 20
MOST_REHEARSALS: Final = 2
MOST_UNFINISHED: Final = 5000
_USUAL_BOTS: Final = 8
_MAY_HAVE_OPENED: Final = ("unavailable", "internal", "id_reused")


class Commands:
    def __init__(
        self,
        bus: Bus,
        cards: Cards,
        index: Index,
        follower: Follower,
        editor: Editor,
        is_limited: bool,
    ) -> None:
        self._bus = bus
        self._cards = cards
        self._index = index
        self._follower = follower
        self._editor = editor
        self._is_limited = is_limited

    async def create(self, creation: tournaments.Creation) -> Card:
        player, new = creation.player, creation.new
        if new.terms.get("bots"):
            raise malformed("terms.bots: Only a rehearsal has bots.")
        card = StoredCard(creator=player, asked_at=now_ms())
        card.write(CardChanges(**new.model_dump(exclude={"terms", "id"})), player)
        return await self._open(card, new.id or random_id(), new.terms)

    async def rehearse(self, rehearsing: tournaments.Rehearsing) -> Card:
        player, original = rehearsing.player, rehearsing.tournament
        if player not in (listing := await self._follower.listing(original)).organisers:
            raise organisers_only()
        if (bots := rehearsing.new.bots or min(_USUAL_BOTS, listing.terms.capacity)) > MOST_BOTS:
            cause = f"bots: A rehearsal has {MOST_BOTS} at most."
            raise Refusal("invalid", cause, reason="bad_field", field="bots")
        card = StoredCard(creator=player, asked_at=now_ms())
        card.texts |= self._cards.get(original).texts
        card.texts.pop("series", None)
        terms = plain(rehearsal_of(listing.terms, bots, now_ms()))
        return await self._open(card, f"{original}/{rehearsing.new.id or random_id()}", terms)

    async def _open(self, card: StoredCard, request_id: str, terms: dict[str, Any]) -> Card:
        player, is_rehearsal = card.creator, bool(terms.get("bots"))
        tournament = game_id_for(TOURNAMENT, player, request_id)
        await self._follower.caught_up.wait()
        async with self._cards.turns[player]:
            if is_rehearsal and tournament in self._index.listings:
                return self._index.card(tournament)  # Its terms have a later time in each repeat.
            if is_first_try := tournament not in self._cards.stored.all:
                await self._editor.check_not_muted(player)
                self._check_share(player, is_rehearsal)
                self._editor.check_room_in_series(tournament, card)
            async with self._cards.stored.editing(tournament, card) as stored:
                stored.asked_at = card.asked_at
            self._follower.expect(tournament)
            opening = games.CommandRequest.of(
                tournament, player, id="open", type="open", tournament=tournament, terms=terms
            )
            try:
                await self._bus.ask_owner(games.OPEN, tournament, opening)
            except Refusal as refusal:
                if is_first_try and refusal.code not in _MAY_HAVE_OPENED:
                    await self._cards.stored.remove(tournament)
                if not (is_rehearsal and refusal.code == "id_reused"):
                    raise
            await self._follower.listing(tournament)
            return self._index.card(tournament)

    def _check_share(self, player: PlayerId, is_rehearsal: bool) -> None:
        """Only those that they created count, or appointing someone would use up their share."""
        if len(unfinished := self._index.unfinished) >= MOST_UNFINISHED:
            cause = "The server holds all the tournaments that it can."
            raise Refusal("at_capacity", cause, reason="tournaments_full")
        if not self._is_limited:
            return
        own = [each for each in unfinished if self._cards.get(each).creator == player]
        count = sum(self._index.listings[each].is_rehearsal == is_rehearsal for each in own)
        if is_rehearsal and count >= MOST_REHEARSALS:
            cause = f"You have {MOST_REHEARSALS} rehearsals under way. Cancel one first."
            raise Refusal("too_frequent", cause, reason="too_many_rehearsals", most=MOST_REHEARSALS)
        if not is_rehearsal and count >= MOST_CREATED:
            cause = f"You have {MOST_CREATED} unfinished tournaments. Finish or cancel one first."
            raise Refusal("too_frequent", cause, reason="too_many_tournaments", most=MOST_CREATED)

    async def edit(self, editing: tournaments.Editing) -> Card:
        player, tournament = editing.player, editing.tournament
        is_organiser = player in (await self._follower.listing(tournament)).organisers
        await self._editor.edit(self._cards, tournament, player, editing.changes, is_organiser)
        return self._index.card(tournament)

    async def invitation(self, approach: tournaments.Approach) -> tournaments.Invitation:
        listing = await self._follower.listing(approach.tournament)
        if approach.player not in listing.organisers:
            raise organisers_only()
        code = self._cards.get(approach.tournament).invitation
        return tournaments.Invitation(invitation=code if listing.terms.by_invitation else None)

    async def admit(self, admission: tournaments.Admission) -> Empty:
        """Organisers need no code, and nor does anyone whose entry stands."""
        listing = await self._follower.listing(admission.tournament)
        if listing.terms.by_invitation and admission.player not in listing.people():
            code = self._cards.get(admission.tournament).invitation
            if not is_invitation((admission.invitation or "").strip().lower(), code):
                cause = "This tournament is by invitation. Ask its organiser for the link."
                raise Refusal("forbidden", cause, reason="not_invited")
        return Empty()
