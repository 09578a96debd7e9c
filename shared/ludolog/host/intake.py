"""Hands what the gateways' sockets say to the games of this worker."""

import time
from collections.abc import Iterable, Mapping
from typing import Final

from nats.aio.msg import Msg

from ludolog.contracts.ids import GameId, partition_of
from ludolog.contracts.live import (
    ANONYMOUS,
    News,
    Sign,
    ToGateway,
    ToWorker,
    Verb,
    gateway_subject,
    refused,
)
from ludolog.contracts.refusal import Refusal
from ludolog.host.access import is_invitation
from ludolog.host.actor import GameActor
from ludolog.host.partition import Partition
from ludolog.runtime.batches import Batcher, unbatcher
from ludolog.runtime.node import Node

_INPUT: Final = Verb.INPUT
_unbatch: Final = unbatcher(ToWorker)


class Intake:
    def __init__(
        self, node: Node, partitions: Mapping[int, Partition], outbox: Batcher[ToGateway]
    ) -> None:
        self._node = node
        self._partitions = partitions
        self._outbox = outbox
        self._early: dict[GameId, dict[tuple[str, int], ToWorker]] = {}
        """Who waits for a game that is loading. Each asks again and again, and is kept once."""

    def hear(self, message: Msg) -> None:
        now, partitions, count = time.monotonic(), self._partitions, self._node.bus.partitions
        for item in _unbatch(message.data):
            partition, actor = partitions.get(partition_of(item.game, count)), None
            if partition is not None:
                if partition.lease.expires_at < now:
                    continue
                if (actor := partition.actors.get(item.game)) and actor.mailbox.closed:
                    actor = partition.loaded(item.game)
            if item.verb is _INPUT:
                if actor:
                    _feed(actor, item)
                else:
                    self._tell(item, News.RETURNED, item.payload)
            elif partition:
                self._hear_of_watcher(partition, actor, item)

    def _hear_of_watcher(
        self, partition: Partition, actor: GameActor | None, item: ToWorker
    ) -> None:
        if comes := item.verb in (Verb.WATCH, Verb.REJOIN):
            self._node.peers.note(item.gateway)
        if item.delayed:
            partition.delays.hear(item)
        elif comes:
            self._watch(partition, actor, item)
        elif actor and item.verb is Verb.FOCUS:
            actor.refocus(item)
        elif actor and item.verb is Verb.MOVE:
            actor.let_move(item)
        elif actor:
            actor.unwatch(item)

    def _watch(self, partition: Partition, actor: GameActor | None, watcher: ToWorker) -> None:
        if actor:
            if watcher.verb is Verb.WATCH or watcher not in actor.watchers:
                actor.watch(watcher)
            return
        if watcher.game not in self._early:
            self._early[watcher.game] = {}
            self._node.tasks.spawn(self._load_and_watch(partition, watcher.game))
        self._early[watcher.game][watcher.gateway, watcher.socket] = watcher

    async def _load_and_watch(self, partition: Partition, game: GameId) -> None:
        outcome: GameActor | Refusal
        try:
            await self._check_for_strangers(partition, game)
            outcome = await partition.actor(game)
        except Refusal as refusal:
            outcome = refusal
        for watcher in self._early.pop(game).values():
            if isinstance(outcome, GameActor):
                outcome.watch(watcher)
            # The gateway asks again by itself for as long as it hears nothing.
            elif outcome.code != "unavailable":
                self._tell(watcher, News.NO_GAME, refused(outcome, ends_watch=True))

    async def _check_for_strangers(self, partition: Partition, game: GameId) -> None:
        """Someone with neither an account nor its invitation cannot have a private game loaded."""
        early, invitation = self._early[game].values(), partition.invitation_to(game)
        try:
            if _are_strangers(early, invitation):
                await partition.check_is_public(game)
        except Refusal:
            if _are_strangers(early, invitation):  # A player may have come since.
                raise

    def _tell(self, asker: ToWorker, news: News, payload: bytes) -> None:
        item = ToGateway(news, asker.game, asker.socket, 0, 0, payload)
        self._outbox.add(gateway_subject(asker.gateway), item)


def _are_strangers(watchers: Iterable[ToWorker], invitation: str) -> bool:
    return all(
        each.player == ANONYMOUS and not is_invitation(each.invitation, invitation)
        for each in watchers
    )


def _feed(actor: GameActor, item: ToWorker) -> None:
    try:
        message = actor.read_input(item.payload)
        if isinstance(message, Sign):
            actor.sign(item, message.signature)
            return
        if message.claim != actor.game.claim:
            raise Refusal("out_of_step", "The game has changed hands.", reason="changed_hands")
    except Refusal as refusal:
        actor.watchers.refuse(item, refusal)
    else:
        actor.feed(item, message.command)
        if message.signature is not None:
            actor.sign(item, message.signature)
