import importlib
import itertools
import os
import shutil
import subprocess
import sys

import pytest

from ludolog.compiled import cache
from ludolog.duplicate.solver.cache import graph_of
from ludolog.duplicate.solver.graph import Graph
from ludolog.duplicate.solver.readiness import compile_kernels
from ludolog.duplicate.words.lexicon import Lexicon

LEXICON = Lexicon.of("test", "fr", map("".join, itertools.permutations("ABCDEFGH", 6)))
ASK = """
import sys
from ludolog.duplicate.solver.readiness import is_compiled
print(is_compiled(), "numpy" in sys.modules or "numba" in sys.modules)
"""
CALLER = """
from callee import answer
from ludolog.compiled.jit import kernel
@kernel
def call():
    return answer()
"""
CALLEE = """
from ludolog.compiled.jit import inner
@inner
def answer():
    return {}
"""


def contents(graph):
    return [part.tolist() for part in graph]


def printed(*arguments, **environment):
    command = [sys.executable, "-B", *arguments]
    return subprocess.check_output(command, env=os.environ | environment, text=True).split()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "ludolog" / "graphs"


def test_a_graph_is_built_once(folder):
    built = graph_of(LEXICON)
    (file,) = folder.iterdir()
    inode = file.stat().st_ino
    assert contents(graph_of(LEXICON)) == contents(built)
    assert file.stat().st_ino == inode


def test_equal_parts_of_a_graph_are_stored_once():
    words = ["".join(each) for each in itertools.product("AB", repeat=12)]
    assert len(Graph.of(Lexicon.of("test", "fr", words).text).nodes) < 100


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[:100] + bytes([data[100] ^ 1]) + data[101:],
    ],
)
def test_a_damaged_file_is_rebuilt(folder, damage):
    built = graph_of(LEXICON)
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert contents(graph_of(LEXICON)) == contents(built)
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.parent.touch()
    assert contents(graph_of(LEXICON)) == contents(Graph.of(LEXICON.text))


def test_asking_whether_kernels_are_compiled_loads_no_compiler(tmp_path):
    compile_kernels()
    assert printed("-c", ASK) == ["True", "False"]
    assert printed("-c", ASK, NUMBA_CACHE_DIR=str(tmp_path)) == ["False", "False"]


@pytest.fixture
def run_kernel(tmp_path, monkeypatch):
    """Imports a kernel afresh, and gives its answer and whether it came from the cache."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "caller.py").write_text(CALLER)

    def run(answer, meanwhile=lambda: None):
        (tmp_path / "callee.py").write_text(CALLEE.format(answer))
        importlib.invalidate_caches()
        cache.open_cache.cache_clear()
        cache._cache_of.cache_clear()
        call = importlib.import_module("caller").call
        meanwhile()
        try:
            return call(), bool(call.stats.cache_hits)
        finally:
            del sys.modules["caller"], sys.modules["callee"]

    return run


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(run_kernel):
    assert [run_kernel(1), run_kernel(1), run_kernel(2)] == [(1, False), (1, True), (2, False)]


@pytest.mark.parametrize("part", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("kept", [0, 100])
def test_a_kernel_that_was_cut_short_is_compiled_again(run_kernel, tmp_path, part, kept):
    run_kernel(1)
    (file,) = tmp_path.rglob(part)
    os.truncate(file, kept)
    assert [run_kernel(1), run_kernel(1)] == [(1, False), (1, True)]


def test_a_kernel_runs_where_it_cannot_be_cached(run_kernel, tmp_path):
    def block():
        shutil.rmtree(tmp_path / "cache")
        (tmp_path / "cache").touch()

    assert [run_kernel(1, meanwhile=block), run_kernel(1)] == [(1, False), (1, False)]
