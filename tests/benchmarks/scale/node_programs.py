"""Installs what the Node programs need, and bundles them with the browser's engine."""

import functools
import os
import subprocess
from pathlib import Path

FOLDER = Path(__file__).with_name("node")
_MODULES = FOLDER / "node_modules"


@functools.cache
def bundled(name):
    """The command that runs `name`.ts."""
    _install()
    # Written aside and then renamed, because another run may be reading it.
    bundle = _MODULES / ".cache" / f"{name}.mjs"
    draft = bundle.with_suffix(f".{os.getpid()}.mjs")
    externals = [f"--external:{package}" for package in ("ws", "msgpackr", "@colyseus/*")]
    options = ["--bundle", "--platform=node", "--format=esm", "--log-level=warning", *externals]
    esbuild = _MODULES / ".bin" / "esbuild"
    subprocess.run([esbuild, FOLDER / f"{name}.ts", *options, f"--outfile={draft}"], check=True)
    return ["node", draft.replace(bundle)]


def _install():
    installed = _MODULES / ".package-lock.json"
    pinned = FOLDER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < pinned.stat().st_mtime:
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=FOLDER, check=True)
