"""Three players who hold one tournament after another."""

import asyncio
from contextlib import AsyncExitStack

from ludolog.client import Client
from ludolog.contracts.ids import random_id
from ludolog.contracts.refusal import Refusal
from ludolog.tetris.cli.tournament import announce
from tests.drills.bots import PATIENCE_SECONDS, Bot

MATCHES = 2


class Tournament(Bot):
    async def play(self):
        async with AsyncExitStack() as stack:
            clients = [self.client]
            for _ in range(MATCHES):
                rival = Client(self.url, patience=PATIENCE_SECONDS)
                clients.append(await stack.enter_async_context(rival))
                await rival.guest(f"Bot {random_id()}")
            event = await self._announce(clients)
            stack.callback(asyncio.create_task(self._follow(event.id)).cancel)
            await event.play()
        self.evidence.tournaments[event.id] = list(event.games)
        self.evidence.ended |= {event.id, *event.games}

    async def _announce(self, clients):
        while True:
            try:
                return await announce(clients, "single")
            except Refusal as refusal:
                if refusal.code != "at_capacity":
                    raise
            await asyncio.sleep(1)

    async def _follow(self, tournament):
        """Only the log's owner knows that it is not paused, whatever a gateway has kept."""
        while True:
            body = {"id": random_id(), "type": "resume"}
            try:
                await self.client.post(f"/tournaments/{tournament}/commands", body)
            except Refusal as refusal:
                if refusal.code in ("wrong_state", "game_over"):
                    self.served()
            await asyncio.sleep(0.5)
