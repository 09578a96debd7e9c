"""The files in deploy/ say what the code needs. tests/drills/ runs the cluster's."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from ludolog.cli.registry import processes
from ludolog.cli.serving.nats_program import RELEASE
from ludolog.runtime.servers import dotted, server_urls
from ludolog.runtime.settings import PREFIX, Settings
from tests.drills import compose
from tests.support.nginx import DEPLOY
from tests.support.server import LUDOLOG, clean_environment

ROOT = DEPLOY.parent
COMPOSE = shutil.which("docker-compose") or shutil.which(
    "docker-compose", path=ROOT / ".venv/compose/bin"
)
VARIABLES = {PREFIX + name.upper() for name in Settings.model_fields}

needs_compose = pytest.mark.skipif(COMPOSE is None, reason="docker-compose is not installed")


def compose_config(folder):
    command = [COMPOSE, "--profile", "*", "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env=clean_environment(), capture_output=True)


@needs_compose
def test_the_compose_file_is_valid_and_matches_the_settings():
    service = json.loads(compose_config(ROOT).stdout)["services"]["ludolog"]
    dockerfile = (ROOT / service["build"]["dockerfile"]).read_text()
    assert service["ports"][0]["target"] == Settings.model_fields["port"].default
    assert f"LUDOLOG_DATA_DIR={service['volumes'][0]['target']} " in dockerfile
    assert set(service["environment"]) <= VARIABLES


@needs_compose
def test_compose_reads_the_cluster_as_the_drills_do_and_wants_passwords(tmp_path):
    ours = compose.services(compose.set_up(folder := tmp_path / "cluster"))
    theirs = json.loads(compose_config(folder).stdout)["services"]
    assert set(theirs) == set(ours)
    for name, service in ours.items():
        for key in ("command", "environment", "scale"):
            assert theirs[name].get(key) == service.get(key)
        assert theirs[name]["healthcheck"]["test"] == service["healthcheck"]["test"]
    (folder / ".env").unlink()
    assert b"_PASSWORD is missing" in compose_config(folder).stderr


@pytest.mark.parametrize("name", processes())
def test_every_process_has_a_container_and_a_nats_user_of_its_own(tmp_path, name):
    passwords = compose.set_up(tmp_path / "cluster")
    services, variable = compose.services(passwords), f"{name.upper()}_PASSWORD"
    assert services[name]["command"] == ["ludolog", "run", name]
    assert set(environment := services[name]["environment"]) <= VARIABLES
    assert server_urls(environment["LUDOLOG_NATS_URL"]) == [
        f"nats://{name}:{passwords[variable]}@nats-{number}" for number in (1, 2, 3)
    ]
    assert services["nats-1"]["environment"][variable] == f'"{passwords[variable]}"'


def test_the_images_have_the_nats_that_serve_fetches():
    for file in ("Dockerfile", "cluster/compose.yml"):
        found = re.findall(r" nats:([\d.]+)-alpine", (DEPLOY / file).read_text())
        assert found == [dotted(RELEASE.version)]


def test_the_nats_users_are_those_of_the_table():
    printed = subprocess.check_output([sys.executable, compose.CLUSTER / "access.py"], text=True)
    assert printed == (compose.CLUSTER / "nats/users.conf").read_text(), "see access.py"


def test_making_passwords_again_only_adds_the_missing_ones(tmp_path):
    first = compose.set_up(folder := tmp_path / "cluster")
    assert len(set(first.values())) == len(first)
    assert (folder / ".env").stat().st_mode & 0o077 == 0
    (folder / ".env").write_text("DICE_PASSWORD=mine")
    subprocess.run([folder / "passwords.sh"], check=True)
    lines = (folder / ".env").read_text().splitlines()
    assert (lines[0], len(lines)) == ("DICE_PASSWORD=mine", len(first))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit = (DEPLOY / "systemd/ludolog.service").read_text()
    (copy := tmp_path / "ludolog.service").write_text(
        unit.replace("/opt/ludolog/bin/ludolog", LUDOLOG)
    )
    verdict = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
    assert (verdict.returncode, "ludolog" in verdict.stderr) == (0, False), verdict.stderr
    used = re.findall(r"LUDOLOG_\w+", unit + (DEPLOY / "systemd/ludolog.env").read_text())
    assert set(used) <= VARIABLES
