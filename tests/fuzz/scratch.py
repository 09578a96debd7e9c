"""One file, for the readers that take a path."""

import tempfile
from functools import cache
from pathlib import Path


@cache
def folder():
    return tempfile.TemporaryDirectory(prefix="ludolog-fuzz-")


def saved(data):
    path = Path(folder().name) / "input"
    path.write_bytes(data)
    return path
