"""Real clients for the commands of `ludolog bots`: signing up, and playing one game."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack, aclosing
from typing import Any, Final

from ludolog.cli.addresses import server_url
from ludolog.client import Client, GameSocket
from ludolog.runtime.clock import now_ms
from ludolog.sdk import PlayerId, plain
from ludolog.tetris.cli.tally import Tally
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.player import Player

_SIGN_UPS_AT_ONCE: Final = 8


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def sign_up(url: str, count: int, invite: str | None, stack: AsyncExitStack) -> list[Client]:
    url, team = server_url(url), secrets.token_hex(4)
    turns = asyncio.Semaphore(_SIGN_UPS_AT_ONCE)
    clients = [await stack.enter_async_context(Client(url, promise=True)) for _ in range(count)]

    async def name(number: int, client: Client) -> None:
        async with turns:
            await client.guest(f"Bot {team} {number}", invite)

    async with asyncio.TaskGroup() as group:
        for number, client in enumerate(clients, 1):
            group.create_task(name(number, client))
    return clients


class Bot:
    def __init__(
        self,
        client: Client,
        pps: float,
        deadline: float,
        tally: Tally,
        sent_at: dict[tuple[int, int], float],
    ) -> None:
        """`sent_at` is shared by a room's bots: when each seat sent the batch up to each frame."""
        self._client = client
        self._deadline = deadline
        self._tally = tally
        self._sent_at = sent_at
        self._pilot = Pilot(Style(pps))
        self._player = Player(PlayerId(client.player_id or ""), self._pilot)

    @property
    def is_awaited(self) -> bool:
        """Whether its game waits for it to say that it is ready."""
        match, seat = self._player.match, self._player.seat
        return seat is not None and match.status == "waiting" and not match.seats[seat].ready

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
