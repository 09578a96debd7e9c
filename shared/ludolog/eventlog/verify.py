"""Checking one game's log with no server: its chain, its seed, and every decision made again."""

import itertools
import reprlib
from typing import Any, Final, NamedTuple

import msgpack

from ludolog.contracts.audit import Leaf
from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Summary
from ludolog.eventlog.export import GameLog
from ludolog.eventlog.game import Game
from ludolog.eventlog.record import BadRecord, NotCheckable, Record, Step, decode
from ludolog.eventlog.rules import Context, Rulebook
from ludolog.fairness.draws import commitment

_pack: Final = msgpack.Packer(default=dict).pack
# Plain repr would overflow the stack on a hostile, deeply nested value.
_SHORT: Final = reprlib.Repr()
_SHORT.maxdict = _SHORT.maxlist = 12


class Problem(NamedTuple):
    game: GameId | None
    record: int | None
    message: str
    unchecked: bool = False
    """Whether this could not be judged either way, rather than being wrong."""


class Sound(NamedTuple):
    """A game that holds, with the two leaves that the ledger should have for it."""

    opened: Leaf
    ended: Leaf
    summary: Summary
    inputs: int


def verify_game(log: GameLog, rulebook: Rulebook) -> Sound | Problem:
    number = inputs = 0
    try:
        first = decode(log.records[0])
        game = Game.opened_by(first, rulebook)
        if game.id != log.game:
            raise BadRecord(f"The record belongs to {game.id}.")
        for number, data in enumerate(log.records):
            inputs += _verify_record(game, decode(data) if number else first, data)
        if game.summary is None or not game.ended:
            raise BadRecord("The log stops before the game has ended.")
    except BadRecord as fault:
        return Problem(log.game, number, str(fault), isinstance(fault, NotCheckable))
    opened = Leaf(game.id, first.time, None, commitment(game.seed))
    return Sound(opened, Leaf(game.id, game.time, game.records, game.head), game.summary, inputs)


def _verify_record(game: Game[Any], record: Record, data: bytes) -> int:
    game.check_follows(record)
    if record.number and record.opening:
        raise BadRecord("The game is opened a second time.")
    if record.command_id in game.record_of_command:
        raise BadRecord("A command id is used twice.")
    if not (record.steps or record.number):
        raise BadRecord("The first record has no command.")
    _expect("claim", record.claim, game.claim + (not record.steps))
    inputs = sum(_verify_step(game, step) for step in record.steps)
    if record.time < game.time:
        raise BadRecord("The record is older than what came before it.")
    _expect("version", record.version, game.version)
    _expect("summary", record.summary, game.changed_summary())
    game.link(record, data)
    return inputs


def _verify_step(game: Game[Any], step: Step) -> int:
    time, actor, logged_command, logged_events = step
    if time < game.time:
        raise BadRecord("A step is older than what came before it.")
    game.time = time
    try:
        command = game.rules.commands.parse(logged_command)
        events = [event.model_dump() for event in game.apply(Context(time, actor), command)]
    except Refusal as refusal:
        raise BadRecord(
            f"The rules refuse the command {_SHORT.repr(logged_command)}: {refusal}"
        ) from None
    if events != logged_events or not _same_types(events, logged_events):
        for found, expected in itertools.zip_longest(logged_events, events):
            _expect("event", found, expected)
    return command.inputs if actor else 0


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected or not _same_types(found, expected):
        shown = [
            _SHORT.repr(x.model_dump() if isinstance(x, Summary) else x) for x in (found, expected)
        ]
        raise BadRecord(f"The log has the {what} {shown[0]:.700}; the rules give {shown[1]:.700}.")


def _same_types(one: object, other: object) -> bool:
    """To Python, 1, 1.0 and true are equal. To a stricter verifier they are not."""
    return _pack(one) == _pack(other)
