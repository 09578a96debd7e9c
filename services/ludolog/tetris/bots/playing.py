"""One bot's game, from the waiting room to the result."""

import asyncio
import contextlib
import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Final

from ludolog.client import Client, GameSocket, Refusal
from ludolog.runtime.clock import now_ms
from ludolog.runtime.tasks import cancel
from ludolog.sdk import PlayerId, malformed, plain
from ludolog.tetris.bots.hands import Hands
from ludolog.tetris.bots.position import Move, Position
from ludolog.tetris.engine.modes import CLASSIC_MODES
from ludolog.tetris.player import Player

Choose = Callable[[Position], Move | Awaitable[Move]]

SLOWEST: Final = 0.1
FASTEST: Final = 8
THINK_SECONDS: Final = 5
_LEAVE_SECONDS: Final = 2


class BotError(Exception):
    """The bot cannot go on, by its own fault."""


async def play(
    client: Client, game_id: str, choose: Choose, pps: float = 2
) -> dict[str, Any] | None:
    """Play the client's seat to the end. Returns its result, or None if the game was abandoned."""
    if not SLOWEST <= pps <= FASTEST:
        raise ValueError(f"pps must be from {SLOWEST} to {FASTEST}.")
    if (account := (await client.get("/server"))["you"]) is None:
        raise Refusal("signed_out", "Sign in first.")
    hands, socket = Hands(pps), client.watch(game_id)
    player = Player(PlayerId(account["player_id"]), hands)
    hearing = asyncio.create_task(_hear(socket, player, account["player_id"]))
    pressing = asyncio.create_task(_press(socket, player, hands, choose))
    try:
        done, _ = await asyncio.wait([hearing, pressing], return_when=asyncio.FIRST_COMPLETED)
        return done.pop().result()
    except BaseException:
        # The others should not have to wait for a bot that will not come back.
        with contextlib.suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_LEAVE_SECONDS):
                await client.command(game_id, "leave")
        raise
    finally:
        await cancel(hearing, pressing)


async def _hear(socket: GameSocket, player: Player, player_id: str) -> dict[str, Any] | None:
    result = None
    async with contextlib.aclosing(socket.messages()) as messages:
        async for message in messages:
            if message["type"] == "snapshot":
                result = _own_result(message["view"], player_id)
            player.hear(message, now_ms())
            if player.wants_snapshot:
                player.wants_snapshot = False
                await socket.ask_for_snapshot()
    return result


def _own_result(view: dict[str, Any], player_id: str) -> dict[str, Any] | None:
    if "clock" not in view or view["mode"] in CLASSIC_MODES:
        raise malformed("Bots play Modern Tetris: versus, sprint, ultra or marathon.")
    seated = [seat["player"] for seat in view["seats"]]
    if player_id not in seated and view["status"] != "abandoned":
        raise Refusal("forbidden", "The bot has no seat in this game.", reason="seatless")
    return view["results"][seated.index(player_id)] if view["results"] else None


async def _press(socket: GameSocket, player: Player, hands: Hands, choose: Choose) -> None:
    while True:
        for batch in player.play(now_ms()):
            await socket.send(plain(batch))
        if hands.question:
            hands.answer(await ask(choose, hands.question))
        await asyncio.sleep(player.wait_ms(now_ms()) / 1000)


async def ask(choose: Choose, position: Position) -> Move:
    try:
        async with asyncio.timeout(THINK_SECONDS) as thinking:
            chosen = choose(position)
            move = await chosen if inspect.isawaitable(chosen) else chosen
    except TimeoutError:
        if not thinking.expired():
            raise
        raise BotError(f"The bot chose no move within {THINK_SECONDS} s.") from None
    if move not in position.moves:
        raise BotError(f"The bot chose {move!r:.200}, which is not one of position.moves.")
    # An equal move that was kept from another position has that position's keys.
    return position.moves[position.moves.index(move)]
