"""Each tournament's text and invitation. A text remembers who wrote it, and is erased with them."""

import secrets
from collections import defaultdict
from collections.abc import Iterator
from typing import Final, Literal

import msgspec

from ludolog.contracts.chat import one_line
from ludolog.contracts.ids import GameId, PlayerId, game_id_for
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.tournaments import (
    SERIES,
    CardChanges,
    Heading,
    SeriesName,
    no_such_tournament,
)
from ludolog.runtime.bus import Bus
from ludolog.runtime.locks import Locks
from ludolog.store.documents import Documents

BUCKET: Final = "ludolog_tournaments"

Part = Literal["name", "description", "series"]


class Text(msgspec.Struct, frozen=True):
    text: str
    by: PlayerId


class StoredCard(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    creator: PlayerId
    asked_at: int
    """When its log was last asked to open."""
    invitation: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    """Even if entry is open, since the terms can be amended."""
    texts: dict[Part, Text] = {}

    def text(self, part: Part) -> str:
        return self.texts[part].text if part in self.texts else ""

    @property
    def series(self) -> SeriesName | None:
        """Its id follows from its name and who gave that, so nobody can add to another's."""
        if (name := self.texts.get("series")) is None:
            return None
        series = game_id_for(SERIES, name.by, name.text.casefold())
        return SeriesName(series_id=series, name=name.text)

    def write(self, changes: CardChanges, by: PlayerId) -> bool:
        """Return whether there is any new text. What stays the same keeps its author."""
        has_new_text = False
        for part, text in _tidied(changes):
            if not text:
                self.texts.pop(part, None)
            elif text != self.text(part):
                self.texts[part], has_new_text = Text(text, by), True
        return has_new_text


def _tidied(changes: CardChanges) -> Iterator[tuple[Part, str]]:
    if changes.name is not None:
        if not (name := one_line(changes.name)):
            cause = "name: A tournament needs a name."
            raise Refusal("invalid", cause, reason="bad_field", field="name")
        yield "name", name
    if changes.description is not None:
        yield "description", "\n".join(map(one_line, changes.description.splitlines())).strip()
    if changes.series is not None:
        yield "series", one_line(changes.series)


class Cards:
    def __init__(self, bus: Bus) -> None:
        self.stored = Documents[GameId, StoredCard](bus, BUCKET, StoredCard, self._index)
        self.turns = Locks()
        """By player. It is held from the making of a card until its log is open."""
        self._in_series: defaultdict[str, set[GameId]] = defaultdict(set)

    def _index(
        self, tournament: GameId, before: StoredCard | None, after: StoredCard | None
    ) -> None:
        if before and (series := before.series):
            self._in_series[series.series_id].discard(tournament)
        if after and (series := after.series):
            self._in_series[series.series_id].add(tournament)

    def get(self, tournament: GameId) -> StoredCard:
        if (card := self.stored.all.get(tournament)) is None:
            raise no_such_tournament()
        return card

    def heading(self, tournament: GameId) -> Heading:
        card = self.get(tournament)
        return Heading(
            tournament_id=tournament,
            name=card.text("name"),
            description=card.text("description"),
            series=card.series,
        )

    def in_series(self, series: str) -> set[GameId]:
        return self._in_series.get(series, set())

    async def authors(self) -> set[PlayerId]:
        return {text.by for card in self.stored.all.values() for text in card.texts.values()}

    async def erase(self, player: PlayerId) -> None:
        for tournament, card in list(self.stored.all.items()):
            is_theirs = any(text.by == player for text in card.texts.values())
            if is_theirs and tournament in self.stored.all:
                async with self.stored.editing(tournament) as edited:
                    edited.texts = {
                        part: it for part, it in edited.texts.items() if it.by != player
                    }
