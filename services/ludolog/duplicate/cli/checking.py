"""The report of `duplicate check`."""

import json
from pathlib import Path

from ludolog.cli.auditing.files import reading
from ludolog.duplicate.cli.solver import start_solver
from ludolog.duplicate.contracts.calls import LARGEST_SAVED_GAME
from ludolog.duplicate.contracts.turns import FormulaName
from ludolog.duplicate.sheets.checking import Checked, check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal, plain


def check_file(path: Path, lexicon: Lexicon, formula: FormulaName | None, as_json: bool) -> None:
    with reading(path) as file:
        data = file.read(LARGEST_SAVED_GAME + 1)
    try:
        checked = check_sheet(read_sheet(data), start_solver(lexicon), lexicon, formula)
    except Refusal as fault:
        raise Fatal(f"{path}: {fault}") from None
    answer = {
        "formula": checked.formula,
        "total": checked.total,
        "moves": plain(checked.moves),
        "notes": checked.notes,
        "findings": [each._asdict() for each in checked.findings],
    }
    print(json.dumps(answer) if as_json else _words(checked))


def _words(checked: Checked) -> str:
    columns = "{:>4}  {:8}  {:15}  {:6}  {:>5}  {:>5}".format
    lines = [columns("Move", "Rack", "Word", "Square", "Score", "Top")]
    for number, move in enumerate(checked.moves, 1):
        lines.append(columns(number, move.rack, move.word, move.coord, move.score, move.top))
    tops = sum(move.top for move in checked.moves)
    lines.append(columns("", "Total", "", "", checked.total, tops))
    return "\n".join([*lines, "", f"Formula: {checked.formula}", *checked.notes])
