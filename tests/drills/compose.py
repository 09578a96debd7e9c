"""The compose files of deploy/cluster, read as Compose reads them."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path

import yaml

from ludolog.runtime.plugins import GROUP, is_added
from tests.support.nginx import DEPLOY
from tests.support.server import clean_environment

CLUSTER = DEPLOY / "cluster"
OVERRIDE = "compose.override.yml"
HAS_ADDED_GAMES = any(map(is_added, entry_points(group=GROUP)))
PROXY_ADDRESS = "10.77.0.254"
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}")
_DOCKER = """#!/bin/sh
case "$*" in
    "build "*) echo image ;;
    "run --rm -i image "*) shift 4; exec "$@" ;;
    *) exit 1 ;;
esac
"""


def set_up(folder, image=None):
    """Copy the cluster's files there and make passwords, as an operator would; return those."""
    shutil.copytree(CLUSTER, folder, ignore=shutil.ignore_patterns(".env", OVERRIDE))
    subprocess.run([folder / "passwords.sh"], check=True)
    if image or HAS_ADDED_GAMES:
        ran = run_games_sh(folder, image or {})
        assert ran.returncode == 0, ran.stderr
    return dict(line.split("=") for line in (folder / ".env").read_text().splitlines())


def run_games_sh(folder, image):
    """In place of the image, it gets this Python with these variables."""
    with tempfile.TemporaryDirectory() as programs:
        Path(programs, "docker").write_text(_DOCKER)
        Path(programs, "docker").chmod(0o755)
        path = f"{programs}:{Path(sys.executable).parent}:{os.environ['PATH']}"
        environment = clean_environment(PATH=path, **image)
        command = [folder / "games.sh"]
        return subprocess.run(command, env=environment, capture_output=True, text=True)


def _merged(base, more):
    """A command is replaced, and other lists are joined."""
    merged = base | more
    for key in base.keys() & more.keys() - {"command"}:
        if isinstance(base[key], dict):
            merged[key] = _merged(base[key], more[key])
        elif isinstance(base[key], list):
            merged[key] = base[key] + more[key]
    return merged


def _services_in(file):
    found = yaml.safe_load(file.read_text())["services"] if file.exists() else {}
    for name, service in found.items():
        if base := service.pop("extends", None):
            found[name] = _merged(
                _services_in(file.parent / base["file"])[base["service"]], service
            )
    return found


def services(folder, variables):
    def value(found):
        return variables[found[1]] if found[2] is None else variables.get(found[1], found[2])

    def filled_in(part):
        if isinstance(part, dict):
            return {key: filled_in(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(filled_in, part))
        return _VARIABLE.sub(value, part) if isinstance(part, str) else part

    return filled_in(_merged(_services_in(folder / "compose.yml"), _services_in(folder / OVERRIDE)))


def image_environment():
    """What the Dockerfile sets for Ludolog."""
    return dict(re.findall(r"(LUDOLOG_\w+)=(\S+)", (DEPLOY / "Dockerfile").read_text()))
