"""Tetris as the host, the verifier and the replay know it.

Logs name their rules version, and must verify for ever. A change to what any accepted command
leads to is therefore a new version beside this one, never an edit.

The versions share their code, and differ only where it reads `Match.rules`. Version 2 gives no win
over someone who never played (results.py) and no place that was not won (places.py). It also takes
the command `interrupt`, and an `occupant` in place of a seat. Version 3 takes what `check_version`
guards, has more figures in a result, and lets a host go on filling a room while ready.
"""

from dataclasses import replace
from functools import partial
from typing import Final

from ludolog.sdk import Context, Rules, seats
from ludolog.sdk.capabilities import MixedSeed, Narration, Participation, Timers
from ludolog.tetris import attacks, play, seating
from ludolog.tetris.contracts import commands
from ludolog.tetris.contracts.commands import TetrisCommand
from ludolog.tetris.contracts.events import TetrisEvent
from ludolog.tetris.interest import LargeRooms
from ludolog.tetris.load import BOT_LOAD
from ludolog.tetris.match import Match, evolve
from ludolog.tetris.matchmaking import SEATING
from ludolog.tetris.referee import TetrisReferee
from ludolog.tetris.seating import Events
from ludolog.tetris.snapshots import SNAPSHOTS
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
        case commands.Convene():
            return seating.convene(match, command, context.now)
        case commands.Admit():
            return seating.admit(match, command.seat, context.now)
        case seats.Govern() | seats.CallOff():
            return iter([match.obey(command)])
        case seats.Dismiss():
            return seating.unseat(match, match.seat_to_dismiss(command.player), context.now)
        case seats.StandDown():
            return seating.stand_down(match, command.seat)
        case commands.Join():
            return seating.join(match, command, context)
        case commands.SetReady():
            return seating.set_ready(match, command, context)
        case commands.SetTeam():
            return seating.set_team(match, command, context)
        case commands.SetHandicap():
            return seating.set_handicap(match, command, context)
        case seats.Start():
            return seating.start(match, context)
        case commands.AddBot():
            return seating.add_bots(match, command, context)
        case seats.RemovePlayer():
            return seating.remove_player(match, command.player, context)
        case commands.RemoveBot():
            return seating.remove_bot(match, command, context)
        case seats.Leave() if match.status == "waiting":
            return seating.unseat(match, match.own_seat(context.actor), context.now)
        case seats.Leave():
            return play.give_up(match, context)
        case commands.Pause():
            return play.stop_clock(match, "paused", context)
        case commands.Interrupt():
            seating.check_version(match, 2, "interrupt")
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
        case seats.Unseat():
            return seating.clear(match, match.evict(command.seat, context.now), context.now)


TETRIS: Final = Rules(
    version=3,
    commands=TetrisCommand,
    events=TetrisEvent,
    start=partial(Match, rules=3),
    decide=decide,
    evolve=evolve,
    view=view,
    summary=summary,
    capabilities=(
        Timers(TetrisReferee),
        Participation(lambda match: match.host, lambda match: match.barred, clock_runs, is_out),
        Narration(picture, narrate),
        MixedSeed(lambda match: match.status == "waiting"),
        LargeRooms(),
        BOT_LOAD,
        SEATING,
        SNAPSHOTS,
    ),
)
TETRIS_1, TETRIS_2 = (replace(TETRIS, version=n, start=partial(Match, rules=n)) for n in (1, 2))
VERSIONS: Final = (TETRIS_1, TETRIS_2, TETRIS)
