"""Every log as it stood at one checkpoint, read while play goes on.

Each kind has a cursor in its results, up to which they are in the checkpoint's ledger. A game is
taken up to, and not including, its first record whose result comes later, so that logs, results and
ledger agree. A tournament also stops before it hears of anything that is left out of its games.
"""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, suppress
from typing import Final

from ludolog.cli.operating.backups.file import Packed, Reported
from ludolog.contracts import audit
from ludolog.contracts.ids import TOURNAMENT, GameId
from ludolog.contracts.message import Empty
from ludolog.contracts.packing import pack
from ludolog.log.record import decode_with, recaller
from ludolog.log.result import Result
from ludolog.log.segment import Pack, Segment, read_pack
from ludolog.runtime.bus import Bus
from ludolog.sdk.errors import BadRecord
from ludolog.store.entries import Tails
from ludolog.store.events import EventStore, stored_kinds
from ludolog.store.results import ResultStream, posted
from ludolog.tournament.events import GameCredited, GamesOpened, TournamentEvent

Ends = Mapping[GameId, int]
"""For each log that is cut short, the number of its first record that is left out."""

_recall: Final = recaller(TournamentEvent)


async def checkpoint_now(bus: Bus) -> audit.Head:
    """The ledger's own cursors rest at the last result that gave a leaf, which a start does not.

    So they are moved on to all that was there before the ledger was asked. If it then has a later
    tournament too, it might lack that one's last game, and is asked again.
    """
    while True:
        kinds = await stored_kinds(bus)
        seen = {
            kind: await ResultStream(bus, kind).last_sequence()
            for kind in sorted(kinds, key=lambda kind: kind != TOURNAMENT)
        }
        head = await bus.ask(audit.HEAD, Empty())
        if head.cursors.get(TOURNAMENT, 0) <= seen.get(TOURNAMENT, 0):
            cursors = {kind: max(at, seen.get(kind, 0)) for kind, at in head.cursors.items()}
            return head.model_copy(update={"cursors": cursors})


async def logs_up_to(bus: Bus, cursors: Mapping[str, int]) -> AsyncIterator[Reported | Packed]:
    """Tournaments are marked first, so the games' results show all that they can have heard."""
    kinds = await stored_kinds(bus)
    tournaments = await _Copy(bus, TOURNAMENT).marked() if TOURNAMENT in kinds else None
    ends: dict[GameId, int] = {}
    for kind in (each for each in kinds if each != TOURNAMENT):
        copy = await _Copy(bus, kind).marked()
        async for item in copy.items(cursors.get(kind, 0), {}):
            yield item
        ends |= copy.ends
    if tournaments:
        async for item in tournaments.items(cursors.get(TOURNAMENT, 0), ends):
            yield item


class _Copy:
    """Of the logs of one kind."""

    def __init__(self, bus: Bus, kind: str) -> None:
        self.ends: dict[GameId, int] = {}
        self._store = EventStore(bus, kind)
        self._partitions = bus.partitions
        self._tails, self._last_pack = Tails(), 0

    async def marked(self) -> "_Copy":
        """In this order: a record leaves a journal only for the archive, and after its result."""
        archive = self._store.archive.stream
        for partition in range(self._partitions):
            self._tails |= await self._store.tails(partition)
        self._last_pack = await archive.last_readable((await archive.state()).last_seq)
        return self

    async def items(self, cursor: int, of_games: Ends) -> AsyncIterator[Reported | Packed]:
        store = self._store
        async with aclosing(store.results.stream.read_to_now()) as pages:
            async for page in pages:
                for stored in page:
                    if stored.sequence <= cursor:
                        yield Reported(kind=store.kind, data=stored.data)
                    elif isinstance(later := posted(stored).item, Result):
                        self.ends.setdefault(later.game, later.number)
        async with aclosing(store.archive.stream.read(until=self._last_pack)) as pages:
            async for page in pages:
                for stored in page:
                    game = GameId(stored.subject.rpartition(".")[2])
                    for each in self._repacked(game, stored.data, of_games):
                        yield each
        for game, tail in self._tails.items():
            self._note_end(game, segment := tail.segment(), of_games)
            for each in _packed(game, segment.until(self.ends.get(game, tail.count))):
                yield each

    def _repacked(self, game: GameId, data: bytes, of_games: Ends) -> Iterator[Packed]:
        if of_games:
            with suppress(BadRecord):
                self._note_end(game, read_pack(data).unpack(), of_games)
        if game not in self.ends:
            yield Packed(game=game, data=data)
            return
        with suppress(BadRecord):
            yield from _packed(game, read_pack(data).unpack().until(self.ends[game]))

    def _note_end(self, tournament: GameId, segment: Segment, of_games: Ends) -> None:
        for number, record in enumerate(segment.records if of_games else (), segment.first):
            if _hears_of_more(record, of_games):
                self.ends[tournament] = min(number, self.ends.get(tournament, number))
                return


def _hears_of_more(record: bytes, of_games: Ends) -> bool:
    """Whether a tournament's record tells of an opening or an end that is left out."""
    with suppress(BadRecord):
        for *_, events in decode_with(_recall, record, "It is not a tournament's.").steps:
            for event in events:
                if isinstance(event, GameCredited) and event.game in of_games:
                    return True
                if isinstance(event, GamesOpened) and 0 in map(of_games.get, event.games):
                    return True
    return False


def _packed(game: GameId, segment: Segment) -> Iterator[Packed]:
    while segment.records:
        yield Packed(game=game, data=pack(Pack.of(part := segment.as_much_as_fits())))
        segment = segment.since(part.end)
