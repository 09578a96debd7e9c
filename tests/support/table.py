"""A duplicate table whose players each have a socket, and count the bytes that they are sent."""

import asyncio
import random
from collections import Counter

import msgpack

from ludolog.contracts.ids import random_id
from tests.support.players import bearer, fresh_name
from tests.support.waiting import eventually

NUMBER = 1
_SIGN_UPS_AT_ONCE = 8


class Table:
    """`lean` players ask as the page does: for patches, and for only their own part of answers."""

    def __init__(self, http, server, lean):
        self._http, self._api, self._lean = http, f"{server.url}/api/v1", lean
        self._random = random.Random(0)
        self._sign_ups = asyncio.Semaphore(_SIGN_UPS_AT_ONCE)
        self.received = Counter()
        self.move = 0

    async def sign_up(self):
        async with self._sign_ups:
            return bearer((await self._json("/auth/guest", name=fresh_name()))["token"])

    async def open(self, people, **options):
        everyone = (self.sign_up() for _ in range(people + 1))
        self.host, *self.players = await asyncio.gather(*everyone)
        numbered = f"/duplicate/lexicons/fr/games/{NUMBER}"
        self.turns = (await eventually(lambda: self._json(numbered)))["turns"]
        options |= {"table": True, "public": True, "host_plays": False, "number": NUMBER}
        opened = await self._json("/games", self.host, game="duplicate", options=options)
        self.game = opened["game_id"]
        await asyncio.gather(*(self.command(each, "join") for each in self.players))
        return self

    async def _json(self, path, headers=None, **body):
        method, url = "POST" if body else "GET", self._api + path
        async with self._http.request(method, url, headers=headers, json=body or None) as answer:
            return await answer.json() if answer.ok else None

    async def view(self, who):
        return (await self._json(f"/games/{self.game}", who))["view"]

    async def command(self, who, kind, lean=None, keys="you", **fields):
        """The answer is left unread, so that a benchmark times the server and not this."""
        url = f"{self._api}/games/{self.game}/commands"
        query = {"keys": keys} if (self._lean if lean is None else lean) else {}
        body = {"id": random_id(), "type": kind, **fields}
        async with self._http.post(url, params=query, headers=who, json=body) as answer:
            data = await answer.read()
            assert answer.ok, data
        self.received["answers"] += len(data)
        return data

    async def follow(self, who, hear=lambda data: None):
        """Until it is cancelled."""
        async with self._http.ws_connect(f"{self._api}/ws", headers=who) as socket:
            watch = {"type": "watch", "game": self.game} | ({"patches": True} if self._lean else {})
            await socket.send_bytes(msgpack.packb(watch))
            async for frame in socket:
                self.received["sockets"] += len(frame.data)
                hear(frame.data)

    async def open_move(self):
        async def is_open():
            return (await self.view(self.host))["status"] == "thinking"

        await self.command(self.host, "next")
        await eventually(is_open)
        self.move += 1

    def any_move(self):
        turn = self.turns[self.move - 1]
        return self._random.choice(turn["tops"] + turn["subtops"])

    def any_word(self):
        move = self.any_move()
        return {"word": move["word"], "coord": move["coord"]}

    async def hurry_to(self, move):
        """Play up to that move, with one command from each player."""
        while self.move < move:
            await self.open_move()
            await asyncio.gather(
                *(self.command(each, "validate", True, **self.any_word()) for each in self.players)
            )

    async def play_move(self):
        """All prepare a word in the same instant, and validate it as soon as that is answered."""

        async def play(who):
            await self.command(who, "prepare", **self.any_word())
            await self.command(who, "validate")

        await self.open_move()
        await asyncio.gather(*map(play, self.players))
