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
NamesFile = Annotated[
    Path | None, typer.Option(help="Names from `export --names`, to show beside ids.")
]
LinkUrl = Annotated[
    str | None, typer.Option(envvar="LUDOLOG_URL", help="The server's address, for links.")
]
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
    evidence: Annotated[
        list[Path] | None, typer.Option(help="What a player's browser saved; repeatable.")
    ] = None,
    witness: Annotated[
        list[str] | None, typer.Option(help="The key of a witness that you trust; repeatable.")
    ] = None,
    quorum: Annotated[
        int | None, typer.Option(min=1, help="How many must have seen each game; all by default.")
    ] = None,
    require_signatures: Annotated[
        bool, typer.Option("--require-signatures", help="An unsigned command is a problem.")
    ] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a report to this file.")] = None,
    names: NamesFile = None,
    url: LinkUrl = None,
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
    grade = check(
        file,
        key=key,
        receipt=receipt,
        evidence=evidence or (),
        witnesses=witness or (),
        quorum=quorum,
        require_signatures=require_signatures,
        html=html,
        names=names,
        url=url,
        jobs=jobs,
        lexicons=lexicons,
        as_json=as_json,
    ).grade
    if grade in ("failed", "disputed", "incomplete"):
        raise typer.Exit(WRONG if grade == "failed" else UNUSABLE)


@auditing.command()
def replay(
    file: Export,
    moment: Annotated[
        str | None, typer.Argument(help="Stop at this moment: GAME@STEP, or a link to it.")
    ] = None,
    game: OnlyGame = None,
    step: Annotated[int | None, typer.Option(min=1, help="Stop after this step.")] = None,
    names: NamesFile = None,
    url: LinkUrl = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_xes: Annotated[
        bool, typer.Option("--xes", help="Print the firings of a game's net.")
    ] = False,
) -> None:
    """Print the events of the games in an export, in order, and then their boards."""
    from ludolog.cli.addresses import server_url
    from ludolog.cli.auditing.files import read_names
    from ludolog.cli.auditing.labels import Labels
    from ludolog.cli.auditing.moments import read_moment
    from ludolog.cli.auditing.replay import Style, retell, write_xes

    if moment is not None:
        if game or step:
            raise Fatal("Give either a moment, or --game and --step.")
        game, step, linked = read_moment(moment)
        url = linked or url
    labels = Labels(read_names(names) if names else {}, server_url(url) if url else None)
    if as_json + as_csv + as_xes > 1:
        raise Fatal("Choose one of --json, --csv and --xes.")
    if as_xes and step:
        raise Fatal("--xes takes whole games, so it cannot go with --step or a moment.")
    style: Style = "json" if as_json else "csv" if as_csv else "text"
    must_reach = moment is not None
    if not (
        write_xes(file, game) if as_xes else retell(file, game, style, step, labels, must_reach)
    ):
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
