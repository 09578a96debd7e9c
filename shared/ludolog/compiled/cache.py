"""Where compiled kernels are kept. This imports neither Numba nor NumPy, so asking is quick.

Numba notices an edit to a kernel's own file, but not to a callee or a constant in another. So the
kernels of one source folder share a cache that is named for every source file in that folder.
"""

import functools
import hashlib
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Final

import platformdirs

_MARK: Final = "complete"


def is_complete(sources: Path) -> bool:
    """Whether the kernels in this folder were all compiled, as they are now."""
    return os.access(_cache_of(sources) / _MARK, os.F_OK)


def mark_complete(sources: Path) -> None:
    with suppress(OSError):
        (_cache_of(sources) / _MARK).touch()


@functools.cache
def open_cache(sources: Path) -> Path | None:
    """None if it cannot be written. The caches of earlier sources are removed."""
    cache = _cache_of(sources)
    try:
        cache.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    for outdated in set(cache.parent.iterdir()) - {cache}:
        shutil.rmtree(outdated, ignore_errors=True)
    return cache if os.access(cache, os.W_OK) else None


@functools.cache
def _cache_of(sources: Path) -> Path:
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("ludolog") / "kernels"
    install = _digest([bytes(sources.resolve()), sys.version.encode()])
    files = sorted([*sources.glob("*.py"), *Path(__file__).parent.glob("*.py")])
    contents = _digest([version("numba").encode(), *map(Path.read_bytes, files)])
    return Path(root, install, contents)


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]
