"""`ludolog verify` and `ludolog replay`. Neither needs a server."""

import itertools
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO, Final

from ludolog.cli.registry import RULEBOOK
from ludolog.contracts.ids import GameId
from ludolog.contracts.summary import Summary
from ludolog.eventlog.export import Damaged, ExportedGame, ExportReader, Unreadable
from ludolog.eventlog.game import Game
from ludolog.eventlog.record import BadRecord, decode
from ludolog.eventlog.verify import Problem, Report, verify
from ludolog.runtime.fatal import Fatal, reason

_MOST_RESULTS_SHOWN: Final = 20


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
    except Unreadable as error:
        raise Fatal(f"{path}: {error}") from None


def check(path: Path, as_json: bool) -> Report:
    shown = itertools.count(1)

    def show(game: GameId, summary: Summary) -> None:
        if not as_json and next(shown) <= _MOST_RESULTS_SHOWN:
            print(f"{game}  {_outcome(summary)}")

    with _opened(path) as file:
        report = verify(file, RULEBOOK, on_sound=show)
    if as_json:
        problems = [problem._asdict() for problem in report.problems]
        counts = {"games": report.games, "inputs": report.inputs}
        print(json.dumps({"ok": not problems, **counts, "problems": problems}))
        return report
    if report.games > _MOST_RESULTS_SHOWN:
        print(f"… and {report.games - _MOST_RESULTS_SHOWN:,} more")
    for problem in report.problems:
        print(_sentence(problem))
    verdict = f"FAILED: {_count(len(report.problems), 'problem')}." if report.problems else "OK:"
    print(
        f"{verdict} {_count(report.games, 'game')} and {_count(report.inputs, 'key event')} hold."
    )
    return report


def retell(path: Path, only: str | None, as_json: bool) -> bool:
    """Print games as their logs tell them, without judging them. False if a log is damaged."""
    found = False
    with _opened(path) as file:
        try:
            for exported in ExportReader(file).games():
                if only in (None, exported.header.game):
                    found = True
                    _retell_game(exported, as_json)
        except Damaged as damage:
            print(_sentence(Problem(damage.game, damage.record, str(damage))), file=sys.stderr)
            return False
    if only and not found:
        raise Fatal(f"{path} does not hold the game {only}.")
    return True


def _retell_game(exported: ExportedGame, as_json: bool) -> None:
    game: Game[Any] | None = None
    name = exported.header.game
    for number, data in enumerate(exported.records):
        try:
            record = decode(data)
            if game is None:
                game, opened = Game.opened_by(record, RULEBOOK), record.time
                if not as_json:
                    when = datetime.fromtimestamp(opened / 1000, UTC)
                    print(f"{name}, opened {when:%Y-%m-%d %H:%M:%S} UTC")
            for time, event in game.retell(record, data):
                fields = event.model_dump()
                if as_json:
                    print(json.dumps({"game": name, "record": number, "time": time, **fields}))
                else:
                    print(
                        f"{max(0, time - opened) / 1000:9.3f}  {_plain(game.rules.narrate(event))}"
                    )
        except BadRecord as error:
            raise Damaged(str(error), name, number) from None
    if game and game.summary and not as_json:
        print(f"\n{game.rules.picture(game.state)}\n{_outcome(game.summary)}\n")


def _outcome(summary: Summary) -> str:
    places = [
        f"{each.place}. {each.player_id or 'bot'}"
        + (f" ({each.score.board} {each.score.value})" if each.score else "")
        for each in sorted(summary.players, key=lambda each: each.place or 0)
        if each.place
    ]
    return f"{summary.mode}, {summary.status}" + (f": {', '.join(places)}" if places else "")


def _sentence(problem: Problem) -> str:
    record = "" if problem.record is None else f", record {problem.record}"
    return _plain(f"{problem.game}{record}: {problem.message}" if problem.game else problem.message)


def _plain(text: str) -> str:
    """A hostile file must not get to send control characters to an auditor's terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
