"""`duplicate convert`: between Eliot's saved games, sheets and tables of slips."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final, Literal

from ludolog.cli.auditing.files import reading
from ludolog.cli.auditing.labels import printable
from ludolog.duplicate.arbitration.judging import Vocabulary
from ludolog.duplicate.arbitration.marking import standings
from ludolog.duplicate.cli.arbitrating.filing import Decisions, Filing
from ludolog.duplicate.cli.arbitrating.players import players_of as players_on_slips
from ludolog.duplicate.cli.solver import start_solver
from ludolog.duplicate.contracts.calls import LARGEST_SAVED_GAME
from ludolog.duplicate.contracts.slips import Arbitration
from ludolog.duplicate.contracts.turns import FormulaName
from ludolog.duplicate.eliot.document import is_saved_game
from ludolog.duplicate.eliot.players import Player, players_of
from ludolog.duplicate.eliot.preferences import settings_of
from ludolog.duplicate.eliot.reading import read_saved_game
from ludolog.duplicate.eliot.slips import distinct_names, words_played, write_slips
from ludolog.duplicate.eliot.writing import Placed, write_saved_game
from ludolog.duplicate.lists.cells import name_key
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.slips import read_slips
from ludolog.duplicate.sheets.checking import remarks
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.sheets.replay import Reading, Step, placed_words, replay
from ludolog.duplicate.sheets.sheet import Sheet
from ludolog.duplicate.sheets.writing import draws_of, write_sheet
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal

_FIGURES: Final = ("free_warnings", "penalty", "solo_bonus", "solo_players")


def convert_file(
    path: Path,
    to: Literal["sheet", "slips", "eliot"],
    lexicon: Lexicon,
    formula: FormulaName | None,
) -> None:
    with reading(path) as file:
        data = file.read(LARGEST_SAVED_GAME + 1)
    try:
        game = read_saved_game(data) if is_saved_game(data) else None
        sheet = game.sheet if game else read_sheet(data)
        played = replay(sheet, TILES[lexicon.id.language], formula)
        told = list(_notes(sheet, played.steps, lexicon))
        if to == "slips":
            written = _slips(players_of(game) if game else [], played.steps, lexicon, told)
        else:
            written = (
                write_sheet(played) if to == "sheet" else _for_eliot(played, lexicon)
            ).encode()
    except (Refusal, Fatal) as fault:
        raise Fatal(printable(f"{path}: {fault}")) from None
    sys.stdout.buffer.write(written)
    sys.stderr.writelines(printable(f"{path}: {sentence}") + "\n" for sentence in told)


def _notes(sheet: Sheet, steps: Sequence[Step], lexicon: Lexicon) -> Iterator[str]:
    notes = [*sheet.notes, *(each for step in steps for each in remarks(step, lexicon))]
    return map(str, sorted(notes, key=lambda each: each.line))


def _for_eliot(played: Reading, lexicon: Lexicon) -> str:
    turns = [Placed(draw, it.move) for draw, it in zip(draws_of(played), played.steps, strict=True)]
    return write_saved_game(lexicon.id, played.formula, turns, [])


def _slips(
    players: list[Player], steps: tuple[Step, ...], lexicon: Lexicon, told: list[str]
) -> bytes:
    if not players:
        raise Fatal("Only a duplicate or an arbitration saved by Eliot has players.")
    positions = [step.position for step in steps]
    placed = placed_words(steps)
    accepted = {word for word in words_played(players, positions) if word not in lexicon} - placed
    slips = write_slips(players, positions, Vocabulary(lexicon, placed | accepted))
    rulings = dict.fromkeys(sorted(accepted), True)
    decisions = Decisions(settings_of(players), rulings, None, False, False)
    told.append(f"To judge these slips as Eliot did, give arbitrate {_options(decisions)}")
    told += _differences(players, _totals(slips, steps, lexicon, decisions))
    return slips


def _options(decisions: Decisions) -> str:
    options = ["--no-best-first-word"]
    for name in _FIGURES:
        if (figure := getattr(decisions.settings, name)) != getattr(Arbitration(), name):
            options.append(f"--{name.replace('_', '-')} {figure}")
    if decisions.rulings:
        options.append(f"--accept {','.join(decisions.rulings)}")
    return " ".join(options)


def _totals(
    slips: bytes, steps: tuple[Step, ...], lexicon: Lexicon, decisions: Decisions
) -> dict[str, int]:
    """What `arbitrate` makes of the slips, by the key of each name."""
    notes = SlipNotes()
    filing = Filing(steps, start_solver(lexicon), lexicon, decisions, notes)
    lines = read_slips(slips, decisions.settings.penalty, notes)
    for player in players_on_slips(lines, None, False, notes):
        filing.enter(player)
    return {name_key(filing.players[it.table].name): it.total for it in standings(filing.book)}


def _differences(players: list[Player], ours: dict[str, int]) -> list[str]:
    if any(player.saved_total is None for player in players):
        return ["The file has no totals to compare with."]
    return [
        f"{name} has {player.saved_total} in Eliot, and gets {total} from these slips."
        for name, player in zip(distinct_names(players), players, strict=True)
        if (total := ours.get(name_key(name), 0)) != player.saved_total
    ] or ["Every player then has the same total as in Eliot."]
