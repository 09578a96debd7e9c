"""Checking one game's log with no server: its chain, its seed, and every decision made again."""

import itertools
from typing import NamedTuple

from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId, game_id_for
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.packing import UNPACK_ERRORS, plain, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Summary
from ludolog.log.aggregate import Aggregate
from ludolog.log.authorship import Act, acts_in, unsigned_tails
from ludolog.log.differences import departure, same, shown
from ludolog.log.export import GameLog
from ludolog.log.outcome import outcome_of
from ludolog.log.record import PLAIN_FORMAT, Record, Step, decode, digest
from ludolog.log.signing.check import Coverage, Forged, SignatureCheck
from ludolog.log.signing.notes import Signer
from ludolog.log.tournaments import Proceedings, proceedings_of
from ludolog.sdk.capabilities import Credits, MixedSeed, OnePerPlayer, SlowCheck
from ludolog.sdk.draws import commitment
from ludolog.sdk.errors import BadRecord, BadStep, BrokenRule, NotCheckable
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import Plugins
from ludolog.sdk.rules import Context
from ludolog.sdk.seats import Room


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
    keys_from: dict[bytes, int]
    """The step at which the log first has each key."""
    unsigned_tails: set[PlayerId]
    requires_signatures: bool
    takes_contributions: bool
    opened_by_server: bool
    acts: list[Act]
    """Of a tournament."""


def verify_game(log: GameLog, plugins: Plugins) -> Sound | Problem:
    number, keys_from = 0, dict[bytes, int]()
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
            for note in record.notes:
                if isinstance(note, Signer):
                    keys_from.setdefault(note.key, game.version)
        if game.summary is None or not (game.ended or game.summary.ongoing):
            raise BadRecord("The log stops before the game has ended.")
        coverage = signatures.finish()
    except NotCheckable as lack:
        return _broken_link(log) or Problem(log.game, number, str(lack), unchecked=True)
    except Forged as fault:
        step = fault.step or max(1, min(record.version, game.version + len(record.steps)))
        return Problem(log.game, number, str(fault), step=step, player=fault.player)
    except BadStep as fault:
        return Problem(log.game, number, str(fault), step=fault.step, player=fault.player)
    except BadRecord as fault:
        return Problem(log.game, number, str(fault))
    return _sound(game, log, first, coverage, keys_from)


def _sound(
    game: Aggregate,
    log: GameLog,
    first: Record,
    coverage: dict[PlayerId, Coverage],
    keys_from: dict[bytes, int],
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
        keys_from,
        unsigned_tails(log.records, coverage),
        game.signing.required,
        game.rules.capability(MixedSeed) is not None,
        first.command_id is None,
        acts_in(log.records) if is_tournament else [],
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
    if len(record.steps) > 1 and not record.number:
        # Its last step would be neither a request nor an input, and so need no signature.
        raise BadStep("The first record holds more than the opening.", 2, record.steps[1][1])
    if record.claim != (claim := game.claim + (not (record.steps or record.notes))):
        _expect("claim", record.claim, claim)
    signatures.before_steps(record)
    signatures.after_steps(record, _verify_steps(game, record.steps))
    if record.time < game.time:
        raise BadRecord("The record is older than what came before it.")
    if (record.version, record.summary) != (game.version, summary := game.changed_summary()):
        _expect("version", record.version, game.version)
        _expect("summary", plain(record.summary), summary, game.version)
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
        cause = f"The rules refuse the command {shown(logged_command)}: {refusal}"
        raise BadStep(cause, game.version + 1, actor) from None
    except NotCheckable:
        raise
    except BadRecord as fault:
        raise BadStep(str(fault), game.version + 1) from None
    finally:
        # All at once, which is much quicker; a wrong event comes before any refusal that it caused.
        if not same(logged[: len(made)], made):
            for step, (found, expected) in enumerate(zip(logged, made, strict=False), first):
                for one, other in itertools.zip_longest(found, expected):
                    if not same(one, other):
                        raise BadStep(departure("event", one, other), step)
            raise BadRecord("A step has more events than the rules give.")
    return commands


def _expect(what: str, found: object, expected: object, step: int | None = None) -> None:
    if not same(found, expected):
        raise BadStep(departure(what, found, expected), step)
