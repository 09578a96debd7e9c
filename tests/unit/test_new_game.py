import re
import subprocess
import sys

import pytest

from tests.support.plugins import ROOT, installed
from tests.support.server import clean_environment, ludolog


def own_tests(folder):
    command, env = [sys.executable, "-m", "pytest", "-q"], clean_environment(PYTHONPATH="src")
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout


def test_the_game_that_it_writes_passes_its_own_tests_and_is_found(tmp_path):
    folder = tmp_path / "my game"
    assert ludolog("new-game", "connect4", folder).returncode == 0
    assert own_tests(folder).splitlines()[-1].startswith("5 passed in")
    env = installed(tmp_path / "site", "connect4", "ludolog_connect4:PLUGIN", folder / "src")
    assert "connect4" in ludolog("run", "nothing", **env).stderr


def test_the_tutorial_turns_it_into_nim(tmp_path):
    ludolog("new-game", "nim", tmp_path)
    tutorial = (ROOT / "docs/adding-a-game.md").read_text()
    rules, plugin, tests, second = re.findall(r"```python\n(.*?)```", tutorial, re.S)
    (tmp_path / "src/ludolog_nim/game.py").write_text(rules)
    (tmp_path / "src/ludolog_nim/__init__.py").write_text(plugin + second)
    (tmp_path / "tests/test_game.py").write_text(tests)
    assert own_tests(tmp_path).splitlines()[-1].startswith("3 passed in")


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("Connect-4", "1 to 16 small letters and digits"),
        ("4connect", "starts with a letter"),
        ("tetris", "belongs to Ludolog or to an installed game"),
        ("solver", "belongs to Ludolog or to an installed game"),
        ("ledger", "belongs to Ludolog or to an installed game"),
    ],
)
def test_a_kind_that_cannot_be_is_refused(tmp_path, kind, cause):
    done = ludolog("new-game", kind, tmp_path / "game")
    assert (done.returncode, cause in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_it_overwrites_nothing(tmp_path):
    (mine := tmp_path / "README.md").write_text("mine")
    for folder, cause in ((tmp_path, "is not empty"), (mine, "Cannot write")):
        done = ludolog("new-game", "connect4", folder)
        assert (done.returncode, cause in done.stderr) == (2, True)
    assert ([*tmp_path.iterdir()], mine.read_text()) == ([mine], "mine")
