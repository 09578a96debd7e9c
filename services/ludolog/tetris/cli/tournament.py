"""`ludolog bots tournament`: real clients that enter a tournament and play it out."""

import asyncio
import random
import sys
import time
from contextlib import AsyncExitStack, suppress
from typing import Any, Final

from ludolog.client import Client
from ludolog.contracts.ids import random_id
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal
from ludolog.tetris.cli.crowd import Bot, first_of, sign_up
from ludolog.tetris.cli.tally import Tally

Json = dict[str, Any]

ARENA_SECONDS: Final = 40
_PPS: Final = 2.5
_RESIGNING_SECONDS: Final = (7, 9)
_LOOK_SECONDS: Final = 0.3
_STALLED_SECONDS: Final = 600
_PASSING: Final = ("unavailable", "too_frequent", "at_capacity")


async def rehearse(url: str, players: int, format_: str, invite: str | None) -> Json:
    try:
        async with AsyncExitStack() as stack:
            clients = await sign_up(url, players, invite, stack)
            rehearsal = await announce(clients, format_)
            print(f"Watch it at {clients[0].url}/#/tournament/{rehearsal.id}", file=sys.stderr)
            await rehearsal.play()
    except* Refusal as refusals:
        raise Fatal(f"The bots cannot go on. {first_of(refusals)}") from None
    except* TimeoutError:
        raise Fatal(f"The tournament has not moved for {_STALLED_SECONDS} s.") from None
    return rehearsal.report()


async def announce(clients: list[Client], format_: str) -> "Rehearsal":
    """The first bot organises it. By invitation, it stays out of the server's lists."""
    organiser = clients[0]
    terms = {
        "game": "tetris",
        "stages": [{"format": format_, "seconds": ARENA_SECONDS}],
        "starts_at": time.time_ns() // 1_000_000 + 6 * 3_600_000,
        "capacity": len(clients),
        "by_invitation": True,
        "appeal_seconds": 0,
    }
    body = {"name": "Rehearsal", "terms": terms, "id": random_id()}
    rehearsal = Rehearsal((await organiser.post("/tournaments", body))["tournament_id"], clients)
    invitation = await organiser.get(f"/tournaments/{rehearsal.id}/invitation")
    for client in clients:
        await rehearsal.command(client, "enter", bot=True, **invitation)
    await rehearsal.command(organiser, "start")
    return rehearsal


class Rehearsal:
    def __init__(self, id_: str, clients: list[Client]) -> None:
        self.id = id_
        self.games: dict[str, asyncio.Task[None]] = {}
        """Those that the bots were sent to."""
        self._reader = clients[0]
        self._clients = {client.player_id: client for client in clients}
        self._bulletin: Json = {"revision": 0, "status": "scheduled"}
        self._matches: dict[str, Json] = {}

    async def command(self, client: Client, kind: str, **fields: object) -> None:
        body = {"id": random_id(), "type": kind, **fields}
        await client.post(f"/tournaments/{self.id}/commands", body)

    def _player(self, entrant: int) -> Any:
        return self._bulletin["entrants"][entrant]["player"]

    async def play(self) -> None:
        games = self.games
        async with asyncio.timeout(None) as patience, asyncio.TaskGroup() as group:
            while self._bulletin["status"] not in ("finished", "cancelled"):
                if await self._catch_up():
                    patience.reschedule(asyncio.get_running_loop().time() + _STALLED_SECONDS)
                for match in self._matches.values():
                    if match["game"] and match["game"] not in games:
                        games[match["game"]] = group.create_task(self._play_match(match))
                await asyncio.sleep(_LOOK_SECONDS)
            for task in games.values():
                task.cancel()
        if self._bulletin["status"] == "cancelled":
            raise Refusal("game_over", "The tournament was cancelled.")

    async def _catch_up(self) -> bool:
        """Whether anything has changed. An outage is waited out, as a page does."""
        revision = self._bulletin["revision"]
        try:
            changes = await self._reader.get(f"/tournaments/{self.id}", after=revision)
        except Refusal as refusal:
            if refusal.code not in _PASSING:
                raise
            return False
        if changes["revision"] <= revision:
            return False
        known = self._matches if changes["since"] else {}
        self._matches = known | {match["id"]: match for match in changes["matches"]}
        self._bulletin |= changes
        return True

    async def _play_match(self, match: Json) -> None:
        """They give up one after the other, so that the last one wins."""
        clients = [self._clients[self._player(entrant)] for entrant in match["players"]]
        random.shuffle(clients)
        resigns_at = time.monotonic() + random.uniform(*_RESIGNING_SECONDS)
        async with asyncio.TaskGroup() as seats:
            for number, client in enumerate(clients):
                deadline = resigns_at + (number if client is not clients[-1] else 600)
                seats.create_task(_play_seat(client, match["game"], deadline))

    def report(self) -> Json:
        return {
            "tournament_id": self.id,
            "games": [game for match in self._matches.values() for game in match["games"]],
            "standings": [
                {"player_id": self._player(entrant), "place": place}
                for entrant, place in self._bulletin["standings"]
            ],
        }


async def _play_seat(client: Client, game: str, deadline: float) -> None:
    bot = Bot(client, _PPS, deadline, Tally(), {})
    async with asyncio.TaskGroup() as group:
        readying = group.create_task(_stay_ready(client, game, bot))
        await bot.play(game)
        readying.cancel()


async def _stay_ready(client: Client, game: str, bot: Bot) -> None:
    """A player who is cut off while they wait is no longer ready when they come back."""
    while True:
        if bot.is_awaited:
            with suppress(Refusal):
                await client.command(game, "ready")
        await asyncio.sleep(_LOOK_SECONDS)


def in_words(played: Json) -> str:
    places = (f"{each['place']}. {each['player_id']}" for each in played["standings"])
    return "\n".join([f"{played['tournament_id']}, games: {len(played['games'])}", *places])
