"""Word of long work, on standard error: one line that changes on a terminal, or else a few."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from ludolog.petri import Progress

_QUIET_SECONDS: Final = 1
_CLEAR_LINE: Final = "\r\x1b[K"
_DOING: Final = {
    "invariants": "Finding invariants",
    "searching": "Searching",
    "compiling": "Compiling the search, this once",
    "covering": "Building the coverability set",
    "judging": "Judging liveness",
}


@contextmanager
def showing_progress() -> Iterator[Callable[[Progress], None]]:
    live = sys.stderr.isatty()
    due = time.monotonic() + _QUIET_SECONDS

    def show(progress: Progress) -> None:
        nonlocal due
        if time.monotonic() >= due or progress.phase == "compiling":
            due = time.monotonic() + (0.1 if live else 2)
            line = f"{_DOING[progress.phase]}: {progress.states:,} states"
            line += f", {progress.edges:,} edges" if progress.edges else ""
            print(_CLEAR_LINE + line if live else line + "\n", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if live:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
