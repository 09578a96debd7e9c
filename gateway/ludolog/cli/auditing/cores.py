"""Checking games on several cores, in order, with a bounded number in flight."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Final, NamedTuple

from ludolog.log.export import GameLog
from ludolog.log.verify import Problem, Sound, verify_game
from ludolog.runtime.plugins import installed_games
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.plugin import with_tournaments

_CHUNK_BYTES: Final = 512 * 1024
_RECORD_OVERHEAD: Final = 200

Verdicts = list[Sound | Problem]


class Lexicons(NamedTuple):
    """Where each process finds the word lists that are not shipped."""

    data_dir: Path
    files: tuple[Path, ...]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_games(
    jobs: int, lexicons: Lexicons, logs: Iterable[GameLog]
) -> Iterator[Sound | Problem]:
    chunks = _chunks(logs)
    first_two = list(itertools.islice(chunks, 2))
    chunks = itertools.chain(first_two, chunks)
    if jobs == 1 or len(first_two) < 2:
        yield from itertools.chain.from_iterable(map(partial(_check, lexicons), chunks))
        return
    in_flight: deque[Future[Verdicts]] = deque()
    # Spawned, not forked, because the progress bar has a thread. Ctrl-C is for the parent alone.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as pool:
        for chunk in chunks:
            in_flight.append(pool.submit(_check, lexicons, chunk))
            if len(in_flight) > 2 * jobs:
                yield from in_flight.popleft().result()
        for checking in in_flight:
            yield from checking.result()


def _start_worker() -> None:
    """It ends with its parent. After a kill it would otherwise wait for work for ever."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _chunks(logs: Iterable[GameLog]) -> Iterator[list[GameLog]]:
    chunk, size = [], 0
    for log in logs:
        chunk.append(log)
        size += sum(map(len, log.records)) + _RECORD_OVERHEAD * len(log.records)
        if size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


@cache
def kinds_of_log(lexicons: Lexicons) -> Plugins:
    games = {
        kind: replace(it, rules=it.rules_with_data(*lexicons)) if it.rules_with_data else it
        for kind, it in installed_games().items()
    }
    return with_tournaments(games)


def _check(lexicons: Lexicons, chunk: list[GameLog]) -> Verdicts:
    return [verify_game(log, kinds_of_log(lexicons)) for log in chunk]
