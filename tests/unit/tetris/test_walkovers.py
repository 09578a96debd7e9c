"""Which wins count, from the keys to the leaderboards."""

import pytest

from ludolog.contracts.packing import plain
from ludolog.leaderboard.boards import Leaderboards
from ludolog.leaderboard.rivalries import MOST_WINS_A_DAY
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.rules import TETRIS_1
from tests.support.exports import Operator, log_of, verified
from tests.support.games import BOARDS
from tests.support.matches import Room
from tests.support.runs import ADA, BOB, CY

SIDES = (Key.LEFT, Key.RIGHT)


def fumble(room, seconds, drops):
    """A beginner, who clears no row."""
    for second in range(seconds):
        keys = [SIDES[second % 2], *[Key.HARD_DROP] * (second < drops)]
        room.keys(1, [timed(30, key) for key in keys], frames=60)


def ada_wins(room):
    room.keys(0, frames=1)
    if not room.match.boards[1].outcome:
        room.send(BOB, "leave")
    while not room.match.results:
        room.keys(0, frames=240)
    room.seal()
    return room


@pytest.mark.parametrize(
    ("effort", "counts"),
    [
        (lambda room: None, False),
        (lambda room: room.keys(1, [timed(0, Key.HARD_DROP)]), False),
        (lambda room: room.top_out(1), False),
        (lambda room: [room.keys(1, frames=240) for _ in range(16)], False),
        (lambda room: fumble(room, seconds=9, drops=5), False),
        (lambda room: fumble(room, seconds=10, drops=4), False),
        (lambda room: fumble(room, seconds=10, drops=5), True),
        (lambda room: room.clear_a_row(1), True),
    ],
    ids=["nothing", "a key", "a burst", "idling", "too brief", "too few", "a beginner", "a row"],
)
def test_a_win_counts_only_over_someone_who_played(effort, counts):
    effort(room := Room.started())
    winner, loser = ada_wins(room).match.results
    win = {"board": "tetris-versus", "value": 1, "cost": 1, "rivals": [BOB]}
    expected = (win, None) if counts else (None, "walkover")
    assert (winner.place, plain(winner.score), winner.unranked) == (1, *expected)
    assert plain(loser.score) == {"board": "tetris-versus", "value": 0, "cost": 1}


def test_only_people_who_played_are_rivals():
    room = Room(capacity=4)
    for player, bot in ((BOB, False), (CY, True), ("d" * 16, False)):
        room.join(player, bot=bot)
    room.send(ADA, "start")
    for seat in (1, 2):
        room.clear_a_row(seat)
    for player in (CY, "d" * 16):
        room.send(player, "leave")
    assert ada_wins(room).match.results[0].score.rivals == [BOB]


def test_version_1_still_pays_for_a_walkover_in_the_same_words():
    room = ada_wins(Room.started(rules=TETRIS_1))
    scores = [player["score"] for player in plain(room.game.summary)["players"]]
    assert scores == [{"board": "tetris-versus", "value": won, "cost": 1} for won in (1, 0)]


def standings(name, rooms):
    report = verified(Operator(*map(log_of, rooms)).whole())
    assert report.problems == []
    boards = Leaderboards(BOARDS)
    for sound in report.results:
        boards.fold(sound.ended.game, sound.ended.time, sound.summary)
    return [entry[:2] for entry in boards.standings(name).entries]


def test_open_join_leave_earns_nothing_and_real_wins_count_up_to_the_limit():
    rooms = [Room.started(seed=seed) for seed in range(3 + MOST_WINS_A_DAY + 2)]
    for room in rooms[3:]:
        room.clear_a_row(1)
    rooms = list(map(ada_wins, rooms))
    assert standings("tetris-versus", rooms[:3]) == [(BOB, 0)]
    assert standings("tetris-versus", rooms) == [(ADA, MOST_WINS_A_DAY), (BOB, 0)]


def test_a_ranked_leaver_who_never_played_loses_and_the_other_gains_nothing():
    room = Room.arranged([ADA, BOB], rated=True, first_to=3)
    room.tick()
    assert standings("tetris-ranked", [ada_wins(room)]) == [(BOB, 926)]
