"""`ludolog export`, `verify`, `replay` and `audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludolog.cli.conventions import (
    LOCAL,
    UNUSABLE,
    WRONG,
    AsJson,
    DataDir,
    Output,
    Url,
    data_folder,
    group,
)
from ludolog.runtime.fatal import Fatal

if TYPE_CHECKING:
    from ludolog.audit.keyring import Keyring

Export = Annotated[Path, typer.Argument(help="An export, or - for standard input.")]
OnlyGame = Annotated[str | None, typer.Option(help="Only this game.")]
Receipt = Annotated[
    Path | None, typer.Option(help="An earlier checkpoint, which history must extend.")
]

auditing = typer.Typer()
audit = group("The key that signs the ledger.")


@auditing.command()
def export(
    output: Output,
    url: Url = LOCAL,
    game: OnlyGame = None,
    tournament: Annotated[
        str | None, typer.Option(help="Only this tournament, with all its games.")
    ] = None,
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
        tournament=tournament,
        player=player,
        since=since,
        until=until,
        receipt=receipt,
    )


@auditing.command()
def verify(
    file: Export,
    key: Annotated[str | None, typer.Option(help="The server's key, which you trust.")] = None,
    receipt: Receipt = None,
    html: Annotated[Path | None, typer.Option(help="Also write a report to this file.")] = None,
    names: Annotated[
        Path | None, typer.Option(help="Names from `export --names`, to show in tournaments.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores; all by default.")] = None,
    lexicon: Annotated[
        list[Path] | None, typer.Option(help="A word list that games need; repeatable.")
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Check an export offline: the signed ledger, and every game played again."""
    from ludolog.cli.auditing.cores import Lexicons
    from ludolog.cli.auditing.verify import check

    lexicons = Lexicons(data_folder(data_dir), tuple(lexicon or ()))
    problems = check(
        file,
        key=key,
        receipt=receipt,
        html=html,
        names=names,
        jobs=jobs,
        lexicons=lexicons,
        as_json=as_json,
    ).problems
    if problems:
        raise typer.Exit(UNUSABLE if all(each.unchecked for each in problems) else WRONG)


@auditing.command()
def replay(
    file: Export,
    game: OnlyGame = None,
    step: Annotated[int | None, typer.Option(min=1, help="Stop after this step.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_xes: Annotated[
        bool, typer.Option("--xes", help="Print the firings of a game's net.")
    ] = False,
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
