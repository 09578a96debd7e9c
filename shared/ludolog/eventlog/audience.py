"""Who watches one game, and what they have been told."""

import time
from typing import Any, NamedTuple

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import (
    EVERY_SOCKET,
    News,
    ToGateway,
    gateway_subject,
    refused,
    server_message,
)
from ludolog.contracts.refusal import Refusal
from ludolog.eventlog.game import Game
from ludolog.runtime.batches import Batcher
from ludolog.runtime.clock import now_ms


class Watcher(NamedTuple):
    gateway: str
    socket: int
    player: PlayerId


class Audience:
    """Snapshots and events share one ordered pipe, so nothing can fall between them."""

    def __init__(self, game: Game[Any], outbox: Batcher) -> None:
        self._game = game
        self._outbox = outbox
        self._watchers: set[Watcher] = set()
        self.gateways: set[str] = set()
        self.players: set[PlayerId] = set()
        self.seq = self._durable_seq = 0
        self.confirmed_at = time.monotonic()

    def admit(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)
        self.gateways.add(watcher.gateway)
        self.players.add(watcher.player)
        self._show(watcher)

    def dismiss(self, gateway: str, socket: int = EVERY_SOCKET) -> None:
        self._watchers = {
            watcher
            for watcher in self._watchers
            if watcher.gateway != gateway or socket not in (EVERY_SOCKET, watcher.socket)
        }
        self.gateways = {watcher.gateway for watcher in self._watchers}
        self.players = {watcher.player for watcher in self._watchers}

    def relay(self, events: list[dict[str, Any]]) -> None:
        self.seq += 1
        message = server_message("events", seq=self.seq, time=now_ms(), events=events)
        self._broadcast(News.EVENTS, message)

    def show_all(self) -> None:
        self.seq += 1
        for watcher in self._watchers:
            self._show(watcher)

    def confirm(self, seq: int = 0) -> None:
        """Say how much is on disk, which is also the game's sign of life."""
        self._durable_seq = max(self._durable_seq, seq)
        self.confirmed_at = time.monotonic()
        if self.gateways:
            message = server_message("confirmed", seq=self._durable_seq, time=now_ms())
            self._broadcast(News.CONFIRMED, message)

    def refuse(self, watcher: Watcher, refusal: Refusal) -> None:
        self._send(watcher.gateway, watcher.socket, News.REFUSED, refused(refusal))

    def _show(self, watcher: Watcher) -> None:
        game = self._game
        try:
            answer = game.answer(watcher.player)
        except Refusal as refusal:
            self.dismiss(watcher.gateway, watcher.socket)
            self._send(watcher.gateway, watcher.socket, News.NO_GAME, refused(refusal))
            return
        message = server_message(
            "snapshot", claim=game.claim, seq=self.seq, time=now_ms(), **dict(answer)
        )
        news = News.LAST_SNAPSHOT if game.ended else News.SNAPSHOT
        self._send(watcher.gateway, watcher.socket, news, message)

    def _broadcast(self, news: News, message: bytes) -> None:
        for gateway in self.gateways:
            self._send(gateway, EVERY_SOCKET, news, message)

    def _send(self, gateway: str, socket: int, news: News, message: bytes) -> None:
        item = ToGateway(news, self._game.id, socket, self._game.claim, self.seq, message)
        self._outbox.add(gateway_subject(gateway), item)
