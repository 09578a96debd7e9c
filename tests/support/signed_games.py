"""Honest signed games that have ended. Each is played once, and must not be changed."""

from functools import cache

from ludolog.contracts.signing import MOST_UNSIGNED
from ludolog.dice.rules import DICE
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.pilot import Pilot, Style
from tests.support.games import GAMES
from tests.support.runs import ADA, BOB
from tests.support.signed import Signed, SignedRoom, SignedSitting

TURN = timed(3, Key.CLOCKWISE)


@cache
def sprint():
    room, pilot = SignedRoom.solo("sprint"), Pilot(Style(8), 1)
    while not room.match.results:
        room.fly(0, pilot, 30)
    room.seal()
    return room


def played_duel(**options):
    """It holds under any seed. Ada sends more than may stay unsigned, and Bob tops out."""
    room = SignedRoom.started(**options)
    for _ in range(3):
        for seat in (0, 1):
            room.keys(seat, [TURN])
    for _ in range(MOST_UNSIGNED // 2):
        room.keys(0, [timed(0, Key.CLOCKWISE), timed(0, Key.ANTICLOCKWISE)], frames=1)
    room.top_out(1)
    while not room.match.results:
        room.keys(0)
        room.tick()
    room.seal()
    return room


duel = cache(played_duel)


@cache
def dice():
    run = Signed(GAMES["dice"], DICE)
    run.send(ADA, "bet", number=7, stake=10)
    run.send(ADA, "roll")
    run.send(ADA, "quit")
    return run


@cache
def table():
    sitting = SignedSitting(table=True)
    sitting.send(BOB, "join")
    sitting.send(ADA, "next")
    top = sitting.top
    for player in (ADA, BOB):
        sitting.send(player, "validate", **top, move=1)
    sitting.send(ADA, "quit")
    return sitting
