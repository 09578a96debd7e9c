"""`ludolog export`."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, Final

from ludolog.cli.addresses import server_url
from ludolog.cli.loop import run_fast
from ludolog.client import Client
from ludolog.contracts.accounts import MOST_NAMES
from ludolog.eventlog.export import Damaged, ExportReader, Unreadable
from ludolog.eventlog.record import BadRecord, decode
from ludolog.runtime.fatal import Fatal, reason

_PATIENCE_SECONDS: Final = 6


def download(
    url: str,
    output: Path,
    names: Path | None,
    *,
    game: str | None,
    player: str | None,
    since: str | None,
    until: str | None,
) -> None:
    filters = {"game": game, "player": player, "since": _time(since), "until": _time(until)}
    if names and names.resolve() == output.resolve():
        raise Fatal("The names need a file of their own.")
    run_fast(_download(server_url(url), filters, output, names))


async def _download(
    url: str, filters: dict[str, str | int | None], output: Path, names: Path | None
) -> None:
    async with Client(url, patience=_PATIENCE_SECONDS) as client:
        with _replacing(output) as file:
            async for chunk in client.export(**filters):
                file.write(chunk)
            file.seek(0)
            games, players = _survey(file, with_players=names is not None)
        print(f"Wrote {games} game{'s' * (games != 1)} to {output}.", file=sys.stderr)
        if names:
            found: dict[str, str | None] = {}
            for start in range(0, len(players), MOST_NAMES):
                ids = ",".join(players[start : start + MOST_NAMES])
                found |= (await client.get("/players", ids=ids))["names"]
            with _replacing(names) as file:
                file.write(json.dumps(found, ensure_ascii=False, indent=2).encode() + b"\n")


def _survey(file: BinaryIO, with_players: bool) -> tuple[int, list[str]]:
    """Read the download through, so that a broken one never replaces a good file."""
    games, players = 0, set[str]()
    try:
        for exported in ExportReader(file).games():
            games += 1
            for data in exported.records if with_players else ():
                players.update(actor for _, actor, _, _ in decode(data).steps if actor)
    except (Damaged, Unreadable, BadRecord) as error:
        raise Fatal(f"The server did not send a sound export. {error}") from None
    return games, sorted(players)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    if path.exists() and not path.is_file():
        raise Fatal(f"Cannot write {path}: it is not an ordinary file.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".ludolog-") as folder:
            with (draft := Path(folder, "draft")).open("w+b") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise Fatal(f"Cannot write {path}: {reason(error)}.") from None


def _time(typed: str | None) -> int | None:
    if typed is None:
        return None
    try:
        time = datetime.fromisoformat(typed.strip())
    except ValueError:
        raise Fatal(f"{typed!r} is not a time such as 2026-03-01 or 2026-03-01T18:30Z.") from None
    return max(0, int(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1000))
