"""`ludolog bots tetris`: real clients that play real matches, and count what was lost."""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Final

from ludolog.client import Client
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal
from ludolog.tetris.cli.crowd import Bot, first_of, sign_up
from ludolog.tetris.cli.tally import Tally

_WHEN_FULL_SECONDS: Final = (2, 8)
_GRACE_SECONDS: Final = 90


@dataclass(frozen=True)
class Plan:
    url: str
    players: int
    room_size: int
    seconds: float
    pps: float
    invite: str | None = None


async def play(plan: Plan) -> Tally:
    tally = Tally()
    try:
        async with AsyncExitStack() as stack:
            clients = await sign_up(plan.url, plan.players, plan.invite, stack)
            stack.callback(asyncio.create_task(tally.own.measure()).cancel)
            deadline = time.monotonic() + plan.seconds
            async with asyncio.timeout(plan.seconds + _GRACE_SECONDS), asyncio.TaskGroup() as rooms:
                for first in range(0, plan.players, plan.room_size):
                    room = clients[first : first + plan.room_size]
                    rooms.create_task(_keep_playing(room, plan, deadline, tally))
    except* Refusal as refusals:
        raise Fatal(f"The bots cannot go on. {first_of(refusals)}") from None
    except* TimeoutError:
        raise Fatal(f"Some matches had not ended {_GRACE_SECONDS} s after the time.") from None
    return tally


async def _keep_playing(clients: list[Client], plan: Plan, deadline: float, tally: Tally) -> None:
    host, *guests = clients
    while True:
        try:
            # A bot left over by the division plays against one of the server's own.
            opened = await host.open_game(
                "tetris", capacity=max(2, len(clients)), bot=True, bots=[] if guests else ["hard"]
            )
        except Refusal as refusal:
            if refusal.code != "at_capacity":
                raise
            await asyncio.sleep(random.uniform(*_WHEN_FULL_SECONDS))
            if time.monotonic() >= deadline:
                return
            continue
        game, sent_at = opened["game_id"], dict[tuple[int, int], float]()
        for guest in guests:
            await guest.command(
                game, "join", invitation=opened["view"]["invitation"], ready=True, bot=True
            )
        await host.command(game, "ready")
        async with asyncio.TaskGroup() as seats:
            for client in clients:
                seats.create_task(Bot(client, plan.pps, deadline, tally, sent_at).play(game))
        tally.games.append(game)
        if time.monotonic() >= deadline:
            return
