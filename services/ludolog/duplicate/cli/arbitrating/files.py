"""Reading the command's three files, and telling what came of them."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from ludolog.cli.auditing.files import reading
from ludolog.cli.auditing.labels import printable
from ludolog.duplicate.cli.arbitrating import report
from ludolog.duplicate.cli.arbitrating.filing import Decisions, Filing
from ludolog.duplicate.cli.arbitrating.players import players_of
from ludolog.duplicate.cli.solver import start_solver
from ludolog.duplicate.contracts.calls import LARGEST_SAVED_GAME
from ludolog.duplicate.contracts.turns import FormulaName
from ludolog.duplicate.lists.members import LARGEST_MEMBERS, read_members
from ludolog.duplicate.lists.notes import Note as ListNote
from ludolog.duplicate.lists.slip_notes import SlipNote, SlipNotes
from ludolog.duplicate.lists.slips import LARGEST_SLIPS, read_slips
from ludolog.duplicate.notation import read_word
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.notes import Note
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.sheets.replay import replay
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal, plain

Read = TypeVar("Read")


class Files(NamedTuple):
    sheet: Path
    slips: Path
    members: Path | None


def arbitrate_files(
    files: Files,
    lexicon: Lexicon,
    formula: FormulaName | None,
    decisions: Decisions,
    style: Literal["text", "json", "csv"],
) -> None:
    if files.count(Path("-")) > 1:
        raise Fatal("Only one of the files can be standard input.")
    notes, penalty = SlipNotes(), decisions.settings.penalty
    sheet = _read(files.sheet, LARGEST_SAVED_GAME, read_sheet)
    slips = _read(files.slips, LARGEST_SLIPS, lambda data: read_slips(data, penalty, notes))
    listed = _read(files.members, LARGEST_MEMBERS, read_members) if files.members else None
    solver = start_solver(lexicon)
    with _naming(files.sheet):
        checked = check_sheet(sheet, solver, lexicon, formula)
        steps = replay(sheet, TILES[lexicon.id.language], formula).steps
    filing = Filing(steps, solver, lexicon, decisions, notes)
    members = listed.members if listed else None
    for player in players_of(slips, members, decisions.admits_guests, notes):
        filing.enter(player)
    if faults := notes.faults:
        raise Fatal("\n".join(printable(f"{files.slips}: {fault}") for fault in faults))
    found: list[tuple[str, Note | ListNote | SlipNote]] = [
        *(("sheet", each) for each in checked.findings),
        *(("members", each) for each in (listed.notes if listed else ())),
        *(("slips", each) for each in notes.by_line),
    ]
    told = [printable(f"{getattr(files, file)}: {each}") for file, each in found]
    sys.stderr.writelines(f"{sentence}\n" for sentence in told)
    rows = report.ranked(filing)
    if style == "json":
        answer = {
            "standings": rows,
            "formula": checked.formula,
            "tops": checked.total,
            "settings": plain(decisions.settings),
            "notes": told,
            "findings": [{"file": file, **each._asdict()} for file, each in found],
        }
        print(json.dumps(answer))
    elif style == "csv":
        sys.stdout.buffer.write(report.in_csv(rows))
    else:
        print(report.in_words(rows, filing.book.tops))


def rulings_of(accepted: list[str], refused: list[str]) -> dict[str, bool]:
    rulings: dict[str, bool] = {}
    for is_valid, given in ((True, accepted), (False, refused)):
        for typed in (word for words in given for word in words.split(",")):
            with _naming(typed):
                word = read_word(typed).upper()
            if rulings.setdefault(word, is_valid) != is_valid:
                raise Fatal(f"{word} cannot be both accepted and refused.")
    return rulings


def _read(path: Path, largest: int, read: Callable[[bytes], Read]) -> Read:
    with reading(path) as file, _naming(path):
        return read(file.read(largest + 1))


@contextmanager
def _naming(source: object) -> Iterator[None]:
    try:
        yield
    except Refusal as fault:
        raise Fatal(printable(f"{source}: {fault}")) from None
