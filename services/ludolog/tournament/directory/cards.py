"""Each tournament's text and invitation."""

import secrets
from typing import Final, Literal

import msgspec

from ludolog.contracts.ids import GameId
from ludolog.contracts.tournaments import Heading, no_such_tournament
from ludolog.runtime.bus import Bus
from ludolog.runtime.locks import Locks
from ludolog.tournament.directory.texts import Titled, TitledDocuments

BUCKET: Final = "ludolog_tournaments"


class StoredCard(Titled, kw_only=True):
    format: Literal[1] = 1
    asked_at: int
    """When its log was last asked to open."""
    invitation: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    """Even if entry is open, since the terms can be amended."""


class Cards(TitledDocuments[StoredCard]):
    def __init__(self, bus: Bus) -> None:
        super().__init__(bus, BUCKET, StoredCard, no_such_tournament)
        self.turns = Locks()
        """By player. It is held from the making of a card until its log is open."""

    def heading(self, tournament: GameId) -> Heading:
        card = self.get(tournament)
        return Heading(
            tournament_id=tournament,
            name=card.text("name"),
            description=card.text("description"),
            series=card.series,
        )
