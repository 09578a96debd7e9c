"""Keeping a folder for one process."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ludolog.runtime.fatal import Fatal, reason


@contextmanager
def folder_locked(file: Path, sort: str, holder: str) -> Iterator[None]:
    """By a file in it. The system drops the lock when this process ends, however it ends.

    Messages call the folder a `sort`, and a process that has it a `holder`.
    """
    folder = file.parent
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = file.open("a")
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else reason(error)
        raise Fatal(f"Cannot write to the {sort} {folder}: {cause}.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Fatal(f"Another {holder} is running on {folder}.") from None
        yield
