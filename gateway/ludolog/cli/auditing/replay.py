"""`ludolog replay`: games as their logs tell them, without judging them."""

import csv
import itertools
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Literal

from ludolog.cli.auditing import files, words
from ludolog.cli.auditing.labels import IDS, Labels
from ludolog.cli.auditing.moments import Moment
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.ids import kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import plain
from ludolog.log.aggregate import Aggregate, StoredEvent
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.frames import Damaged
from ludolog.log.record import decode, outline
from ludolog.log.verify import Problem
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import code_of, installed_games
from ludolog.sdk.capabilities import Narration
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.plugin import with_tournaments

Style = Literal["text", "json", "csv"]


def retell(
    path: Path,
    only: str | None,
    style: Style,
    last_step: int | None,
    labels: Labels = IDS,
    must_reach: bool = False,
) -> bool:
    """False if a log is damaged. With `must_reach`, a game that ends before the step is refused."""
    in_text: Callable[[Replay], None] = partial(_print_text, labels)
    show = {"text": in_text, "json": _print_json, "csv": _print_csv}[style]
    found = False
    with files.reading_export(path) as file:
        try:
            items = ExportReader(file).items()
            if style == "csv":
                _write_row(["game", "record", "step", "time", "actor", "type", "details"])
            for item in items:
                if isinstance(item, GameLog) and only in (None, item.game):
                    found = True
                    if must_reach and last_step:
                        _check_reaches(item, last_step)
                    show(Replay(item, last_step))
                elif isinstance(item, ProvenLeaf) and style == "text":
                    _print_ruling(item.leaf, only)
        except Damaged as damage:
            return _complain(damage)
    if only and not found:
        raise Fatal(f"{path} does not hold the game {only}.")
    if style == "text":
        print("This is what the log says. Only `ludolog verify` can tell whether it is true.")
    return True


def _check_reaches(log: GameLog, step: int) -> None:
    with suppress(BadRecord):  # Telling the game will name the damage.
        if (last := outline(log.records[-1]).version) < step:
            raise Fatal(f"The last moment of this game is {Moment(log.game, last)}.")


def _print_ruling(leaf: str, only: str | None) -> None:
    with suppress(ValueError):
        if only in (None, (ruling := Ruling.parse(leaf)).game):
            print(f"{ruling.game} is {words.ruled(ruling)}.\n")


def write_xes(path: Path, only: str | None) -> bool:
    """False if a log is damaged. Nothing is printed then, since half a document is of no use."""
    kind, write = next((kind, it.xes) for kind, it in installed_games().items() if it.xes)
    with files.reading_export(path) as file:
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

    @property
    def step(self) -> int:
        """The last that was told."""
        return min(self.game.version, self._last_step or self.game.version)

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


def _print_text(labels: Labels, replay: Replay) -> None:
    game = replay.game
    narration = game.rules.capability(Narration) or Narration()
    print(f"{game.id}, opened {words.moment(replay.opened)}. A moment is {game.id}@STEP.")
    print(f"  step  seconds  {'by':16}  what happened")
    for _, (step, time, actor, event) in replay:
        seconds, by = max(0, time - replay.opened) / 1000, labels.name(actor or "(the server)")
        print(f"{step:6} {seconds:8.3f}  {by:16}  {labels.sentence(narration.narrate(event))}")
    print("\nAt", Moment(game.id, replay.step), *filter(None, [labels.link(game.id, replay.step)]))
    print(f"\n{narration.picture(game.state)}\n")
    if game.summary and not replay.cut_short:
        print(f"{words.outcome(game.summary, labels)}\n")


def _print_json(replay: Replay) -> None:
    for record, (step, time, actor, event) in replay:
        where = {"game": replay.game.id, "record": record, "step": step, "time": time}
        moment = str(Moment(replay.game.id, step))
        print(json.dumps({**where, "actor": actor, "moment": moment, **plain(event)}))


def _print_csv(replay: Replay) -> None:
    # No cell can be read as a formula: ids and types are checked, and details start with a brace.
    for record, (step, time, actor, event) in replay:
        details = plain(event)
        when = datetime.fromtimestamp(time / 1000, UTC).isoformat(timespec="milliseconds")
        kind = details.pop("type")
        _write_row([replay.game.id, record, step, when, actor, kind, json.dumps(details)])


def _write_row(cells: list[object]) -> None:
    csv.writer(sys.stdout).writerow(cells)
