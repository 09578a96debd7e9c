import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from ludolog.duplicate.solver.search import Solver
from tests.conftest import SHARED_DATA
from tests.unit.duplicate.solver.references import reference_lexicon, reference_positions

pytestmark = pytest.mark.shared_data


@pytest.fixture(scope="module")
def solver():
    return Solver(reference_lexicon(SHARED_DATA))


@pytest.fixture(scope="module")
def references():
    found = reference_positions(SHARED_DATA)
    assert len(found) == 299
    return found


def test_the_top_the_isotops_and_the_first_subtop_match(solver, references):
    for position, answer in references:
        top, tops, _ = solver.best(position)
        isotops = [(each["coord"], each["word"]) for each in answer["isotops"]]
        assert top == answer["top"], answer["id"]
        assert sorted((move.coord, move.word) for move in tops) == sorted(isotops), answer["id"]
        subtops = [move.score for move in solver.best(position, 1).subtops]
        assert subtops == [answer["subtop"]] * (answer["n_moves"] > len(tops)), answer["id"]


def test_all_moves_match_and_the_best_are_the_first_of_them(solver, references):
    for position, answer in references:
        moves = solver.moves(position)
        lines = sorted(f"{move.coord} {move.word} {move.score}\n" for move in moves)
        digest = hashlib.sha256("".join(lines).encode()).hexdigest()
        assert digest == answer["moves_sha256"], answer["id"]
        _, tops, subtops = solver.best(position, 20)
        assert tops + subtops == moves[: len(tops) + 20], answer["id"]
        assert subtops == sorted(subtops, key=position.precedence), answer["id"]


def test_threads_that_share_a_solver_get_the_same_answers(solver, references):
    positions = [position for position, _ in references]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.best, positions)) == list(map(solver.best, positions))
