"""Ludolog as someone else gets it: built from a clone, and installed into a clean environment."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def run(*command, cwd=None, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clone_into(folder):
    """A repository with the working tree's files, and nothing that is built or ignored."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost")
    for arguments in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run(*git, *arguments, cwd=folder)
    return folder


def build_wheel(folder):
    clone = clone_into(folder / "clone")
    # The install from a git URL covers fetching these.
    (clone / "node_modules").symlink_to(ROOT / "node_modules")
    run(UV, "build", "--wheel", "--out-dir", folder, cwd=clone)
    shutil.rmtree(clone)
    [wheel] = folder.glob("*.whl")
    return wheel


def install(home, package):
    """As on a machine with no C compiler. The environment is made if it is not there."""
    if not home.exists():
        run(UV, "venv", "-p", sys.executable, home)
    run(UV, "pip", "install", "-p", home, "-c", ROOT / "constraints.txt", package, CC="false")
