"""A match that goes on from a snapshot must be the match that its log gives."""

import pytest

from ludolog.contracts.packing import pack
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.tetris.pilot import Pilot, Style
from tests.support.games import GAMES, answer_of
from tests.support.matches import Room
from tests.support.runs import ADA


def whole(game):
    chain = (game.version, game.claim, game.records, game.time, game.head, game.summary)
    return chain, game.seated, pack(answer_of(game, ADA)), snapshot.take(game)


@pytest.mark.parametrize(
    "options", [{"first_to": 2}, {"players": 4, "teams": 2}, {"mode": "race"}], ids=str
)
def test_a_match_that_is_restored_after_every_record_still_verifies(options):
    room = Room.started(**options)
    if room.match.mode == "versus":
        room.send(ADA, "aim", at="attackers")
    for second in range(1, 100):
        room.now = max(room.now, room.match.clock.at)
        for seat in range(len(room.match.seats)):
            pilot = Pilot(Style(4), second)
            pilot.resigned = second % 20 > 14 and (seat % 2 or room.match.mode == "race")
            room.fly(seat, pilot, 60)
        if room.match.results:
            break
        room.seal()
        room.game = snapshot.restore(snapshot.take(room.game), room.records, GAMES["tetris"])
        room.match = room.game.state
    assert room.verified().summary.status == "finished"
    replayed = Aggregate.opened_by(decode(room.records[0]), GAMES)
    for record in room.records:
        replayed.follow(record)
    assert whole(replayed) == whole(room.game)


def test_a_snapshot_that_does_not_fit_is_ignored(monkeypatch):
    room = Room.started()
    room.seal()
    text, first, last = snapshot.take(room.game), room.records[:1], room.records
    assert snapshot.restore(text, last, GAMES["tetris"]).version == room.game.version
    ours, other = GAMES["tetris"], GAMES["dice"]
    for unfit in ((text, first, ours), (text[:-9], last, ours), (text, last, other)):
        assert snapshot.restore(*unfit) is None
    monkeypatch.setattr(snapshot, "FORMAT", snapshot.FORMAT + 1)
    assert snapshot.restore(text, last, GAMES["tetris"]) is None
