"""`ludolog export`."""

import json
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, Final

from ludolog.cli.addresses import server_url
from ludolog.cli.auditing import files, words
from ludolog.cli.loop import run_fast
from ludolog.client import Client
from ludolog.contracts.accounts import MOST_NAMES
from ludolog.contracts.ids import TOURNAMENT, kind_of
from ludolog.log.export import ExportReader
from ludolog.log.frames import Damaged, Unreadable
from ludolog.log.record import Record, decode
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
    tournament: str | None,
    player: str | None,
    since: str | None,
    until: str | None,
    receipt: Path | None,
) -> None:
    files.check_distinct(output, names, receipt)
    if "" in (game, player):
        raise Fatal("The id after --game or --player is empty.")
    if tournament == "":
        raise Fatal("The id after --tournament is empty.")
    filters = {"game": game, "player": player, "since": _time(since), "until": _time(until)}
    filters["tournament"] = tournament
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
            contents, players = _survey(file, with_players=names is not None)
        print(f"Wrote {contents} to {output}.", file=sys.stderr)
        if names:
            found: dict[str, str | None] = {}
            for start in range(0, len(players), MOST_NAMES):
                ids = ",".join(players[start : start + MOST_NAMES])
                found |= (await client.get("/players", ids=ids))["names"]
            with files.replacing(names) as file:
                file.write(json.dumps(found, ensure_ascii=False, indent=2).encode() + b"\n")


def _survey(file: BinaryIO, with_players: bool) -> tuple[str, list[str]]:
    """Read the download through, so that a broken one never replaces a good file."""
    games, tournaments, players = 0, 0, set[str]()
    try:
        for log in ExportReader(file).games():
            is_tournament = kind_of(log.game) == TOURNAMENT
            games, tournaments = games + (not is_tournament), tournaments + is_tournament
            for data in log.records if with_players else ():
                players.update(filter(None, _named(decode(data))))
    except (Damaged, Unreadable, BadRecord) as error:
        raise Fatal(f"The server did not send a sound export. {error}") from None
    also = f" and {words.count(tournaments, 'tournament')}" if tournaments else ""
    return words.count(games, "game") + also, sorted(players)


def _named(record: Record) -> Iterator[str | None]:
    """Someone may have a seat, or be made an organiser, and never act."""
    yield from (each.player_id for each in (record.summary.players if record.summary else ()))
    for _, actor, command, _ in record.steps:
        yield actor
        if kind_of(record.game) == TOURNAMENT and command["type"] == "appoint":
            yield command["player"]


def _time(typed: str | None) -> int | None:
    if typed is None:
        return None
    try:
        time = datetime.fromisoformat(typed.strip())
    except ValueError:
        raise Fatal(f"{typed!r} is not a time such as 2026-03-01 or 2026-03-01T18:30Z.") from None
    return max(0, int(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1000))
