"""A process for one task. It gives way to the games, and ends if the service does."""

import os
import resource
import sys
import threading
import time
from contextlib import suppress
from typing import Final

import msgspec

from ludolog.petri import Progress
from ludolog.workbench.pipe import LENGTH_BYTES, Assignment, News, Underway, frame, past_its_caps
from ludolog.workbench.tasks import carry_out

_NICENESS: Final = 10
_NICEST: Final = 19
_NICEST_AFTER_SECONDS: Final = 2
_NEWS_SECONDS: Final = 0.2


class _Reporter:
    def __init__(self) -> None:
        self._phase, self._due = "", 0.0

    def __call__(self, progress: Progress) -> None:
        if progress.phase != self._phase or time.monotonic() >= self._due:
            self._phase, self._due = progress.phase, time.monotonic() + _NEWS_SECONDS
            _tell(Underway(progress.phase, progress.states, progress.edges))
            if time.process_time() > _NICEST_AFTER_SECONDS:
                os.nice(_NICEST)


def main() -> None:
    os.nice(_NICENESS)
    length = int.from_bytes(sys.stdin.buffer.read(LENGTH_BYTES))
    if len(data := sys.stdin.buffer.read(length)) < max(length, 1):
        return
    assignment = msgspec.msgpack.decode(data, type=Assignment)
    threading.Thread(target=_end_with_the_service, daemon=True).start()
    _cap(resource.RLIMIT_CPU, assignment.seconds)
    _cap(resource.RLIMIT_DATA, assignment.megabytes * 1_000_000)
    try:
        outcome = carry_out(assignment, _Reporter())
    except MemoryError:
        outcome = past_its_caps(assignment)
    _tell(outcome)


def _cap(limit: int, most: int) -> None:
    # The operator's own limit may be lower still.
    with suppress(ValueError):
        resource.setrlimit(limit, (most, most))


def _end_with_the_service() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _tell(news: News) -> None:
    try:
        sys.stdout.buffer.write(frame(news))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
