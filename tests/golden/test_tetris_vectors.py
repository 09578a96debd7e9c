"""The vectors that other verifiers are held to. The browser runs them in vectors.test.ts."""

import json
from pathlib import Path
from typing import get_args

import pytest

from ludolog.contracts.packing import plain
from ludolog.log.aggregate import Aggregate
from ludolog.sdk import Context, Refusal
from ludolog.tetris.contracts.options import Mode
from ludolog.tetris.plugin import PLUGIN
from ludolog.tetris.rules import TETRIS, VERSIONS
from tests.support.vectors import play_case

HERE = Path(__file__).parent
CASES = json.loads((HERE / "tetris-boards.json").read_text())["cases"]
SINCE = {"interrupt": 2} | dict.fromkeys(
    ("dig", "convene", "admit", "dismiss", "govern", "call_off", "stand_down", "set_handicap"), 3
)


def games_of(rules):
    return json.loads((HERE / f"tetris-games-{rules.version}.json").read_text())["games"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_board(case):
    assert play_case(case) == [case["locks"], case["board"]]


@pytest.mark.parametrize(
    ("rules", "vector"),
    [
        pytest.param(rules, game, id=f"{rules.version}: {game['name']}")
        for rules in VERSIONS
        for game in games_of(rules)
    ],
)
def test_a_game(rules, vector):
    game, shown = Aggregate("tetris-vector", PLUGIN, rules, bytes.fromhex(vector["seed"])), None
    for time, actor, command, *expected in vector["steps"]:
        try:
            made = [game.apply(Context(time, actor), rules.command_types.parse(command))]
        except Refusal:
            made = [None]
        else:
            if (summary := rules.summary(game.state)) != shown:
                made.append(shown := summary)
        # As text, since the order of keys counts, and to Python 1, 1.0 and true are all equal.
        assert json.dumps(plain(made)) == json.dumps(expected), command
    assert game.is_ending


@pytest.mark.parametrize("rules", VERSIONS, ids=lambda rules: rules.version)
def test_the_games_have_every_mode_and_command_of_their_version(rules):
    steps = [step for game in games_of(rules) for step in game["steps"] if step[3]]
    found = {step[2]["type"] for step in steps} | {step[4]["mode"] for step in steps if step[4:]}
    names = {*TETRIS.command_types.tags, *get_args(Mode)}
    assert found == {name for name in names if SINCE.get(name, 1) <= rules.version}
