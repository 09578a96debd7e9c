"""`ludolog bots` and `ludolog tetris`."""

import json
import sys
from typing import Annotated, Final, Literal

import typer

from ludolog.cli.conventions import LOCAL, WRONG, AsJson, Url, group
from ludolog.runtime.fatal import Fatal

DEEPEST_PERFT: Final = 6

Pace = Annotated[float, typer.Option(min=0.1, max=8, help="Pieces a second.")]
Invite = Annotated[str | None, typer.Option(help="The server's invitation code.")]

bots = group("Bots that play real matches on a server.")
tetris = group("Tools for the Tetris engine.")


@bots.command("tetris")
def tetris_bots(
    url: Url = LOCAL,
    players: Annotated[int, typer.Option(min=1, max=10_000, help="How many bots.")] = 2,
    room_size: Annotated[int, typer.Option(min=2, max=100, help="Seats in each room.")] = 2,
    seconds: Annotated[float, typer.Option(min=0, max=86_400, help="How long to play.")] = 30,
    pps: Pace = 2.5,
    invite: Invite = None,
    as_json: AsJson = False,
) -> None:
    """Play versus matches through the gateway, and report whether any input was lost."""
    from ludolog.cli.loop import run_fast
    from ludolog.tetris.cli.bots import Plan, play

    tally = run_fast(play(Plan(url, players, room_size, seconds, pps, invite)))
    print(json.dumps(tally.as_json()) if as_json else tally)
    if tally.lost_inputs or tally.desyncs:
        raise typer.Exit(WRONG)


@bots.command()
def tournament(
    url: Url = LOCAL,
    players: Annotated[int, typer.Option(min=2, max=2000, help="How many bots.")] = 8,
    format_: Annotated[
        Literal["single", "double", "round-robin", "swiss", "arena", "heats"],
        typer.Option("--format", help="How they are paired."),
    ] = "single",
    invite: Invite = None,
    as_json: AsJson = False,
) -> None:
    """Rehearse a Tetris tournament through the gateway, in matches of about 10 seconds."""
    from ludolog.cli.loop import run_fast
    from ludolog.tetris.cli.tournament import in_words, rehearse

    played = run_fast(rehearse(url, players, format_, invite))
    print(json.dumps(played) if as_json else in_words(played))


@bots.command(context_settings={"allow_interspersed_args": False})
def tbp(
    program: Annotated[list[str], typer.Argument(help="The bot's program and its arguments.")],
    url: Url = LOCAL,
    join: Annotated[str | None, typer.Option(help="Take a seat by a room's link.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Take a seat in quick play.")] = False,
    against: Annotated[
        list[str] | None, typer.Option(help="Play a server's bot of this strength; repeatable.")
    ] = None,
    pps: Pace = 2,
    name: Annotated[str | None, typer.Option(help="The guest's name.")] = None,
    token: Annotated[
        str | None, typer.Option(envvar="LUDOLOG_TOKEN", help="Play as this account.")
    ] = None,
    invite: Invite = None,
    as_json: AsJson = False,
) -> None:
    """Seat a bot of the Tetris Bot Protocol for one game. By default it opens a room and waits."""
    from ludolog.cli.loop import run_fast
    from ludolog.tetris.bots.playing import BotError
    from ludolog.tetris.cli.tbp import Admittance, in_words, play_program

    if bool(join) + quick + bool(against) > 1:
        raise Fatal("Choose one of --join, --quick and --against.")
    entry = Admittance(url, token, name, invite, join, quick, against or ())
    try:
        played = run_fast(play_program(program, entry, pps))
    except BotError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(WRONG) from None
    print(json.dumps(played) if as_json else in_words(played["result"]))


@tetris.command()
def perft(
    queue: Annotated[str, typer.Argument(help="The pieces in order, such as IOLJSZT.")],
    depth: Annotated[int, typer.Option(min=0, max=DEEPEST_PERFT, help="How many to place.")],
) -> None:
    """Count the sequences of placements from an empty board."""
    from ludolog.tetris.engine.pieces import SHAPES
    from ludolog.tetris.perft import perft

    letters = [letter for letter in queue.upper() if letter not in " ,"]
    if strange := [letter for letter in letters if letter not in SHAPES]:
        raise Fatal(f"{strange[0]!r} is not a piece; the pieces are {SHAPES}.")
    if depth > len(letters):
        raise Fatal(f"Depth {depth} needs {depth} pieces, and the queue has {len(letters)}.")
    print(perft([SHAPES.index(letter) for letter in letters[:depth]]))
