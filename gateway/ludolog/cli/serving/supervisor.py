"""Child processes that are restarted when they die, and that cannot outlive their parent.

A child is a fork, so what the supervisor has imported is neither loaded nor held again, and a dead
service is back in a moment. For forks to be safe, the supervisor has no thread and no event loop.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Final, Self

import structlog

log = structlog.get_logger()

Work = Callable[[], None]

# The system libraries of macOS do not survive a fork.
_PROCESS: Final = (
    multiprocessing.get_context("fork").Process
    if sys.platform == "linux"
    else multiprocessing.get_context("spawn").Process
)
_STOP_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM)
_POLL_SECONDS: Final = 0.05
_STOP_SECONDS: Final = 8
_FIRST_PAUSE_SECONDS: Final = 0.1
_LONGEST_PAUSE_SECONDS: Final = 5
_STEADY_SECONDS: Final = 3

# The children join the process group of a shell that waits on a pipe from the supervisor. However
# the supervisor ends, the pipe closes and the shell kills the group. A group of their own also
# keeps Ctrl-C away from the children, so that they can be stopped in order.
_WATCHDOG: Final = ("sh", "-c", "trap '' HUP INT TERM; read _; kill -KILL 0")


@contextmanager
def _stop_signals_held() -> Iterator[None]:
    """A new child has the supervisor's handlers, and would swallow a signal meant for itself."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _live(work: Work, group: int, lifeline: Connection) -> None:
    os.setpgid(0, group)
    lifeline.close()
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    work()


class Child:
    def __init__(self, name: str, work: Work, group: int, lifeline: Connection) -> None:
        self.name = name
        self._life = (work, group, lifeline)
        self._pause = _FIRST_PAUSE_SECONDS
        self._start()

    def _start(self) -> None:
        self._started_at = time.monotonic()
        self._due_at: float | None = None
        self.process = _PROCESS(target=_live, args=self._life, name=self.name)
        try:
            with _stop_signals_held():
                self.process.start()
        except OSError as error:
            log.error("cannot start", process=self.name, cause=str(error))

    def restart(self) -> None:
        _stop([self])
        self._start()

    def keep_alive(self) -> None:
        if self.process.is_alive():
            return
        now = time.monotonic()
        if self._due_at is None:
            steady = now - self._started_at > _STEADY_SECONDS
            longer = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
            self._pause = _FIRST_PAUSE_SECONDS if steady else longer
            self._due_at = now + self._pause
        elif now >= self._due_at:
            log.warning("restarting", process=self.name, status=self.process.exitcode)
            self._start()


def _stop(children: list[Child]) -> None:
    def living() -> list[Child]:
        return [child for child in children if child.process.is_alive()]

    for child in living():
        child.process.terminate()
    deadline = time.monotonic() + _STOP_SECONDS
    while living() and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    for child in living():
        log.warning("killing a process that does not stop", process=child.name)
        child.process.kill()
        child.process.join()


class Supervisor:
    def __init__(self) -> None:
        self._stages: list[list[Child]] = []
        self._is_told_to_stop = False

    def __enter__(self) -> Self:
        for number in _STOP_SIGNALS:
            signal.signal(number, self._hear_stop)
        watched, self._lifeline = multiprocessing.Pipe(duplex=False)
        with watched:
            self._watchdog = subprocess.Popen(_WATCHDOG, stdin=watched.fileno(), process_group=0)
        return self

    def __exit__(self, *_: object) -> None:
        for stage in reversed(self._stages):
            _stop(stage)
        self._lifeline.close()
        self._watchdog.wait()

    def _hear_stop(self, *_: object) -> None:
        self._is_told_to_stop = True

    def start(self, works: Iterable[tuple[str, Work]]) -> None:
        """Start named children together. They are stopped before any that were started earlier."""
        group = self._watchdog.pid
        self._stages.append([Child(name, work, group, self._lifeline) for name, work in works])

    def run(self, name: str, work: Work) -> int | None:
        """The exit status of a child that ends by itself; None if told to stop before it does."""
        self.start([(name, work)])
        [child] = self._stages[-1]
        while child.process.is_alive():
            if self._is_told_to_stop:
                return None
            for earlier in (each for stage in self._stages[:-1] for each in stage):
                earlier.keep_alive()
            child.process.join(_POLL_SECONDS)
        self._stages.pop()
        return 1 if child.process.exitcode is None else child.process.exitcode

    def rounds(self) -> Iterator[list[Child]]:
        """All the children, again and again, until the supervisor is told to stop."""
        while not self._is_told_to_stop:
            yield [child for stage in self._stages for child in stage]
            time.sleep(_POLL_SECONDS)
