"""The Connect Four that `ludolog new-game` writes, and matches of it over HTTP."""

import asyncio
from contextlib import AsyncExitStack, aclosing

from tests.support.plugins import installed
from tests.support.server import ludolog
from tests.support.waiting import eventually

KIND = "scaffold4"
"""Not the tutorial's name, which a reader may have installed here."""


def scaffolded(folder):
    """The variables under which it is installed."""
    written = ludolog("new-game", KIND, folder / "game")
    assert written.returncode == 0, written.stderr
    return installed(folder / "site", KIND, f"ludolog_{KIND}:PLUGIN", folder / "game/src")


async def start_match(host, guest):
    room = await host.open_game(KIND, ready=True)
    await guest.command(room["game_id"], "join", invitation=room["view"]["invitation"], ready=True)
    return room["game_id"]


async def start_ranked_match(*players):
    queued = await asyncio.gather(*(each.queue(f"{KIND}-ranked") for each in players))
    [game] = {each["game_id"] for each in queued}

    async def has_started():
        return (await players[0].get(f"/games/{game}"))["view"]["game"]

    async with AsyncExitStack() as stack:
        for each in players:
            await anext(await stack.enter_async_context(aclosing(each.watch(game).messages())))
        await eventually(has_started)
    return game


async def play_out(game, *players):
    """Each piles up a column of their own, so the first to move wins. Returns that player."""
    by_id = {each.player_id: each for each in players}
    view = (await players[0].get(f"/games/{game}"))["view"]
    seated = [by_id[seat["player"]] for seat in view["seats"]]
    while (seat := view["to_move"]) is not None:
        view = (await seated[seat].command(game, "drop", column=seat))["view"]
    assert view["ending"] == "played"
    return seated[[seat["place"] for seat in view["seats"]].index(1)]


async def ranked_on(client, board, game):
    """The players' ids, once the game has been counted."""
    ranking = await client.get(f"/leaderboards/{KIND}-{board}", game=game)
    return [entry["player_id"] for entry in ranking["entries"]]
