import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.verify import verify_game
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.referee import CALM_MS, STRAGGLER_MS
from tests.support.exports import log_of
from tests.support.games import GAMES, answer_of
from tests.support.matches import Room
from tests.support.network import networked_match
from tests.support.runs import ADA, BOB, CY, types

DROP = timed(0, Key.HARD_DROP)
BATCH = {"seat": 0, "start": 0, "end": 12, "keys": [DROP], "checksums": [], "seen": 0}


@pytest.mark.parametrize(
    ("actor", "change", "code"),
    [
        (BOB, {}, "forbidden"),
        (CY, {}, "forbidden"),
        (None, {}, "forbidden"),
        (ADA, {"seat": 2}, "forbidden"),
        (ADA, {"seat": 9}, "forbidden"),
        (ADA, {"end": 12 + 16}, "too_early"),
        (ADA, {"start": 1}, "out_of_step"),
        (ADA, {"end": 0, "keys": []}, "invalid"),
        (ADA, {"end": 241}, "invalid"),
        (ADA, {"keys": [timed(12, Key.HOLD)]}, "invalid"),
        (ADA, {"keys": [timed(3, Key.HOLD), DROP]}, "invalid"),
        (ADA, {"keys": [15]}, "invalid"),
        (ADA, {"checksums": [0] * 4}, "invalid"),
        (ADA, {"keys": [Key.LEFT_UP.value] * 89}, "too_frequent"),
    ],
)
@pytest.mark.limit("Key events of a seat", "Lead over the match clock")
def test_a_dishonest_batch_gains_nothing(actor, change, code):
    room = Room.started(bots=["easy"])
    room.reach(12)
    before = answer_of(room.game, None)
    with pytest.raises(Refusal) as refused:
        room.send(actor, "keys", **BATCH | change)
    assert refused.value.code == code
    assert answer_of(room.game, None) == before


def test_a_false_checksum_is_noted_and_changes_no_board():
    honest, liar = Room.started(), Room.started()
    assert "checksum_differed" in types(liar.keys(0, [DROP], checksums=[1]))
    true_sum = liar.match.boards[0].locks[0].checksum
    assert types(honest.keys(0, [DROP], checksums=[true_sum])) == ["keys_played"]
    assert answer_of(honest.game, None) == answer_of(liar.game, None)


def test_a_board_over_two_seconds_behind_is_advanced_with_its_keys_released():
    room = Room.started()
    room.keys(1, [timed(0, Key.SOFT_DROP)], frames=1)
    room.keys(0, frames=121)
    assert room.tick() == []
    room.keys(0, frames=1)
    assert room.tick() == [{"type": "board_advanced", "seat": 1, "end": 122}]
    assert not room.match.boards[1].soft


def test_a_solo_board_waits():
    room = Room.solo("sprint")
    room.now += 60_000
    assert room.tick() == []
    assert types(room.keys(0)) == ["keys_played"]


def test_only_a_solo_game_can_be_paused():
    with pytest.raises(Refusal, match="Only a solo game"):
        Room.started().send(ADA, "pause")
    room = Room.solo("ultra")
    room.keys(0)
    room.now += 5000
    assert room.send(ADA, "pause") == [{"type": "clock_stopped", "frame": 12, "reason": "paused"}]
    with pytest.raises(Refusal, match="not running"):
        room.send(ADA, "keys", **BATCH | {"start": 12, "end": 13})
    assert room.send(ADA, "resume")[0]["frame"] == 12


@pytest.mark.parametrize(("present", "wait_ms"), [([ADA, BOB], CALM_MS), ([ADA], STRAGGLER_MS)])
def test_nobody_loses_time_to_an_outage(present, wait_ms):
    room = Room.started()
    room.keys(0, frames=30)
    room.keys(1, frames=24)
    room.now += 60_000
    room.play(None, next(room.referee.on_outage(room.match, room.now)))
    for _ in range(2):
        assert room.tick(present=[]) == []
        room.now += 60_000
    assert room.tick(present) == []
    room.now += wait_ms - 1
    assert room.tick(present) == []
    room.now += 1
    assert room.tick(present) == [{"type": "clock_started", "frame": 30, "at": room.now + 2000}]


def assert_garbage_adds_up(room):
    stats = [result.stats for result in room.match.results]
    sent = sum(event["rows"] for event in room.of_type("garbage_sent"))
    assert sent > 0
    assert sent == sum(each["sent"] for each in stats)
    assert sent == sum(each["cancelled"] + each["entered"] + each["pending"] for each in stats)


def test_with_a_player_delayed_by_1_5_seconds_every_attack_follows_its_clear():
    room, bots = networked_match(delays_ms=(750, 10))
    attacks = room.of_type("garbage_sent")
    assert {attack["seat"] for attack in attacks} == {0, 1}
    played_to = {}
    for event in room.events:
        if event["type"] == "keys_played":
            played_to[event["seat"]] = event["end"]
        elif event["type"] == "garbage_sent":
            assert event["frame"] < played_to[event["seat"]]
            assert event["arrival"] >= max(event["frame"] + 20, played_to[event["target"]])
    assert [bot.desyncs for bot in bots] == [0, 0]
    assert room.of_type("board_advanced") == []
    assert verify_game(log_of(room), GAMES).summary == room.game.summary


def test_reconnecting_during_an_attack_loses_no_row_and_no_key():
    undisturbed, _ = networked_match()
    attack = next(each for each in undisturbed.of_type("garbage_sent") if each["target"] == 0)
    at_ms = attack["frame"] * 1000 // 60 // 10 * 10
    room, bots = networked_match(offline_ms=range(at_ms - 300, at_ms + 900))
    assert attack["frame"] in [each["frame"] for each in room.of_type("garbage_sent")]
    assert_garbage_adds_up(room)
    assert [bot.desyncs for bot in bots] == [0, 0]
    assert room.of_type("board_advanced") == []


def test_in_a_room_of_three_attacks_are_spread_and_add_up():
    room, _ = networked_match(delays_ms=(10, 60, 100), seconds=60)
    pairs = {(attack["seat"], attack["target"]) for attack in room.of_type("garbage_sent")}
    assert pairs == {(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)}
    assert_garbage_adds_up(room)
