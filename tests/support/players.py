"""Talking to a real server as its users do."""

import asyncio
import contextlib
import io
import secrets

import msgpack
import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.export import ExportReader
from ludolog.log.record import decode
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.play import KEYS_PER_FRAME, MOST_AHEAD, SPARE_KEYS
from ludolog.tetris.view import mirror
from tests.support.matches import keys_for_a_row
from tests.support.waiting import eventually


def fresh_name(stem="Player"):
    return f"{stem} {secrets.token_hex(5)}"


async def refusal_code(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.code


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class RawSocket:
    """A live socket with no client logic in the way."""

    def __init__(self, socket):
        self.socket = socket
        self.claim = 0
        self.heard = []

    async def send(self, kind, **fields):
        await self.socket.send_bytes(msgpack.packb({"type": kind, **fields}))

    async def keys(self, seat, start, end, keys=(), **fields):
        batch = {"seat": seat, "start": start, "end": end, "keys": list(keys)}
        command = {"type": "keys", **batch, "checksums": [], "seen": 0, **fields}
        await self.send("input", claim=self.claim, command=command)

    async def top_out(self, seat, start=0):
        await self.keys(seat, start, start + 1, [Key.HARD_DROP.value] * 20)

    async def clear_a_row(self, game, seat):
        """From frame 0, so that a win over this player counts. Returns the frame that it reached.

        Nearly every deal allows that, with keys to spare for topping out, within the countdown.
        """
        snapshot = await self.watch(game)
        match = mirror(snapshot["view"])
        keys = keys_for_a_row(match.boards[seat])
        end = max(1, (len(keys) + 21 - SPARE_KEYS) // KEYS_PER_FRAME)
        if end >= MOST_AHEAD:
            await asyncio.sleep((match.clock.time_of(end) - snapshot["time"]) / 1000)
        await self.keys(seat, 0, end, keys)
        while (await self.event("keys_played"))["seat"] != seat:
            pass
        return end

    async def next(self, kind, wanted=lambda message: True):
        kinds = kind if isinstance(kind, tuple) else (kind,)
        async with asyncio.timeout(60):
            while True:
                self.heard.append(message := msgpack.unpackb(await self.socket.receive_bytes()))
                self.claim = message.get("claim", self.claim)
                if message["type"] in kinds and wanted(message):
                    return message

    async def event(self, kind):
        def first(message):
            return next((event for event in message["events"] if event["type"] == kind), None)

        return first(await self.next("events", first))

    async def watch(self, game, **fields):
        await self.send("watch", game=game, **fields)
        return await self.next("snapshot")

    async def closed(self):
        async with asyncio.timeout(60):
            async for frame in self.socket:
                self.heard.append(msgpack.unpackb(frame.data))
        return self.socket.close_code


async def start_duel(ada, bob):
    room = await ada.open_game("tetris", ready=True)
    await bob.command(room["game_id"], "join", invitation=room["view"]["invitation"], ready=True)
    return room["game_id"]


async def win_at_dice(player, game=None):
    game = game or await player.open_game("dice")
    while game["view"]["status"] == "playing":
        await player.command(game["game_id"], "bet", number=12, stake=game["view"]["score"])
        game = await player.command(game["game_id"], "roll", client_seed="mine")
    return game


async def exported(client, **filters):
    return b"".join([chunk async for chunk in client.export(**filters)])


def records_in(export):
    """By game."""
    games = ExportReader(io.BytesIO(export)).games()
    return {game.game: [decode(data) for data in game.records] for game in games}


def events_in(records):
    return [event for record in records for step in record.steps for event in step[3]]


async def finished(client, game):
    async def has_results():
        return (await client.get(f"/games/{game}"))["view"]["results"]

    return await eventually(has_results)


async def played_room(host, *others, **options):
    room = await host.open_game("tetris", **options)
    for other in others:
        await other.join(room["game_id"], invitation=room["view"]["invitation"])
    await host.command(room["game_id"], "start")
    for player in (*others, host):
        with contextlib.suppress(Refusal):  # The game may be over before the last has left.
            await player.command(room["game_id"], "leave")
    await finished(host, room["game_id"])
    return room["game_id"]
