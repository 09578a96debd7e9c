"""The players of the real-time games, who note each input that the server calls confirmed."""

import asyncio
import contextlib
import itertools
import random
import time

from ludolog.contracts.packing import plain
from ludolog.runtime.clock import now_ms
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.player import Player
from ludolog.towerdefense.contracts.terms import PROFILE
from tests.drills.bots import Bot
from tests.drills.evidence import mark_of
from tests.support.defenders import Defender


class LiveBot(Bot):
    async def messages(self, game, socket):
        """Up to the end of the game."""
        unconfirmed, self._resign_at = [], time.monotonic() + random.uniform(20, 60)
        async with contextlib.aclosing(socket.messages()) as messages:
            async for message in messages:
                if message["type"] == "snapshot":
                    unconfirmed = []
                elif message["type"] == "events":
                    marks = filter(None, map(self.mark_in, message["events"]))
                    unconfirmed += [(message["seq"], mark) for mark in marks]
                elif message["type"] == "confirmed":
                    if confirmed := [mark for seq, mark in unconfirmed if seq <= message["seq"]]:
                        self.evidence.inputs[game].update(confirmed)
                        self.served()
                    del unconfirmed[: len(confirmed)]
                yield message
        self.evidence.ended.add(game)

    @property
    def has_had_enough(self):
        return self.stopping or time.monotonic() > self._resign_at


class Tetris(LiveBot):
    """It plays one of the server's bots, and tops out after a while."""

    mark_in = staticmethod(mark_of)

    async def play(self):
        game = (await self.open("tetris", bot=True, bots=["easy"], ready=True))["game_id"]
        socket, player = self.client.watch(game), Player(self.client.player_id, Pilot(Style(2)))
        hands = asyncio.create_task(self._press_keys(socket, player))
        try:
            async for message in self.messages(game, socket):
                player.hear(message, now_ms())
                if player.wants_snapshot:
                    player.wants_snapshot = False
                    await socket.ask_for_snapshot()
        finally:
            hands.cancel()

    async def _press_keys(self, socket, player):
        while True:
            player.pilot.resigned = self.has_had_enough
            for batch in player.play(now_ms()):
                await socket.send(plain(batch))
            await asyncio.sleep(player.wait_ms(now_ms()) / 1000)


class TowerDefense(LiveBot):
    """It plays hold and the campaign in turn, so that rounds pay coins and fetch ranks."""

    @staticmethod
    def mark_in(event):
        steered = event["type"] == "frame" and event["seq"]
        return steered and mark_of({"type": "steered", "seq": event["seq"]})

    async def play(self):
        self._profile = (await self.open("towerdefense", PROFILE))["game_id"]
        if (await self.look(self._profile))["screen"] == "welcome":
            await self._fire("t1")
            await self.command(self._profile, "register", colour=1)
            await self._fire("t14")
        await self._round("t18", "t26")
        await self._fire("t96")
        await self._past("ranking")
        await self._fire("t99", "t19")
        if not self.stopping:
            outcome = await self._round("t16", "t24")
            await self._fire("t66" if outcome == "victory" else "t70", "t17")

    async def _fire(self, *transitions):
        for transition in transitions:
            await self.command(self._profile, "fire", transition=transition)

    async def _past(self, screen):
        while (now := (await self.look(self._profile))["screen"]) == screen:
            pass
        return now

    async def _round(self, *way_in):
        await self._fire(*way_in)
        game = (await self.look(self._profile))["round"]
        # Numbered on across snapshots, so that no two steers can be taken for one.
        socket, numbers = self.client.watch(game), itertools.count(1)
        async for message in self.messages(game, socket):
            if message["type"] == "snapshot":
                defender = Defender(message["view"])
            for frame in message.get("events", ()):
                for command in (
                    [{"type": "give_up"}] if self.has_had_enough else defender.answer(frame)
                ):
                    await socket.send(
                        command | {"seq": next(numbers)} if "seq" in command else command
                    )
        return await self._past("round")
