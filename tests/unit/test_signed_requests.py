"""The host logs no request that a verifier would hold against it."""

import pytest
from msgspec import Struct

from ludolog.client.signing.spelling import tidied
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.dice.contracts import Roll
from ludolog.host.signed_requests import play_request
from ludolog.log.signing.state import stands_for
from ludolog.sdk.moves import Command
from ludolog.tetris.contracts.commands import PlayKeys
from tests.support.runs import ADA
from tests.support.signed import SignedRoom
from tests.support.signed_games import TURN


def fits(sort, fields):
    return stands_for(pack(fields), sort.from_fields(fields))


def test_a_field_that_the_game_makes_up_is_no_default():
    """Another verifier knows the defaults of a command, but not how a game reads a request."""
    assert not fits(Roll, {"type": "roll"})
    assert fits(Roll, tidied("dice", {"type": "roll"}))
    assert fits(Roll, {"type": "roll", "client_seed_hash": "0" * 64, "bet": None})


class Cell(Struct):
    row: int = 0


class Mark(Command, tag="mark"):
    cells: list[Cell]
    colours: frozenset[int] = frozenset()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"cells": [{"row": 1}, {}]}, True),
        ({"cells": [{"row": 1, "note": "free text"}]}, False),
        ({"cells": [], "colours": [1, 1]}, False),
    ],
)
def test_what_a_type_ignores_does_not_enter_the_log_with_a_signature(fields, expected):
    assert fits(Mark, {"type": "mark", **fields}) is expected


@pytest.mark.parametrize("promise", [False, True])
def test_a_player_who_has_promised_cannot_send_keys_in_an_unsigned_request(promise):
    room = SignedRoom.solo("sprint", promise=promise)
    keys = PlayKeys(seat=0, start=0, end=4, keys=[TURN], checksums=[], seen=0)
    try:
        play_request(room.game, room.now + 100, ADA, keys, bytes(32), None)
    except Refusal as refusal:
        reason = refusal.detail["reason"]
    else:
        reason = None
    assert reason == ("signature_required" if promise else None)
