"""The games of one partition, for as long as this worker owns it."""

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Final

import structlog

from ludolog.contracts.ids import GameId
from ludolog.contracts.live import HANDOVER_MS
from ludolog.contracts.refusal import Refusal, no_such_game, private, unavailable
from ludolog.host.access import invitation_to
from ludolog.host.actor import GameActor, Surroundings
from ludolog.host.delay import Delays
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import outline
from ludolog.runtime import metrics
from ludolog.runtime.bus import BUS_ERRORS, STORE_SECONDS
from ludolog.runtime.clock import now_ms
from ludolog.runtime.leases import Lease
from ludolog.runtime.tasks import cancel, together
from ludolog.sdk.errors import BadRecord, BrokenRule
from ludolog.store.entries import Handover
from ludolog.store.packer import Packer
from ludolog.store.repository import Repository
from ludolog.store.stream import Conflict

log = structlog.get_logger()

MOST_FAILURES: Final = 3
_KEEP_SECONDS: Final = 20
_ADOPT_SECONDS: Final = 5
_RETRY_SECONDS: Final = 0.1
_LOADING_RULE: Final = "Making a state or a referee may raise nothing."

Create = Callable[[], Awaitable[Aggregate]]


class Partition:
    def __init__(self, surroundings: Surroundings, number: int, lease: Lease) -> None:
        self.actors: dict[GameId, GameActor] = {}
        self.lease = lease
        self.held: Repository | None = None
        """None until the journal has been taken over, and again after a conflict."""
        self.delays = Delays(surroundings, self.repository, lease)
        self._surroundings = surroundings
        self._number = number
        self._tasks = surroundings.tasks
        self._is_held = asyncio.Event()
        self._failures: Counter[GameId] = Counter()
        self._given_up: set[GameId] = set()
        """Games that cannot be kept going. They are loaded only when someone asks."""
        self._loading: dict[GameId, asyncio.Task[GameActor | Refusal]] = {}
        self._doubted_at = 0.0
        # Partitions that are gained together must not append together ever after.
        self._append_at = time.monotonic() + random.random()
        self._served_until = now_ms()
        self._holding = self._tasks.spawn(self._hold())

    # The journal.

    async def _hold(self) -> None:
        while True:
            # Two workers that both think they own a partition must not claim it back and forth.
            if self.lease.holds(renewed_since=self._doubted_at):
                try:
                    await self._serve()
                except BUS_ERRORS as error:
                    log.debug("journal not taken over", partition=self._number, error=repr(error))
                except Conflict:
                    log.warning("another worker has written to the journal", partition=self._number)
                    metrics.CONFLICTS.inc()
                    self._doubted_at = time.monotonic()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _serve(self) -> None:
        store = self._surroundings.store
        journal = await store.take_over(self._number)
        self.held = repository = Repository(self._surroundings.plugin, store, journal)
        self._is_held.set()
        try:
            packer = Packer(journal, store.archive)
            await together(journal.run(), packer.run(), self._adopt(repository))
        finally:
            self.held = None
            self._is_held.clear()
            self._close_actors()

    def _close_actors(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        self._loading.clear()
        for actor in self.actors.values():
            actor.close()

    async def repository(self) -> Repository:
        while self.held is None:
            if not self.lease.holds():
                raise unavailable()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_SECONDS):
                    await self._is_held.wait()
        return self.held

    # Its games.

    def loaded(self, game: GameId) -> GameActor | None:
        actor = self.actors.get(game)
        if actor and actor.mailbox.closed:
            self._doubted_at = time.monotonic()
            del self.actors[game]
            if actor.failed:
                self._note_failure(game)
            return None
        return actor

    def _note_failure(self, game: GameId) -> None:
        self._failures[game] += 1
        if self._failures[game] == MOST_FAILURES:
            log.error("the game goes on without its referee, which keeps failing", game=game)
        elif self._failures[game] > MOST_FAILURES:
            self._given_up.add(game)

    async def actor(self, game: GameId, create: Create | None = None) -> GameActor:
        """The game's actor, loaded if need be. `create` opens a game that does not exist."""
        repository = await self.repository()
        if not self.lease.holds():
            raise unavailable()
        if actor := self.loaded(game):
            return actor
        if game not in self._loading:
            self._loading[game] = self._tasks.spawn(self._try_load(repository, game, create))
        elif create:
            # The load under way may find nothing, and it is not the one to create the game.
            await asyncio.wait([self._loading[game]])
            return await self.actor(game, create)
        await asyncio.wait([loading := self._loading[game]])
        outcome = unavailable() if loading.cancelled() else loading.result()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def invitation_to(self, game: GameId) -> str:
        return invitation_to(game, self._surroundings.secret)

    async def check_is_public(self, game: GameId) -> None:
        """Without loading the game, since to wake a saved one adds to its log."""
        try:
            stored = await (await self.repository()).log_of(game)
            summary = outline(stored.records[0]).summary if stored.records else None
        except (Conflict, *BUS_ERRORS):
            raise unavailable() from None
        except BadRecord:
            return  # Loading it has the words for that.
        if summary and not summary.public:
            raise private(stored.ended)

    async def _try_load(
        self, repository: Repository, game: GameId, create: Create | None
    ) -> GameActor | Refusal:
        try:
            actor = self.actors[game] = await self._load(repository, game, create)
        except Refusal as refusal:
            if refusal.code == "internal" and game in repository.journal.tails:
                self._given_up.add(game)
            return refusal
        except (Conflict, *BUS_ERRORS):
            return unavailable()
        except Exception as error:
            broken = error if isinstance(error, BrokenRule) else BrokenRule(_LOADING_RULE)
            log.exception("the game cannot be loaded", game=game, rule=str(broken))
            if game in repository.journal.tails:
                self._note_failure(game)
            return broken.as_refusal()
        finally:
            if self._loading.get(game) is asyncio.current_task():
                del self._loading[game]
        return actor

    async def _load(
        self, repository: Repository, game_id: GameId, create: Create | None
    ) -> GameActor:
        journal, refereed = repository.journal, self._failures[game_id] < MOST_FAILURES
        if (game := await repository.load(game_id)) is None:
            if create is None:
                await journal.check()
                raise no_such_game()
            return GameActor(await create(), journal, self._surroundings, refereed)
        if game.ended:
            return GameActor(game, journal, self._surroundings, refereed)
        if (handover := journal.handover) and game_id in handover.watching:
            players, until = handover.watching.pop(game_id), handover.time + HANDOVER_MS
            if handover.time - HANDOVER_MS < now_ms() < until:
                actor = GameActor(game, journal, self._surroundings, refereed)
                actor.expect(players, until)
                metrics.HANDOVERS.inc()
                return actor
        # A game whose rules keep failing must not fill its log with claims.
        if not self.lease.holds(renewed_since=self._doubted_at):
            raise unavailable()
        await repository.claim(game)
        actor = GameActor(game, journal, self._surroundings, refereed)
        actor.interrupt()
        return actor

    async def _adopt(self, repository: Repository) -> None:
        """Load the games whose timers must run even if nobody asks for them."""

        async def load(game: GameId) -> None:
            with contextlib.suppress(Refusal):
                await self.actor(game)

        while True:
            wanted = [
                game for game, tail in repository.journal.tails.items() if tail.needs_an_owner
            ]
            missing = [game for game in wanted if not self.loaded(game)]
            await asyncio.gather(*(load(game) for game in missing if game not in self._given_up))
            await asyncio.sleep(_ADOPT_SECONDS)

    def tick(self, now: float, match_time: int, append_seconds: float) -> None:
        """All games append their inputs in the same tick, and so share one entry."""
        self._served_until = match_time
        if now >= self._append_at:
            self._append_at += append_seconds * ((now - self._append_at) // append_seconds + 1)
        for game in [game for game, actor in self.actors.items() if actor.due_at <= now]:
            if (actor := self.loaded(game)) is None:
                continue
            actor.tick(now, match_time, self._append_at)
            if now - actor.mailbox.used_at > _KEEP_SECONDS and actor.appender.settled and self.held:
                if actor.game.ended:
                    del self.actors[game]
                elif actor.can_be_put_away():
                    self.held.put_away(self.actors.pop(game).game)

    async def close(self) -> None:
        """Save what can be saved quickly. If the next owner has begun, these appends just fail."""
        actors = list(self.actors.values())
        with contextlib.suppress(TimeoutError, Conflict):
            async with asyncio.timeout(STORE_SECONDS / 2):
                await asyncio.gather(*(actor.appender.save() for actor in actors))
                watching = {
                    actor.game.id: [
                        each for each in actor.watchers.players if each in actor.game.seated
                    ]
                    for actor in actors
                    if actor.can_be_handed_over
                }
                self._close_actors()
                if self.held and self.held.journal.tails:
                    await self.held.journal.checkpoint(Handover(self._served_until, watching))
        await cancel(self._holding)
        await self.delays.close()
        for actor in actors:
            actor.watchers.say_moved()
