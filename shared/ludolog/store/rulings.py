"""An operator's rulings on games.

Nothing follows a game's last record, so rulings have a subject of their own in the stream of the
game's kind. The ledger and every projection then meet each one at the same place among the results.
"""

from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Sealed
from ludolog.runtime.clock import now_ms
from ludolog.sdk.errors import BadRecord
from ludolog.store.events import Conflict, EventStore
from ludolog.store.reader import Stored

RULINGS: Final = GameId("rulings")


def ruling_in(stored: Stored) -> Ruling | None:
    """None for a game's record."""
    if not stored.subject.endswith(f".{RULINGS}"):
        return None
    try:
        return Ruling.parse(stored.data.decode())
    except ValueError:
        raise BadRecord("The ruling is malformed.") from None


def as_record(ruling: Ruling) -> Sealed:
    return Sealed(str(ruling).encode(), has_summary=True)


async def check_has_ended(store: EventStore, game: GameId) -> None:
    if not await store.has_ended(game):
        cause = f"{game} is still running, so it has no result to void."
        raise Refusal("wrong_state", cause, reason="still_running")


async def void(store: EventStore, game: GameId) -> bool:
    """False if it was void already."""
    await check_has_ended(store, game)
    while True:
        earlier = await store.records(RULINGS)
        if any(each.data.startswith(f"voided {game} ".encode()) for each in earlier):
            return False
        record = as_record(Ruling("voided", game, now_ms()))
        try:
            await store.append(RULINGS, record, earlier[-1].sequence if earlier else 0)
        except Conflict:
            continue
        return True
