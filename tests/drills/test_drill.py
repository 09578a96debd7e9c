"""A short drill; and that each of its checks notices what it is there for."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ludolog.log.record import decode
from tests.drills import checks
from tests.drills.drill import BOTS
from tests.drills.evidence import Evidence, mark_of
from tests.drills.network import can_unshare
from tests.support.exports import Operator
from tests.support.nats import nats_program
from tests.support.nginx import needs_nginx
from tests.support.players import events_in
from tests.support.server import clean_environment

pytestmark = [needs_nginx, pytest.mark.timeout(1200)]

SHORT = "--faults 10 --at-once 2 3 --longest 5 --bots 1 --double"
THOROUGH = "--faults 32"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("drill")


@pytest.fixture(scope="module")
def figures(clusters_can_run, folder, request):
    plan = THOROUGH if request.config.getoption("--thorough") else SHORT
    drill = subprocess.run(
        [sys.executable, "-m", "tests.drills", "--folder", folder, *plan.split()],
        cwd=Path(__file__).parents[2],
        env=clean_environment(LUDOLOG_NATS_SERVER=nats_program().path),
        stdout=subprocess.PIPE,
    )
    assert drill.stdout, "the drill broke off"
    return json.loads(drill.stdout)


@pytest.fixture
def evidence(figures, folder):
    return Evidence.load(folder)


def test_every_game_comes_through_every_kind_of_fault(figures):
    assert figures["complaints"] == {check.__name__: [] for check in checks.CHECKS}
    of_links = {"cut", "delay"} if can_unshare() else set()
    assert set(figures["faults"]) == {"kill", "stop", "freeze", *of_links}
    assert bool(figures["packets_dropped_or_delayed"]) == bool(of_links)
    assert set(figures["commands"]) == set(BOTS)
    assert set(figures["ended_games"]) == {*BOTS, "tournament"}


def lose_a_record(evidence):
    evidence.logs[evidence.commands[0].game].pop(0)


def double_a_record(evidence):
    log = evidence.logs[evidence.commands[0].game]
    log.append(log[0])


def confirmed_record(evidence):
    game, [mark, *_] = next(item for item in evidence.inputs.items() if item[1])
    log = evidence.logs[game]
    return log, next(data for data in log if mark in map(mark_of, events_in([decode(data)])))


def lose_keys(evidence):
    log, record = confirmed_record(evidence)
    log.remove(record)


def double_keys(evidence):
    log, record = confirmed_record(evidence)
    log.append(record)


def change_a_move(evidence):
    evidence.export = evidence.export.replace(b"bet_placed", b"bet_planed", 1)


def start_the_ledger_anew(evidence):
    evidence.export = Operator().whole()


def play_a_match_twice(evidence):
    next(iter(evidence.tournaments.values())).append("tetris-" + "a" * 16)


def miscount_a_board(evidence):
    evidence.live_boards[-1][0]["total"] += 1


def let_a_replica_lag(evidence):
    messages, last = evidence.replicas["ludolog_results_dice"]["nats-2"]
    evidence.replicas["ludolog_results_dice"]["nats-2"] = (messages - 1, last)


def deny_a_subject(evidence):
    evidence.output["nats-1"] += 'Publish Violation - User "dice", Subject "log.dice.x"'


@pytest.mark.parametrize(
    ("harm", "check"),
    [
        (lose_a_record, checks.commands_are_logged_once),
        (double_a_record, checks.commands_are_logged_once),
        (lose_keys, checks.inputs_are_logged_once),
        (double_keys, checks.inputs_are_logged_once),
        (change_a_move, checks.games_verify),
        (start_the_ledger_anew, checks.ended_games_are_exported),
        (start_the_ledger_anew, checks.receipts_hold),
        (play_a_match_twice, checks.each_match_is_played_once),
        (start_the_ledger_anew, checks.each_match_is_played_once),
        (miscount_a_board, checks.boards_equal_rebuilt_ones),
        (let_a_replica_lag, checks.replicas_agree),
        (deny_a_subject, checks.nothing_crashed_or_was_denied),
    ],
)
def test_each_check_can_fail(evidence, harm, check):
    harm(evidence)
    assert list(check(evidence))
