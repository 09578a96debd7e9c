import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.record import decode
from ludolog.sdk.seats import ABSENT_MS, MOST_SEATINGS
from ludolog.tetris.dealing import bag
from ludolog.tetris.rules import TETRIS_1
from tests.support.games import answer_of
from tests.support.matches import Room
from tests.support.runs import ADA, BOB, CY, types


def test_a_match_starts_when_two_or_more_are_all_ready():
    room = Room(capacity=3, ready=True)
    room.join(BOB)
    assert room.match.status == "waiting"
    events = room.send(BOB, "ready", handling={"das": 4})
    assert types(events)[-2:] == ["match_started", "clock_started"]
    assert events[-1]["at"] == room.now + 3000
    assert room.match.boards[1].handling.das == 4


def test_a_match_against_a_bot_can_start_at_once():
    assert Room(bots=["easy"], ready=True).match.status == "playing"


@pytest.mark.parametrize(
    ("actor", "kind", "fields", "code"),
    [
        (CY, "join", {}, "room_full"),
        (BOB, "join", {}, "wrong_state"),
        (CY, "ready", {}, "forbidden"),
        (CY, "leave", {}, "forbidden"),
        (BOB, "add_bot", {}, "forbidden"),
        (ADA, "add_bot", {}, "room_full"),
        (ADA, "remove_bot", {"seat": 1}, "wrong_state"),
        (ADA, "unseat", {"seat": 1}, "forbidden"),
        (ADA, "abandon", {}, "forbidden"),
        (None, "abandon", {}, "wrong_state"),
        (ADA, "open", {}, "wrong_state"),
    ],
)
def test_refusals_change_nothing(actor, kind, fields, code):
    room = Room(public=True)
    room.join(BOB)
    before = answer_of(room.game, None)
    with pytest.raises(Refusal) as refused:
        room.send(actor, kind, **fields)
    assert refused.value.code == code
    assert answer_of(room.game, None) == before


@pytest.mark.limit("Changes of seats in a waiting room")
def test_a_waiting_room_cannot_grow_its_log_for_ever():
    room = Room()
    for _ in range(MOST_SEATINGS - 1):
        room.send(ADA, "ready", ready=False)
    with pytest.raises(Refusal, match="Open another"):
        room.send(ADA, "ready")
    assert types(room.send(ADA, "leave"))[-1] == "game_abandoned"


def test_bots_must_leave_a_seat_for_the_creator():
    with pytest.raises(Refusal, match="bots: This game has seats for 1 at most"):
        Room(bots=["easy", "hard"])


def test_the_next_player_becomes_host_and_the_last_to_leave_closes_the_room():
    room = Room(capacity=4, bots=["easy"])
    room.join(BOB)
    room.send(ADA, "leave")
    room.send(BOB, "remove_bot", seat=0)
    assert types(room.send(BOB, "leave")) == ["seat_left", "game_abandoned"]


@pytest.mark.limit("Absence from a waiting room")
def test_someone_who_went_away_loses_the_seat():
    room = Room()
    room.join(BOB)
    room.tick(present=[ADA])
    room.now += ABSENT_MS + 1
    assert room.tick(present=[ADA]) == [{"type": "seat_left", "seat": 1}]


def test_a_lone_host_of_a_private_room_may_be_away():
    private, public = Room(), Room(public=True)
    for room in (private, public):
        room.tick(present=[])
        room.now += ABSENT_MS + 1
    assert private.tick(present=[]) == []
    assert types(public.tick(present=[])) == ["seat_left", "game_abandoned"]


def test_pieces_come_in_bags_of_seven_and_only_classic_colours_them():
    bags = [bag(bytes(32), number, coloured=True) for number in range(40)]
    assert all(sorted(piece & 7 for piece in pieces) == list(range(7)) for pieces in bags)
    assert len({(piece & 7, piece >> 3 & 7) for pieces in bags for piece in pieces}) == 49
    assert bag(bytes(32), 0, coloured=False) == [piece & 7 for piece in bags[0]]


def test_a_running_game_shows_neither_its_seed_nor_pieces_far_ahead():
    room = Room.started(seed=7)
    answer = answer_of(room.game, ADA)
    assert answer.seed is None
    assert room.game.seed.hex() not in answer.model_dump_json()
    assert len(answer.view["pieces"]) == 28


def test_the_host_can_start_with_those_who_are_not_ready():
    room = Room(capacity=100)
    room.join(BOB)
    room.send(ADA, "add_bot", count=97)
    with pytest.raises(Refusal, match="Only 1 more"):
        room.send(ADA, "add_bot", count=2)
    with pytest.raises(Refusal, match="Only the host"):
        room.send(BOB, "start")
    room.send(ADA, "start")
    assert len(room.match.boards) == 99


def test_a_removed_player_is_told_and_cannot_come_back():
    room = Room(capacity=3, public=True)
    room.join(BOB)
    for actor, player in ((BOB, ADA), (ADA, ADA), (ADA, CY)):
        with pytest.raises(Refusal):
            room.send(actor, "remove_player", player=player)
    room.send(ADA, "remove_player", player=BOB)
    assert [answer_of(room.game, player).view["barred"] for player in (ADA, BOB)] == [False, True]
    with pytest.raises(Refusal, match="removed you"):
        room.join(BOB)


def test_a_command_that_names_an_occupant_cannot_hit_the_next_one():
    room = Room(capacity=5, teams=2, bots=["easy", "medium", "hard"])
    seats = answer_of(room.game, ADA).view["seats"]
    easy, hard = seats[1]["occupant"], seats[3]["occupant"]
    room.send(ADA, "remove_bot", occupant=easy)
    room.send(ADA, "add_bot", strength="expert")
    for command, fields in (("remove_bot", {}), ("set_team", {"team": 0})):
        with pytest.raises(Refusal, match="has left"):
            room.send(ADA, command, occupant=easy, **fields)
    assert room.send(ADA, "set_team", occupant=hard, team=0)[0]["seat"] == 2
    assert [seat.strength for seat in room.match.seats] == [None, "medium", "hard", "expert"]
    for fields in ({}, {"seat": 1, "occupant": hard}):
        with pytest.raises(Refusal, match="either a seat or an occupant"):
            room.send(ADA, "remove_bot", **fields)


def test_a_log_of_version_1_gets_only_the_commands_that_it_always_had():
    room = Room(rules=TETRIS_1, capacity=4, teams=2, bots=["easy"])
    with pytest.raises(Refusal, match="version 1"):
        room.send(ADA, "remove_bot", occupant=1)
    room.send(ADA, "set_team", seat=1, team=0)
    room.send(ADA, "remove_bot", seat=1)
    room.seal()
    assert [list(step[2].items()) for step in decode(room.records[-1]).steps] == [
        [("type", "set_team"), ("seat", 1), ("team", 0)],
        [("type", "remove_bot"), ("seat", 1)],
    ]
