"""Carries the live path between this gateway's sockets and whichever workers own their games.

A watch is soft state. Whatever goes wrong behind the gateway (a dead worker, a restart of NATS, a
lost batch, a game that has moved) shows up as silence or as a gap, and has one cure: tell the
client that it is stale, and ask to watch again until a snapshot comes.

A worker that hands a game over says so. Then the client is not told, and its inputs are held for
the next owner.

A socket that may see a game only after a delay is told so by the worker. It then joins a second
feed of that game, which heals in the same way.
"""

import asyncio
import time
from collections import deque
from collections.abc import Collection
from typing import Final

import msgspec
from nats.aio.msg import Msg

from ludolog.contracts.chat import Speech
from ludolog.contracts.ids import GameId, partition_of
from ludolog.contracts.live import (
    ANONYMOUS,
    HANDOVER_MS,
    NOTICE_SUBJECT,
    Delay,
    News,
    ToGateway,
    ToWorker,
    Verb,
    delayed_feed,
    game_of,
    gateway_subject,
    refused,
)
from ludolog.contracts.packing import unpack
from ludolog.contracts.refusal import Refusal, removed, seatless
from ludolog.gateway.chat import say
from ludolog.gateway.connection import Connection
from ludolog.gateway.feed import Feed
from ludolog.gateway.limits import CHATS
from ludolog.runtime import metrics
from ludolog.runtime.batches import Batcher, unbatcher
from ludolog.runtime.node import Node

SILENCE_SECONDS: Final = 2.3
_ASK_AGAIN_SECONDS: Final = 0.5
LONGEST_MOVE_SECONDS: Final = HANDOVER_MS / 1000
_LEAVERS_A_SECOND: Final = 250
_LONGEST_STOP_SECONDS: Final = 5
_CHASE_SECONDS: Final = 0.04
_UNREAD_SECONDS: Final = 30
_LINGER_SECONDS: Final = 0.22
"""A little over the time between an opponent's batches, so that most echoes ride with one."""
_SWEEP_SECONDS: Final = 0.25
_BEAT_SECONDS: Final = 10
_GATHER_SECONDS: Final = 0.02

_INPUT: Final = Verb.INPUT
_unbatch: Final = unbatcher(ToGateway)


class SocketHub:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._batcher = Batcher[ToWorker](node.bus, _GATHER_SECONDS)
        node.admission.own_lag = _GATHER_SECONDS / 2
        self._connections: dict[int, Connection] = {}
        self._feeds: dict[GameId, Feed] = {}
        self._feed_of: dict[Connection, Feed] = {}
        self._moving: set[Feed] = set()
        self._some_move = asyncio.Event()

    @property
    def connections(self) -> Collection[Connection]:
        return self._connections.values()

    async def start(self) -> None:
        await self._node.bus.listen(gateway_subject(self._node.instance), self._hear)
        await self._node.bus.listen(NOTICE_SUBJECT, self._hear_notice)
        self._node.tasks.spawn(self._batcher.run())
        for work in (self._sweep, self._chase, self._flush_lingering, self._nurse, self._beat):
            self._node.tasks.spawn(work())

    async def stop(self, close_code: int) -> None:
        """Game by game, and no faster than the other gateways can take the clients in."""
        beats = self._node.peers.alive()
        has_peers = any(b.service == "gateway" and b.instance != self._node.instance for b in beats)
        rate = max(_LEAVERS_A_SECOND, len(self._feed_of) / _LONGEST_STOP_SECONDS)
        due = time.monotonic()
        while feed := next(iter(self._feeds.values()), None):
            for connection in (leavers := list(feed.connections.values())):
                self.leave(connection, Verb.MOVE)
                connection.close(close_code)
            if has_peers:
                due += len(leavers) / rate
                await asyncio.sleep(due - time.monotonic())
        for connection in self.connections:
            connection.close(close_code)
        await self._batcher.flush()

    # From the sockets.

    def plug(self, connection: Connection) -> None:
        self._connections[connection.number] = connection
        metrics.SOCKETS.inc()

    def unplug(self, connection: Connection) -> None:
        self.leave(connection)
        del self._connections[connection.number]
        metrics.SOCKETS.dec()

    def watch(
        self, connection: Connection, game: GameId, parts: bytes | None, invitation: str | None
    ) -> None:
        feed = self._feed_of.get(connection)
        if feed is None or feed.game != game:
            feed = self._join(connection, game)
            connection.wanted_parts, connection.invitation = b"", None
        connection.invitation = invitation or connection.invitation
        if parts is not None:
            connection.wanted_parts = parts
        self._ask_for_snapshot(feed, connection)

    def _join(self, connection: Connection, name: GameId) -> Feed:
        self.leave(connection)
        if name not in self._feeds:
            partition = partition_of(game_of(name), self._node.bus.partitions)
            self._feeds[name] = Feed(name, partition, time.monotonic())
        feed = self._feed_of[connection] = self._feeds[name]
        return feed

    def _ask_for_snapshot(self, feed: Feed, connection: Connection) -> None:
        now = time.monotonic()
        feed.wait_for_snapshot(connection, now, now)
        self._tell(Verb.WATCH, feed, connection, connection.wanted_parts)

    def _fall_behind(self, live: Feed, connection: Connection, delay: Delay) -> None:
        unsaid = live.unsaid.get(connection)
        feed = self._join(connection, delayed_feed(live.game))
        feed.delay = delay
        if unsaid:
            feed.unsaid[connection] = unsaid
        self._ask_for_snapshot(feed, connection)

    def focus(self, connection: Connection, parts: bytes) -> None:
        self._tell(Verb.FOCUS, self._watched(connection), connection, parts)
        connection.wanted_parts = parts

    def forward(self, connection: Connection, data: bytes) -> None:
        feed = self._watched(connection)
        if feed.delay is not None:
            raise seatless()
        if connection in feed.moving:
            feed.moving[connection].held.append(data)
        else:
            self._tell(_INPUT, feed, connection, data)

    def chat(self, connection: Connection, text: str) -> None:
        feed = self._watched(connection)
        if connection in feed.silenced:
            raise removed()
        if connection not in feed.admitted:
            feed.unsaid.setdefault(connection, deque(maxlen=CHATS.burst)).append(text)
            return
        speech = Speech(game=feed.game, player=connection.player, text=text)
        self._node.tasks.spawn(say(self._node.bus, connection, speech))

    def _watched(self, connection: Connection) -> Feed:
        if (feed := self._feed_of.get(connection)) is None:
            raise Refusal("wrong_state", "Watch a game first.", reason="not_watching")
        return feed

    def leave(self, connection: Connection, verb: Verb = Verb.UNWATCH) -> None:
        if (feed := self._feed_of.pop(connection, None)) is None:
            return
        feed.remove(connection)
        if not feed.connections:
            del self._feeds[feed.name]
        self._tell(verb, feed, connection)

    def _tell(self, verb: Verb, feed: Feed, connection: Connection, payload: bytes = b"") -> None:
        gateway = self._node.instance
        item = ToWorker(verb, feed.game, gateway, connection.number, connection.player, payload)
        if verb is not _INPUT:
            item.invitation, item.patches = connection.invitation, connection.takes_patches
            item.delayed = feed.delay is not None
        self._batcher.add(feed.route, item)

    # From the workers.

    def _hear(self, message: Msg) -> None:
        now, worker, due = time.monotonic(), message.reply, set[Connection]()
        first_answer = News.SNAPSHOT
        for item in _unbatch(message.data):
            feed = self._feeds.get(item.game)
            if item.news < first_answer:
                if feed:
                    feed.hear(item, worker, now, due)
            elif item.news < News.MOVED or item.news >= News.DELAYED:
                self._hear_answer(feed, item, worker, now)
            elif feed:
                feed.hear_of_move(item, worker, now)
                self._moving.add(feed)
                self._some_move.set()
        for connection in due:
            connection.flush(now)

    def _hear_answer(self, feed: Feed | None, item: ToGateway, worker: str, now: float) -> None:
        if item.news is News.REFUSED and not (feed and item.socket in feed.connections):
            feed = self._feeds.get(delayed_feed(item.game))  # It may have been sent there since.
        connection = feed.connections.get(item.socket) if feed else None
        if feed is None or connection is None:
            # It left while its game was loading.
            game = game_of(item.game)
            gone = ToWorker(Verb.UNWATCH, game, self._node.instance, item.socket, ANONYMOUS)
            gone.delayed = game != item.game
            self._batcher.add(worker, gone)
        elif item.news < News.REFUSED:
            move = feed.moving.get(connection)
            feed.hear(item, worker, now, set())
            if move and move.claim == item.claim and connection in feed.in_step:
                for data in move.returned + move.held:
                    self.forward(connection, data)
            if connection in feed.admitted:
                for text in feed.unsaid.pop(connection, ()):
                    self.chat(connection, text)
        elif item.news is News.DELAYED:
            self._fall_behind(feed, connection, msgspec.msgpack.decode(item.payload, type=Delay))
        elif item.news is News.SILENCED:
            feed.silenced.add(connection)
            if feed.unsaid.pop(connection, None):
                connection.send(refused(removed()))
        else:
            connection.send(item.payload)
            if item.news is News.NO_GAME:
                self.leave(connection)

    def _hear_notice(self, message: Msg) -> None:
        game, notice = unpack(message.data)
        self._pass_on(game, notice)
        if (feed := self._feeds.get(delayed_feed(game))) and feed.delay:
            is_a_players = unpack(notice).get("player_id") in feed.delay.players
            seconds = feed.delay.ms / 1000 if is_a_players else 0
            asyncio.get_running_loop().call_later(seconds, self._pass_on, feed.name, notice)

    def _pass_on(self, name: GameId, notice: bytes) -> None:
        if feed := self._feeds.get(name):
            for connection in feed.admitted:
                if connection.player != ANONYMOUS:
                    connection.send(notice)

    # As time passes.

    async def _flush_lingering(self) -> None:
        while True:
            await asyncio.sleep(_LINGER_SECONDS / 2)
            lingered = (now := time.monotonic()) - _LINGER_SECONDS
            for connection in self._feed_of:
                if connection.gathered and connection.flushed_at < lingered:
                    connection.flush(now)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            for connection in self.connections:
                connection.silent_beats += 1
                if connection.silent_beats == connection.beats_until_ping:
                    connection.ping()
                elif connection.silent_beats > connection.beats_until_ping + 1:
                    connection.abort()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now, connected = time.monotonic(), self._node.bus.connected
            for feed in self._feeds.values():
                if (now - feed.heard_at > SILENCE_SECONDS or not connected) and feed.in_step:
                    feed.lose_step(now)
                if feed.waiting:
                    self._ask_again(feed, now)

    async def _chase(self) -> None:
        """Until the next owner of a game listens, there is nobody to hear that it is wanted."""
        while True:
            await self._some_move.wait()
            now = time.monotonic()
            for feed in self._moving:
                for connection, move in list(feed.moving.items()):
                    feed.forget_worker()
                    if now - move.since > LONGEST_MOVE_SECONDS:
                        feed.make_stale(connection, now)
                    else:
                        self._tell(Verb.REJOIN, feed, connection, connection.wanted_parts)
            self._moving = {feed for feed in self._moving if feed.moving}
            if not self._moving:
                self._some_move.clear()
            await asyncio.sleep(_CHASE_SECONDS)

    async def _nurse(self) -> None:
        while True:
            await asyncio.sleep(1)
            now = time.monotonic()
            for connection in self.connections:
                if connection.choked_at is None:
                    continue
                if connection.drained:
                    connection.choked_at, connection.gathered = None, b""
                    if feed := self._feed_of.get(connection):
                        feed.wait_for_snapshot(connection, 0, now)
                elif now - connection.choked_at > _UNREAD_SECONDS:
                    connection.abort()

    def _ask_again(self, feed: Feed, now: float) -> None:
        for connection, wait in feed.waiting.items():
            if now - wait.asked_at < _ASK_AGAIN_SECONDS or connection.choked_at:
                continue
            # Said again and again, or every client would reconnect in the middle of an outage.
            if now - wait.told_at > SILENCE_SECONDS:
                wait.told_at = now
                connection.say_stale()
            wait.asked_at = now
            feed.forget_worker()
            self._tell(Verb.WATCH, feed, connection, connection.wanted_parts)
