"""Changing a log and making all its hashes good again."""

import msgpack

from ludolog.log.export import GameLog
from ludolog.log.record import digest


def forged(played, change):
    """The changed log, and what `change` returned: the number of the record that it touched."""
    records, previous = [msgpack.unpackb(data) for data in played.records], b""
    number = change(records)
    for at, record in enumerate(records):
        records[at] = msgpack.packb(record | {"previous": previous})
        previous = digest(records[at])
    return GameLog(played.game.id, records), number


def first_step(records, wanted):
    return next((r["number"], step) for r in records for step in r["steps"] if wanted(step))


def first_event(records, kind):
    number, step = first_step(records, lambda step: any(e["type"] == kind for e in step[3]))
    return number, next(event for event in step[3] if event["type"] == kind)
