import itertools
import math
import random
import string
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.board import SIZE, Board
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.position import Position
from ludolog.duplicate.solver.search import Solution, Solver
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.lexicon import Lexicon
from tests.unit.duplicate.solver.naive import STARTS, naive_moves


def solver_of(*words):
    return Solver(Lexicon.of("test", "fr", words))


def position_of(rack, *played, formula="normal"):
    board = Board()
    for each in played:
        board = board.with_word(*each.split())
    return Position(board, rack, FORMULAS[formula], TILES["fr"])


def random_case(seed):
    """Few letters, so that words meet. The board has islands, unknown words and blanks."""
    chance = random.Random(seed)
    letters = chance.sample(string.ascii_uppercase, chance.randint(2, 4))
    lengths = [2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 8, 9, 10, chance.randint(11, SIZE)]
    words = ["".join(chance.choices(letters, k=length)) for length in lengths]
    board = Board()
    for _ in range(chance.choice([0, 1, 3, 8, 20, 60])):
        start, word = chance.choice(STARTS), chance.choice(words)[chance.randrange(2) :]
        word = "".join(chance.choice([each] * 4 + [each.lower()]) for each in word[: start.room])
        board = board.with_word(start.coord, word)
    formula = chance.choice(list(FORMULAS.values()))
    size = chance.choice([formula.rack_size] * 3 + [chance.randint(1, formula.rack_size)])
    tiles = ["?"] * chance.randint(0, 2) + chance.sample(chance.choice(words[9:]), 8)
    rack = "".join(chance.sample(tiles[:size], size))
    return set(words), Position(board, rack, formula, TILES[chance.choice(["fr", "en"])])


@settings(max_examples=50)
@given(st.integers(min_value=0), st.integers(0, 40))
def test_a_naive_generator_agrees(seed, limit):
    words, position = random_case(seed)
    moves, solver = naive_moves(position, words), solver_of(*words)
    tops = [move for move in moves if move.score == moves[0].score]
    top = tops[0].score if tops else 0
    assert solver.moves(position) == moves
    assert solver.ranked(position, limit) == (len(moves), moves[:limit])
    assert solver.best(position) == (top, tops, [])
    assert solver.best(position, limit) == (top, tops, moves[len(tops) :][:limit])


@settings(max_examples=40)
@given(st.integers(min_value=0))
def test_added_words_count_as_the_lexicon_s_own(seed):
    words, position = random_case(seed)
    own = sorted(words)[::2]
    narrow, whole = solver_of(*own), solver_of(*words)
    wider = narrow.with_words(sorted(words)[:5]).with_words(words)
    assert wider.moves(position) == whole.moves(position)
    assert wider.best(position, 3) == whole.best(position, 3)
    assert wider.anagrams(position.rack) == whole.anagrams(position.rack)
    assert narrow.moves(position) == solver_of(*own).moves(position)


def test_the_blank_goes_where_it_costs_least():
    _, tops, subtops = solver_of("EGRUGEAI").best(position_of("?AEGIRU", "H5 DUCE"), 5)
    assert tops == [Move("8H", "EgRUGEAI", 80)]
    assert Move("8H", "EGRUgEAI", 74) in subtops


@pytest.mark.parametrize(("words", "rack"), [(["OUI"], "NON"), (["OUI"], ""), ([], "OUI??")])
def test_there_may_be_no_move(words, rack):
    solver = solver_of(*words)
    assert solver.best(position_of(rack), 5) == Solution(0, [], [])
    assert solver.ranked(position_of(rack), 5) == (0, [])


def test_a_move_may_score_nothing():
    tops = [Move("H7", "on", 0), Move("H8", "on", 0)]
    assert solver_of("ON").best(position_of("??"), 5) == Solution(0, tops, [])


def test_a_full_board_has_no_move():
    position = position_of("AA??")._replace(board=Board("A" * SIZE * SIZE))
    assert solver_of("AA", "A" * SIZE).moves(position) == []


def test_the_dearest_board_is_scored():
    top_row = ".ZZ.Z.Z.Z.Z.ZZ."
    board = Board(top_row + "Z" * SIZE * (SIZE - 1))
    position = position_of("Z" * 8, formula="7et8")._replace(board=board)
    assert solver_of("Z" * SIZE).best(position).tops == [position.lay("Z" * SIZE, "A1")]


def test_more_moves_than_usual_are_all_found():
    solver = solver_of(*map("".join, itertools.permutations("ABCDEFGH")))
    count, _ = solver.ranked(position_of("ABCDEFGH", formula="7et8"), 1)
    assert count == 8 * math.factorial(8)


def test_a_lexicon_that_shares_little_is_built_whole():
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_uppercase, k=SIZE)) for _ in range(2000)]
    solver = solver_of(*words)
    for word in words[::20]:
        position = position_of(word[:4] + word[-3:], f"H5 {word[4:-3]}")
        assert [move.word for move in solver.moves(position)] == [word]


@pytest.mark.parametrize("rack", ["???", "ABCDEFGHI", "abc", "É", "A\n"])
def test_a_rack_that_cannot_be_is_refused(rack):
    with pytest.raises(Refusal, match=r"tiles|blanks"):
        solver_of("OUI").best(position_of(rack))


@pytest.mark.parametrize("cells", ["", "." * 226, "é" * 225, "1" * 225])
def test_a_board_that_cannot_be_is_refused(cells):
    with pytest.raises(Refusal, match="15 rows"):
        solver_of("OUI").best(position_of("OUI")._replace(board=Board(cells)))


@pytest.mark.parametrize("word", ["", "A", "A" * 16, "ÉTÉ", "A B"])
def test_a_word_that_cannot_be_is_refused(word):
    with pytest.raises(ValueError, match="2 to 15 capitals"):
        solver_of("OUI").with_words([word])


def test_anagrams_use_real_tiles_first_and_the_longest_lead():
    solver = solver_of("ET", "ETE", "TE", "TETE", "TETEE", "BETE", "ZOO", "AN")
    assert solver.anagrams("TE") == ["ET", "TE"]
    assert solver.anagrams("?TE?") == ["bETe", "TEte", "ETe", "an", "ET", "TE"]


@given(st.integers(min_value=0))
def test_anagrams_are_the_words_that_the_tiles_cover(seed):
    words, position = random_case(seed)
    tiles = position.rack + min(words) * 3
    held = Counter(tiles[:SIZE])
    covered = [word for word in sorted(words) if (Counter(word) - held).total() <= held["?"]]
    found = solver_of(*words).anagrams(tiles[:SIZE])
    assert [word.upper() for word in found] == sorted(covered, key=len, reverse=True)
