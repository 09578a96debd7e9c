"""The text of a tournament or a meeting. It remembers who wrote it, and is erased with them."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Generic, Literal, TypeVar

import msgspec

from ludolog.contracts.chat import one_line
from ludolog.contracts.ids import GameId, PlayerId, game_id_for
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.tournaments import SERIES, CardChanges, SeriesName
from ludolog.runtime.bus import Bus
from ludolog.store.documents import Documents

Part = Literal["name", "description", "series"]


class Text(msgspec.Struct, frozen=True):
    text: str
    by: PlayerId


class Titled(msgspec.Struct, kw_only=True):
    creator: PlayerId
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
            cause = "name: It needs a name."
            raise Refusal("invalid", cause, reason="bad_field", field="name")
        yield "name", name
    if changes.description is not None:
        yield "description", "\n".join(map(one_line, changes.description.splitlines())).strip()
    if changes.series is not None:
        yield "series", one_line(changes.series)


Value = TypeVar("Value", bound=Titled)


class TitledDocuments(Generic[Value]):
    def __init__(
        self, bus: Bus, bucket: str, shape: type[Value], unknown: Callable[[], Refusal]
    ) -> None:
        self._unknown = unknown
        self.stored = Documents[GameId, Value](bus, bucket, shape, self._index)
        self._in_series: defaultdict[str, set[GameId]] = defaultdict(set)

    def _index(self, key: GameId, before: Value | None, after: Value | None) -> None:
        if before and (series := before.series):
            self._in_series[series.series_id].discard(key)
        if after and (series := after.series):
            self._in_series[series.series_id].add(key)

    def get(self, key: GameId) -> Value:
        if (found := self.stored.all.get(key)) is None:
            raise self._unknown()
        return found

    @asynccontextmanager
    async def editing(self, key: GameId) -> AsyncIterator[Value]:
        """Refuses one that is gone, even if it went while this waited for its turn."""
        async with self.stored.editing(key, self.get(key)) as edited:
            self.get(key)
            yield edited

    def in_series(self, series: str) -> set[GameId]:
        return self._in_series.get(series, set())

    async def authors(self) -> set[PlayerId]:
        return {text.by for card in self.stored.all.values() for text in card.texts.values()}

    async def erase(self, player: PlayerId) -> None:
        for key, card in list(self.stored.all.items()):
            is_theirs = any(text.by == player for text in card.texts.values())
            if is_theirs and key in self.stored.all:
                async with self.editing(key) as edited:
                    edited.texts = {
                        part: it for part, it in edited.texts.items() if it.by != player
                    }
