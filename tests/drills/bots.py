"""Players who go on through anything, and note all that the server acknowledges."""

import asyncio
import random
import time

from aiohttp import ClientResponse

from ludolog.client import Client
from ludolog.contracts.ids import random_id
from ludolog.contracts.refusal import Refusal
from tests.drills.evidence import Acknowledged
from tests.support.waiting import eventually

PATIENCE_SECONDS = 180
LEXICON = "drill"
_PAUSE_SECONDS = 0.25


class Bot:
    def __init__(self, url, evidence):
        self.url = url
        self.evidence = evidence
        self.served_at = [time.monotonic()]
        """When the server did something for it."""
        self.stopping = False

    async def run(self):
        async with Client(self.url, patience=PATIENCE_SECONDS, promise=True) as self.client:
            await eventually(lambda: self.client.guest(f"Bot {random_id()}"), PATIENCE_SECONDS)
            while not self.stopping:
                await self.play()

    def served(self):
        self.served_at.append(time.monotonic())

    async def open(self, kind, command_id=None, **options):
        body = {"game": kind, "options": options, "id": command_id or random_id()}
        while True:
            try:
                return await self._post("/games", body)
            except Refusal as refusal:
                if refusal.code != "at_capacity":
                    raise
            await asyncio.sleep(1)

    async def command(self, game, kind, **fields):
        body = {"id": random_id(), "type": kind, **fields}
        answer = await self._post(f"/games/{game}/commands", body)
        await asyncio.sleep(_PAUSE_SECONDS)
        return answer["view"]

    async def look(self, game):
        await asyncio.sleep(_PAUSE_SECONDS)
        return (await self.client.get(f"/games/{game}"))["view"]

    async def _post(self, path, body):
        answer = await self.client.post(path, body)
        game, player = answer["game_id"], self.client.player_id
        self.evidence.commands.append(Acknowledged(game, player, body["id"], answer["version"]))
        if answer["seed"]:
            self.evidence.ended.add(game)
        self.served()
        return answer


class Dice(Bot):
    async def play(self):
        opened = await self.open("dice")
        game, view = opened["game_id"], opened["view"]
        while view["status"] == "playing":
            await self.command(game, "bet", number=random.choice([10, 12]), stake=view["score"])
            view = await self.command(game, "roll")


class Duplicate(Bot):
    """It passes until the game ends, on a lexicon that was added to the cluster."""

    async def play(self):
        game = (await self.open("duplicate", lexicon=LEXICON))["game_id"]
        view = await self.look(game)
        while view["status"] != "finished":
            if self.stopping:
                view = await self.command(game, "quit")
            elif view["status"] == "thinking":
                view = await self.command(game, "validate", move=view["move"])
            elif view["status"] == "review":
                view = await self.command(game, "next")
            else:
                view = await self.look(game)


class Auditor(Bot):
    """It keeps receipts, and so needs the sealer; and it reads a leaderboard."""

    async def play(self):
        receipt = await self.client._request("GET", "/audit/checkpoint", ClientResponse.text, {})
        self.evidence.receipts.append(receipt)
        await self.client.get("/leaderboards/dice-classic")
        self.served()
        await asyncio.sleep(2 * _PAUSE_SECONDS)
