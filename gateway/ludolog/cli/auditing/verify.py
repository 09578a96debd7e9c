"""`ludolog verify`."""

import json
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Final

from ludolog.audit.verify import Report, verify
from ludolog.cli.auditing import files, words
from ludolog.cli.auditing.cores import Lexicons, check_games, usable_cores
from ludolog.cli.auditing.page import report_page
from ludolog.cli.auditing.tournaments import Names, accounts_of
from ludolog.leaderboard.boards import Leaderboards
from ludolog.runtime.plugins import installed_games

_MOST_SHOWN: Final = 20


def check(
    path: Path,
    *,
    key: str | None,
    receipt: Path | None,
    html: Path | None,
    names: Path | None,
    jobs: int | None,
    lexicons: Lexicons,
    as_json: bool,
) -> Report:
    files.check_distinct(path, receipt, html, names, *lexicons.files)
    trusted = None if key is None else files.read_key(key)
    kept = files.read_receipt(receipt) if receipt else None
    known = files.read_names(names) if names else {}
    with files.reading(path) as file, _with_progress(file) as watched:
        on_cores = partial(check_games, jobs or usable_cores(), lexicons)
        boards = Leaderboards({kind: it.boards for kind, it in installed_games().items()})
        report = verify(watched, on_cores, boards, trusted, kept)
    if as_json:
        print(json.dumps(_as_json(report)))
    else:
        print(*_lines(report, known), sep="\n")
    if html:
        with files.replacing(html) as page:
            page.write(report_page(path.name, report, known).encode(errors="replace"))
    return report


@contextmanager
def _with_progress(file: BinaryIO) -> Iterator[BinaryIO]:
    status = os.fstat(file.fileno())
    if not (sys.stderr.isatty() and stat.S_ISREG(status.st_mode)):
        yield file
        return
    from rich.console import Console
    from rich.progress import wrap_file

    with wrap_file(
        file, status.st_size, description="Verifying", console=Console(stderr=True), transient=True
    ) as watched:
        yield watched


def _as_json(report: Report) -> dict[str, Any]:
    return {
        "ok": not report.problems,
        "games": report.games,
        "ongoing": report.ongoing,
        "inputs": report.inputs,
        "signed_inputs": report.signed_inputs,
        "problems": [
            {"game": each.game, "record": each.record, "message": each.message}
            for each in report.problems
        ],
        "unfinished": [{"game": leaf.game, "opened": leaf.time} for leaf in report.unfinished],
        "rulings": [each._asdict() for each in report.rulings],
        "tournaments": [each.as_json() for each in accounts_of(report, {})],
        "restorations": [
            each._asdict() | {"root": each.root.hex()} for each in report.restorations
        ],
        "whole": report.whole,
        "key": report.key and str(report.key),
        "key_from_file": report.key_from_file,
        "leaderboards": {
            board.board: [
                {"rank": rank, "player_id": player, "score": score, "game_id": game}
                for rank, (player, score, game) in enumerate(board.entries, 1)
            ]
            for board in report.leaderboards
        },
    }


def _lines(report: Report, names: Names) -> Iterator[str]:
    for sound in report.results[:_MOST_SHOWN]:
        yield f"{sound.ended.game}  {words.outcome(sound.summary)}"
    if report.games > _MOST_SHOWN:
        yield f"… and {report.games - _MOST_SHOWN:,} more"
    for leaf in report.unfinished:
        yield f"{leaf.game}  opened {words.moment(leaf.time)} and has not ended"
    for ruling in report.rulings:
        yield f"{ruling.game}  {words.ruled(ruling)}"
    for account in accounts_of(report, names):
        yield ""
        yield from account.lines()
    yield ""
    yield from words.caveats(report)
    yield from map(words.located, report.problems)
    yield words.verdict(report)
