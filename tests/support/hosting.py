"""What stands in for a gateway, in front of a host that runs the counting game."""

import asyncio
from contextlib import asynccontextmanager

import msgpack

from ludolog.contracts import games
from ludolog.contracts.ids import game_id_for, partition_of
from ludolog.contracts.live import ToGateway, ToWorker, Verb, gateway_subject, partition_subject
from ludolog.contracts.packing import pack
from ludolog.log.record import decode
from ludolog.runtime.batches import unbatcher
from ludolog.runtime.peers import Beat, beat_subject
from ludolog.runtime.tasks import cancel
from tests.support.runs import ADA
from tests.support.waiting import eventually


class Caller:
    def __init__(self, bus):
        self.bus = bus

    async def ask(self, call, game, command_id, player=ADA, **command):
        order = games.CommandRequest.of(game, player, id=command_id, **command)
        return await eventually(lambda: self.bus.ask_owner(call, game, order))

    async def open(self, command_id="new", **options):
        game = game_id_for("counting", ADA, command_id)
        return (await self.ask(games.OPEN, game, command_id, type="open", **options)).game_id

    def add(self, game, command_id, amount=1, player=ADA):
        return self.ask(games.COMMAND, game, command_id, player, type="add", amount=amount)

    async def view(self, game):
        look = games.ViewQuery(game=game, player=ADA)
        return (await eventually(lambda: self.bus.ask_owner(games.VIEW, game, look))).view


class Viewer:
    """Stands where a gateway would."""

    def __init__(self, bus, game):
        self.bus, self.game, self.heard = bus, game, []

    async def start(self, stack):
        await self.bus.listen(gateway_subject("g"), self._hear)
        stack.callback(asyncio.create_task(self._beat()).cancel)
        await self.tell(Verb.WATCH)
        await eventually(lambda: self.heard)
        return self

    def _hear(self, message):
        items = unbatcher(ToGateway)(message.data)
        self.heard += [msgpack.unpackb(each.payload) for each in items if each.payload]

    async def _beat(self):
        beat = Beat(service="gateway", instance="g", ready=True, partitions=None)
        while True:
            await self.bus.publish(beat_subject("gateway"), pack(beat))
            await asyncio.sleep(0.1)

    async def tell(self, verb, claim=0, signature=None, **command):
        message = {"type": "input", "claim": claim, "command": command}
        payload = msgpack.packb(message | ({"signature": signature} if signature else {}))
        item = ToWorker(verb, self.game, "g", 1, ADA, payload if command else b"")
        subject = partition_subject("counting", partition_of(self.game, self.bus.partitions))
        await self.bus.publish(subject, pack([item]))

    def of_type(self, kind):
        return [message for message in self.heard if message["type"] == kind]


async def records(store, game):
    return [*map(decode, await store.records(game))]


async def has_an_owner(store, game):
    """Whether the game's partition would have a new worker load it."""
    tail = (await store.tails(store.partition_of(game))).get(game)
    return tail is not None and tail.needs_an_owner


@asynccontextmanager
async def as_rival(store, game):
    """The game's journal, taken from whoever holds it."""
    journal = await store.take_over(store.partition_of(game))
    writing = asyncio.create_task(journal.run())
    yield journal
    await cancel(writing)
