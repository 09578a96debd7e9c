"""What a contest opens for each solo game, and that nothing else passes for it."""

from copy import deepcopy

import pytest

from ludolog.contracts.games import NewCommand
from ludolog.contracts.ids import game_id_for
from ludolog.host.reading import read_request
from ludolog.log.aggregate import Aggregate
from ludolog.sdk import Refusal
from ludolog.sdk.disciplines import Solo
from ludolog.tetris.rules import TETRIS_2
from tests.support.games import GAMES
from tests.support.matches import Room
from tests.support.runs import ADA, BOB, NOON, types

SOLOS = {
    f"{kind}-{each.name}": each
    for kind, plugin in GAMES.items()
    for each in plugin.disciplines
    if isinstance(each, Solo)
}
OTHER_TERMS = {
    "tetris-sprint": [
        {"options": {"waits": False}},
        {"options": {"bot": True}},
        {"options": {"custom": {"lock_delay": 300}}},
    ],
    "duplicate-normal": [
        *({"options": {"seconds": seconds}} for seconds in (300, None)),
        *({"options": {flag: True}} for flag in ("target", "topping", "table")),
        {"options": {"number": 1}},
        {"options": {"formula": "joker"}},
        {"options": {"sheet": [{"rack": "AEINRST"}]}},
        {"lexicon": {"hash": "0" * 64}},
        {"lexicon": {"language": "en"}},
    ],
    "towerdefense-hold": [
        {"terms": {"player": BOB}},
        {"terms": {"difficulty": "easy"}},
        {"terms": {"mode": "campaign", "level": 1}},
        {"terms": {"owned": {"pistol": [3, 1]}}},
    ],
}


def rules_of(name, request):
    return GAMES[name.partition("-")[0]].rules_for(request["type"])


def opened(name, preferences=None):
    """The first command, as the game's worker reads it."""
    request = SOLOS[name].opening(ADA, preferences or {})
    return read_request(rules_of(name, request), NewCommand(id="attempt", **request))


def changed(fields, changes):
    fields = deepcopy(fields)
    for key, change in changes.items():
        merges = isinstance(change, dict) and key in fields
        fields[key] = changed(fields[key], change) if merges else change
    return fields


def test_each_solo_game_has_contests_that_are_named_like_their_boards():
    assert {name: each.board for name, each in SOLOS.items()} == {
        name: name
        for name in (
            *(f"tetris-{mode}" for mode in ("sprint", "classic", "dig", "ultra", "marathon")),
            *("dice-classic", "dice-fair", "duplicate-normal", "towerdefense-hold"),
        )
    }


@pytest.mark.parametrize("name", SOLOS)
def test_a_discipline_opens_its_players_game_and_accepts_no_other_of_its_kind(name):
    solo, command, kind = SOLOS[name], opened(name), name.partition("-")[0]
    rules = rules_of(name, solo.opening(ADA, {}))
    game = Aggregate(game_id_for(kind, ADA, "1"), GAMES[kind], rules, bytes(32))
    game.play(NOON, ADA if solo.in_own_name else None, command)
    game.seal(NOON)
    assert (game.summary.mode, game.seated) == (solo.name, {ADA})
    siblings = [other for other in SOLOS if other.startswith(kind)]
    assert [other for other in siblings if SOLOS[other].accepts(command, ADA)] == [name]


@pytest.mark.parametrize(
    ("name", "changes"), [(name, each) for name, cases in OTHER_TERMS.items() for each in cases]
)
def test_a_game_on_other_terms_is_no_attempt(name, changes):
    fields = changed(SOLOS[name].opening(ADA, {}), changes)
    assert not SOLOS[name].accepts(rules_of(name, fields).command_types.parse(fields), ADA)


def test_a_tetris_player_chooses_their_handling_and_nothing_else():
    handling = {"das": 7.5, "arr": 0, "das_cut": 2}
    command = opened("tetris-sprint", {"handling": handling})
    assert SOLOS["tetris-sprint"].accepts(command, ADA)
    assert (command.options.handling.das, command.options.handling.das_cut) == (7.5, 2)
    with pytest.raises(ValueError, match="mode"):
        opened("tetris-sprint", {"mode": "ultra"})


def test_a_tetris_attempt_shows_no_piece_and_runs_no_clock_until_its_player_is_ready():
    run = Room(**SOLOS["tetris-sprint"].opening(ADA, {})["options"])
    run.now += 600_000
    assert (run.tick(present=[]), run.tick(), run.match.pieces) == ([], [], [])
    assert types(run.send(ADA, "ready"))[-2:] == ["match_started", "clock_started"]
    assert run.match.started_at > run.now
    with pytest.raises(Refusal, match="version 2"):
        Room(rules=TETRIS_2, mode="sprint", waits=True)
