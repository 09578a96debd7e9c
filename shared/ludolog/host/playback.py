"""A game's stored records, followed step by step as their times come."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ludolog.log.aggregate import Aggregate
from ludolog.log.record import Recalled, decode, decode_with, recaller
from ludolog.sdk.moves import Event
from ludolog.sdk.plugin import GamePlugin


class Step(NamedTuple):
    time: int
    events: list[Event]


class Playback:
    """It begins as the first record left the game. All of it may raise BadRecord."""

    def __init__(self, first: bytes, plugin: GamePlugin) -> None:
        self.game = Aggregate.opened_by(decode(first), {plugin.kind: plugin})
        self.game.follow(first)
        self.known = 1
        """How many records it has been given."""
        self._read = recaller(self.game.rules.event_types.union)
        self._unread: deque[bytes] = deque()
        self._record: tuple[Recalled[Any], bytes] | None = None
        self._steps: deque[Step] = deque()

    def extend(self, records: Iterable[bytes]) -> None:
        for data in records:
            self._unread.append(data)
            self.known += 1

    def next_at(self) -> int | None:
        """The time of the next step, or None if it needs more records."""
        if not self._steps and self._unread:
            data = self._unread.popleft()
            record = decode_with(self._read, data, "The record cannot be played back.")
            self.game.begin(record)
            self._record = record, data
            self._steps.extend(Step(time, events) for time, _, _, events in record.steps)
            if not record.steps:
                self._steps.append(Step(record.time, []))
        return self._steps[0].time if self._steps else None

    def play_until(self, time: int) -> Iterator[Step]:
        """Yields each step once it is applied. The last of a record brings that one's summary."""
        game = self.game
        while (due := self.next_at()) is not None and due <= time:
            step = self._steps.popleft()
            for event in step.events:
                game.rules.evolve(game.state, event)
            game.version += 1
            if self._record and not self._steps:
                game.link(*self._record)
            yield step
