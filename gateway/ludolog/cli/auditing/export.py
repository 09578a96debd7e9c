"""`ludolog export`."""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, Final

from ludolog.cli.addresses import server_url
from ludolog.cli.auditing import files, words
from ludolog.cli.loop import run_fast
from ludolog.client import Client
from ludolog.contracts.accounts import MOST_NAMES
from ludolog.log.export import ExportReader
from ludolog.log.frames import Damaged, Unreadable
from ludolog.log.record import decode
from ludolog.runtime.fatal import Fatal
from ludolog.sdk.errors import BadRecord

_PATIENCE_SECONDS: Final = 6


def download(
    url: str,
    token: str | None,
    output: Path,
    names: Path | None,
    *,
    game: str | None,
    player: str | None,
    since: str | None,
    until: str | None,
    receipt: Path | None,
) -> None:
    files.check_distinct(output, names, receipt)
    if "" in (game, player):
        raise Fatal("The id after --game or --player is empty.")
    filters = {"game": game, "player": player, "since": _time(since), "until": _time(until)}
    filters["extends"] = files.read_receipt(receipt).size if receipt else None
    run_fast(_download(server_url(url), token, filters, output, names))


async def _download(
    url: str,
    token: str | None,
    filters: dict[str, str | int | None],
    output: Path,
    names: Path | None,
) -> None:
    async with Client(url, token, _PATIENCE_SECONDS) as client:
        with files.replacing(output) as file:
            async for chunk in client.export(**filters):
                file.write(chunk)
            file.seek(0)
            games, players = _survey(file, with_players=names is not None)
        print(f"Wrote {words.count(games, 'game')} to {output}.", file=sys.stderr)
        if names:
            found: dict[str, str | None] = {}
            for start in range(0, len(players), MOST_NAMES):
                ids = ",".join(players[start : start + MOST_NAMES])
                found |= (await client.get("/players", ids=ids))["names"]
            with files.replacing(names) as file:
                file.write(json.dumps(found, ensure_ascii=False, indent=2).encode() + b"\n")


def _survey(file: BinaryIO, with_players: bool) -> tuple[int, list[str]]:
    """Read the download through, so that a broken one never replaces a good file."""
    games, players = 0, set[str]()
    try:
        for log in ExportReader(file).games():
            games += 1
            for data in log.records if with_players else ():
                players.update(actor for _, actor, _, _ in decode(data).steps if actor)
    except (Damaged, Unreadable, BadRecord) as error:
        raise Fatal(f"The server did not send a sound export. {error}") from None
    return games, sorted(players)


def _time(typed: str | None) -> int | None:
    if typed is None:
        return None
    try:
        time = datetime.fromisoformat(typed.strip())
    except ValueError:
        raise Fatal(f"{typed!r} is not a time such as 2026-03-01 or 2026-03-01T18:30Z.") from None
    return max(0, int(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1000))
