import itertools
import os
import subprocess
import sys

import pytest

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
print(call(), len(call.stats.cache_hits))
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


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)

    def run(answer, cache):
        (tmp_path / "callee.py").write_text(CALLEE.format(answer))
        return printed(tmp_path / "caller.py", NUMBA_CACHE_DIR=str(tmp_path / cache))

    assert run(1, "cache") == ["1", "0"]
    assert run(1, "cache") == ["1", "1"]
    assert run(2, "cache") == ["2", "0"]
    assert run(2, "caller.py/not a folder") == ["2", "0"]
