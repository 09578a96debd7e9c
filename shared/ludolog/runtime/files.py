"""Writing a file whole or not at all, and whether there is room for more."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final

RESERVED_BYTES: Final = 64 * 2**20
"""With less free space than this nothing new is stored, so that running games can finish."""


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def is_nearly_full(folder: Path) -> bool:
    return folder.is_dir() and free_bytes(folder) < RESERVED_BYTES


@contextmanager
def whole_file(path: Path, private: bool = False, replace: bool = True) -> Iterator[BinaryIO]:
    """It becomes `path` once it is on disk. Without `replace`, that may raise FileExistsError."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".ludolog-") as folder:
        draft = Path(folder, "draft")
        draft.touch(0o600 if private else 0o666)
        with draft.open("w+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        (os.replace if replace else os.link)(draft, path)
