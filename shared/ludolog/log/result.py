"""What the rest of the server learns of a record that has a summary. It holds no seed."""

from typing import Final, Literal

import msgspec

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.packing import as_message
from ludolog.contracts.summary import Summary
from ludolog.log.record import digest, outline


class Result(msgspec.Struct, array_like=True):
    format: Literal[1]
    game: GameId
    number: int
    time: int
    summary: Summary
    opener: PlayerId | None
    """With a game's first record, if a player opened it."""
    commitment: bytes | None
    """With a game's first record."""
    head: bytes | None
    """The record's hash, if the log ends here or never ends."""

    @property
    def leaves(self) -> list[Leaf]:
        leaves = [Leaf(self.game, self.time, None, self.commitment)] if self.commitment else []
        if self.head:
            ongoing = self.summary.ongoing
            leaves.append(Leaf(self.game, self.time, self.number + 1, self.head, ongoing))
        return leaves


read_result: Final = msgspec.msgpack.Decoder(Result, dec_hook=as_message).decode


def result_of(data: bytes) -> Result | None:
    """None if the record has no summary. Raises BadRecord."""
    record = outline(data)
    if (summary := record.summary) is None:
        return None
    opening = None if record.number else record.opening
    return Result(
        format=1,
        game=record.game,
        number=record.number,
        time=record.time,
        summary=summary,
        opener=record.steps[0][1] if opening and record.steps else None,
        commitment=opening.commitment if opening else None,
        head=digest(data) if summary.ended or summary.ongoing else None,
    )
