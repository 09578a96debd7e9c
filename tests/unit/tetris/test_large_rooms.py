"""Aims, teams, and what a viewer of a large room is shown."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.modern import Garbage
from ludolog.tetris.engine.pieces import SHAPES
from ludolog.tetris.interest import LargeRooms
from tests.support.boards import put, well_of
from tests.support.matches import PLAYERS, Room
from tests.support.runs import ADA, BOB, types

LENS = LargeRooms()
STRANGER = "z" * 16


def attack(room, seat):
    """Clears four rows; returns the target."""
    board = room.match.boards[seat]
    board.load(board.dump() | {"piece": SHAPES.index("I"), "garbage": ()})
    board.well = well_of("#......... " + "#########. " * 4)
    put(board, 9, 0, turn=1)
    events = room.keys(seat, [Key.HARD_DROP.value], frames=1)
    return next(event["target"] for event in events if event["type"] == "garbage_sent")


def targets(room, seat):
    return {attack(room, seat) for _ in range(40)}


def places(room):
    return [result.place for result in room.match.results]


def fall(room, *seats):
    """One after the other, while the rest play on."""
    for seat in seats:
        room.top_out(seat)
        for other, board in enumerate(room.match.boards):
            if not (board.outcome or room.match.results):
                room.keys(other, frames=5)


def test_a_random_aim_spreads_over_all_who_are_in_play():
    room = Room.started(6)
    fall(room, 5)
    assert targets(room, 0) == {1, 2, 3, 4}


def test_a_chosen_target_is_hit_until_it_falls():
    room = Room.started(4)
    assert room.send(ADA, "aim", at=2) == [{"type": "aimed", "seat": 0, "at": 2}]
    assert targets(room, 0) == {2}
    fall(room, 2)
    assert targets(room, 0) == {1, 3}
    with pytest.raises(Refusal, match="in play"):
        room.send(PLAYERS[2], "aim", at=0)


def test_aiming_at_attackers_hits_those_whose_latest_attack_was_on_you():
    room = Room.started(5)
    room.send(ADA, "aim", at="attackers")
    for seat, target in ((1, 0), (2, 0), (3, 0), (3, 4)):
        room.send(PLAYERS[seat], "aim", at=target)
        attack(room, seat)
    assert targets(room, 0) == {1, 2}


def test_the_weakest_is_found_by_stack_and_pending_garbage():
    room = Room.started(4)
    room.send(ADA, "aim", at="weakest")
    room.match.boards[1].well = well_of("#......... " * 9)
    room.match.boards[3].well = well_of("#......... " * 5)
    room.match.boards[3].receive(Garbage(999, 5, 0))
    assert attack(room, 0) == 3


@pytest.mark.parametrize("at", [0, 2, 4, -1, "strongest", True])
def test_only_an_opponent_can_be_chosen(at):
    with pytest.raises(Refusal, match="at: "):
        Room.started(4, teams=2).send(ADA, "aim", at=at)


def test_garbage_spares_team_mates_and_a_team_wins_together():
    room = Room.started(6, teams=3)
    assert [seat.team for seat in room.match.seats] == [0, 1, 2, 0, 1, 2]
    assert targets(room, 0) == {1, 2, 4, 5}
    fall(room, 3, 1, 2, 5)
    assert room.match.results is None
    fall(room, 4)
    assert places(room) == [1, 2, 3, 1, 2, 3]
    assert {result.unranked for result in room.match.results} == {"teams"}


def test_a_match_waits_for_a_second_team():
    room = Room(capacity=4, teams=2)
    room.join(BOB, ready=True)
    with pytest.raises(Refusal, match="host"):
        room.send(BOB, "set_team", seat=0, team=1)
    with pytest.raises(Refusal, match="no such seat or team"):
        room.send(BOB, "set_team", seat=1, team=2)
    room.send(BOB, "set_team", seat=1, team=0)
    assert types(room.send(ADA, "ready")) == ["seat_changed"]
    with pytest.raises(Refusal, match="needs an opponent"):
        room.send(ADA, "start")
    assert "match_started" in types(room.send(ADA, "set_team", seat=1, team=1))


def test_a_hundred_fall_into_a_hundred_places():
    room = Room.started(100)
    fall(room, *range(99))
    assert places(room) == list(range(100, 0, -1))
    assert room.verified().summary == room.game.summary


def test_a_room_is_large_from_five_seats_once_it_has_started():
    rooms = Room.started(4), Room.started(5), Room(capacity=9, bots=["easy"] * 8)
    assert [LENS.is_large(room.match) for room in rooms] == [False, True, False]


@pytest.mark.parametrize(
    ("viewer", "wanted", "parts"),
    [
        (PLAYERS[4], [], [4, 5, 1, 2]),
        (STRANGER, [], [1, 2, 3]),
        (PLAYERS[4], [0, 4, 200], [4, 0]),
        (STRANGER, [5, 5, 0], [5, 0]),
    ],
)
def test_a_viewer_follows_their_own_board_and_three_more_at_most(viewer, wanted, parts):
    room = Room.started(6)
    fall(room, 0)
    assert LENS.focus(room.match, viewer, wanted) == parts


def test_a_thumbnail_holds_the_stack_the_garbage_and_absence():
    room = Room.started(5)
    fall(room, 4)
    room.match.boards[0].well = well_of(".#........ #........#")
    room.match.boards[1].receive(Garbage(999, 200, 0))
    room.now += 3000
    room.send(None, "advance", seat=2)
    assert LENS.glance(room.match) == [b"\x00\x01\x0a", b"\x7f", b"\x80", b"\x00", None]
