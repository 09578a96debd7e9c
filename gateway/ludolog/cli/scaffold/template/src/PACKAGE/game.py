"""Connect Four. Ludolog adds the seats, the clock, the log and the leaderboards."""

import random
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from ludolog.sdk import Command, Draws, Event, Refusal, TurnBasedGame

COLUMNS, ROWS = 7, 6
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))

Cell = tuple[int, int]


class Drop(Command, tag="drop"):
    column: Annotated[int, Meta(ge=0, lt=COLUMNS)]


class Dropped(Event, tag="dropped"):
    seat: int
    column: int


class ConnectFour(TurnBasedGame):
    commands = Drop
    events = Dropped

    def __init__(self, seed: bytes, players: int) -> None:
        self.columns: list[list[int]] = [[] for _ in range(COLUMNS)]
        self.line: list[Cell] = []
        # All chance comes from the seed, so that an auditor gets the same result.
        self.turn = Draws(seed, "first").below(players)

    def decide(self, command: Drop, seat: int) -> Iterator[Dropped]:
        if command.column not in self.open_columns():
            raise Refusal("bad_move", "That column is full.", reason="column_full")
        yield Dropped(seat, command.column)

    def evolve(self, event: Dropped) -> None:
        self.line = self.line_made_by(event.seat, event.column)
        self.columns[event.column].append(event.seat)
        self.turn = 1 - event.seat

    def view(self, seat: int | None) -> dict[str, Any]:
        return {"columns": self.columns, "line": self.line}

    def to_move(self) -> int:
        return self.turn

    def places(self) -> list[int] | None:
        if self.line:
            return [2 if seat == self.turn else 1 for seat in range(2)]
        return None if self.open_columns() else [1, 1]

    def bot(self, seat: int) -> Drop:
        """It wins if it can, or else blocks. The log has its moves, so it may use any chance."""
        for player in (seat, 1 - seat):
            for column in self.open_columns():
                if self.line_made_by(player, column):
                    return Drop(column)
        return Drop(random.choice(self.open_columns()))

    def open_columns(self) -> list[int]:
        return [column for column, discs in enumerate(self.columns) if len(discs) < ROWS]

    def line_made_by(self, seat: int, column: int) -> list[Cell]:
        """The four cells that a disc in this column would complete, if any."""
        row = len(self.columns[column])
        own = {(column, row)} | {
            (x, y)
            for x, discs in enumerate(self.columns)
            for y, it in enumerate(discs)
            if it == seat
        }
        for dx, dy in DIRECTIONS:
            for start in range(-3, 1):
                line = [(column + n * dx, row + n * dy) for n in range(start, start + 4)]
                if own.issuperset(line):
                    return line
        return []
