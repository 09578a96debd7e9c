"""One game in its owner's memory, and the order in which things happen to it.

Invariants:
- Events that may be relayed at once gather for a second or two before they are appended.
- Any other event, and any command with an id, *holds* the game: until its record is on disk,
  everything else waits in line. So nobody ever sees a result that a crash could take back.
- If an append conflicts or the rules fail, the state is in doubt, and the actor closes for good.
  The host then loads the game from the log again.
"""

import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

import structlog

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.live import HANDOVER_MS
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.contracts.rooms import MATCH_CHANGED
from ludolog.contracts.signing import MOST_UNSIGNED, InputSignature
from ludolog.host.access import Gate
from ludolog.host.appending import Appender
from ludolog.host.mailbox import LONGEST_LINE, Done, Hold, Mailbox
from ludolog.host.player_keys import PlayerKeys
from ludolog.host.reading import input_reader
from ludolog.host.signed_inputs import InputSignatures
from ludolog.host.signed_requests import Offer, play_request
from ludolog.host.watchers import Watcher, Watchers
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import LARGEST_RECORD
from ludolog.runtime import metrics, tracing
from ludolog.runtime.batches import Batcher
from ludolog.runtime.clock import now_ms
from ludolog.runtime.tasks import Tasks
from ludolog.sdk.capabilities import Referee, Simulation, Timers
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Abandon, Command, Event
from ludolog.sdk.plugin import GamePlugin
from ludolog.sdk.seats import Room
from ludolog.store.events import EventStore
from ludolog.store.journal import Journal
from ludolog.store.stream import Conflict

log = structlog.get_logger()

T = TypeVar("T")

APPEND_SECONDS: Final = 0.95
STALL_SECONDS: Final = 1.0
UNAPPENDED_SECONDS: Final = 3.0
_MOST_UNSIGNED: Final = MOST_UNSIGNED
_FULL_BYTES: Final = LARGEST_RECORD // 2
_CAPABILITIES_RULE: Final = (
    "A bot or a referee may propose only what the rules accept, and no capability may raise."
)


class Surroundings(NamedTuple):
    """What all the games of a worker share."""

    plugin: GamePlugin
    store: EventStore
    outbox: Batcher[Any]
    tasks: Tasks
    secret: bytes
    """Invitations are made from it."""
    keys: PlayerKeys


class _Request(NamedTuple):
    player: PlayerId | None
    command_id: bytes
    command: Command
    invitation: str | None
    offer: Offer | None
    trace: str | None


class NoReferee(Referee[Any]):
    def rest_ms(self, state: object, now: int, /) -> int:
        return 60_000


def _log_failure(game: GameId, error: Exception, of_itself: bool = False) -> None:
    rule = error if isinstance(error, BrokenRule) or not of_itself else _CAPABILITIES_RULE
    log.exception("the game goes back to its log", game=game, rule=str(rule))


class GameActor:
    def __init__(
        self, game: Aggregate, journal: Journal, surroundings: Surroundings, refereed: bool
    ) -> None:
        self.game = game
        self.gate = Gate(game, surroundings.secret)
        self.watchers = Watchers(game, self.gate, surroundings.outbox)
        self._signatures = InputSignatures(game.signing, self.watchers, surroundings.keys)
        self._trails, self._requires_signatures = game.signing.trails, game.signing.required
        self.read_input = input_reader(game.rules.command_types)
        self.mailbox = Mailbox(partial(_log_failure, game.id))
        self.appender = Appender(game, journal, self.mailbox, self.watchers, self._signatures)
        self.due_at = 0.0
        """Until then, `tick` has nothing to do. It is never later than the next append."""
        self._append_at = 0.0
        self._loaded_at = now_ms()
        self._journal, self._outbox = journal, surroundings.outbox
        self._expected: tuple[set[PlayerId], int] | None = None
        timers = game.rules.capability(Timers) if refereed else None
        self._referee: Referee[Any] = timers.referee() if timers else NoReferee()
        self.failed = False
        """Whether it closed on a fault in the game's code that no player's command led to."""
        self._simulation = game.rules.capability(Simulation)

    @property
    def can_be_handed_over(self) -> bool:
        is_busy = self._expected or not self.appender.settled
        return not (is_busy or self.mailbox.closed or self.game.ended)

    def expect(self, players: Iterable[PlayerId], until: int) -> None:
        """After a handover. The referee waits for these players, and else hears of an outage."""
        self._expected = {*players, *(self._expected[0] if self._expected else ())}, until
        self.due_at = 0

    def can_be_put_away(self) -> bool:
        """A game whose clock runs, or that waits for another, stays until it is long idle."""
        game = self.game
        running = (game.participation.clock_runs(game.state, each) for each in game.seated if each)
        try:
            if self.watchers.players or not game.is_saved:
                return False
            return game.has_rested(now_ms(), self._loaded_at) or not (any(running) or game.awaited)
        except Exception as error:
            self._fail(error, of_itself=True)
            return False

    # Requests, which wait for their answer.

    async def look(self, viewer: PlayerId | None, invitation: str | None = None) -> GameAnswer:
        return await self.read(lambda: self.gate.look(viewer, invitation))

    async def read(self, reading: Callable[[], T]) -> T:
        """At a moment when the state holds no result that a crash could take back."""
        await self.check_tail()
        found: T = await self.mailbox.ask(lambda done: done(reading()))
        return found

    async def command(
        self,
        player: PlayerId | None,
        command_id: bytes,
        command: Command,
        invitation: str | None,
        admit: Callable[[], None],
        offer: Offer | None = None,
    ) -> GameAnswer | int:
        """The answer once it is durable; or, for an id seen before, the number of its record.

        `admit` may refuse a command that is new, at the last moment before it is played.
        """
        asked = _Request(player, command_id, command, invitation, offer, tracing.current.get())
        try:
            outcome: GameAnswer | int = await self.mailbox.ask(
                partial(self._play_once, asked, admit)
            )
        except Refusal as refusal:
            if refusal.code != "internal":
                await self.check_tail()
            raise
        return outcome

    def _play_once(self, asked: _Request, admit: Callable[[], None], done: Done) -> None:
        # Compiled, a function that is defined in a coroutine would make a reference cycle.
        player, command_id, command, invitation, offer, request = asked
        if (number := self.game.record_of_command.get(command_id)) is not None:
            done(number)
            return
        self.gate.check_live(player, invitation)
        admit()
        if player:
            events = play_request(self.game, now_ms(), player, command, command_id, offer)
        else:
            events = self.game.play(now_ms(), None, command)
        self.mailbox.line.appendleft(partial(self._answer, player, done))
        self._hold(Hold(events, player, command_id, request))

    def _answer(self, player: PlayerId | None, done: Done) -> None:
        try:
            done(self.gate.answer(player))
        except Refusal as refusal:
            done(refusal)

    async def note(self, writing: Callable[[], T]) -> T:
        """For what writes or shows a contribution. It returns once that is on disk."""
        may_have_one_coming = self.game.signing.is_open(self.game.state)
        found = await self.read(writing)
        if may_have_one_coming:
            await self.appender.flush()
        if self.mailbox.closed:
            raise unavailable()
        return found

    def propose(self, command: Command) -> None:
        """The server's own command. If it is refused, it came too late, and that is all."""

        def play() -> None:
            with contextlib.suppress(Refusal):
                self._play(command)

        self.mailbox.take(play)

    async def check_tail(self) -> None:
        """An answer that appends nothing would not notice that another worker has taken over."""
        try:
            await self._journal.check()
        except Conflict:
            self.close()
        if self.mailbox.closed:
            raise unavailable()

    # The live path, which never waits.

    def watch(self, watcher: Watcher) -> None:
        self.mailbox.take(lambda: self.watchers.admit(watcher))

    def refocus(self, watcher: Watcher) -> None:
        self.mailbox.take(lambda: self.watchers.refocus(watcher))

    def unwatch(self, watcher: Watcher) -> None:
        self.mailbox.take(lambda: self.watchers.dismiss(watcher.gateway, watcher.socket))

    def let_move(self, watcher: Watcher) -> None:
        if watcher.player in self.game.seated:
            self.expect([watcher.player], now_ms() + HANDOVER_MS)
        self.unwatch(watcher)

    def feed(self, watcher: Watcher, command: Command) -> None:
        # The hottest path of a worker, so it spells out what `Mailbox.take` does.
        if self.mailbox.hold is not None:
            # A dropped input is sent again, so inputs leave room for those who come and go.
            if len(self.mailbox.line) < LONGEST_LINE // 2:
                self.mailbox.take(partial(self.feed, watcher, command))
            return
        player = watcher.player
        try:
            trail = self._trails.get(player)
            if trail is not None and trail.weight >= _MOST_UNSIGNED:
                is_bound = trail.promised or self._requires_signatures
                if is_bound and not self.game.is_ending:
                    self._signatures.check_promise(player, trail)
            events = self.game.play_input(now_ms(), player, command, trail)
            self._pass_on(events, player, command, watcher)
        except Refusal as refusal:
            self.watchers.refuse(watcher, refusal)
        except Exception as error:
            self._fail(error)

    def sign(self, watcher: Watcher, signature: InputSignature) -> None:
        if watcher.player not in self.game.seated:
            return
        if self.appender.last_call:
            self._signatures.hear(watcher, signature)
            if self._signatures.has_all:
                self.appender.end_last_call()
        elif self.mailbox.hold is not None:
            if len(self.mailbox.line) < LONGEST_LINE // 2:
                self.mailbox.take(partial(self.sign, watcher, signature))
        elif not self.game.is_ending:
            self._signatures.hear(watcher, signature)

    def keep_only(self, gateways: set[str]) -> None:
        """The others have fallen silent, which is an outage if it cuts a player off."""
        for gateway in self.watchers.gateways - gateways:
            before = set(self.watchers.players)
            self.watchers.dismiss_all(gateway)
            if (before - self.watchers.players) & self.game.seated:
                metrics.OUTAGES.labels("gateway").inc()
                self.interrupt()

    def interrupt(self) -> None:
        """Tell the game of an outage."""
        if self.mailbox.hold:
            self.mailbox.hold.interrupted = True
        elif not self.mailbox.closed:
            self._note_outage()

    def _note_outage(self) -> None:
        try:
            self._obey(self._referee.on_outage(self.game.state, now_ms()))
        except Exception as error:
            self._fail(error, of_itself=True)

    def tick(self, now: float, match_time: int, next_append_at: float) -> None:
        try:
            if not (self.mailbox.hold or self.mailbox.closed):
                self._tick(now, match_time, next_append_at)
        except Exception as error:
            self._fail(error, of_itself=True)

    def _tick(self, now: float, match_time: int, next_append_at: float) -> None:
        if self.game.ended:
            self.due_at = now + 1
            return
        appender = self.appender
        if now - (appender.in_flight_since or appender.unsealed_since or now) > UNAPPENDED_SECONDS:
            metrics.OUTAGES.labels("disk").inc()
            self.interrupt()
        elif self._expected:
            self._wait_for(*self._expected, match_time)
        else:
            self._play_what_is_due(match_time)
        if self.mailbox.hold or self.mailbox.closed:
            return
        restless = self.watchers.is_restless or appender.in_flight_since or self._expected
        self.watchers.tick(now)
        if now >= self._append_at:
            self._append_at = next_append_at
            self._signatures.log_the_old(now)
            appender.mind_notes()
            if appender.unsealed_since and not appender.in_flight_since:
                appender.start()
            else:
                self.watchers.confirm()
        rest = 0 if restless else self._referee.rest_ms(self.game.state, match_time)
        self.due_at = min(now + rest / 1000, self._append_at)

    def _wait_for(self, players: set[PlayerId], until: int, match_time: int) -> None:
        if players <= self.watchers.players:
            self._expected = None
        elif match_time > until:
            self._expected = None
            metrics.OUTAGES.labels("handover").inc()
            self.interrupt()

    def _play_what_is_due(self, match_time: int) -> None:
        if self.game.is_idle(match_time, since=self._loaded_at):
            self._play(Abandon())
        else:
            present = self.watchers.call_the_roll()
            self._obey(self._referee.due(self.game.state, match_time, present))

    def _obey(self, commands: Iterator[Command]) -> None:
        while not (self.mailbox.hold or self.game.ended) and (command := next(commands, None)):
            self._play(command)

    def _fail(self, error: Exception, of_itself: bool = False) -> None:
        _log_failure(self.game.id, error, of_itself)
        self.failed = of_itself
        self.close()

    def _play(self, command: Command) -> None:
        """One of the server's own."""
        self._pass_on(self.game.play(now_ms(), None, command), None, command, None)

    def _pass_on(
        self, events: list[Event], player: PlayerId | None, command: Command, sender: Watcher | None
    ) -> None:
        game = self.game
        if game.step_is_live and len(game.unsealed) < _FULL_BYTES:
            self.appender.mind_steps()
            if not command.routine:
                self.due_at = 0
            patient = sender if command.routine and len(events) == 1 else None
            if simulation := self._simulation:
                events = simulation.frames(game.state, events)
            if events or not simulation:
                self.watchers.relay(events, game.time, patient)
        else:
            self._hold(Hold(events, player, None))

    def _hold(self, hold: Hold) -> None:
        self.due_at = 0
        self.mailbox.line.appendleft(partial(self._announce, hold))
        self.appender.hold(hold)

    def _announce(self, hold: Hold) -> None:
        """The first turn once its record is on disk."""
        self.watchers.announce(hold.events, hold.player)
        self.watchers.confirm(self.watchers.seq)
        if self.game.ended or (isinstance(state := self.game.state, Room) and state.convened):
            self._outbox.add(MATCH_CHANGED, self.game.id)
        self.due_at = 0
        if hold.interrupted:
            self.mailbox.line.append(self._note_outage)
        elif time.monotonic() - hold.since > STALL_SECONDS:
            metrics.OUTAGES.labels("disk").inc()
            self.mailbox.line.append(self._note_outage)

    def close(self) -> None:
        self.due_at = 0
        self.mailbox.close()
