"""`ludolog bots tbp`: finds a seat for a program that speaks the Tetris Bot Protocol."""

import secrets
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from ludolog.cli.addresses import server_url
from ludolog.client import Client
from ludolog.tetris.bots.playing import play
from ludolog.tetris.bots.tbp.adapter import Adapter
from ludolog.tetris.bots.tbp.program import running


class Admittance(NamedTuple):
    url: str
    token: str | None
    name: str | None
    invite: str | None
    link: str | None
    quick: bool
    against: Sequence[str]


async def play_program(command: Sequence[str], entry: Admittance, pps: float) -> dict[str, Any]:
    url = server_url(entry.link if entry.link and "#" in entry.link else entry.url)
    async with running(command) as program, Client(url, entry.token, promise=True) as client:
        if not entry.token:
            await client.guest(entry.name or f"Bot {secrets.token_hex(4)}", entry.invite)
        game = (await _take_seat(client, entry))["game_id"]
        return {"game_id": game, "result": await play(client, game, Adapter(program).choose, pps)}


async def _take_seat(client: Client, entry: Admittance) -> dict[str, Any]:
    if entry.link:
        game = await client.join(entry.link, ready=True, bot=True)
    elif entry.quick:
        game = await client.queue("tetris-quick", bot=True)
    else:
        seats = max(2, len(entry.against) + 1)
        game = await client.open_game(
            "tetris", capacity=seats, bots=list(entry.against), ready=True, bot=True
        )
    link = f"{client.url}/#/game/{game['game_id']}"
    if invitation := game["view"]["invitation"]:
        link += f"/join/{invitation}"
    has_rivals = entry.link or entry.quick or entry.against
    print(f"{'Watch' if has_rivals else 'Play against it'} at {link}", file=sys.stderr)
    return game


def in_words(result: dict[str, Any] | None) -> str:
    if result is None:
        return "The game was abandoned."
    stats = result["stats"]
    return (
        f"place: {result['place']}, pieces: {stats['pieces']}, "
        f"rows: {stats['rows']}, attack: {stats['attack']}"
    )
