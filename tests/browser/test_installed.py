"""Installed elsewhere, from a wheel or from a git URL, Ludolog serves a playable game."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
ENGINE_FILE = "from ludolog.tetris.engine import board; print(board.__file__)"


def run(*command, cwd=None, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository with the working tree's files, and nothing that is built or ignored."""
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost")
    for arguments in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run(*git, *arguments, cwd=folder)
    return folder


def wheel_of(clone):
    # The install from a git URL covers fetching these.
    (clone / "node_modules").symlink_to(ROOT / "node_modules")
    run(UV, "build", "--wheel", cwd=clone)
    [wheel] = (clone / "dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert all(name.startswith("ludolog") for name in names)
    assert [name for name in names if name.endswith((".ts", ".tsx"))] == []
    return wheel


def url_of(clone):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("source", [wheel_of, url_of])
async def test_an_installed_copy_serves_a_playable_game(source, clone, tmp_path, visit):
    """The git URL is installed as on a machine with no C compiler."""
    home = tmp_path / "installed"
    run(UV, "venv", "-p", sys.executable, home)
    run(UV, "pip", "install", "-p", home, "-c", ROOT / "constraints.txt", source(clone), CC="false")
    engine = run(home / "bin/python", "-c", ENGINE_FILE, cwd=tmp_path)
    assert engine.strip().endswith(".so" if source is wheel_of else ".py")
    shutil.rmtree(clone)
    server = Server(tmp_path, program=home / "bin/ludolog").start()
    try:
        player = await visit(url=server.url)
        await player.start("Sprint")
        await player.top_out()
        await player.board_when(lambda board: board["outcome"] == "topped_out")
        await player.page.close()
    finally:
        server.stop()


def test_without_node_a_build_says_so_in_one_line(clone):
    build = [UV, "build", "--wheel", "-p", sys.executable]
    env = os.environ | {"PATH": str(clone)}
    done = subprocess.run(build, cwd=clone, env=env, capture_output=True, text=True)
    assert done.returncode != 0
    assert "needs Node 20; a wheel does not." in done.stderr
