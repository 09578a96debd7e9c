"""Checking one game's log with no server: its chain, its seed, and every decision made again."""

import itertools
import reprlib
from typing import Any, Final, NamedTuple

from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId, game_id_for
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.packing import UNPACK_ERRORS, pack, plain, shortest, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Summary
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.outcome import outcome_of
from ludolog.log.record import PLAIN_FORMAT, Record, Step, decode, digest
from ludolog.log.signing.check import Coverage, Forged, SignatureCheck
from ludolog.log.tournaments import Proceedings, proceedings_of
from ludolog.sdk.capabilities import Credits, OnePerPlayer, SlowCheck
from ludolog.sdk.draws import commitment
from ludolog.sdk.errors import BadRecord, BrokenRule, NotCheckable
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import Plugins
from ludolog.sdk.rules import Context
from ludolog.sdk.seats import Room

# Plain repr would overflow the stack on a hostile, deeply nested value.
_SHORT: Final = reprlib.Repr()
_SHORT.maxdict = _SHORT.maxlist = 12


class Problem(NamedTuple):
    game: GameId | None
    record: int | None
    message: str
    unchecked: bool = False
    """Whether this could not be judged either way, rather than being wrong."""
    step: int | None = None
    """The game's version after the step that is wrong, or after the first that may be."""
    player: PlayerId | None = None
    """In whose name something was forged."""


class Sound(NamedTuple):
    """A game that holds, with the two leaves that the ledger should have for it."""

    opened: Leaf
    ended: Leaf
    summary: Summary
    inputs: int
    result_digest: bytes | None
    credited: dict[GameId, bytes]
    lapsed: dict[GameId, int]
    outcome_digest: bytes | None
    """Of a game that another log may have commissioned."""
    fixture_of: GameId | None
    proceedings: Proceedings | None
    """Of a tournament."""
    coverage: dict[PlayerId, Coverage]


class _BadStep(BadRecord):
    def __init__(self, message: str, step: int) -> None:
        super().__init__(message)
        self.step = step


def verify_game(log: GameLog, plugins: Plugins) -> Sound | Problem:
    number = 0
    try:
        first = decode(log.records[0], strictly=True)
        game = Aggregate.opened_by(first, plugins)
        if game.id != log.game:
            raise BadRecord(f"The record belongs to {game.id}.")
        _check_id(game, first)
        signatures = SignatureCheck(game)
        for number, data in enumerate(log.records):
            record = decode(data, strictly=True) if number else first
            _verify_record(game, signatures, record, data)
        if game.summary is None or not (game.ended or game.summary.ongoing):
            raise BadRecord("The log stops before the game has ended.")
        coverage = signatures.finish()
    except NotCheckable as lack:
        return _broken_link(log) or Problem(log.game, number, str(lack), unchecked=True)
    except Forged as fault:
        return Problem(log.game, number, str(fault), step=fault.step, player=fault.player)
    except BadRecord as fault:
        step = fault.step if isinstance(fault, _BadStep) else None
        return Problem(log.game, number, str(fault), step=step)
    return _sound(game, log, first, coverage)


def _sound(
    game: Aggregate, log: GameLog, first: Record, coverage: dict[PlayerId, Coverage]
) -> Sound:
    assert game.summary
    opened = Leaf(game.id, first.time, None, commitment(game.seed))
    last = Leaf(game.id, game.time, game.records, game.head, game.summary.ongoing)
    links = game.rules.capability(Credits) or Credits()
    credited, is_tournament = dict(links.credited(game.state)), game.plugin.kind == TOURNAMENT
    fixture = game.state.fixture if isinstance(game.state, Room) else None
    has_outcome = game.ended and (fixture or _may_be_an_attempt(game, first))
    return Sound(
        opened,
        last,
        game.summary,
        sum(each.inputs for each in coverage.values()),
        links.result_digest(game.state),
        credited,
        dict(links.lapsed(game.state)),
        outcome_of(log.records).digest() if has_outcome else None,
        fixture.tournament if fixture else None,
        proceedings_of(game, log.records, credited) if is_tournament else None,
        coverage,
    )


def _may_be_an_attempt(game: Aggregate, first: Record) -> bool:
    """Whether the server opened it, and not for a queue or a room. An audit forgets all others."""
    state = game.state
    is_matchmade = isinstance(state, Room) and (state.arranged or state.convened)
    return first.command_id is None and not is_matchmade


def _check_id(game: Aggregate, first: Record) -> None:
    only, opener = game.rules.capability(OnePerPlayer), first.steps[0][1] if first.steps else None
    if only and opener and game.id != game_id_for(game.plugin.kind, opener, only.id):
        raise BadRecord("The player may have one such game, and it has another id.")
    opening = first.steps[0][2] if first.steps else None
    names_itself = isinstance(opening, dict) and opening.get("tournament") == game.id
    if game.plugin.kind == TOURNAMENT and not names_itself:
        raise BadRecord("It was opened as another tournament, and calls that one's games.")


def _broken_link(log: GameLog) -> Problem | None:
    """Claiming to be from a later release must not be a way to hide a change."""
    for number, (before, data) in enumerate(itertools.pairwise(log.records), 1):
        try:
            linked = unpack(data)["previous"] == digest(before)
        except (*UNPACK_ERRORS, LookupError):
            linked = False
        if not linked:
            return Problem(
                log.game, number, "The record does not carry the hash of the one before it."
            )
    return None


def _verify_record(
    game: Aggregate, signatures: SignatureCheck, record: Record, data: bytes
) -> None:
    game.check_follows(record)
    if record.notes and record.format == PLAIN_FORMAT:
        raise BadRecord("The record has notes, which its format does not.")
    if record.number and record.opening:
        raise BadRecord("The game is opened a second time.")
    if record.command_id in game.record_of_command:
        raise BadRecord("A command id is used twice.")
    if not (record.steps or record.number):
        raise BadRecord("The first record has no command.")
    if record.claim != (claim := game.claim + (not (record.steps or record.notes))):
        _expect("claim", record.claim, claim)
    signatures.before_steps(record)
    signatures.after_steps(record, _verify_steps(game, record.steps))
    if record.time < game.time:
        raise BadRecord("The record is older than what came before it.")
    if (record.version, record.summary) != (game.version, summary := game.changed_summary()):
        _expect("version", record.version, game.version)
        _expect("summary", plain(record.summary), summary)
    game.link(record, data)


def _verify_steps(game: Aggregate, steps: list[Step]) -> list[Command]:
    parse, commands, logged, made = game.rules.command_types.parse, [], [], []
    slow, first = game.rules.capability(SlowCheck), game.version + 1
    try:
        for time, actor, logged_command, logged_events in steps:
            if time < game.time:
                raise BadRecord("A step is older than what came before it.")
            game.time, command = time, parse(logged_command)
            if slow and command.opens != bool(game.version):
                slow.check(game.state, command)
            logged.append(logged_events)
            made.append(game.apply(Context(time, actor), command))
            commands.append(command)
    except (Refusal, BrokenRule) as refusal:
        shown = _SHORT.repr(logged_command)
        cause = f"The rules refuse the command {shown:.700}: {refusal}"
        raise _BadStep(cause, game.version + 1) from None
    except NotCheckable:
        raise
    except BadRecord as fault:
        raise _BadStep(str(fault), game.version + 1) from None
    finally:
        # All at once, which is much quicker; a wrong event comes before any refusal that it caused.
        if not _same(logged[: len(made)], made):
            for step, (found, expected) in enumerate(zip(logged, made, strict=False), first):
                for one, other in itertools.zip_longest(found, expected):
                    if not _same(one, other):
                        raise _BadStep(_difference("event", one, other), step)
            raise BadRecord("A step has more events than the rules give.")
    return commands


def _expect(what: str, found: object, expected: object) -> None:
    if not _same(found, expected):
        raise BadRecord(_difference(what, found, expected))


def _difference(what: str, found: object, expected: object) -> str:
    shown = [_SHORT.repr(found), _SHORT.repr(plain(expected))]
    if expected is None:
        return f"The log has the {what} {shown[0]:.700}, where the rules give none."
    if found is None:
        return f"The log lacks the {what} {shown[1]:.700}, which the rules give."
    cause = f"The log has the {what} {shown[0]:.700}; the rules give {shown[1]:.700}."
    return cause + _first_difference(what, found, plain(expected))


def _first_difference(what: str, found: Any, expected: Any) -> str:
    """A large event is shown cut short, perhaps without the part that is wrong."""
    name = path = expected.get("type", what) if isinstance(expected, dict) else what
    while (key := _first_unequal(found, expected)) not in (None, "type"):
        path += f".{key}" if isinstance(key, str) else f"[{key}]"
        found, expected = found[key], expected[key]
    if path == name:
        return ""
    return f" In {path} it has {_SHORT.repr(found):.200} and not {_SHORT.repr(expected):.200}."


def _first_unequal(found: object, expected: object) -> str | int | None:
    if isinstance(found, dict) and isinstance(expected, dict):
        pairs = [(key, found[key], value) for key, value in expected.items() if key in found]
    elif isinstance(found, list) and isinstance(expected, list | tuple):
        pairs = list(zip(itertools.count(), found, expected))
    else:
        return None
    return next((key for key, one, other in pairs if not _same(one, other)), None)


def _same(found: object, expected: object) -> bool:
    """Compared as bytes, since to Python 1, 1.0 and true are all equal."""
    try:
        return (one := pack(found)) == (other := pack(expected)) or shortest(one) == shortest(other)
    except UNPACK_ERRORS:
        return False
