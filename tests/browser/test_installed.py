"""Installed elsewhere, from a wheel or from a git URL, Ludolog serves a playable game."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.browser.installing import UV, clone_into, install, run
from tests.support.server import Server

ENGINE_FILE = "from ludolog.tetris.engine import board; print(board.__file__)"


@pytest.fixture
def clone(tmp_path):
    return clone_into(tmp_path / "clone")


async def play_tetris_from(home, visit):
    server = Server(home.parent, program=home / "bin/ludolog").start()
    try:
        player = await visit(url=server.url)
        await player.start("Sprint")
        await player.top_out()
        await player.board_when(lambda board: board["outcome"] == "topped_out")
        await player.page.close()
    finally:
        server.stop()


def engine_of(home):
    return run(home / "bin/python", "-c", ENGINE_FILE, cwd=home).strip()


async def test_a_wheel_serves_a_playable_game(wheel, tmp_path, visit):
    names = zipfile.ZipFile(wheel).namelist()
    assert all(name.startswith("ludolog") for name in names)
    assert [name for name in names if name.endswith((".ts", ".tsx"))] == []
    install(home := tmp_path / "installed", wheel)
    assert engine_of(home).endswith(".so")
    await play_tetris_from(home, visit)


async def test_a_git_url_serves_a_playable_game_with_no_compiler(clone, tmp_path, visit):
    install(home := tmp_path / "installed", f"git+{clone.as_uri()}")
    shutil.rmtree(clone)
    assert engine_of(home).endswith(".py")
    await play_tetris_from(home, visit)


def test_without_node_a_build_says_so_in_one_line(clone):
    build = [UV, "build", "--wheel", "-p", sys.executable]
    env = os.environ | {"PATH": str(clone)}
    done = subprocess.run(build, cwd=clone, env=env, capture_output=True, text=True)
    assert done.returncode != 0
    assert "needs Node 20; a wheel does not." in done.stderr
