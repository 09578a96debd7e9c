import json

import pytest

from ludolog.tetris.bitboard import MASKS, ORIGIN, STRIDE, stack_of
from ludolog.tetris.engine.pieces import SHAPES, SPAWN
from ludolog.tetris.perft import perft, placements
from tests.support.boards import well_of

CAVES = """
    ##....#...
    #...#..##.
    ##.##...#.
    #..###.##.
    ##.####.#.
"""


@pytest.mark.shared_data
def test_counts_match_another_engine(shared_data):
    counts = json.loads((shared_data / "tetris/perft.json").read_text())["by_depth"]
    assert len(counts) == 4
    for queue, expected in counts.items():
        shapes = [SHAPES.index(letter) for letter in queue]
        assert [perft(shapes[:depth]) for depth in (1, 2, 3)] == expected[:3]


@pytest.mark.parametrize("shape", range(len(SHAPES)))
def test_it_reaches_what_the_playing_engine_reaches(shape):
    well, resting = well_of(CAVES), set()
    seen = {(*SPAWN[shape], 0)}
    unexplored = list(seen)
    while unexplored:
        x, y, turn = unexplored.pop()
        mask = MASKS[shape][turn]
        moves = [(x + dx, y + dy, turn) for dx, dy in ((-1, 0), (1, 0), (0, -1))]
        moves = [move for move in moves if well.fits(shape, turn, *move[:2])]
        for quarters in (1, 3):
            if kicked := well.kick(shape, turn, quarters, x, y):
                moves.append((*kicked[:2], (turn + quarters) % 4))
        if not well.fits(shape, turn, x, y - 1):
            resting.add(mask << (ORIGIN + y * STRIDE + x))
        unexplored += set(moves) - seen
        seen.update(moves)
    assert placements(stack_of(well), shape) == resting
