"""People whose news sockets act as a page does. Each is a friend of their neighbours in a ring."""

import asyncio
import random
import time
from collections import Counter
from contextlib import asynccontextmanager

import msgpack

from tests.support.players import bearer, fresh_name

PEOPLE = 5000
FRIENDS = 20
MOVE_SECONDS = 60
"""On average, between two changes of what a person does."""
RECONNECTING = 0.1
"""The share of changes that are a new socket."""
ON_THE_PEOPLE_PAGE = 0.05
QUIET_SECONDS = 45
_AT_ONCE = 32


class Crowd:
    def __init__(self, http, url):
        self._http, self._api = http, f"{url}/api/v1"
        self._chance = random.Random(1)
        self._gate = asyncio.Semaphore(_AT_ONCE)
        self._sockets, self._challenged = {}, {}
        self.heard = Counter()

    async def _post(self, path, body, account=None):
        headers = account and bearer(account["token"])
        async with self._gate, self._http.post(self._api + path, json=body, headers=headers) as got:
            assert got.ok, await got.text()
            return await got.json() if got.status != 204 else None

    async def sign_up(self, befriend):
        joining = (self._post("/auth/guest", {"name": fresh_name()}) for _ in range(PEOPLE))
        self.accounts = accounts = await asyncio.gather(*joining)
        for step in range(-FRIENDS // 2, FRIENDS // 2 + 1) if befriend else ():
            others = accounts[step:] + accounts[:step] if step else []
            await asyncio.gather(
                *(
                    self._post(f"/people/{other['player_id']}", {"type": "befriend"}, own)
                    for own, other in zip(accounts, others, strict=False)
                )
            )

    @asynccontextmanager
    async def online(self):
        lives = [asyncio.create_task(self._live(number)) for number in range(PEOPLE)]
        while len(self._sockets) < PEOPLE and not any(life.done() for life in lives):
            await asyncio.sleep(1)
        yield
        for life in lives:
            if life.done():
                life.result()
            life.cancel()
        await asyncio.wait(lives)

    async def _live(self, number):
        chance, headers = self._chance, bearer(self.accounts[number]["token"])
        while True:
            async with self._gate:
                socket = await self._http.ws_connect(f"{self._api}/news", headers=headers)
            async with socket:
                self._sockets[number] = socket
                listening = asyncio.create_task(self._listen(number, socket))
                try:
                    while await self._move(socket) and chance.random() > RECONNECTING:
                        assert not listening.done(), "the server has closed a socket"
                finally:
                    listening.cancel()

    async def _move(self, socket):
        people = self._chance.random() < ON_THE_PEOPLE_PAGE
        at = {"type": "at", "people": people, "playing": not people and self._chance.random() < 0.5}
        await socket.send_bytes(msgpack.packb(at))
        return await asyncio.sleep(self._chance.expovariate(1 / MOVE_SECONDS), True)

    async def _listen(self, number, socket):
        while True:
            try:
                async with asyncio.timeout(QUIET_SECONDS * self._chance.uniform(0.5, 1.5)):
                    message = msgpack.unpackb(await socket.receive_bytes())
            except TimeoutError:
                await socket.send_bytes(msgpack.packb({"type": "ping", "at": 0}))
                continue
            self.heard[message["type"]] += 1
            if message.get("challenges") and (arrival := self._challenged.pop(number, None)):
                arrival.set_result(time.monotonic())

    async def challenge(self):
        """Returns the seconds from sending the request until the other's socket has it."""
        await asyncio.sleep(0.03)
        own, other = self._chance.sample(range(PEOPLE), 2)
        self._challenged[other] = arrival = asyncio.get_running_loop().create_future()
        body = {"game": "tetris", "player_id": self.accounts[other]["player_id"]}
        began = time.monotonic()
        await self._post("/challenges", body, self.accounts[own])
        return await asyncio.wait_for(arrival, 10) - began
