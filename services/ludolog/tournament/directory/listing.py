"""As much of a tournament's bulletin as its card and the lists need."""

from typing import Final, Literal, Self

import msgspec
from msgspec.structs import replace

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.tournaments import Card, Status, When
from ludolog.tournament.directory.cards import StoredCard
from ludolog.tournament.terms import Terms

_WHEN: Final[dict[Status, When]] = {
    "scheduled": "coming",
    "playing": "running",
    "concluded": "running",
    "finished": "past",
    "cancelled": "past",
}
_NOT_ENTERED: Final = ("left", "removed")


class Entrant(msgspec.Struct, frozen=True, gc=False):
    player: PlayerId | None
    status: str


class Listing(msgspec.Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    revision: int
    status: Status
    terms: Terms
    check_in_at: int | None = None
    organisers: tuple[PlayerId, ...]
    entrants: tuple[Entrant, ...] = ()
    standings: tuple[tuple[int, int | None], ...] | None = None

    def amended(self, bulletin: bytes) -> Self:
        """By a bulletin that may leave keys out."""
        keys = msgspec.msgpack.decode(bulletin, type=dict[str, msgspec.Raw])
        fields = (each for each in _FIELDS if each.name in keys)
        return replace(
            self, **{it.name: msgspec.msgpack.decode(keys[it.name], type=it.type) for it in fields}
        )

    @property
    def when(self) -> When:
        return _WHEN[self.status]

    @property
    def ended(self) -> bool:
        return self.when == "past"

    @property
    def is_rehearsal(self) -> bool:
        return self.terms.bots > 0

    @property
    def is_advertised(self) -> bool:
        return not (self.is_rehearsal or self.terms.by_invitation or self.status == "cancelled")

    def people(self) -> set[PlayerId]:
        entered = (each.player for each in self.entrants if each.status not in _NOT_ENTERED)
        return {*self.organisers, *filter(None, entered)}

    def places(self) -> dict[PlayerId, int]:
        placed = ((self.entrants[entrant].player, place) for entrant, place in self.standings or ())
        return {player: place for player, place in placed if player and place}

    def card(self, tournament: GameId, stored: StoredCard, player: PlayerId | None = None) -> Card:
        terms, standings = self.terms, self.standings or ()
        return Card(
            tournament_id=tournament,
            name=stored.text("name"),
            series=stored.series,
            game=terms.game,
            formats=[stage.format for stage in terms.stages],
            status=self.status,
            starts_at=terms.starts_at,
            check_in_at=self.check_in_at,
            entrants=sum(it.status not in (*_NOT_ENTERED, "absent") for it in self.entrants),
            capacity=terms.capacity,
            by_invitation=terms.by_invitation,
            rehearsal=self.is_rehearsal,
            winners=[self.entrants[entrant].player for entrant, place in standings if place == 1],
            place=self.places().get(player) if player else None,
        )


_FIELDS: Final = msgspec.structs.fields(Listing)
