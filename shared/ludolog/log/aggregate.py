"""A game's state together with its place in its chain. Live play and `verify` both run on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.packing import pack, pack_into, packed_list, shortest
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import linked
from ludolog.contracts.summary import Summary
from ludolog.log import contract
from ludolog.log.record import (
    FORMAT,
    PLAIN_FORMAT,
    Draft,
    Header,
    Opening,
    Recalled,
    Record,
    command_reader,
    decode_with,
    digest,
    recaller,
)
from ludolog.log.signing.notes import Contributed, SignedInputs, SignedRequest
from ludolog.log.signing.state import Signing
from ludolog.log.signing.trail import Trail
from ludolog.sdk.capabilities import Expiry, Participation
from ludolog.sdk.draws import SEED_BYTES, commitment
from ludolog.sdk.errors import BadRecord, BrokenRule, NotCheckable
from ludolog.sdk.moves import Abandon, Command, Event, GameAbandoned, Relay
from ludolog.sdk.plugin import GamePlugin, Plugins
from ludolog.sdk.processes import Awaited
from ludolog.sdk.rules import Context, Rules

_AT_ONCE: Final = Relay.AT_ONCE
_MISFIT: Final = "An event does not fit the game. The log was altered, or the rules were."


class Sealed(NamedTuple):
    data: bytes
    has_summary: bool
    snapshot: str | None = None


class StoredEvent(NamedTuple):
    """An event of a stored record."""

    step: int
    """The game's version after the step that it belongs to."""
    time: int
    actor: PlayerId | None
    event: Event


@contextmanager
def _distrusting() -> Iterator[None]:
    """Rules assume events that they decided themselves, and stored ones may be anyone's."""
    try:
        yield
    except Exception as error:
        raise BadRecord(_MISFIT) from error


def _abandon(state: object, command: Command, context: Context) -> list[Event]:
    return [GameAbandoned()]


class Aggregate:
    def __init__(self, game_id: GameId, plugin: GamePlugin, rules: Rules[Any], seed: bytes) -> None:
        self.id = game_id
        self.plugin = plugin
        self.rules = rules
        self.expiry = rules.capability(Expiry) or Expiry()
        self.participation = rules.capability(Participation) or Participation()
        self._event_types = rules.event_types.members
        self._decide, self._evolve = rules.decide, rules.evolve
        self.seed = seed
        """The server's own. The state's may have contributions mixed in."""
        self.state = rules.start(seed)
        self.signing = Signing(game_id, rules, seed)
        self.version = self.claim = self.records = self.time = 0
        self.head = b""
        self.summary: Summary | None = None
        """As of the last record."""
        self.seated: set[PlayerId | None] = set()
        self.record_of_command: dict[bytes, int] = {}
        self.step_is_live = False
        """Whether all events of the last step may be relayed at once."""
        self._played_at = 0
        self._unsealed_summary: Summary | None = None
        self.is_ending = False
        """The last step is played, though its record may not be sealed yet."""
        self.unsealed = bytearray()
        """The steps of the next record, packed."""
        self._sealed_version = 0

    @staticmethod
    def opened_by(first: Record, plugins: Plugins) -> "Aggregate":
        """A game that is about to follow its first record."""
        if (opening := first.opening) is None:
            raise BadRecord("The first record does not open a game.")
        if len(opening.seed) != SEED_BYTES or commitment(opening.seed) != opening.commitment:
            raise BadRecord("The seed is not the one that the game committed to.")
        if (plugin := plugins.get(kind := kind_of(first.game))) is None:
            raise NotCheckable(
                f"The game {kind} is not installed. Ask the server's operator for its package,"
                f" which by custom is named ludolog-{kind}."
            )
        command = first.steps[0][2] if first.steps else None
        try:
            rules = plugin.rules_for(
                isinstance(command, dict) and command.get("type"), opening.rules
            )
        except LookupError:
            raise NotCheckable(f"Version {opening.rules} of {kind} is not installed.") from None
        return Aggregate(first.game, plugin, rules, opening.seed)

    @property
    def ended(self) -> bool:
        return self.summary is not None and self.summary.ended

    def is_idle(self, now: int, since: int = 0) -> bool:
        """`since` lets a host leave out the time for which nobody could have played."""
        return self.has_rested(now, since) and not self.is_saved

    def has_rested(self, now: int, since: int = 0) -> bool:
        return now - max(self._played_at, since) > self.expiry.idle_minutes * 60_000

    @property
    def is_saved(self) -> bool:
        return self.expiry.is_saved(self.state)

    @property
    def awaited(self) -> list[Awaited]:
        manager = self.plugin.process_manager
        return list(manager(self.state)) if manager and not self.ended else []

    def is_over_for(self, player: PlayerId) -> bool:
        is_out = self.participation.is_out
        return self.ended or (player in self.seated and is_out(self.state, player))

    def involves(self, player: PlayerId) -> bool:
        return player in self.seated or player == self.participation.host(self.state)

    def particulars(self) -> dict[str, Any]:
        """All of an answer but its view."""
        return {
            "game_id": self.id,
            "version": self.version,
            "commitment": commitment(self.seed).hex(),
            "seed": self.seed.hex() if self.ended else None,
        }

    # Writing.

    def apply(self, context: Context, command: Command) -> list[Event]:
        """Decide a command and take on its effects."""
        if self.is_ending:
            raise Refusal("game_over", "This game is over.")
        if command.server_only and context.actor:
            raise Refusal("forbidden", "Only the server can send this command.", reason="malformed")
        if command.opens == bool(self.version):
            cause = "A game is opened by its first command, and only once."
            raise Refusal("wrong_state", cause, reason="malformed")
        events, decide = [], self._decide
        if type(command) is Abandon:
            is_idle = self.has_rested if self.expiry.once_abandoned_when_saved else self.is_idle
            if not is_idle(context.now):
                cause = "The game has not been idle for long enough."
                raise Refusal("wrong_state", cause, reason="malformed")
            decide = _abandon
        state, evolve, live = self.state, self._evolve, True
        try:
            for event in decide(state, command, context):
                if type(event) not in self._event_types:
                    raise BrokenRule(f"{type(event).__name__} must be among the rules' events.")
                events.append(event)
                evolve(state, event)
                live = live and event.relay is _AT_ONCE
            if not (live and self.version):
                summary = self._unsealed_summary = self.rules.summary(state)
                self.is_ending = summary.ended
        except Exception as error:
            contract.blame(error, after_an_event=bool(events))
        self.version += 1
        self._played_at, self.step_is_live = context.now, live
        return events

    def play(self, now: int, actor: PlayerId | None, command: Command) -> list[Event]:
        """Apply a command and keep it as a step of the next record.

        After a BrokenRule the state is in doubt, and this object must be thrown away.
        """
        if now > self.time:
            self.time = now
        events = self.apply(Context(self.time, actor), command)
        if self._unsealed_summary:
            contract.check_step(self.rules, command, events)
            contract.check_summary(self.plugin, command, self._unsealed_summary)
        pack_into((self.time, actor, command, events), self.unsealed, -1)
        return events

    def play_input(
        self, now: int, player: PlayerId, command: Command, trail: Trail | None = None
    ) -> list[Event]:
        """As `play`, for what a player has sent over the socket. `trail` saves looking it up."""
        events = self.play(now, player, command)
        if trail is None:
            trail = self.signing.trails[player]
        trail.add(pack(command), command.inputs or 1)
        return events

    def changed_summary(self) -> Summary | None:
        summary = self._unsealed_summary
        return None if summary is None or summary == self.summary else summary

    def seal(self, now: int, command_id: bytes | None = None) -> Sealed:
        """Make the next record. If it does not reach the log, this object must be thrown away."""
        opening = None
        if not self.records:
            opening = Opening(
                rules=self.rules.version, seed=self.seed, commitment=commitment(self.seed)
            )
        notes, self.signing.unsealed = tuple(self.signing.unsealed), []
        draft = Draft(
            format=FORMAT if notes else PLAIN_FORMAT,
            game=self.id,
            number=self.records,
            previous=self.head,
            time=max(self.time, now),
            version=self.version,
            claim=self.claim,
            opening=opening,
            command_id=command_id,
            summary=self.changed_summary(),
            notes=notes,
            steps=packed_list(self.version - self._sealed_version, self.unsealed),
        )
        data = shortest(pack(draft))
        self.unsealed = bytearray()
        self.link(draft, data)
        return Sealed(data, draft.summary is not None)

    def seal_claim(self, now: int) -> Sealed:
        self.claim += 1
        return self.seal(now)

    # Reading.

    def check_follows(self, record: Header) -> None:
        if record.game != self.id:
            raise BadRecord(f"The record belongs to {record.game}.")
        if self.ended:
            raise BadRecord("A record follows the game's last.")
        if record.number != self.records:
            raise BadRecord(f"Expected record {self.records}, found record {record.number}.")
        if record.previous != self.head:
            raise BadRecord("The record does not carry the hash of the one before it.")

    def begin(self, record: Header) -> None:
        """Before the steps of a stored record."""
        self.check_follows(record)
        for note in record.notes:
            self.signing.take(note)
        if any(isinstance(note, Contributed) for note in record.notes):
            self.signing.mix(self.state)

    def link(self, header: Header, data: bytes) -> None:
        """Make a record, whose steps the state has taken on, the head of the chain."""
        if header.command_id:
            self.record_of_command[header.command_id] = header.number
        self.records += 1
        self.head = digest(data)
        self.time, self.version, self.claim = header.time, header.version, header.claim
        self._unsealed_summary, self._sealed_version = None, header.version
        if header.summary is not None:
            self.summary, self.is_ending = header.summary, header.summary.ended
            self.seated = {each.player_id for each in header.summary.players}

    def retell(self, record: Record, data: bytes) -> Iterator[StoredEvent]:
        """Follow a stored record, trusting its events; yield each once it is applied."""
        self.begin(record)
        for step, (time, actor, _, events) in enumerate(record.steps, self.version + 1):
            for plain in events:
                with _distrusting():
                    event = self.rules.event_types.parse(plain)
                    self.rules.evolve(self.state, event)
                yield StoredEvent(step, time, actor, event)
        self.link(record, data)

    def follow(self, data: bytes) -> None:
        """As `retell`, for a worker that has hundreds of games to take over at once."""
        record = decode_with(recaller(self.rules.event_types.union), data, _MISFIT)
        self.begin(record)
        state, evolve = self.state, self._evolve
        with _distrusting():
            for _, _, _, events in record.steps:
                for event in events:
                    evolve(state, event)
            self._follow_trails(record)
        self.link(record, data)

    def _follow_trails(self, record: Recalled[Any]) -> None:
        trails, steps = self.signing.trails, record.steps
        read = command_reader(self.rules.command_types.union)
        for _, actor, command, _ in steps[:-1] if record.command_id or not record.number else steps:
            if actor:
                trails[actor].add(bytes(command), read(command).inputs or 1)
        if record.command_id and (actor := steps[-1][1]):
            signed = [note.sent for note in record.notes if isinstance(note, SignedRequest)]
            sent = signed[0] if signed else bytes(steps[-1][2])
            trails[actor].requests = linked(trails[actor].requests, sent)
        for note in record.notes:
            if isinstance(note, SignedInputs):
                self.signing.settle(note)
