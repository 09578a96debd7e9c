"""What bounds the log of each game."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.tetris.engine import modes
from ludolog.towerdefense.contracts.round import Resume
from ludolog.towerdefense.grid import CENTRES
from tests.support.defense import PlayedProfile, PlayedRound, hold, refused
from tests.support.duplicate import Sitting
from tests.support.matches import Room
from tests.support.runs import ADA, BOB


def times_allowed(attempt, words):
    allowed = 0
    with pytest.raises(Refusal, match=words):  # noqa: PT012  # The loop is what raises.
        while allowed < 20_000:
            attempt()
            allowed += 1
    return allowed


@pytest.mark.limit("Batch of keys")
def test_a_batch_of_keys():
    room = Room.solo("ultra")
    room.keys(0, frames=240)
    with pytest.raises(Refusal, match="1 to 240 frames"):
        room.keys(0, frames=241)
    with pytest.raises(Refusal, match="256"):
        room.keys(0, [0] * 257)
    assert room.keys(0, [0] * 256)


@pytest.mark.limit("Aims of a player")
def test_aims():
    room = Room.started(3)
    assert times_allowed(lambda: room.send(ADA, "aim", at="weakest"), "take aim") == 10_000


@pytest.mark.limit("Pauses of a solo game")
def test_pauses_of_tetris():
    room = Room.solo("ultra")

    def rest():
        room.send(ADA, "pause")
        room.send(ADA, "resume")

    assert times_allowed(rest, "can be paused") == 2000


@pytest.mark.limit("Life of a board")
def test_the_life_of_a_board(monkeypatch):
    assert Room.solo("sprint").match.boards[0].time_limit == 2 * 3600 * 60
    monkeypatch.setattr(modes, "LONGEST_GAME", 100)
    room = Room.solo("sprint")
    room.keys(0, frames=99)
    assert not room.match.results
    room.keys(0, frames=1)
    assert room.match.results


@pytest.mark.limit("Moves prepared for one rack")
def test_prepared_moves():
    sitting = Sitting(number=1)
    assert times_allowed(lambda: sitting.send(ADA, "prepare", **sitting.top), "prepared") == 100


@pytest.mark.limit("Pauses of a duplicate game", "Joins and uses of aids")
def test_pauses_and_joins_at_a_table():
    table = Sitting(table=True, seconds=180)
    table.send(ADA, "next")

    def both(actor, *kinds):
        return lambda: [table.send(actor, kind) for kind in kinds]

    assert times_allowed(both(ADA, "pause", "resume"), "can be paused") == 500
    assert times_allowed(both(BOB, "join", "leave"), "200 times") == 200


@pytest.mark.limit("Inputs of a round")
def test_inputs_of_a_round():
    played = PlayedRound(hold())

    def steer():
        played.order("steer", seq=played.state.hero.seq + 1, steps="", aim=(0, 0), hand="rest")

    assert times_allowed(steer, "40 commands") in (1000, 1001)
    played.wait(20)
    assert times_allowed(steer, "40 commands") == 40


@pytest.mark.limit("Structures")
def test_structures():
    played = PlayedRound(hold())
    state, ground = played.state, played.state.ground
    state.scrap = 10**6
    tiles = iter(sorted(set(ground.open) - {ground.core, *ground.gates}))

    def build():
        state.hero.x, state.hero.y = CENTRES[tile := next(tiles)]
        played.order("build", item="tar", tile=tile)

    assert times_allowed(build, "structures at most") == 80


@pytest.mark.limit("Pauses of a round")
def test_pauses_of_a_round():
    played = PlayedRound(hold())

    def rest():
        played.order("pause")
        played.play(None, Resume())

    assert times_allowed(rest, "pauses at most") == 2000
    played.order("give_up")
    assert played.state.result


@pytest.mark.limit("Length of a hold round")
def test_a_hold_round_ends_after_an_hour():
    played = PlayedRound(hold())
    played.state.tick = 3600 * 20 - 3
    assert not played.wait(2).state.result
    assert played.wait(2).state.result


@pytest.mark.limit("Events of a profile")
def test_a_profile():
    profile = PlayedProfile().register()
    profile.state.events = 1_000_000
    assert refused(profile.fire("t14"), "fire", transition="t16") == "too_long"
