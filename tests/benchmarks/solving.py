"""How fast the duplicate solver is, beside a peer. docs/solver.md has the peer's protocol."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from ludolog.duplicate.solver.cache import graph_of
from ludolog.duplicate.solver.readiness import compile_kernels
from ludolog.duplicate.solver.search import Solver
from ludolog.duplicate.tiles import FORMULAS
from ludolog.duplicate.words.shelf import Shelf
from tests.conftest import SHARED_DATA
from tests.unit.duplicate.solver.references import reference_lexicon, reference_positions

ROUNDS = 9
SUBTOPS = 15
RICH_RACK = "??AEINRS"
TASKS = {
    "top": lambda solver, position: solver.best(position).top,
    "subtops": lambda solver, position: solver.best(position, SUBTOPS).top,
    "all": lambda solver, position: len(solver.packed(position)),
}
PEER_TASKS = ("top", "all")
FORMULA_NAMES = {formula: name for name, formula in FORMULAS.items()}
START = "from ludolog.duplicate.solver.readiness import compile_kernels; compile_kernels()"


def our_round(solver, task, positions):
    """An answer and its nanoseconds of CPU for each position."""
    for position in positions:
        start = time.thread_time_ns()
        answer = TASKS[task](solver, position)
        yield answer, time.thread_time_ns() - start


def peer_round(peer, task, positions):
    """All are asked at once, so that the peer too runs through them without a pause."""
    for board, rack, formula, _ in positions:
        peer.stdin.write(f"{task} {FORMULA_NAMES[formula]} {rack} {board.cells}\n")
    peer.stdin.flush()
    for _ in positions:
        if not (line := peer.stdout.readline()):
            sys.exit("The peer stopped before it had answered.")
        yield tuple(map(int, line.split()))


@contextmanager
def runners_for(lexicon, program):
    ours = {"ours": partial(our_round, Solver(lexicon))}
    if not program:
        yield ours
        return
    with tempfile.NamedTemporaryFile() as words:
        Path(words.name).write_bytes(lexicon.text)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([program, words.name], **pipes) as peer:
            yield ours | {"peer": partial(peer_round, peer)}


def race(runners, task, positions, expected):
    """Each runner's median milliseconds by position. They take turns, a whole round each."""
    rounds = {name: [] for name in runners if name == "ours" or task in PEER_TASKS}
    for _ in range(ROUNDS):
        for name, earlier in rounds.items():
            answers, times = zip(*runners[name](task, positions), strict=True)
            expected = expected or answers
            assert answers == expected, f"{task}, {name}: other answers"
            earlier.append(times)
    return {
        name: [statistics.median(each) / 1e6 for each in zip(*times, strict=True)]
        for name, times in rounds.items()
    }


def report_search(lexicon, program, positions, expected):
    """Where no answers are expected, the runners must agree."""
    print(f"{len(positions)} positions, {len(lexicon)} words")
    with runners_for(lexicon, program) as runners:
        for task in TASKS:
            times = race(runners, task, positions, expected.get(task))
            for name, each in times.items():
                figures = statistics.mean(each), statistics.median(each), max(each)
                print(task, name, "mean {:.3f}, median {:.3f}, worst {:.2f} ms".format(*figures))
            if "peer" in times:
                print(task, f"{sum(times['ours']) / sum(times['peer']):.2f} of the peer's time")


def report_references(program):
    positions, rows = zip(*reference_positions(SHARED_DATA), strict=True)
    tops, counts = zip(*((row["top"], row["n_moves"]) for row in rows), strict=True)
    expected = {"top": tops, "subtops": tops, "all": counts}
    report_search(reference_lexicon(SHARED_DATA), program, positions, expected)


def report_rich(program):
    boards = reference_positions(SHARED_DATA)[::10]
    positions = [each._replace(rack=RICH_RACK, formula=FORMULAS["7et8"]) for each, _ in boards]
    report_search(Shelf().named("fr"), program, positions, {})


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return f"{time.perf_counter() - start:.3f} s"


def report_graph(_program):
    start = partial(subprocess.run, [sys.executable, "-c", START], check=True)
    print("a new process, to load the kernels:", seconds(start))
    lexicon = Shelf().named("fr")
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, XDG_CACHE_HOME=cache):
        print(f"{len(lexicon)} words, first build:", seconds(Solver, lexicon))
        print("cached load:", seconds(Solver, lexicon))
        print(f"in memory: {sum(part.nbytes for part in graph_of(lexicon)) / 1e6:.1f} MB")


PARTS = {"references": report_references, "rich": report_rich, "graph": report_graph}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--peer", metavar="PROGRAM")
    options = parser.parse_args()
    compile_kernels()
    for name in [options.only] if options.only else PARTS:
        PARTS[name](options.peer)


if __name__ == "__main__":
    main()
