"""An operator's commands, on the server that all tests share."""

import json
import re
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from ludolog.client import Client
from tests.support.exports import verified
from tests.support.players import exported, fresh_name, refusal_code, win_at_dice
from tests.support.server import ludolog
from tests.support.waiting import eventually

ALERTS = Path(__file__).parents[2] / "deploy/prometheus/alerts.yml"
PASSWORD = "a long password"


@pytest.fixture
def admin(server):
    def run(*arguments, status=0):
        outcome = ludolog("admin", *arguments, "--data-dir", server.data_dir)
        assert outcome.returncode == status, outcome.stderr
        return json.loads(outcome.stdout) if "--json" in arguments else outcome.stderr

    return run


async def test_a_ban_ends_tokens_sockets_and_sign_in_until_it_is_lifted(server, admin, stack, dial):
    ada, name = await stack.enter_async_context(Client(server.url)), fresh_name("Zoé")
    player = (await ada.register(name, PASSWORD))["player_id"]
    socket = (await dial(ada)).socket
    admin("ban", name.upper())
    assert (await socket.receive(timeout=5)).data == 4401
    assert await refusal_code(ada.open_game("dice")) == "signed_out"
    assert await refusal_code(ada.login(name, PASSWORD)) == "banned"
    assert await refusal_code(ada.guest(name)) == "name_taken"
    banned = {"player_id": player, "name": name, "guest": False, "banned": True, "tokens": 0}
    banned["moderator"] = False
    assert admin("list", "--banned", "--json") == {"players": [banned]}
    admin("unban", player)
    assert (await ada.login(name, PASSWORD))["player_id"] == player


async def test_a_guest_can_be_given_a_password_and_then_erased(server, admin, guest):
    bob = await guest(server)
    reset = admin("reset-password", bob.name, "--json")
    assert await refusal_code(bob.open_game("dice")) == "signed_out"
    assert (await bob.login(bob.name, reset["password"]))["player_id"] == reset["player_id"]
    assert "Add --yes" in admin("erase", bob.name, status=2)
    await bob.open_game("dice")
    admin("erase", bob.name, "--yes")
    assert await refusal_code(bob.open_game("dice")) == "signed_out"
    assert (await bob.guest(bob.name))["player_id"] != reset["player_id"]


async def test_a_voided_game_leaves_the_boards_for_good_and_audits_show_it(server, admin, guest):
    ada = await guest(server)
    won = (await win_at_dice(ada))["game_id"]
    running = (await ada.open_game("dice"))["game_id"]

    async def record():
        return await ada.get(f"/players/{ada.player_id}")

    async def is_ranked():
        return (await record())["ranks"]

    await eventually(is_ranked)
    assert "Add --yes" in admin("void", won, status=2)
    assert "still running" in admin("void", running, "--yes", status=2)
    assert "no such game" in admin("void", "chess-" + "a" * 16, "--yes", status=2)
    for _ in range(2):
        admin("void", won, "--yes")
    for export in (await exported(ada), await exported(ada, game=won)):
        report = verified(export)
        assert report.problems == []
        assert [each.verdict for each in report.rulings if each.game == won] == ["voided"]
    before = await record()
    assert (before["ranks"], before["games"][0]["ruling"]) == ([], "voided")
    admin("rebuild")
    assert await record() == before
    assert "rebuilt from the logs" in server.log


def diagnosis(*flags):
    outcome = ludolog("doctor", "--json", *flags)
    report = json.loads(outcome.stdout)
    assert outcome.returncode == (0 if report["ok"] else 1)
    return {each["check"]: each["level"] for each in report["findings"]}


def test_the_doctor_finds_a_running_server_well(server):
    found = diagnosis("--data-dir", server.data_dir)
    assert {found[check] for check in ("folder", "key", "server", "ledger", "leaderboards")} == {
        "ok"
    }


def test_the_doctor_names_every_fault_at_once(server, tmp_path):
    (tmp_path / "ludolog.json").write_text('{"format": 1}')
    (tmp_path / "lexicons").mkdir()
    (tmp_path / "lexicons/club.json").write_text("{")
    found = diagnosis("--data-dir", tmp_path, "--port", server.port, "--rate-limits", "off")
    assert {found[check] for check in ("folder", "key", "lexicons", "server")} == {"problem"}
    assert found["settings"] == "warning"


async def test_metrics_count_players_and_hold_all_that_the_alerts_name(server, guest, dial, http):
    async def scrape():
        async with http.get(f"{server.url}/metrics") as response:
            text = await response.text()
        return {each.name: each for each in text_string_to_metric_families(text)}

    async def players():
        return sum(each.value for each in (await scrape())["ludolog_players"].samples)

    ada, before = await guest(server), await players()
    await dial(ada), await dial(ada)
    assert await players() == before + 1
    await ada.command((await ada.open_game("dice"))["game_id"], "quit")
    families = await scrape()
    routes = {each.labels["route"] for each in families["ludolog_request_seconds"].samples}
    assert "POST /api/v1/games/{game_id}/commands" in routes
    followers = {
        each.labels["service"] for each in families["ludolog_projection_lag_seconds"].samples
    }
    assert followers >= {"leaderboard", "audit"}
    named = re.findall(r"(ludolog_\w+?)(?:_total|_bucket)?\b", ALERTS.read_text())
    assert len(named) > 5
    assert set(named) <= set(families)
