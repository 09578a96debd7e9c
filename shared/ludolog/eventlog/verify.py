"""Checking an export with no server: every chain, every seed, and every decision made again."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, BinaryIO, NamedTuple

from pydantic import ValidationError

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal, first_cause
from ludolog.contracts.summary import Summary
from ludolog.eventlog.export import Damaged, ExportedGame, ExportReader
from ludolog.eventlog.game import Game
from ludolog.eventlog.record import BadRecord, NotCheckable, Record, Step, decode
from ludolog.eventlog.rules import Context, Rulebook


class Problem(NamedTuple):
    game: GameId | None
    record: int | None
    message: str


@dataclass
class Report:
    games: int = 0
    inputs: int = 0
    problems: list[Problem] = field(default_factory=list)
    unchecked: int = 0
    """How many of the problems are games that this release cannot judge either way."""


def verify(
    file: BinaryIO,
    rulebook: Rulebook,
    on_sound: Callable[[GameId, Summary], None] = lambda game, summary: None,
) -> Report:
    """`on_sound` gets each result that holds. Raises Unreadable if the file is no export."""
    report, seen = Report(), set[GameId]()
    try:
        for exported in ExportReader(file).games():
            if (game := exported.header.game) in seen:
                report.problems.append(Problem(game, None, "The game is in the export twice."))
                continue
            seen.add(game)
            if summary := _verify_game(exported, rulebook, report):
                on_sound(game, summary)
    except Damaged as damage:
        report.problems.append(Problem(damage.game, damage.record, str(damage)))
    return report


def _verify_game(exported: ExportedGame, rulebook: Rulebook, report: Report) -> Summary | None:
    header, number, inputs = exported.header, 0, 0
    try:
        first = next(exported.records)
        game = Game.opened_by(decode(first), rulebook)
        if game.id != header.game:
            raise BadRecord(f"The record belongs to {game.id}.")
        for data in itertools.chain([first], exported.records):
            number = game.records
            inputs += _verify_record(game, decode(data), data)
        if game.head != header.head:
            raise BadRecord("The last record is not the one that the export announces.")
        if not game.ended:
            raise BadRecord("The log stops before the game has ended.")
    except BadRecord as fault:
        report.unchecked += isinstance(fault, NotCheckable)
        report.problems.append(Problem(header.game, number, str(fault)))
        return None
    report.games += 1
    report.inputs += inputs
    return game.summary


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
        command = game.rules.commands.validate_python(logged_command)
        events = [event.model_dump() for event in game.apply(Context(time, actor), command)]
    except ValidationError as error:
        raise BadRecord(f"A command is malformed at {first_cause(error)}") from None
    except Refusal as refusal:
        raise BadRecord(f"The rules refuse {logged_command['type']}: {refusal}") from None
    if events != logged_events:
        for found, expected in itertools.zip_longest(logged_events, events):
            _expect("event", found, expected)
    return command.inputs if actor else 0


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise BadRecord(f"The log has the {what} {found!s:.400}; the rules give {expected!s:.400}.")
