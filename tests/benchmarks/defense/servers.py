"""A real server whose hold game is a siege."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.scale import cores
from tests.benchmarks.scale.servers import Ludolog

_ROOT = Path(__file__).parents[3]
_AT_EVERY_START = """
import sys
if "serve" in sys.orig_argv:
    from tests.benchmarks.defense.siege import lay_siege
    lay_siege({enemies})
"""


@contextmanager
def besieged_server(enemies, *on_cores):
    with tempfile.TemporaryDirectory(prefix="ludolog-defense-") as folder:
        Path(folder, "sitecustomize.py").write_text(_AT_EVERY_START.format(enemies=enemies))
        server = Ludolog(Path(folder), PYTHONPATH=f"{folder}:{_ROOT}")
        try:
            with cores.pinned(*on_cores):
                server.start()
            server.check_durable()
            yield server
        finally:
            server.stop()
