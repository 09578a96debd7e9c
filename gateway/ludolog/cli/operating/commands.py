"""`ludolog doctor`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ludolog.cli.conventions import WRONG, AsJson, DataDir, NatsUrl, Output, data_folder
from ludolog.cli.flags import with_settings
from ludolog.runtime.settings import Settings

operating = typer.Typer()


@operating.command()
@with_settings
def doctor(settings: Settings, as_json: AsJson = False) -> None:
    """Check this machine, the settings, the data folder, and the server if it is running."""
    from ludolog.cli.operating.doctor.report import examine

    if not examine(settings, as_json):
        raise typer.Exit(WRONG)


@operating.command()
def backup(output: Output, data_dir: DataDir = None, nats_url: NatsUrl = None) -> None:
    """Copy a running server's games, accounts, nets, lexicons and key into one file."""
    from ludolog.cli.operating.access import on_server
    from ludolog.cli.operating.backups.taking import back_up

    folder = data_folder(data_dir)
    checkpoint = on_server(folder, nats_url, lambda bus: back_up(bus, folder, output))
    print(f"Wrote {output}, with {checkpoint.size:,} leaves of {checkpoint.origin}.")
    print("It holds the audit key and the seeds of running games, so keep it secret.")


@operating.command()
@with_settings
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], settings: Settings) -> None:
    """Restore a backup into an empty data folder. The ledger gets a new origin, and says why."""
    from ludolog.cli.auditing.words import count, moment
    from ludolog.cli.operating.backups.restoring import restore

    taken, cited, unranked = restore(file, settings)
    print(f"Restored the backup of {moment(taken)} into {settings.data_dir}.")
    print(f"The ledger has a new origin, which cites {cited.size:,} leaves of {cited.origin}.")
    if unranked:
        print(f"{count(len(unranked), 'game')} had not ended, and can go on unranked.")
