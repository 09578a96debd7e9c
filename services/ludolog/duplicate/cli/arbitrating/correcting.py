"""Judging a slip as a corrector would. What a table refuses at the desk here scores 0."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Final

from ludolog.duplicate.arbitration.judging import Vocabulary, judge
from ludolog.duplicate.contracts.arbitration import Record
from ludolog.duplicate.contracts.slips import Arbitration, Slip, ZeroReason
from ludolog.duplicate.contracts.turns import COORD_PATTERN, Move
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.slips import Written
from ludolog.duplicate.notation import bad_move
from ludolog.duplicate.sheets.replay import Step
from ludolog.sdk import Refusal

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver

_MOST_PLACES: Final = 8
_TRANSLATED: Final = {"TRUE": "VRAI", "FALSE": "FAUX", "VRAI": "TRUE", "FAUX": "FALSE"}
"""A spreadsheet takes these for truth values, and saves them in its own language."""


class Corrector:
    """Of one move."""

    def __init__(
        self,
        number: int,
        step: Step,
        solver: "Solver",
        words: Vocabulary,
        rulings: Mapping[str, bool],
        settings: Arbitration,
    ) -> None:
        self._number, self._step, self._solver = number, step, solver
        self._words, self._settings = words, settings
        self._refused = {word for word, is_valid in rulings.items() if not is_valid}

    def correct(self, line: int, name: str, written: Written, notes: SlipNotes) -> Slip:
        if written.zero or not (written.word or written.claimed):
            return self._void(written, written.zero or "no_slip")
        about = {"name": name, "move": self._number}
        if not written.word:
            if written.claimed in self._scores:
                return self._judge(written)
            self._note_zero(line, "no_such_score", notes, **about, claimed=written.claimed)
            return self._void(written, "unreadable")
        try:
            return self._lay(line, written, notes)
        except Refusal as fault:
            places = self._places.get(written.word.upper(), {})
            self._note_zero(
                line,
                "misplaced" if written.coord else "unplaced",
                notes,
                **about,
                word=written.word,
                coord=written.coord or "",
                cause=fault.message,
                squares=" ".join(places),
                places=_worded(places),
            )
            return self._void(written, "misplaced")

    def _lay(self, line: int, written: Written, notes: SlipNotes) -> Slip:
        try:
            slip = self._judge(written)
        except Refusal:
            return self._as_meant(line, written, notes)
        if (move := slip.move) and written.coord and not self._scores_so(written, move):
            notes.add(line, "first_word", word=move.word, score=move.score, coord=move.coord)
        return slip

    def _scores_so(self, written: Written, move: Move) -> bool:
        """Whether the word scores as much on the slip's own square."""
        if written.coord == move.coord:
            return True
        return self._places.get(move.word.upper(), {}).get(written.coord or "") == move.score

    def _as_meant(self, line: int, written: Written, notes: SlipNotes) -> Slip:
        """Only where the slip itself leaves no doubt. Otherwise it is refused as it stands."""
        word = (written.word or "").upper()
        if written.coord is None:
            for coord, score in self._places.get(word, {}).items():
                if score == written.claimed:
                    slip = self._judge(written._replace(coord=coord))
                    notes.add(line, "found_square", word=word, coord=coord, score=score)
                    return slip
        elif (meant := _TRANSLATED.get(word)) and written.coord in self._places.get(meant, {}):
            notes.add(line, "truth_value", written=word, coord=written.coord, word=meant)
            return self._judge(written._replace(word=meant))
        return self._judge(written)

    def _judge(self, written: Written) -> Slip:
        position = self._step.position
        if written.coord and not re.fullmatch(COORD_PATTERN, written.coord):
            if not (position.board.is_empty and self._settings.best_first_word):
                raise bad_move("square", f"{written.coord} is off the board.")
            written = written._replace(coord=None)
        record = Record(self._number, [], **written._asdict())
        # A score with no word has already been found among the moves.
        return judge(record, position, written.claimed or 0, self._words, self._settings)

    def _void(self, written: Written, reason: ZeroReason) -> Slip:
        coord = written.coord if re.fullmatch(COORD_PATTERN, written.coord or "") else None
        return self._judge(written._replace(coord=coord, zero=reason))

    def _note_zero(self, line: int, reason: str, notes: SlipNotes, **facts: object) -> None:
        if (entry := self._step.entry).rack:
            notes.add(line, reason, **facts)
        else:
            notes.add(line, "no_rack", move=self._number, sheet_line=entry.rack_line)

    @cached_property
    def _moves(self) -> list[Move]:
        position = self._step.position
        moves = self._solver.moves(position)
        if not self._refused:
            return moves
        formed = position.words_formed
        return [move for move in moves if self._refused.isdisjoint(formed(move.coord, move.word))]

    @cached_property
    def _scores(self) -> set[int]:
        return {move.score for move in self._moves}

    @cached_property
    def _places(self) -> dict[str, dict[str, int]]:
        """For each word, the squares where it is valid with its best score there, best first."""
        places: dict[str, dict[str, int]] = defaultdict(dict)
        for move in self._moves:
            places[move.word.upper()].setdefault(move.coord, move.score)
        return places


def _worded(places: dict[str, int]) -> str:
    if not places:
        return "It would be valid on no square."
    shown = [f"{coord} for {score}" for coord, score in places.items()][:_MOST_PLACES]
    more = f", and {len(places) - len(shown)} more" if len(places) > len(shown) else ""
    return f"It would lie at {', '.join(shown)}{more}."
