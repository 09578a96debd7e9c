"""One core for the server and one for the load, and what Linux says that they do."""

import os
from contextlib import contextmanager
from pathlib import Path

ALL = sorted(os.sched_getaffinity(0))
SERVER, LOAD = ALL[0], ALL[-1]

_TICKS = os.sysconf("SC_CLK_TCK")


@contextmanager
def pinned(*cores):
    """Processes started meanwhile stay on these cores, and so do all that they start."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cpu_seconds(pid):
    """User and system time of all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / _TICKS


def resident_kib(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0])


def idle_seconds(core):
    fields = Path("/proc/stat").read_text().partition(f"cpu{core} ")[2].split()
    return (int(fields[3]) + int(fields[4])) / _TICKS
