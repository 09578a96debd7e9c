"""The games of one partition, for as long as this worker owns it."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from typing import Final

import structlog

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal, no_such_game, unavailable
from ludolog.host.actor import GameActor, Surroundings
from ludolog.runtime.bus import BUS_ERRORS, STORE_SECONDS
from ludolog.runtime.leases import Lease
from ludolog.sdk.errors import BrokenRule
from ludolog.store.events import Conflict
from ludolog.store.repository import Loaded

log = structlog.get_logger()

MOST_FAILURES: Final = 3
_KEEP_SECONDS: Final = 20
_LOADING_RULE: Final = "Making a state or a referee may raise nothing."

Create = Callable[[], Awaitable[Loaded]]


class Partition:
    def __init__(self, surroundings: Surroundings, lease: Lease) -> None:
        self.actors: dict[GameId, GameActor] = {}
        self._surroundings = surroundings
        self._repository = surroundings.repository
        self._tasks = surroundings.tasks
        self._failures: Counter[GameId] = Counter()
        self._given_up: set[GameId] = set()
        """Games that cannot be kept going. They are loaded only when someone asks."""
        self.lease = lease
        self._loading: dict[GameId, asyncio.Task[GameActor | Refusal]] = {}
        self._listed: set[GameId] = set()
        self._doubted_at = 0.0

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
        if not self.lease.holds():
            raise unavailable()
        if actor := self.loaded(game):
            return actor
        if game not in self._loading:
            self._loading[game] = self._tasks.spawn(self._try_load(game, create))
        elif create:
            # The load under way may find nothing, and it is not the one to create the game.
            await asyncio.wait([self._loading[game]])
            return await self.actor(game, create)
        await asyncio.wait([loading := self._loading[game]])
        outcome = unavailable() if loading.cancelled() else loading.result()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _try_load(self, game: GameId, create: Create | None) -> GameActor | Refusal:
        try:
            actor = self.actors[game] = await self._load(game, create)
        except Refusal as refusal:
            if refusal.code == "internal" and game in self._listed:
                self._given_up.add(game)
            return refusal
        except Conflict:
            self._doubted_at = time.monotonic()
            return unavailable()
        except BUS_ERRORS:
            return unavailable()
        except Exception as error:
            broken = error if isinstance(error, BrokenRule) else BrokenRule(_LOADING_RULE)
            log.exception("the game cannot be loaded", game=game, rule=str(broken))
            if game in self._listed:
                self._note_failure(game)
            return broken.as_refusal()
        finally:
            del self._loading[game]
        return actor

    async def _load(self, game_id: GameId, create: Create | None) -> GameActor:
        if loaded := await self._repository.load(game_id):
            game, sequence = loaded
        elif create:
            game, sequence = await create()
            self._listed.add(game_id)
        else:
            await self._unlist(game_id)
            raise no_such_game()
        takes_over = loaded is not None and not game.ended
        if takes_over:
            # Two workers that both think they own a game must not claim it back and forth.
            if not self.lease.holds(renewed_since=self._doubted_at):
                raise unavailable()
            sequence = await self._repository.claim(game, sequence)
            self._listed.add(game_id)
        refereed = self._failures[game_id] < MOST_FAILURES
        actor = GameActor((game, sequence), self._surroundings, refereed)
        if takes_over:
            actor.interrupt()
        return actor

    async def adopt(self, unfinished: Iterable[GameId]) -> None:
        """Load the games whose timers must run even if nobody asks for them."""

        async def load(game: GameId) -> None:
            self._listed.add(game)
            with contextlib.suppress(Refusal):
                await self.actor(game)

        missing = [game for game in unfinished if not self.loaded(game)]
        await asyncio.gather(*(load(game) for game in missing if game not in self._given_up))

    async def _unlist(self, game: GameId) -> None:
        if game in self._listed:
            self._listed.discard(game)
            with contextlib.suppress(*BUS_ERRORS):
                await self._repository.unfinished.remove(game)

    def tick(self, now: float, match_time: int, append_seconds: float) -> None:
        for game in [game for game, actor in self.actors.items() if actor.due_at <= now]:
            if (actor := self.loaded(game)) is None:
                continue
            actor.tick(now, match_time, append_seconds)
            ended, unused = actor.game.ended, now - actor.mailbox.used_at > _KEEP_SECONDS
            if actor.settled and (ended or (unused and actor.can_be_put_away())):
                if game in self._listed:
                    self._tasks.spawn(self._unlist(game))
                if unused:
                    del self.actors[game]

    async def close(self) -> None:
        """Save what can be saved quickly. If the next owner has begun, these appends just fail."""
        for loading in self._loading.values():
            loading.cancel()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(STORE_SECONDS / 2):
                await asyncio.gather(*(actor.save() for actor in self.actors.values()))
        for actor in self.actors.values():
            actor.close()
