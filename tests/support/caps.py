"""Caps that turn a blow-up into a failure. They are generous, and say nothing about speed."""

import contextlib
import re
import resource
import signal
from pathlib import Path

MORE_BYTES = 2**30
SECONDS = 180


class TooSlow(BaseException):
    """No `except Exception` in the code under test can swallow it."""


@contextlib.contextmanager
def memory_capped(pid, more_bytes=MORE_BYTES):
    """The process may take only so much more than it has now. Needs Linux; else does nothing."""
    try:
        held = int(re.search(r"VmData:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) << 10
    except FileNotFoundError:
        yield
        return
    before = _, hard = resource.prlimit(pid, resource.RLIMIT_DATA)
    most = held + more_bytes if hard == resource.RLIM_INFINITY else min(held + more_bytes, hard)
    resource.prlimit(pid, resource.RLIMIT_DATA, (most, hard))
    try:
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_DATA, before)


@contextlib.contextmanager
def cpu_capped(seconds):
    """Counts this process's own time on a core, so a busy machine does not trip it."""

    def give_up(*_):
        raise TooSlow(f"over {seconds} s of CPU")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
