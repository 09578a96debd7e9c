"""An operator's rulings on games.

Nothing follows a game's last record, so rulings have a subject of their own in the stream of the
game's kind. The ledger and every projection then meet each one at the same place among the results.
"""

from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import Refusal, no_such_game
from ludolog.eventlog.game import Sealed
from ludolog.eventlog.reader import Stored
from ludolog.eventlog.record import BadRecord, decode
from ludolog.eventlog.store import Conflict, Store
from ludolog.runtime.clock import now_ms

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


async def check_has_ended(store: Store, game: GameId) -> None:
    if (tail := await store.tail(game)) is None:
        raise no_such_game()
    try:
        summary = decode(tail.data).summary
    except BadRecord:
        raise Refusal("internal", f"The last record of {game} is damaged.") from None
    if summary is None or not summary.ended:
        raise Refusal(
            "wrong_state",
            f"{game} is still running, so it has no result to void.",
            reason="still_running",
        )


async def void(store: Store, game: GameId) -> bool:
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
