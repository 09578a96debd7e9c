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
from tests.support.plugins import installed
from tests.support.server import LUDOLOG, clean_environment

ROOT = DEPLOY.parent
COMPOSE = shutil.which("docker-compose") or shutil.which(
    "docker-compose", path=ROOT / ".venv/compose/bin"
)
CLIMB = "tests.support.climbing:FOR_THREE"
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
@pytest.mark.parametrize("added", [(), ("climb3",)])
def test_compose_reads_the_cluster_as_the_drills_do_and_wants_passwords(tmp_path, added):
    image = installed(tmp_path / "site", *added, CLIMB) if added else None
    ours = compose.services(folder := tmp_path / "cluster", compose.set_up(folder, image))
    theirs = json.loads(compose_config(folder).stdout)["services"]
    assert set(theirs) == set(ours) >= set(added)
    for name, service in ours.items():
        for key in ("command", "environment", "scale"):
            assert theirs[name].get(key) == service.get(key)
        assert theirs[name]["healthcheck"].get("test") == service["healthcheck"].get("test")
        mounts = [each.split(":")[1] for each in service.get("volumes", ())]
        assert [each["target"] for each in theirs[name].get("volumes", ())] == mounts
    for name in added:
        assert theirs[name]["build"] == theirs["auth"]["build"]
        assert theirs[name]["depends_on"] == theirs["auth"]["depends_on"]
    (folder / ".env").unlink()
    assert b"_PASSWORD is missing" in compose_config(folder).stderr


@pytest.mark.parametrize("name", processes())
def test_every_process_has_a_container_and_a_nats_user_of_its_own(tmp_path, name):
    passwords = compose.set_up(folder := tmp_path / "cluster")
    services, variable = compose.services(folder, passwords), f"{name.upper()}_PASSWORD"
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


@pytest.mark.skipif(compose.HAS_ADDED_GAMES, reason="the file is for Ludolog's own games")
def test_the_nats_users_are_those_of_the_table():
    printed = subprocess.check_output([sys.executable, compose.CLUSTER / "access.py"], text=True)
    assert printed == (compose.CLUSTER / "nats/users.conf").read_text(), "see access.py"


def test_games_sh_keeps_the_operators_own_override_and_all_else_if_a_game_is_broken(tmp_path):
    def files():
        return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}

    image = installed(tmp_path / "site", "climb3", CLIMB)
    compose.set_up(folder := tmp_path / "cluster", image)
    before = files()
    broken = compose.run_games_sh(folder, installed(tmp_path / "other", "gone", "nowhere:PLUGIN"))
    assert (broken.returncode, len(broken.stderr.splitlines())) == (1, 1), broken.stderr
    assert "ludolog-gone" in broken.stderr
    assert files() == before

    (folder / compose.OVERRIDE).write_text("services: {dice: {scale: 3}}")
    before, refused = files(), compose.run_games_sh(folder, image)
    assert (refused.returncode, "COMPOSE_FILE=" in refused.stderr, files()) == (1, True, before)


def access_with(tmp_path, fields):
    """What access.py makes of one more game, which has these fields."""
    (tmp_path / "added.py").write_text(
        "from dataclasses import replace\nfrom tests.support.climbing import FOR_THREE\n"
        f"PLUGIN = replace(FOR_THREE, {fields})"
    )
    image = installed(tmp_path / "site", "climb3", "added:PLUGIN", tmp_path)
    command = [sys.executable, compose.CLUSTER / "access.py"]
    return subprocess.run(command, env=clean_environment(**image), capture_output=True, text=True)


def test_a_game_that_awaits_another_may_ask_it_but_not_touch_its_log(tmp_path):
    printed = access_with(tmp_path, "process_manager=list, awaits=['dice']").stdout
    users = dict(re.findall(r"user: (\w+), [^{]*{(.*?)subscribe", printed, re.DOTALL))
    assert re.findall(r'"(.*dice.*)"', users["climb3"]) == [
        "game.arrange.dice.*",
        "game.peek.dice.*",
        "game.progress.dice.*",
    ]
    assert ["climb3" in users[kind] for kind in ("dice", "tetris")] == [True, False]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("buckets=['ludolog_accounts']", "cannot have the bucket ludolog_accounts"),
        ("buckets=['ludolog_secrets']", "cannot have the bucket ludolog_secrets"),
        ("services={'log': 'any:thing'}", "cannot be named log"),
    ],
)
def test_a_game_gets_no_rights_through_a_name_that_is_taken(tmp_path, fields, cause):
    refused = access_with(tmp_path, fields)
    assert (refused.returncode, refused.stdout, cause in refused.stderr) == (1, "", True)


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
