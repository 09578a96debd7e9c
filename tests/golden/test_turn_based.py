"""Logs that the SDK's own part of a turn-based game has written."""

import io
from pathlib import Path

from ludolog.log.export import ExportReader
from ludolog.log.verify import verify_game
from tests.support.climbing import CLIMBING


def test_they_verify_with_the_same_endings():
    export = io.BytesIO((Path(__file__).parent / "turn-based-1.ludolog").read_bytes())
    verdicts = [verify_game(log, {"climb2": CLIMBING}) for log in ExportReader(export).games()]
    assert [(it.summary.mode, [seat.place for seat in it.summary.players]) for it in verdicts] == [
        ("versus", [2, 1, 3]),
        ("ranked", [2, 1]),
        ("versus", [1, 2]),
        ("versus", [1, 2]),
        ("ranked", [None]),
    ]
