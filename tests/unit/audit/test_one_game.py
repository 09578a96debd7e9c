"""Checking one game's log."""

import msgpack
import pytest

from ludolog.log.export import GameLog
from ludolog.log.record import FORMAT, digest
from ludolog.log.verify import verify_game
from tests.support.exports import log_of
from tests.support.forgery import first_event, first_step, forged
from tests.support.games import GAMES
from tests.support.network import networked_match


@pytest.fixture(scope="module")
def room():
    return networked_match(seconds=12)[0]


def test_a_sound_log_reaches_the_same_result(room):
    sound = verify_game(log_of(room), GAMES)
    assert (sound.summary, sound.ended.hash) == (room.game.summary, digest(room.records[-1]))
    assert sound.inputs == sum(seat.keys for seat in room.match.seats) > 100


@pytest.mark.parametrize(
    ("edit", "number", "message"),
    [
        (lambda r: r[:2] + r[3:], 2, "Expected record 2, found record 3"),
        (lambda r: [*r[:2], r[3], r[2], *r[4:]], 2, "Expected record 2, found record 3"),
        (lambda r: r[:3] + r[2:], 3, "Expected record 3, found record 2"),
        (lambda r: r[:5], 4, "stops before the game has ended"),
        (lambda r: r[1:], 0, "does not open a game"),
        (lambda r: [*r[:2], b"\xc1", *r[3:]], 2, "not valid msgpack"),
    ],
    ids=["removed", "reordered", "repeated", "cut tail", "cut head", "garbled"],
)
def test_a_broken_chain(room, edit, number, message):
    problem = verify_game(GameLog(room.game.id, edit(room.records)), GAMES)
    assert problem.record == number
    assert message in problem.message


def swap_seed(records):
    records[0]["opening"]["seed"] = b"x" * 32
    return 0


def swap_seed_and_commitment(records):
    records[0]["opening"].update(seed=b"x" * 32, commitment=digest(b"x" * 32))
    return first_step(records, lambda step: step[2]["type"] == "join")[0]


def enlarge_attack(records):
    number, event = first_event(records, "garbage_sent")
    event["rows"] += 1
    return number


def raise_score(records):
    number, event = first_event(records, "game_finished")
    event["results"][0]["stats"]["score"] += 1
    return number


def swap_winner(records):
    records[-1]["summary"]["players"].reverse()
    return len(records) - 1


def play_for_a_rival(records):
    number, step = first_step(records, lambda step: step[2].get("seat") == 0)
    step[1] = "b" * 16
    return number


def finish_twice(records):
    time, _, _, _ = records[-1]["steps"][-1]
    records[-1]["steps"].append([time, None, {"type": "abandon"}, [{"type": "game_abandoned"}]])
    return len(records) - 1


def abandon_the_loss(records):
    records[-1]["steps"][-1][1:] = [None, {"type": "abandon"}, [{"type": "game_abandoned"}]]
    return len(records) - 1


def blur_a_type(records):
    number, event = first_event(records, "keys_played")
    event["end"] = float(event["end"])
    return number


def pad_events(records):
    number, step = first_step(records, lambda step: step[2]["type"] == "keys")
    step[3].append(None)
    return number


def raise_version(records):
    records[2]["version"] += 1
    return 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (swap_seed, "committed to"),
        (swap_seed_and_commitment, "pieces_dealt"),
        (enlarge_attack, "garbage_sent"),
        (raise_score, "game_finished"),
        (swap_winner, "summary"),
        (play_for_a_rival, "That seat is not yours"),
        (finish_twice, "This game is over"),
        (abandon_the_loss, "not been idle"),
        (blur_a_type, "keys_played"),
        (pad_events, "more events"),
        (raise_version, "version"),
    ],
)
def test_a_forgery_with_good_hashes_is_caught_by_playing_again(room, change, message):
    log, number = forged(room, change)
    problem = verify_game(log, GAMES)
    assert problem[:2] == (room.game.id, number)
    assert message in problem.message


def test_a_key_given_twice_is_refused_since_decoders_differ_on_it(room):
    last = room.records[-1]
    doubled = bytes([last[0] + 1]) + msgpack.packb("summary") + b"\xc0" + last[1:]
    problem = verify_game(GameLog(room.game.id, [*room.records[:-1], doubled]), GAMES)
    assert "repeats a key" in problem.message


@pytest.mark.parametrize(
    "change", [lambda r: r[0]["opening"].update(rules=99), lambda r: r[0].update(format=FORMAT + 1)]
)
def test_what_a_later_release_wrote_is_unchecked_rather_than_wrong(room, change):
    assert verify_game(forged(room, change)[0], GAMES).unchecked


@pytest.mark.parametrize(
    "field", [b"\xa6format", b"\xa4type", b"\xa4mode", b"\xa4rows", b"\xa3das"]
)
def test_deep_nesting_is_a_problem_and_no_crash(room, field, capfd):
    number, data = next((n, data) for n, data in enumerate(room.records) if field in data)
    before, _, after = data.rpartition(field)
    nested = before + field + b"\x91" * 1000 + after
    problem = verify_game(GameLog(room.game.id, [*room.records[:number], nested]), GAMES)
    assert (problem.record, problem.unchecked, capfd.readouterr().err) == (number, False, "")
