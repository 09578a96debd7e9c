import gzip
import io

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.eventlog.export import Unreadable
from ludolog.eventlog.record import digest
from ludolog.eventlog.verify import verify
from tests.support.matches import export_of, verified
from tests.support.network import networked_match


@pytest.fixture(scope="module")
def room():
    return networked_match(seconds=12)[0]


@pytest.fixture(scope="module")
def sound(room):
    return export_of((room.game.id, room.records))


def forged(room, change):
    """The export of a log that was changed, with every hash made good again."""
    records, previous = [msgpack.unpackb(data) for data in room.records], b""
    number = change(records)
    for at, record in enumerate(records):
        records[at] = msgpack.packb(record | {"previous": previous})
        previous = digest(records[at])
    return export_of((room.game.id, records)), number


def first_step(records, wanted):
    return next((r["number"], step) for r in records for step in r["steps"] if wanted(step))


def first_event(records, kind):
    number, step = first_step(records, lambda step: any(e["type"] == kind for e in step[3]))
    return number, next(event for event in step[3] if event["type"] == kind)


def test_a_sound_export_reaches_the_same_result(room, sound):
    reached = []
    report = verify(io.BytesIO(sound), [room.game.rules], lambda *result: reached.append(result))
    assert (report.games, report.problems) == (1, [])
    assert report.inputs == sum(seat.keys for seat in room.match.seats) > 100
    assert reached == [(room.game.id, room.game.summary)]


def test_any_changed_byte_of_the_start_or_the_end_is_damage(sound):
    for at in [*range(120), *range(len(sound) - 60, len(sound))]:
        assert verified(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :]).problems, at


@settings(max_examples=150)
@given(st.data())
def test_any_changed_byte_is_damage(sound, data):
    at, flip = data.draw(st.integers(0, len(sound) - 1)), data.draw(st.integers(1, 255))
    assert verified(sound[:at] + bytes([sound[at] ^ flip]) + sound[at + 1 :]).problems


@given(st.data())
def test_a_file_cut_anywhere_is_damage(sound, data):
    [problem] = verified(sound[: data.draw(st.integers(1, len(sound) - 1))]).problems
    assert problem.message == "The file is cut off."


def test_damage_names_the_game_and_the_record(room, sound):
    at = sound.index(room.records[3]) + 50
    [problem] = verified(sound[:at] + b"\xc1" + sound[at + 1 :]).problems
    assert problem[:2] == (room.game.id, 3)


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
    [problem] = verified(export_of((room.game.id, edit(room.records)))).problems
    assert problem.record == number
    assert message in problem.message


def swap_seed(records):
    records[0]["opening"]["seed"] = b"x" * 32
    return 0


def swap_seed_and_commitment(records):
    records[0]["opening"].update(seed=b"x" * 32, commitment=digest(b"x" * 32))
    return first_event(records, "pieces_dealt")[0]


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
        (raise_version, "version"),
    ],
)
def test_a_forgery_with_good_hashes_is_caught_by_playing_again(room, change, message):
    data, number = forged(room, change)
    [problem] = verified(data).problems
    assert problem[:2] == (room.game.id, number)
    assert message in problem.message


def test_one_bad_game_does_not_stop_the_others(room):
    other = networked_match(seed=1, seconds=1)[0]
    good = (other.game.id, other.records)
    report = verified(export_of((room.game.id, room.records[:-1]), good, good))
    assert report.games == 1
    assert [problem.game for problem in report.problems] == [room.game.id, other.game.id]


def test_rules_from_a_later_release_are_unchecked_rather_than_wrong(room):
    report = verified(forged(room, lambda records: records[0]["opening"].update(rules=99))[0])
    assert (report.unchecked, len(report.problems)) == (1, 1)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b'{"games": []}', "not a Ludolog export"),
        (gzip.compress, "gzip"),
        (lambda data: data.replace(b"\r\n", b"\n"), "saved as text"),
        (lambda data: data.decode("latin-1").encode("utf-16"), "saved as text"),
    ],
)
def test_other_files_get_a_plain_message(sound, spoil, message):
    with pytest.raises(Unreadable, match=message):
        verified(spoil(sound))
