"""From a sheet's moves and each player's slips to a scorebook."""

from collections import defaultdict
from typing import TYPE_CHECKING, Literal, NamedTuple

from ludolog.duplicate.arbitration.judging import Vocabulary
from ludolog.duplicate.arbitration.marking import mark_of
from ludolog.duplicate.arbitration.scorebook import Scorebook, Seat
from ludolog.duplicate.cli.arbitrating.correcting import Corrector
from ludolog.duplicate.cli.arbitrating.players import Player
from ludolog.duplicate.contracts.slips import Arbitration, Slip
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.slips import SlipLine, Written
from ludolog.duplicate.sheets.replay import Step, placed_words
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.fatal import Fatal

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver


class Decisions(NamedTuple):
    """What the arbiter has settled beforehand."""

    settings: Arbitration
    rulings: dict[str, bool]
    two_slips: Literal["first", "last", "lowest", "zero"] | None
    skips_extra_moves: bool
    admits_guests: bool


class Filing:
    def __init__(
        self,
        steps: tuple[Step, ...],
        solver: "Solver",
        lexicon: Lexicon,
        decisions: Decisions,
        notes: SlipNotes,
    ) -> None:
        own = placed_words(steps)
        settings, rulings = decisions.settings, decisions.rulings
        for word in sorted(word for word in own if not rulings.get(word, True)):
            raise Fatal(f"{word} is one of the sheet's own words, so it cannot be refused.")
        allowed = own | {word for word, is_valid in rulings.items() if is_valid}
        solver, words = solver.with_words(allowed), Vocabulary(lexicon, allowed)
        self._correctors = {
            number: Corrector(number, step, solver, words, rulings, settings)
            for number, step in enumerate(steps, 1)
        }
        self._lexicon, self._decisions, self._notes = lexicon.id.name, decisions, notes
        self._told: set[object] = set()
        self.book = Scorebook(settings)
        self.book.positions = [step.position for step in steps]
        self.book.tops = [step.move.score for step in steps]
        self.book.rulings, self.book.is_final = rulings, True
        self.players: dict[int, Player] = {}
        """By their numbers in the scorebook."""

    def enter(self, player: Player) -> None:
        by_move = defaultdict(list)
        for slip in player.slips:
            if slip.move in self._correctors:
                by_move[slip.move].append(slip)
            else:
                reason = "skipped_move" if self._decisions.skips_extra_moves else "extra_move"
                self._notes.add(slip.line, reason, move=slip.move, last=len(self._correctors))
        if not by_move:
            return
        seat = len(self.players) + 1
        self.players[seat], self.book.seats[seat] = player, Seat(first=min(by_move))
        for move, slips in by_move.items():
            slip = self._one_of(self._without_repeats(slips), player.name)
            self.book.file(move, seat, self._judged(slip, player.name, self._notes))
            self._remark_on(slip, seat)

    def _judged(self, slip: SlipLine, name: str, notes: SlipNotes) -> Slip:
        return self._correctors[slip.move].correct(slip.line, name, slip.written, notes)

    def _without_repeats(self, slips: list[SlipLine]) -> list[SlipLine]:
        distinct: dict[tuple[Written, bool], SlipLine] = {}
        for slip in slips:
            if (first := distinct.setdefault((slip.written, slip.is_correction), slip)) is not slip:
                self._notes.add(slip.line, "repeat", first=first.line)
        return list(distinct.values())

    def _one_of(self, slips: list[SlipLine], name: str) -> SlipLine:
        rivals = [slip for slip in slips if slip.is_correction] or slips
        kept, rule = rivals[0], self._decisions.two_slips
        about = {"name": name, "move": kept.move}
        if rivals[1:] and rule is None:
            listed = ", ".join(f"{slip.written} on line {slip.line}" for slip in rivals)
            self._notes.add(kept.line, "two_slips", **about, slips=listed)
        elif rivals[1:] and rule == "zero":
            lines = ", ".join(str(slip.line) for slip in slips)
            self._notes.add(kept.line, "zeroed", **about, lines=lines)
            return kept._replace(written=Written(None, None, None, "two_slips", None, None))
        elif rivals[1:] and rule != "first":
            kept = rivals[-1] if rule == "last" else min(rivals, key=self._worth)
        for slip in slips:
            if slip is not kept:
                self._notes.add(slip.line, "replaced", **about, other=kept.line)
        return kept

    def _worth(self, slip: SlipLine) -> int:
        """It is filed on trial at the seat that is being entered."""
        seat = len(self.players)
        self.book.file(slip.move, seat, self._judged(slip, "", SlipNotes()))
        return mark_of(self.book, self.book.seats[seat].slips.pop(slip.move)).score

    def _remark_on(self, slip: SlipLine, seat: int) -> None:
        """Once for each word, however many have played it."""
        mark = mark_of(self.book, self.book.seats[seat].slips[slip.move])
        for word in mark.unknown:
            if word not in self.book.rulings and self._is_news(word):
                self._notes.add(slip.line, "invalid_word", word=word, lexicon=self._lexicon)
        if mark.score > (top := self.book.tops[slip.move - 1]):
            play = f"{mark.move.word} at {mark.move.coord}" if mark.move else "A slip"
            if self._is_news((slip.move, play, mark.score)):
                facts = {"play": play, "score": mark.score, "move": slip.move, "top": top}
                self._notes.add(slip.line, "beats_sheet", **facts)

    def _is_news(self, matter: object) -> bool:
        is_news = matter not in self._told
        self._told.add(matter)
        return is_news
