"""One game in its owner's memory, and the order in which things happen to it.

Invariants:
- At most one append is in flight.
- Events that may be relayed at once gather for a second or two before they are appended.
- Any other event, and any command with an id, *holds* the table: until its record is on disk,
  everything else waits in line. So nobody ever sees a result that a crash could take back.
- If an append conflicts or the rules fail, the state is in doubt, and the table closes for good.
  The host then loads the game from the log again.
"""

import asyncio
import contextlib
import random
import time
from collections.abc import Callable, Iterator
from typing import Final

import structlog

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import ToGateway
from ludolog.contracts.moves import Abandon, Command
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.eventlog import snapshot
from ludolog.eventlog.archive import Archive
from ludolog.eventlog.audience import Audience, Watcher
from ludolog.eventlog.game import Game, Sealed
from ludolog.eventlog.record import LARGEST_RECORD
from ludolog.eventlog.store import Conflict
from ludolog.eventlog.turns import LONGEST_LINE, Hold, Turns
from ludolog.runtime import metrics, tracing
from ludolog.runtime.batches import Batcher
from ludolog.runtime.clock import now_ms
from ludolog.runtime.tasks import Tasks

log = structlog.get_logger()

APPEND_SECONDS: Final = 0.95
SNAPSHOT_SECONDS: Final = 12
STALL_SECONDS: Final = 1.0
UNAPPENDED_SECONDS: Final = 3.0
_FULL_BYTES: Final = LARGEST_RECORD // 2


class Table:
    __slots__ = (
        "_append_at", "_appended_version", "_appending", "_gate", "_in_flight_since", "_loaded_at",
        "_referee", "_sequence", "_snapshot_at", "_store", "_tasks", "_unsealed_since", "audience",
        "due_at", "game", "turns",
    )  # fmt: skip

    def __init__(
        self, game: Game, sequence: int, archive: Archive, outbox: Batcher[ToGateway], tasks: Tasks
    ) -> None:
        self.game = game
        self._gate = archive.gate(game)
        self.audience = Audience(game, self._gate, outbox)
        self.turns = Turns(self._fail)
        self._snapshot_at = time.monotonic()
        self.due_at = 0.0
        """Until then, `tick` has nothing to do."""
        # Games that are taken over together must not append together ever after.
        self._append_at = self._snapshot_at + APPEND_SECONDS * random.uniform(0.2, 1)
        self._loaded_at = now_ms()
        self._sequence = sequence
        self._store = archive.store
        self._tasks = tasks
        self._referee = game.rules.referee()
        self._appending: asyncio.Task[None] | None = None
        self._appended_version = game.version
        self._unsealed_since: float | None = None
        self._in_flight_since: float | None = None

    @property
    def settled(self) -> bool:
        """Whether all that happened is on disk."""
        return self._appending is None and self._unsealed_since is None

    @property
    def can_be_put_away(self) -> bool:
        """Only a game in memory can say that a clock runs, so one stays until it is long idle."""
        game = self.game
        if not game.is_saved or self.audience.players:
            return False
        running = (game.rules.clock_runs(game.state, each) for each in game.seated if each)
        return game.has_rested(now_ms(), since=self._loaded_at) or not any(running)

    # Requests, which wait for their answer.

    async def look(self, viewer: PlayerId | None, invitation: str | None = None) -> GameAnswer:
        def show(done: Callable[[GameAnswer], None]) -> None:
            self._gate.check(viewer, invitation)
            done(self._gate.answer(viewer))

        await self.check_tail()
        answer: GameAnswer = await self.turns.ask(show)
        return answer

    async def order(
        self,
        actor: PlayerId,
        command_id: bytes,
        command: Command,
        invitation: str | None,
        admit: Callable[[], None],
    ) -> GameAnswer | int:
        """The answer once it is durable; or, for an id seen before, the number of its record.

        `admit` may refuse a command that is new, at the last moment before it is played.
        """
        request = tracing.current.get()

        def play(done: Callable[[GameAnswer | int], None]) -> None:
            if (number := self.game.record_of_command.get(command_id)) is not None:
                done(number)
                return
            self._gate.check(actor, invitation)
            admit()
            self._play(actor, command, command_id, request=request)
            self.turns.line.appendleft(lambda: done(self._gate.answer(actor)))

        try:
            outcome: GameAnswer | int = await self.turns.ask(play)
        except Refusal:
            await self.check_tail()
            raise
        return outcome

    def propose(self, command: Command) -> None:
        """The server's own command. If it is refused, it came too late, and that is all."""

        def play() -> None:
            with contextlib.suppress(Refusal):
                self._play(None, command)

        self.turns.take(play)

    async def check_tail(self) -> None:
        """An answer that appends nothing would not notice that another worker has taken over."""
        tail = None if self.turns.closed else await self._store.tail(self.game.id)
        if tail and tail.sequence > self._sequence and self._appending is None:
            self.close()
        if self.turns.closed:
            raise unavailable()

    # The live path, which never waits.

    def watch(self, watcher: Watcher) -> None:
        self.turns.take(lambda: self.audience.admit(watcher))

    def refocus(self, watcher: Watcher) -> None:
        self.turns.take(lambda: self.audience.refocus(watcher))

    def unwatch(self, watcher: Watcher) -> None:
        self.turns.take(lambda: self.audience.dismiss(watcher.gateway, watcher.socket))

    def feed(self, watcher: Watcher, command: Command) -> None:
        # The hottest path of a worker, so it spells out what `Turns.take` does.
        if self.turns.hold:
            # A dropped input is sent again, so inputs leave room for those who come and go.
            if len(self.turns.line) < LONGEST_LINE // 2:
                self.turns.take(lambda: self.feed(watcher, command))
            return
        try:
            self._play(watcher.player, command, sender=watcher)
        except Refusal as refusal:
            self.audience.refuse(watcher, refusal)
        except Exception:
            self._fail()

    def keep_only(self, gateways: set[str]) -> None:
        """The others have fallen silent, which is an outage if it cuts a player off."""
        for gateway in self.audience.gateways - gateways:
            before = set(self.audience.players)
            self.audience.dismiss_all(gateway)
            if (before - self.audience.players) & self.game.seated:
                metrics.OUTAGES.labels("gateway").inc()
                self.interrupt()

    def interrupt(self) -> None:
        """Tell the game of an outage."""
        if self.turns.hold:
            self.turns.hold.interrupted = True
        elif not self.turns.closed:
            self.turns.run(self._note_outage)

    def _note_outage(self) -> None:
        self._obey(self._referee.on_outage(self.game.state, now_ms()))

    def tick(self, now: float, match_time: int, append_seconds: float) -> None:
        if self.turns.hold or self.turns.closed:
            return
        if self.game.ended:
            self.due_at = now + 1
            return
        if now - (self._in_flight_since or self._unsealed_since or now) > UNAPPENDED_SECONDS:
            metrics.OUTAGES.labels("disk").inc()
            self.interrupt()
        else:
            self.turns.run(lambda: self._play_what_is_due(match_time))
        if self.turns.hold or self.turns.closed:
            return
        restless = self.audience.is_restless or self._appending
        self.audience.tick(now)
        if now >= self._append_at:
            if self._unsealed_since and self._appending is None:
                self._append_at = now + append_seconds
                self._start_append()
            else:
                self._append_at = now + APPEND_SECONDS
                self.audience.confirm()
        rest = 0 if restless else self._referee.rest_ms(self.game.state, match_time)
        self.due_at = min(now + rest / 1000, self._append_at)

    def _play_what_is_due(self, match_time: int) -> None:
        if self.game.is_idle(match_time, since=self._loaded_at):
            self._play(None, Abandon())
        else:
            self._obey(self._referee.due(self.game.state, match_time, self.audience.players))

    def _obey(self, commands: Iterator[Command]) -> None:
        while not (self.turns.hold or self.game.ended) and (command := next(commands, None)):
            self._play(None, command)

    def _fail(self) -> None:
        log.exception("the rules failed; the game goes back to its log", game=self.game.id)
        self.close()

    def _play(
        self,
        actor: PlayerId | None,
        command: Command,
        command_id: bytes | None = None,
        sender: Watcher | None = None,
        request: str | None = None,
    ) -> None:
        game = self.game
        events = game.play(now_ms(), actor, command)
        self._unsealed_since = self._unsealed_since or time.monotonic()
        if not command.routine:
            self.due_at = 0
        if game.step_is_live and not command_id and len(game.unsealed) < _FULL_BYTES:
            patient = sender if command.routine and len(events) == 1 else None
            if broadcast := game.rules.broadcast:
                events = broadcast(game.state, events)
            if events or not broadcast:
                self.audience.relay(events, game.time, patient)
        else:
            self.turns.hold = Hold(events, actor, command_id, request)
            self._start_append()

    # Appending.

    def _start_append(self) -> None:
        if self._appending is None and not self.turns.closed:
            self._appending = self._tasks.spawn(self._append())

    async def _append(self) -> None:
        hold, seq, version = self.turns.hold, self.audience.seq, self.game.version
        self._in_flight_since, self._unsealed_since = self._unsealed_since, None
        # This task may have been started by the end of another request's append.
        tracing.current.set(hold.request if hold else None)
        try:
            record = self._seal(hold)
            self._sequence = await self._store.append(self.game.id, record, self._sequence)
        except Conflict:
            log.warning("another worker has written to the game", game=self.game.id)
            self.close()
            return
        except Exception:
            log.exception("a record could not be made", game=self.game.id)
            self.close()
            return
        finally:
            self._appending = self._in_flight_since = None
        metrics.STEPS.inc(version - self._appended_version)
        self._appended_version = version
        if hold:
            self.turns.run(lambda: self._release(hold))
        else:
            self.audience.confirm(seq)
        if self.turns.hold:
            self._start_append()

    def _seal(self, hold: Hold | None) -> Sealed:
        record, now = self.game.seal(now_ms(), hold.command_id if hold else None), time.monotonic()
        if now - self._snapshot_at < SNAPSHOT_SECONDS or self.game.ended:
            return record
        self._snapshot_at = now
        return record._replace(snapshot=snapshot.take(self.game))

    def _release(self, hold: Hold) -> None:
        self.audience.announce(hold.events, hold.actor)
        self.audience.confirm(self.audience.seq)
        self.due_at = 0
        if hold.interrupted:
            self.turns.line.append(self._note_outage)
        elif time.monotonic() - hold.since > STALL_SECONDS:
            metrics.OUTAGES.labels("disk").inc()
            self.turns.line.append(self._note_outage)
        self.turns.release()

    async def save(self) -> None:
        """Return once all that happened is on disk, or the table has closed."""
        while not (self.settled or self.turns.closed):
            self._start_append()
            await asyncio.wait([self._appending] if self._appending else [])

    def close(self) -> None:
        self.due_at = 0
        self.turns.close()
        if self._appending and self._appending is not asyncio.current_task():
            self._appending.cancel()
