"""`ludolog monitor` and `verify-fork`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ludolog.cli.conventions import LOCAL, WRONG, AsJson, DataDir, Url, data_folder
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.leaves import ORIGIN_PATTERN
from ludolog.runtime.fatal import Fatal

monitoring = typer.Typer()


@monitoring.command()
def monitor(
    key: Annotated[str, typer.Option(help="The server's key, which you trust.")],
    state: Annotated[Path, typer.Option(help="The folder for receipts and evidence.")],
    url: Url = LOCAL,
    once: Annotated[bool, typer.Option("--once", help="Look once, and end.")] = False,
    every: Annotated[
        float, typer.Option(min=0.1, max=86_400, help="Seconds between two looks.")
    ] = 10,
    player: Annotated[
        list[str] | None, typer.Option(help="Report each new key of this player id; repeatable.")
    ] = None,
    dismiss: Annotated[
        bool, typer.Option("--dismiss", help="Set aside what earlier runs found, and go on.")
    ] = False,
    token: Annotated[
        str | None, typer.Option(envvar="LUDOLOG_TOKEN", help="For a private server.")
    ] = None,
    lexicon: Annotated[
        list[Path] | None, typer.Option(help="A word list that games need; repeatable.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores; all by default.")] = None,
    witness_port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Also be its witness, on this port.")
    ] = None,
    witness_host: Annotated[
        str | None, typer.Option(help="The address to listen on; 127.0.0.1 by default.")
    ] = None,
    witness_name: Annotated[
        str | None, typer.Option(help="The name of a new witness, such as club.example.")
    ] = None,
    witness_url: Annotated[
        str | None, typer.Option(help="The witness's address, if a proxy stands in front.")
    ] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Follow a server from outside: keep its receipts, and verify each new game."""
    from ludolog.cli.addresses import server_url
    from ludolog.cli.auditing.cores import Lexicons
    from ludolog.cli.auditing.files import read_key, reading
    from ludolog.cli.monitoring.remote import Remote
    from ludolog.cli.monitoring.running import Watch, Witnessing, run

    witnessing = None
    if witness_port is not None:
        if once:
            raise Fatal("A witness must keep running, so --witness-port cannot go with --once.")
        if witness_name is not None and not re.fullmatch(ORIGIN_PATTERN, witness_name):
            raise Fatal("A witness's name has 1 to 200 characters of ASCII, and no space or +.")
        public = server_url(witness_url) if witness_url else None
        witnessing = Witnessing(witness_host or "127.0.0.1", witness_port, witness_name, public)
    elif witness_host or witness_name or witness_url:
        raise Fatal("Give --witness-port too, for the monitor to be a witness.")
    for path in lexicon or ():
        with reading(path):
            pass  # Or a mistyped name would stop the monitor weeks later, at the first such game.
    watch = Watch(
        Remote(server_url(url), token),
        read_key(key),
        list(dict.fromkeys(map(_player_id, player or ()))),
        Lexicons(data_folder(data_dir), tuple(lexicon or ())),
        jobs,
        None if once else every,
        witnessing,
        as_json,
    )
    raise typer.Exit(run(state.expanduser(), watch, dismiss))


def _player_id(typed: str) -> PlayerId:
    if not (found := re.search(rf"(?:^|/)({PLAYER_PATTERN})/?$", typed.strip())):
        raise Fatal(f"{typed!r} is not a player's id, which is the end of their page's address.")
    return PlayerId(found[1])


@monitoring.command("verify-fork")
def verify_fork(
    file: Annotated[Path, typer.Argument(help="A monitor's fork.json.")],
    key: Annotated[list[str], typer.Option(help="The server's key; repeat it if it has changed.")],
) -> None:
    """Check offline the proof that a server has signed two histories."""
    from ludolog.audit.forks import ForkProof
    from ludolog.cli.auditing.files import read_key
    from ludolog.cli.monitoring.folder import read_json

    keys = list(map(read_key, key))
    if (proof := read_json(file / "fork.json" if file.is_dir() else file, ForkProof)) is None:
        raise Fatal(f"There is no proof of a fork at {file}.")
    try:
        shorter, longer = proof.check(keys)
    except ValueError as error:
        print(f"NOT PROVEN: {error}.")
        raise typer.Exit(WRONG) from None
    print(
        f"PROVEN: the holder of this key has signed two histories of {shorter.origin}, of"
        f" {shorter.size:,} and {longer.size:,} leaves, and neither extends the other."
    )
