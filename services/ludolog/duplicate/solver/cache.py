"""Each lexicon's graph is built once, and kept in the user's cache folder.

A file is little-endian int64s: a CRC-32 of the rest, the number of nodes, the nodes, the sieve.
"""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Final

import numpy as np
import platformdirs

from ludolog.duplicate.solver.graph import Graph
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.files import whole_file

_FORMAT: Final = 1
_STORED: Final = np.dtype("<i8")
_LEAST_CACHED_BYTES: Final = 50_000


def graph_of(lexicon: Lexicon) -> Graph:
    if len(lexicon.text) < _LEAST_CACHED_BYTES:
        return Graph.of(lexicon.text)
    name = f"{lexicon.id.hash}-{_FORMAT}.graph"
    path = platformdirs.user_cache_path("ludolog") / "graphs" / name
    if (graph := _read(path)) is None:
        graph = Graph.of(lexicon.text)
        with suppress(OSError):
            _write(path, graph)
    return graph


def _read(path: Path) -> Graph | None:
    """None if it is missing or damaged."""
    try:
        stored = np.fromfile(path, _STORED)
    except OSError:
        return None
    if len(stored) <= 2 or stored[0] != zlib.crc32(stored[1:].data):
        return None
    return Graph(*np.split(stored[2:].astype(np.int64, copy=False), [stored[1]]))


def _write(path: Path, graph: Graph) -> None:
    stored = np.concatenate([[0, len(graph.nodes)], graph.nodes, graph.sieve], dtype=_STORED)
    stored[0] = zlib.crc32(stored[1:].data)
    path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(path) as file:
        file.write(stored.data)
