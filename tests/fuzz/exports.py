"""What an auditor is handed. Checksums and hashes are made good again, to get past them."""

import contextlib
import io
import itertools
import struct
from functools import cache

import msgpack

from ludolog.cli.auditing import files, replay, words
from ludolog.log.export import MAGIC, ExportWriter, GameLog
from ludolog.log.frames import Unreadable
from ludolog.log.record import digest
from ludolog.log.verify import Problem, verify_game
from ludolog.runtime.fatal import Fatal
from tests.fuzz.samples import GOLDEN, logs
from tests.fuzz.scratch import saved
from tests.support.exports import KEY, KINDS, Operator, log_of, report_page, verified
from tests.support.runs import dice_run

_MALFORMED = (ValueError, TypeError, LookupError, OverflowError, RecursionError)
_RECORDS = 6


@cache
def _operator():
    return Operator(log_of(dice_run(1, number=2)), *logs()[-2:])


def export_samples():
    golden = _frames((GOLDEN / "export-1.ludolog").read_bytes())
    boards = list(itertools.takewhile(lambda frame: frame[0] in b"HB", golden))[1:4]
    operator = Operator(log_of(run := dice_run(1, number=2)))
    header, *rest = _frames(operator.whole())
    part = _frames(operator.part(run.game.id, extends=1))
    restored = _frames((GOLDEN / "restored-1.ludolog").read_bytes())
    leaves = [frame for frame in restored if frame[0] in b"HL"]
    return list(
        map(msgpack.packb, [[header, *boards, *rest], part, _frames(_operator().whole()), leaves])
    )


def _frames(export):
    """Each as its tag and its fields, but for a record, which stays packed."""
    file, found = io.BytesIO(export.removeprefix(MAGIC)), []
    while (tag := file.read(1)) != b"E":
        payload = file.read(int.from_bytes(file.read(4)) + 4)[:-4]
        found.append([tag, payload if tag == b"R" else msgpack.unpackb(payload)])
    return found


def read_export(data):
    writer = ExportWriter()
    with contextlib.suppress(*_MALFORMED, struct.error):
        frames = [
            writer.frame(tag, fields if tag == b"R" else msgpack.packb(fields))
            for tag, fields in msgpack.unpackb(data)
        ]
        data = MAGIC + b"".join(frames) + writer.end()
    with contextlib.suppress(Unreadable):
        report = verified(data, receipt=_operator().receipt())
        report_page("export", report, {})
        assert words.verdict(report)
        assert all(words.located(problem).isprintable() for problem in report.problems)


def record_samples():
    kept = [log.records if len(log.records) < 30 else log.records[:_RECORDS] for log in logs()]
    return [msgpack.packb(list(map(msgpack.unpackb, records))) for records in kept]


def read_records(data):
    try:
        log = _chained(msgpack.unpackb(data))
        export = _export_of(log)
    except _MALFORMED:
        log = GameLog(logs()[0].game, [data])
        export = _export_of(log)
    if isinstance(verdict := verify_game(log, KINDS), Problem):
        assert words.located(verdict).isprintable()
    path, output = saved(export), io.TextIOWrapper(io.BytesIO(), "utf-8")
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        for style in ("text", "json", "csv"):
            replay.retell(path, None, style, None)
        with contextlib.suppress(Fatal):
            replay.write_xes(path, None)


def _chained(records):
    packed = []
    for record in records:
        packed.append(msgpack.packb(record | {"previous": digest(packed[-1]) if packed else b""}))
    return GameLog(records[0]["game"], packed)


def _export_of(log):
    operator = Operator()
    operator.items.append(log)
    return operator.whole()


def receipt_samples():
    return [(GOLDEN / "receipt-1.txt").read_bytes(), str(KEY).encode()]


def read_receipt_and_key(data):
    with contextlib.suppress(Fatal):
        files.read_receipt(saved(data)).is_signed_by(KEY)
    with contextlib.suppress(Fatal):
        _operator().receipt().is_signed_by(files.read_key(str(saved(data))))
