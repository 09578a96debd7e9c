"""The outside reference positions, and the lexicon that they were solved with."""

import gzip
import json

from ludolog.duplicate.board import Board
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.lexicon import Lexicon


def reference_lexicon(data):
    text = gzip.decompress((data / "duplicate" / "test-lexicon.txt.gz").read_bytes())
    return Lexicon("reference", "fr", text)


def reference_positions(data):
    """Pairs of a position and its answers."""
    rows = map(json.loads, (data / "duplicate" / "positions.jsonl").read_text().splitlines())
    return [
        (Position(Board.of(row["board"]), row["rack"], FORMULAS[row["formula"]], TILES["fr"]), row)
        for row in rows
    ]
