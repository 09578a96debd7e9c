"""What the spectators of a fixture with a delay are shown: its own log, played that much later.

The live game has no part in this. A `DelayedGame` reads only durable records, and has watchers of
its own, whose news travels under another name. So nothing newer can reach them by a slip, and any
worker that owns the partition can make the same picture again. It lasts only while it is wanted.
"""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import Final

import structlog

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.live import Verb
from ludolog.contracts.refusal import Refusal, no_such_game, unavailable
from ludolog.host.access import Gate, delay_ms
from ludolog.host.actor import Surroundings
from ludolog.host.playback import Playback, Step
from ludolog.host.watchers import Watcher, Watchers
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.clock import now_ms
from ludolog.runtime.leases import Lease
from ludolog.runtime.tasks import Tasks
from ludolog.sdk.capabilities import Simulation
from ludolog.sdk.moves import Relay
from ludolog.store.repository import Repository
from ludolog.store.stream import Conflict

log = structlog.get_logger()

_KEEP_SECONDS: Final = 20
_SLICE_SECONDS: Final = 0.002
_LEAST_REST_SECONDS: Final = 0.02
_LONGEST_REST_SECONDS: Final = 0.2
_CONFIRM_SECONDS: Final = 1
_REST_AFTER_A_FAULT_SECONDS: Final = 5

Source = Callable[[], Awaitable[Repository]]


class DelayedGame:
    """A playback that has caught up with its delay, and those who watch it."""

    def __init__(self, playback: Playback, surroundings: Surroundings) -> None:
        self.playback = playback
        self._game = game = playback.game
        self._delay = delay_ms(game)
        self.gate = Gate(game, surroundings.secret)
        self.watchers = Watchers(game, self.gate, surroundings.outbox, self._delay)
        self._simulation = game.rules.capability(Simulation)
        self._confirmed_at = 0.0

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers.players) and not self._game.ended

    def hear(self, watcher: Watcher) -> None:
        if watcher.verb in (Verb.UNWATCH, Verb.MOVE):
            self.watchers.dismiss(watcher.gateway, watcher.socket)
        elif watcher.verb is Verb.FOCUS:
            self.watchers.refocus(watcher)
        elif watcher.verb is Verb.WATCH or watcher not in self.watchers:
            self.watchers.admit(watcher)

    def tick(self, now: float) -> float:
        """Returns for how many seconds it may rest."""
        for step in self.playback.play_until(now_ms() - self._delay):
            self._tell(step)
        if self._game.ended:
            return _CONFIRM_SECONDS
        self.watchers.tick(now)
        if now - self._confirmed_at >= _CONFIRM_SECONDS:
            self._confirmed_at = now
            self.watchers.confirm(self.watchers.seq)
        if (due := self.playback.next_at()) is None:
            return _LONGEST_REST_SECONDS
        rest = (due + self._delay - now_ms()) / 1000
        return min(max(rest, _LEAST_REST_SECONDS), _LONGEST_REST_SECONDS)

    def _tell(self, step: Step) -> None:
        events = step.events
        if self._game.ended or any(event.relay is not Relay.AT_ONCE for event in events):
            self.watchers.announce(events, None)
            return
        if self._simulation:
            events = self._simulation.frames(self._game.state, events)
        if events:
            self.watchers.relay(events, step.time)


class _Wanted:
    def __init__(self) -> None:
        self.game: DelayedGame | None = None
        self.has_loaded = asyncio.Event()
        """Also if it could not."""
        self.early: dict[tuple[str, int], Watcher] = {}
        self.used_at = time.monotonic()


class Delays:
    """The delayed games of one partition."""

    def __init__(self, surroundings: Surroundings, repository: Source, lease: Lease) -> None:
        self._surroundings = surroundings
        self._repository = repository
        self._lease = lease
        self._tasks = Tasks(surroundings.tasks)
        self._wanted: dict[GameId, _Wanted] = {}

    def hear(self, watcher: Watcher) -> None:
        comes = watcher.verb in (Verb.WATCH, Verb.REJOIN)
        if not (wanted := self._want(watcher.game) if comes else self._wanted.get(watcher.game)):
            return
        if wanted.game:
            wanted.game.hear(watcher)
        elif comes:
            wanted.early[watcher.gateway, watcher.socket] = watcher
        elif watcher.verb is not Verb.FOCUS:
            wanted.early.pop((watcher.gateway, watcher.socket), None)

    async def look(
        self, game: GameId, viewer: PlayerId | None, invitation: str | None
    ) -> GameAnswer:
        await (wanted := self._want(game)).has_loaded.wait()
        if wanted.game is None:
            raise unavailable()
        return wanted.game.gate.look(viewer, invitation)

    def keep_only(self, gateways: set[str]) -> None:
        for watchers in self._watchers():
            for gateway in watchers.gateways - gateways:
                watchers.dismiss_all(gateway)

    async def close(self) -> None:
        leaving = self._watchers()
        for wanted in self._wanted.values():
            wanted.has_loaded.set()
        await self._tasks.cancel()
        for watchers in leaving:
            watchers.say_moved()

    def _watchers(self) -> list[Watchers]:
        return [each.game.watchers for each in self._wanted.values() if each.game]

    def _want(self, game: GameId) -> _Wanted:
        if (wanted := self._wanted.get(game)) is None:
            wanted = self._wanted[game] = _Wanted()
            self._tasks.spawn(self._run(game, wanted))
        wanted.used_at = time.monotonic()
        return wanted

    async def _run(self, game: GameId, wanted: _Wanted) -> None:
        """Whoever is left without a picture is asked for again by their gateway."""
        try:
            with contextlib.suppress(Refusal, Conflict, *BUS_ERRORS):
                await self._show(await self._load(game), wanted)
        except Exception:
            log.exception("the game cannot be played back", game=game)
            wanted.game = None
            wanted.has_loaded.set()
            await asyncio.sleep(_REST_AFTER_A_FAULT_SECONDS)
        finally:
            del self._wanted[game]
            wanted.has_loaded.set()

    async def _load(self, game: GameId) -> DelayedGame:
        if not (records := await (await self._repository()).records_from(game, 0)):
            raise no_such_game()
        playback = Playback(records[0], self._surroundings.plugin)
        playback.extend(records[1:])
        rest_at = time.monotonic() + _SLICE_SECONDS
        for _ in playback.play_until(now_ms() - delay_ms(playback.game)):
            if time.monotonic() > rest_at:
                await asyncio.sleep(0)  # Live games must not wait for a long log.
                rest_at = time.monotonic() + _SLICE_SECONDS
        return DelayedGame(playback, self._surroundings)

    async def _show(self, game: DelayedGame, wanted: _Wanted) -> None:
        wanted.game, playback = game, game.playback
        wanted.has_loaded.set()
        while wanted.early:
            game.hear(wanted.early.popitem()[1])
        while time.monotonic() - wanted.used_at < _KEEP_SECONDS and self._lease.holds():
            if playback.next_at() is None and not playback.game.ended:
                repository = await self._repository()
                playback.extend(await repository.records_from(playback.game.id, playback.known))
            now = time.monotonic()
            if game.is_watched:
                wanted.used_at = now
            await asyncio.sleep(game.tick(now))
