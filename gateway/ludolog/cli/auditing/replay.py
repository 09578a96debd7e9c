"""`ludolog replay`: games as their logs tell them, without judging them."""

import csv
import itertools
import json
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Literal

from ludolog.cli.auditing import files, words
from ludolog.contracts.ids import kind_of
from ludolog.contracts.packing import plain
from ludolog.log.aggregate import Aggregate, StoredEvent
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.frames import Damaged
from ludolog.log.record import decode
from ludolog.log.verify import Problem
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import code_of, installed_games
from ludolog.sdk.capabilities import Narration
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.plugin import with_tournaments

Style = Literal["text", "json", "csv"]


def retell(path: Path, only: str | None, style: Style, last_step: int | None) -> bool:
    """False if a log is damaged."""
    show = {"text": _print_text, "json": _print_json, "csv": _print_csv}[style]
    found = False
    with files.reading(path) as file:
        try:
            logs = ExportReader(file).games()
            if style == "csv":
                _write_row(["game", "record", "step", "time", "actor", "type", "details"])
            for log in logs:
                if only in (None, log.game):
                    found = True
                    show(Replay(log, last_step))
        except Damaged as damage:
            return _complain(damage)
    if only and not found:
        raise Fatal(f"{path} does not hold the game {only}.")
    return True


def write_xes(path: Path, only: str | None) -> bool:
    """False if a log is damaged. Nothing is printed then, since half a document is of no use."""
    kind, write = next((kind, it.xes) for kind, it in installed_games().items() if it.xes)
    with files.reading(path) as file:
        try:
            logs = (each for each in ExportReader(file).games() if kind_of(each.game) == kind)
            replays = (Replay(log, None) for log in logs)
            lines = code_of(kind, write)(((it.game, (e for _, e in it)) for it in replays), only)
            first = next(lines, None)
        except Damaged as damage:
            return _complain(damage)
    if first is None:
        raise Fatal(f"{path} holds no firings of {only or 'any game'}. Only {kind} has any.")
    for line in itertools.chain([first], lines):
        print(line)
    return True


def _complain(damage: Damaged) -> bool:
    print(words.located(Problem(damage.game, damage.record, str(damage))), file=sys.stderr)
    return False


@cache
def _kinds() -> Plugins:
    return with_tournaments(installed_games())


class Replay:
    """Iterating gives each event with its record's number. `game` follows, and stops with it."""

    def __init__(self, log: GameLog, last_step: int | None) -> None:
        self._log = log
        self._last_step = last_step
        self.cut_short = False
        try:
            first = decode(log.records[0])
            self.game: Aggregate = Aggregate.opened_by(first, _kinds())
        except BadRecord as error:
            raise Damaged(str(error), log.game, 0) from None
        self.opened = first.time

    def __iter__(self) -> Iterator[tuple[int, StoredEvent]]:
        for number, data in enumerate(self._log.records):
            try:
                record = decode(data)
                if self._last_step is not None and record.version > self._last_step:
                    del record.steps[max(0, self._last_step - self.game.version) :]
                    self.cut_short = True
                yield from ((number, stored) for stored in self.game.retell(record, data))
            except BadRecord as error:
                raise Damaged(str(error), self._log.game, number) from None
            if self.cut_short:
                return


def _print_text(replay: Replay) -> None:
    game = replay.game
    narration = game.rules.capability(Narration) or Narration()
    print(f"{game.id}, opened {words.moment(replay.opened)}\n  step  seconds")
    for _, stored in replay:
        seconds = max(0, stored.time - replay.opened) / 1000
        print(f"{stored.step:6} {seconds:8.3f}  {words.printable(narration.narrate(stored.event))}")
    print(f"\n{narration.picture(game.state)}\n")
    if game.summary and not replay.cut_short:
        print(f"{words.printable(words.outcome(game.summary))}\n")


def _print_json(replay: Replay) -> None:
    for record, (step, time, actor, event) in replay:
        where = {"game": replay.game.id, "record": record, "step": step, "time": time}
        print(json.dumps({**where, "actor": actor, **plain(event)}))


def _print_csv(replay: Replay) -> None:
    # No cell can be read as a formula: ids and types are checked, and details start with a brace.
    for record, (step, time, actor, event) in replay:
        details = plain(event)
        when = datetime.fromtimestamp(time / 1000, UTC).isoformat(timespec="milliseconds")
        kind = details.pop("type")
        _write_row([replay.game.id, record, step, when, actor, kind, json.dumps(details)])


def _write_row(cells: list[object]) -> None:
    csv.writer(sys.stdout).writerow(cells)
