"""The bots' library against the real engine and rules, with no server."""

import random
import sys

import pytest

from ludolog.bots import BotError
from ludolog.runtime.fatal import Fatal
from ludolog.tetris.bots import playing
from ludolog.tetris.bots.hands import Hands
from ludolog.tetris.bots.position import position_of
from ludolog.tetris.bots.tbp import program
from ludolog.tetris.bots.tbp.adapter import Adapter
from ludolog.tetris.bots.tbp.messages import Location
from ludolog.tetris.contracts.options import Handling
from ludolog.tetris.dealing import bag
from ludolog.tetris.engine.modern import Garbage
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.engine.pieces import SHAPES
from tests.support import tbp_bot

DEALT = [piece for number in range(20) for piece in bag(bytes(32), number, False)]
TINY = (sys.executable, tbp_bot.__file__)


def board_of(*picture, pieces=DEALT, soft_drop=20):
    board = new_board("versus", pieces, Handling(soft_drop=soft_drop))
    cells = bytes(8 * (cell == "#") for row in reversed(picture) for cell in row)
    board.load(board.dump() | {"cells": cells.ljust(400, b"\0").hex()})
    return board


def played(board, move):
    copy = new_board("versus", board.pieces, board.handling)
    copy.load(board.dump())
    copy.play(list(move.keys), board.frame + 1)
    return copy


def rows_of(board):
    cells = "".join(f".{SHAPES}G"[cell] for cell in board.well.cells)
    return tuple(cells[start : start + 10] for start in range(0, 400, 10))


@pytest.mark.parametrize("soft_drop", [20, 0])
def test_on_ragged_stacks_the_keys_of_every_move_lead_the_engine_to_its_cells(soft_drop):
    chance, board, tucks = random.Random(1), board_of(soft_drop=soft_drop), 0
    while board.placed < 24 and not board.outcome:
        position = position_of(board)
        for move in position.moves:
            after = played(board, move)
            assert (rows_of(after), after.rows - board.rows) == position.after(move)
            assert after.held == (board.piece if move.hold else board.held)
            tucks += 4 in move.keys
        low = sorted(position.moves, key=lambda move: sum(y for _, y in move.cells))[:25]
        board = played(board, chance.choice(low))
    assert tucks > 20


@pytest.mark.parametrize(
    ("picture", "spin", "attack"),
    [
        (["####......", "###...####", "####.#####"], "full", 4),
        (["##........", "#.........", "#.########", "#..#######", "#.########"], "full", 6),
        (["..........", ".#########"], "mini", 0),
    ],
    ids=["double", "triple", "mini"],
)
def test_a_spin_is_found_behind_a_hold_and_the_engine_counts_it(picture, spin, attack):
    board = board_of(*picture, pieces=[SHAPES.index(shape) for shape in "OTIJLSZ" * 2])
    position = position_of(board)
    spins = [move for move in position.moves if move.spin == spin]
    after = played(board, best := max(spins, key=lambda move: position.after(move)[1]))
    assert (best.piece, best.hold, after.attack, after.back_to_back) == ("T", True, attack, True)


def test_a_bot_is_shown_five_pieces_and_the_rest_of_their_bag():
    board = board_of(pieces=[SHAPES.index(shape) for shape in "TOIJLSZ" + "ZSLJIOT" * 2])
    seen = []
    for _ in range(3):
        position = position_of(board)
        seen.append((position.piece, position.queue, position.bag))
        board = played(board, position.moves[0])
    assert seen == [("T", "OIJLS", "Z"), ("O", "IJLSZ", "IJLOSTZ"), ("I", "JLSZZ", "IJLOST")]


def asked(board, hands):
    while not hands.question:
        board.play(*hands.next_keys(board, board.frame + 60))
    return hands.question


def test_a_move_survives_a_piece_that_fell_during_the_thought_but_not_one_that_locked():
    board, hands = board_of("###.......", "#........."), Hands(2)
    position = asked(board, hands)
    assert board.frame == 0
    hands.answer(tuck := max(position.moves, key=lambda move: (not move.hold, len(move.keys))))
    board.run_to(400)
    board.play(*hands.next_keys(board, 460))
    assert asked(board, hands).board == position.after(tuck)[0]

    hands.answer(hands.question.moves[-1])
    hands.forget()
    board.run_to(2000)
    assert hands.next_keys(board, 2060) == ([], 2000)
    assert (hands.question.board, hands.question.at_spawn) == (rows_of(board), False)


@pytest.mark.parametrize(("level", "pps", "frames"), [(1, 2, 30), (13, 3, 20), (20, 0.1, 29)])
async def test_a_program_is_asked_at_spawn_whatever_the_gravity(level, pps, frames):
    board, hands = board_of("####..####", "####..####", "#####.####"), Hands(pps)
    board.load(board.dump() | {"level": level})
    async with program.running(TINY) as tiny:
        adapter, expected = Adapter(tiny), rows_of(board)
        for _ in range(60):
            while not hands.question:
                board.play(*hands.next_keys(board, board.frame + 12))
            assert (hands.question.at_spawn, hands.question.board) == (True, expected)
            hands.answer(move := await adapter.choose(position := hands.question))
            expected = position.after(move)[0]
    assert board.frame == 59 * frames


async def test_a_program_is_not_blamed_for_a_piece_that_the_server_let_fall(capsys):
    (board := board_of()).run_to(300)
    async with program.running([*TINY, "float"]) as tiny:
        assert (await Adapter(tiny).choose(position_of(board))).keys == (6,)
    assert "has fallen" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("piece", "orientation", "x", "y", "cells"),
    [
        ("O", "north", 0, 0, {(0, 0), (1, 0), (0, 1), (1, 1)}),
        ("O", "east", 0, 1, {(0, 0), (1, 0), (0, 1), (1, 1)}),
        ("I", "east", 0, 2, {(0, 0), (0, 1), (0, 2), (0, 3)}),
        ("I", "south", 2, 0, {(0, 0), (1, 0), (2, 0), (3, 0)}),
        ("L", "west", 1, 1, {(1, 0), (1, 1), (1, 2), (0, 2)}),
    ],
)
def test_the_centres_of_the_tetris_bot_protocol(piece, orientation, x, y, cells):
    assert Location(type=piece, orientation=orientation, x=x, y=y).cells == cells


async def test_a_program_is_started_again_after_garbage_and_only_then(monkeypatch):
    board, sent = board_of(), []
    async with program.running(TINY) as tiny:
        adapter, send = Adapter(tiny), tiny.send
        monkeypatch.setattr(tiny, "send", lambda kind, **f: (sent.append(kind), send(kind, **f)))
        while board.placed < 40:
            if board.placed == 20:
                board.receive(Garbage(0, 2, 3))
            board = played(board, await adapter.choose(position_of(board)))
    assert (board.entered, board.outcome, board.held is None) == (2, None, False)
    assert board.rows >= 8
    assert [sent.count(kind) for kind in ("start", "stop", "play", "quit")] == [2, 1, 40, 1]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("crash", "ended with status 3 before it sent 'suggestion'"),
        ("stall", "chose no move within 1 s"),
        ("chatter", "wrote 'thinking...', which is not a TBP message"),
        ("garbled", "moves.0.location.type"),
        ("flood", "more than 1 MiB"),
        ("float", r"no possible move. Its first was T north at \(4, 30\)"),
        ("picky", "unsupported_rules"),
    ],
)
@pytest.mark.limit("Line from a TBP bot")
async def test_a_faulty_program_is_named_for_its_fault(fault, words, monkeypatch):
    if fault == "stall":
        monkeypatch.setattr(playing, "THINK_SECONDS", 1)
    with pytest.raises(BotError, match=words):
        async with program.running([*TINY, fault]) as tiny:
            await playing.ask(Adapter(tiny).choose, position_of(board_of()))


async def test_a_program_with_no_move_has_its_piece_dropped(capsys):
    position = position_of(board_of())
    async with program.running([*TINY, "mute"]) as tiny:
        assert (await Adapter(tiny).choose(position)).keys == (6,)
    assert "has no move" in capsys.readouterr().err


async def test_a_program_that_is_missing_or_silent(monkeypatch):
    monkeypatch.setattr(program, "START_SECONDS", 0.1)
    with pytest.raises(Fatal, match="Cannot start no-such-bot"):
        await program.running(["no-such-bot"]).__aenter__()
    with pytest.raises(BotError, match="no 'info' within"):
        await program.running(["head", "-n1"]).__aenter__()


async def test_a_choice_that_is_no_move_is_refused():
    with pytest.raises(BotError, match="chose None"):
        await playing.ask(lambda position: None, position_of(board_of()))
