"""Tetris as the host, the verifier and the replay know it.

Logs name their rules version, and must verify for ever. A change to what any accepted command
leads to is therefore a new version beside this one, never an edit.

The versions share their code, and differ only where it reads `Match.rules`. Version 2 gives no win
over someone who never played (results.py) and no place that was not won (places.py). It also takes
the command `interrupt`, and an `occupant` in place of a seat.
"""

from dataclasses import replace
from functools import partial
from typing import Final

from ludolog.contracts.boards import Board
from ludolog.contracts.packing import ByType
from ludolog.contracts.tetris import commands
from ludolog.contracts.tetris.commands import TetrisCommand
from ludolog.contracts.tetris.events import TetrisEvent
from ludolog.eventlog.commands import Commands
from ludolog.eventlog.rules import Access, Context, Rules
from ludolog.tetris import attacks, play, seating
from ludolog.tetris.keeping import KEEPING
from ludolog.tetris.lens import TetrisLens
from ludolog.tetris.load import BOTS
from ludolog.tetris.match import Match, evolve
from ludolog.tetris.referee import TetrisReferee
from ludolog.tetris.seating import Events
from ludolog.tetris.text import narrate, picture
from ludolog.tetris.view import clock_runs, is_out, summary, view


def decide(match: Match, command: TetrisCommand, context: Context) -> Events:  # noqa: C901
    match command:
        case commands.PlayKeys():
            return play.play_keys(match, command, context)
        case commands.Open():
            return seating.open_game(match, command.options, context)
        case commands.TakeAim():
            return attacks.take_aim(match, command.at, context)
        case commands.Arrange():
            return seating.arrange(match, command)
        case commands.Join():
            return seating.join(match, command, context)
        case commands.SetReady():
            return seating.set_ready(match, command, context)
        case commands.SetTeam():
            return seating.set_team(match, command, context)
        case commands.Start():
            return seating.start(match, context)
        case commands.AddBot():
            return seating.add_bots(match, command, context)
        case commands.RemovePlayer():
            return seating.remove_player(match, command.player, context)
        case commands.RemoveBot():
            return seating.remove_bot(match, command, context)
        case commands.Leave() if match.status == "waiting":
            return seating.unseat(match, seating.own_seat(match, context.actor), context.now)
        case commands.Leave():
            return play.give_up(match, context)
        case commands.Pause():
            return play.stop_clock(match, "paused", context)
        case commands.Interrupt():
            seating.check_version_2(match, "interrupt")
            return play.stop_clock(match, "interrupted", context)
        case commands.Resume():
            return play.resume(match, context)
        case commands.Halt():
            return play.stop_clock(match, "outage", context)
        case commands.Recover():
            return play.resume(match, context, short=True)
        case commands.AdvanceBoard():
            return play.advance_board(match, command.seat, context.now)
        case commands.Forfeit():
            return play.forfeit(match, command.seat, context.now)
        case commands.Unseat():
            return seating.unseat(match, command.seat, context.now)


TETRIS: Final = Rules(
    kind="tetris",
    version=2,
    commands=Commands(TetrisCommand),
    events=ByType(TetrisEvent),
    start=partial(Match, rules=2),
    decide=decide,
    evolve=evolve,
    view=view,
    summary=summary,
    narrate=narrate,
    picture=picture,
    access=lambda match: Access(barred=match.barred),
    clock_runs=clock_runs,
    is_out=is_out,
    bots=BOTS,
    referee=TetrisReferee,
    lens=TetrisLens(),
    keeping=KEEPING,
    idle_minutes=30,
    boards=(
        Board(board="tetris-versus", unit="wins"),
        Board(board="tetris-ranked", unit="rating"),
        Board(board="tetris-sprint", unit="ms"),
        Board(board="tetris-ultra", unit="points"),
        Board(board="tetris-marathon", unit="points"),
        Board(board="tetris-classic", unit="tenths"),
        Board(board="tetris-race", unit="tenths"),
    ),
)
TETRIS_1: Final = replace(TETRIS, version=1, start=partial(Match, rules=1))
VERSIONS: Final = (TETRIS_1, TETRIS)
