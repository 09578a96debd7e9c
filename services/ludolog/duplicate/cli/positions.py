"""A file of positions: a JSON object on each line."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Final, cast

import msgspec

from ludolog.cli.auditing.files import reading
from ludolog.duplicate.contracts.turns import FormulaName
from ludolog.duplicate.notation import read_board, read_tiles
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import FORMULAS, TileSet
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.text import ENCODINGS, decoded
from ludolog.sdk import Refusal

LONGEST_LINE: Final = 1 << 20


class _Given(msgspec.Struct):
    board: list[str]
    rack: str
    formula: FormulaName = "normal"


def read_positions(path: Path, tiles: TileSet) -> Iterator[Position]:
    """Each as soon as its line comes, so that a program can hold a conversation by pipes."""
    with reading(path) as file:
        # A pipe has no end to wait for, so the encoding is that of what has come so far.
        stream = io.BufferedReader(cast(io.BufferedReader, file).raw, LONGEST_LINE)
        if (start := decoded(stream.peek())) is None:
            raise Fatal(f"{path} is not text in {ENCODINGS}.")
        text = io.TextIOWrapper(stream, start.encoding, errors="replace")
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            try:
                if (given := line.removeprefix("\ufeff")).strip():
                    yield _position(given, tiles)
            except Refusal as fault:
                raise Fatal(f"{path}: Line {number}: {fault}") from None


def _position(line: str, tiles: TileSet) -> Position:
    if len(line) > LONGEST_LINE:
        raise Refusal("too_large", f"A line has {LONGEST_LINE >> 20} MiB at most.")
    try:
        given = msgspec.json.decode(line, type=_Given)
    except (msgspec.DecodeError, RecursionError) as error:
        shape = "A position is one line of JSON with board, rack and formula"
        raise Refusal("invalid", f"{error!s:.200}. {shape}.") from None
    formula = FORMULAS[given.formula]
    rack = read_tiles(given.rack, formula.rack_size)
    return Position(read_board(given.board), rack, formula, tiles)
