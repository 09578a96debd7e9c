"""Changing a log and making all its hashes good again."""

import msgpack

from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import decode, digest
from ludolog.log.signing.notes import Contributed


def forged(played, change):
    """The changed log, and what `change` returned: the number of the record that it touched."""
    return forged_log(GameLog(played.game.id, played.records), change)


def forged_log(log, change):
    records, previous = [msgpack.unpackb(data) for data in log.records], b""
    number = change(records)
    for at, record in enumerate(records):
        records[at] = msgpack.packb(record | {"previous": previous})
        previous = digest(records[at])
    return GameLog(log.game, records), number


def first_step(records, wanted):
    return next((r["number"], step) for r in records for step in r["steps"] if wanted(step))


def first_event(records, kind):
    number, step = first_step(records, lambda step: any(e["type"] == kind for e in step[3]))
    return number, next(event for event in step[3] if event["type"] == kind)


def replayed(log, plugins, change):
    """The log that the rules give once `change` has edited its steps. It is sound in itself."""
    records = list(map(decode, log.records))
    steps = [list(step) for record in records for step in record.steps]
    change(steps)
    game, again = Aggregate.opened_by(records[0], plugins), []
    for time, actor, command, _ in steps:
        if not game.ended:
            game.play(time, actor, game.rules.command_types.parse(command))
            again.append(game.seal(time).data)
    return GameLog(log.game, again)


def rewritten(log, plugins, change, seed=None):
    """As `replayed`, but each record keeps its id and its notes, unless `change` edits them too.

    `change` gets the records, whose steps and notes are lists.
    """
    records = list(map(decode, log.records))
    for record in records:
        record.steps, record.notes = list(map(list, record.steps)), list(record.notes)
    change(records)
    opened = Aggregate.opened_by(records[0], plugins)
    game, again = Aggregate(log.game, opened.plugin, opened.rules, seed or opened.seed), []
    for record in (each for each in records if each.steps or each.notes):
        for note in record.notes:
            game.signing.take(note)
        if any(isinstance(note, Contributed) for note in record.notes):
            game.signing.mix(game.state)
        for time, actor, command, _ in record.steps:
            game.play(time, actor, game.rules.command_types.parse(command))
        game.signing.unsealed = record.notes
        again.append(game.seal(record.time, record.command_id).data)
    return GameLog(log.game, again)
