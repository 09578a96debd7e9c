"""`ludolog replay`: games as their logs tell them, without judging them."""

import csv
import json
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from ludolog.cli.auditing import files, words
from ludolog.cli.auditing.xes import xes_lines
from ludolog.cli.registry import RULEBOOK
from ludolog.contracts.ids import kind_of
from ludolog.contracts.packing import plain
from ludolog.contracts.towerdefense.terms import KIND as TOWER_DEFENSE
from ludolog.eventlog.export import ExportReader, GameLog
from ludolog.eventlog.frames import Damaged
from ludolog.eventlog.game import Game, Told
from ludolog.eventlog.record import BadRecord, decode
from ludolog.eventlog.verify import Problem
from ludolog.runtime.fatal import Fatal
from ludolog.towerdefense.firings import Traces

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
                    show(Telling(log, last_step))
        except Damaged as damage:
            return _complain(damage)
    if only and not found:
        raise Fatal(f"{path} does not hold the game {only}.")
    return True


def write_xes(path: Path, only: str | None) -> bool:
    """False if a log is damaged. Nothing is printed then, since half a document is of no use."""
    traces = Traces(apart=only)
    with files.reading(path) as file:
        try:
            for log in ExportReader(file).games():
                if kind_of(log.game) == TOWER_DEFENSE:
                    telling = Telling(log, None)
                    traces.follow(telling.game, (told for _, told in telling))
        except Damaged as damage:
            return _complain(damage)
    if not (found := [each for each in traces.all() if only in (None, each.game)]):
        raise Fatal(f"{path} holds no firings of {only or 'any game'}. Only tower defense has any.")
    for line in xes_lines(found):
        print(line)
    return True


def _complain(damage: Damaged) -> bool:
    print(words.located(Problem(damage.game, damage.record, str(damage))), file=sys.stderr)
    return False


class Telling:
    """Iterating gives each event with its record's number. `game` follows, and stops with it."""

    def __init__(self, log: GameLog, last_step: int | None) -> None:
        self._log = log
        self._last_step = last_step
        self.cut_short = False
        try:
            first = decode(log.records[0])
            self.game: Game = Game.opened_by(first, RULEBOOK)
        except BadRecord as error:
            raise Damaged(str(error), log.game, 0) from None
        self.opened = first.time

    def __iter__(self) -> Iterator[tuple[int, Told]]:
        for number, data in enumerate(self._log.records):
            try:
                record = decode(data)
                if self._last_step is not None and record.version > self._last_step:
                    del record.steps[max(0, self._last_step - self.game.version) :]
                    self.cut_short = True
                yield from ((number, told) for told in self.game.retell(record, data))
            except BadRecord as error:
                raise Damaged(str(error), self._log.game, number) from None
            if self.cut_short:
                return


def _print_text(telling: Telling) -> None:
    game = telling.game
    print(f"{game.id}, opened {words.moment(telling.opened)}\n  step  seconds")
    for _, told in telling:
        seconds = max(0, told.time - telling.opened) / 1000
        print(f"{told.step:6} {seconds:8.3f}  {words.printable(game.rules.narrate(told.event))}")
    print(f"\n{game.rules.picture(game.state)}\n")
    if game.summary and not telling.cut_short:
        print(f"{words.printable(words.outcome(game.summary))}\n")


def _print_json(telling: Telling) -> None:
    for record, (step, time, actor, event) in telling:
        where = {"game": telling.game.id, "record": record, "step": step, "time": time}
        print(json.dumps({**where, "actor": actor, **plain(event)}))


def _print_csv(telling: Telling) -> None:
    # No cell can be read as a formula: ids and types are checked, and details start with a brace.
    for record, (step, time, actor, event) in telling:
        details = plain(event)
        when = datetime.fromtimestamp(time / 1000, UTC).isoformat(timespec="milliseconds")
        kind = details.pop("type")
        _write_row([telling.game.id, record, step, when, actor, kind, json.dumps(details)])


def _write_row(cells: list[object]) -> None:
    csv.writer(sys.stdout).writerow(cells)
