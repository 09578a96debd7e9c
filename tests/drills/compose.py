"""deploy/cluster/compose.yml, read as Compose reads it."""

import re
import shutil
import subprocess

import yaml

from tests.support.nginx import DEPLOY

CLUSTER = DEPLOY / "cluster"
PROXY_ADDRESS = "10.77.0.254"
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}")


def set_up(folder):
    """Copy the cluster's files there and make passwords, as an operator would; return those."""
    shutil.copytree(CLUSTER, folder, ignore=shutil.ignore_patterns(".env"))
    subprocess.run([folder / "passwords.sh"], check=True)
    return dict(line.split("=") for line in (folder / ".env").read_text().splitlines())


def services(variables):
    def value(found):
        return variables[found[1]] if found[2] is None else variables.get(found[1], found[2])

    def filled_in(part):
        if isinstance(part, dict):
            return {key: filled_in(each) for key, each in part.items()}
        if isinstance(part, list):
            return list(map(filled_in, part))
        return _VARIABLE.sub(value, part) if isinstance(part, str) else part

    return filled_in(yaml.safe_load((CLUSTER / "compose.yml").read_text())["services"])


def image_environment():
    """What the Dockerfile sets for Ludolog."""
    return dict(re.findall(r"(LUDOLOG_\w+)=(\S+)", (DEPLOY / "Dockerfile").read_text()))
