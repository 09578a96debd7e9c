"""`ludolog bots tetris`: real clients that play real matches, and count what was lost."""

import asyncio
import random
import secrets
import time
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from typing import Any, Final

from ludolog.cli.addresses import server_url
from ludolog.client import Client, GameSocket
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import PlayerId, Refusal, plain
from ludolog.tetris.cli.tally import Tally
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.player import Player

_SIGN_UPS_AT_ONCE: Final = 8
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
            clients = await _sign_up(plan, stack)
            stack.callback(asyncio.create_task(tally.own.measure()).cancel)
            deadline = time.monotonic() + plan.seconds
            async with asyncio.timeout(plan.seconds + _GRACE_SECONDS), asyncio.TaskGroup() as rooms:
                for first in range(0, plan.players, plan.room_size):
                    room = clients[first : first + plan.room_size]
                    rooms.create_task(_keep_playing(room, plan, deadline, tally))
    except* Refusal as refusals:
        raise Fatal(f"The bots cannot go on. {_first(refusals)}") from None
    except* TimeoutError:
        raise Fatal(f"Some matches had not ended {_GRACE_SECONDS} s after the time.") from None
    return tally


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def _sign_up(plan: Plan, stack: AsyncExitStack) -> list[Client]:
    url, team = server_url(plan.url), secrets.token_hex(4)
    turns = asyncio.Semaphore(_SIGN_UPS_AT_ONCE)
    clients = [await stack.enter_async_context(Client(url)) for _ in range(plan.players)]

    async def sign_up(number: int, client: Client) -> None:
        async with turns:
            await client.guest(f"Bot {team} {number}", plan.invite)

    async with asyncio.TaskGroup() as group:
        for number, client in enumerate(clients, 1):
            group.create_task(sign_up(number, client))
    return clients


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
                seats.create_task(_Bot(client, plan, deadline, tally, sent_at).play(game))
        tally.games.append(game)
        if time.monotonic() >= deadline:
            return


class _Bot:
    def __init__(
        self,
        client: Client,
        plan: Plan,
        deadline: float,
        tally: Tally,
        sent_at: dict[tuple[int, int], float],
    ) -> None:
        """`sent_at` is shared by a room's bots: when each seat sent the batch up to each frame."""
        self._client = client
        self._deadline = deadline
        self._tally = tally
        self._sent_at = sent_at
        self._pilot = Pilot(Style(plan.pps))
        self._player = Player(PlayerId(client.player_id or ""), self._pilot)

    async def play(self, game: str) -> None:
        player, socket = self._player, self._client.watch(game)
        async with asyncio.TaskGroup() as group, aclosing(socket.messages()) as messages:
            hands = group.create_task(self._press_keys(socket))
            async for message in messages:
                self._time_rivals(message)
                player.hear(message, now_ms())
                if player.wants_snapshot:
                    player.wants_snapshot = False
                    await socket.ask_for_snapshot()
            hands.cancel()
        # The last snapshot is itself durable, so it confirms all that it holds.
        final = 0 if player.seat is None else player.match.seats[player.seat].keys
        self._tally.inputs += max(final, player.confirmed_keys)
        self._tally.lost_inputs += max(0, player.confirmed_keys - final)
        self._tally.desyncs += player.desyncs

    async def _press_keys(self, socket: GameSocket) -> None:
        player = self._player
        while True:
            self._pilot.resigned = time.monotonic() >= self._deadline
            for batch in player.play(now_ms()):
                self._sent_at[batch.seat, batch.end] = time.monotonic()
                await socket.send(plain(batch))
            await asyncio.sleep(player.wait_ms(now_ms()) / 1000)

    def _time_rivals(self, message: dict[str, Any]) -> None:
        for event in message.get("events", ()):
            of_rival = event["type"] == "keys_played" and event["seat"] != self._player.seat
            if of_rival and (sent_at := self._sent_at.get((event["seat"], event["end"]))):
                self._tally.delays.add(time.monotonic() - sent_at)
