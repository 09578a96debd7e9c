"""The commands. Each imports what it needs when it runs, so that none waits for the others."""

import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from ludolog.cli.conventions import UNUSABLE, WRONG, AsJson, DataDir, data_folder, group
from ludolog.cli.duplicate.commands import duplicate
from ludolog.cli.flags import with_settings
from ludolog.cli.operating.admin import admin
from ludolog.cli.petri.commands import petri
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.settings import Settings

if TYPE_CHECKING:
    from ludolog.audit.keyring import Keyring

DEEPEST_PERFT: Final = 6

Url = Annotated[str, typer.Option(envvar="LUDOLOG_URL", help="The server's address.")]
Export = Annotated[Path, typer.Argument(help="An export, or - for standard input.")]
OnlyGame = Annotated[str | None, typer.Option(help="Only this game.")]
Receipt = Annotated[
    Path | None, typer.Option(help="An earlier checkpoint, which history must extend.")
]
Pace = Annotated[float, typer.Option(min=0.1, max=8, help="Pieces a second.")]
Invite = Annotated[str | None, typer.Option(help="The server's invitation code.")]
_LOCAL: Final = "http://127.0.0.1:8080"


app = group("A game server whose every result can be replayed and checked.")
bots = group("Bots that play real matches on a server.")
tetris = group("Tools for the Tetris engine.")
audit = group("The key that signs the ledger.")
app.add_typer(admin, name="admin")
app.add_typer(audit, name="audit")
app.add_typer(bots, name="bots")
app.add_typer(duplicate, name="duplicate")
app.add_typer(petri, name="petri")
app.add_typer(tetris, name="tetris")


def _print_version(asked: bool) -> None:
    if asked:
        print(version("ludolog"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
@with_settings
def serve(settings: Settings) -> None:
    """Start NATS, the gateway and every service, and keep them running."""
    from ludolog.cli.serving.server import serve

    serve(settings)


@app.command()
@with_settings
def run(
    name: Annotated[str, typer.Argument(help="A service, or gateway.")], settings: Settings
) -> None:
    """Run one service, or the gateway."""
    from ludolog.cli.serving.process import run_process

    run_process(name, settings)


@app.command()
@with_settings
def doctor(settings: Settings, as_json: AsJson = False) -> None:
    """Check this machine, the settings, the data folder, and the server if it is running."""
    from ludolog.cli.operating.doctor.report import examine

    if not examine(settings, as_json):
        raise typer.Exit(WRONG)


@app.command()
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    url: Url = _LOCAL,
    game: OnlyGame = None,
    player: Annotated[str | None, typer.Option(help="Only the games of this player id.")] = None,
    since: Annotated[str | None, typer.Option(help="Ended at or after this time.")] = None,
    until: Annotated[str | None, typer.Option(help="Ended before this time.")] = None,
    names: Annotated[Path | None, typer.Option(help="Also write ids and names, as JSON.")] = None,
    receipt: Receipt = None,
    token: Annotated[
        str | None, typer.Option(envvar="LUDOLOG_TOKEN", help="For a private server.")
    ] = None,
) -> None:
    """Download the logs of games that have ended. Times are ISO 8601, in UTC unless they say."""
    from ludolog.cli.auditing.export import download

    download(
        url,
        token,
        output,
        names,
        game=game,
        player=player,
        since=since,
        until=until,
        receipt=receipt,
    )


@app.command()
def verify(
    file: Export,
    key: Annotated[str | None, typer.Option(help="The server's key, which you trust.")] = None,
    receipt: Receipt = None,
    html: Annotated[Path | None, typer.Option(help="Also write a report to this file.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores; all by default.")] = None,
    lexicon: Annotated[
        list[Path] | None, typer.Option(help="A word list that duplicate games need; repeatable.")
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Check an export offline: the signed ledger, and every game played again."""
    from ludolog.cli.auditing.cores import Lexicons
    from ludolog.cli.auditing.verify import check

    lexicons = Lexicons(data_folder(data_dir), tuple(lexicon or ()))
    problems = check(
        file, key=key, receipt=receipt, html=html, jobs=jobs, lexicons=lexicons, as_json=as_json
    ).problems
    if problems:
        raise typer.Exit(UNUSABLE if all(each.unchecked for each in problems) else WRONG)


@app.command()
def replay(
    file: Export,
    game: OnlyGame = None,
    step: Annotated[int | None, typer.Option(min=1, help="Stop after this step.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_xes: Annotated[bool, typer.Option("--xes", help="Print tower defense's firings.")] = False,
) -> None:
    """Print the events of the games in an export, in order, and then their boards."""
    from ludolog.cli.auditing.replay import Style, retell, write_xes

    if as_json + as_csv + as_xes > 1:
        raise Fatal("Choose one of --json, --csv and --xes.")
    if as_xes and step:
        raise Fatal("--xes takes whole games, so it cannot go with --step.")
    style: Style = "json" if as_json else "csv" if as_csv else "text"
    if not (write_xes(file, game) if as_xes else retell(file, game, style, step)):
        raise typer.Exit(WRONG)


@audit.command("rotate-key")
def rotate_key(data_dir: DataDir = None) -> None:
    """Add a new key. Checkpoints are signed by the old keys too, until those are retired."""
    _keyring(data_dir).rotate()
    print("Added a key. /api/v1/audit/key now gives it.")


@audit.command("retire-keys")
def retire_keys(data_dir: DataDir = None) -> None:
    """Remove every key but the newest."""
    print(f"Keys retired: {_keyring(data_dir).retire()}.")


def _keyring(data_dir: Path | None) -> "Keyring":
    from ludolog.audit.keyring import Keyring

    return Keyring(data_folder(data_dir))


@bots.command("tetris")
def tetris_bots(
    url: Url = _LOCAL,
    players: Annotated[int, typer.Option(min=1, max=10_000, help="How many bots.")] = 2,
    room_size: Annotated[int, typer.Option(min=2, max=100, help="Seats in each room.")] = 2,
    seconds: Annotated[float, typer.Option(min=0, max=86_400, help="How long to play.")] = 30,
    pps: Pace = 2.5,
    invite: Invite = None,
    as_json: AsJson = False,
) -> None:
    """Play versus matches through the gateway, and report whether any input was lost."""
    from ludolog.cli.bots import Plan, play
    from ludolog.cli.loop import run_fast

    tally = run_fast(play(Plan(url, players, room_size, seconds, pps, invite)))
    print(json.dumps(tally.as_json()) if as_json else tally)
    if tally.lost_inputs or tally.desyncs:
        raise typer.Exit(WRONG)


@bots.command(context_settings={"allow_interspersed_args": False})
def tbp(
    program: Annotated[list[str], typer.Argument(help="The bot's program and its arguments.")],
    url: Url = _LOCAL,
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
    from ludolog.bots import BotError
    from ludolog.cli.loop import run_fast
    from ludolog.cli.tbp import Entry, in_words, play_program

    if bool(join) + quick + bool(against) > 1:
        raise Fatal("Choose one of --join, --quick and --against.")
    entry = Entry(url, token, name, invite, join, quick, against or ())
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


def main() -> None:
    try:
        app(prog_name="ludolog")
    except (Fatal, Refusal) as error:
        print(error, file=sys.stderr)
        sys.exit(UNUSABLE)
