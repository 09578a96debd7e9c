"""What an arbiter is told about a table of slips. No page reads one, so it is all in English."""

from typing import Final, NamedTuple

NOTES: Final = {
    "title": "This was taken for a title, and passed over.",
    "not_a_slip": "This has no move number and no word, and was passed over.",
    "unread_columns": "These columns are not read: {headings}.",
    "repeat": "This repeats line {first}, and counts once.",
    "replaced": "This slip of {name} for move {move} gives way to line {other}.",
    "zeroed": "{name} has several slips for move {move}, on lines {lines}, and scores 0.",
    "skipped_move": "The sheet has no move {move}, so this slip was left out.",
    "same_name": "{written} is taken to be {name}.",
    "alike_names": (
        "{name} is much like {other}, on line {first}, and they have no move in common. They "
        "count as two players. If they are one, spell the name in one way."
    ),
    "guest": "{name} is not in the member list, and has no category.",
    "misplaced": "{name} scores 0 for {word} at {coord} in move {move}. {cause} {places}",
    "unplaced": "{name} scores 0 for {word} in move {move}, since it has no square. {places}",
    "found_square": "{word} has no square. It is taken at {coord}, where it scores {score}.",
    "first_word": "A first word counts at its best square, so {word} scores {score} at {coord}.",
    "truth_value": "{written} cannot lie at {coord}. It is taken to be a spreadsheet's {word}.",
    "no_such_score": (
        "{name} scores 0 in move {move}. The slip has no word, and no move scores {claimed}."
    ),
    "invalid_word": (
        "{word} is not in the lexicon {lexicon}, so each slip that forms it scores 0. "
        "To allow it, add --accept {word}."
    ),
    "beats_sheet": "{play} scores {score} in move {move}, more than the sheet's {top}. It counts.",
}
FAULTS: Final = {
    "no_header": (
        "No header names the columns. Put one on top, such as Player,Move,Word,Square,Score or "
        "Joueur;Coup;Mot;Réf;Points."
    ),
    "no_column": "No column gives the {kind}. Head it {headings}.",
    "no_slips": "There is no slip under this header.",
    "above_header": "This slip stands above the header. Move the header to the top.",
    "no_player": "This slip names no player. Write the name on each of a player's lines.",
    "long_name": "The name '{value}…' is longer than {most} characters. Shorten it.",
    "error_cell": "'{value}' is a spreadsheet's error. Type the value in its place.",
    "bad_table": "'{value}' is no table number. Give one from 1 to {most}.",
    "bad_number": "'{value}' is no move number. Write a whole number, such as 3.",
    "bad_word": "'{value}' is no word. {cause} For a slip that scores 0, leave the word out.",
    "bad_square": "'{value}' is no square. Write H4 for a word across, or 4H for a word down.",
    "mangled_square": (
        "'{value}' is no square. A spreadsheet may have taken one, such as 4E or 4A, for a number "
        "or a time. Format the column as text, and type the square again."
    ),
    "bad_claim": "'{value}' is no score. Write a whole number up to {most}, or nothing.",
    "bad_mark": "Cannot read '{value}' in the column of the {kind}. Write {choices}, or nothing.",
    "other_penalty": "A penalty costs {due}, not {value}. Write x, or add --penalty {value}.",
    "two_slips": (
        "{name} has different slips for move {move}: {slips}. Remove one, mark the right one with "
        "x in a column Correction, or add --two-slips first, last, lowest or zero."
    ),
    "extra_move": (
        "There is no move {move}, since the sheet has moves 1 to {last}. Mend the number or the "
        "sheet, or add --skip-extra-moves."
    ),
    "unknown_player": (
        "{name}, on {lines}, is not in the member list.{guess} Mend the name, add it to the list, "
        "or add --guests."
    ),
    "namesakes": (
        "{name} is on lines {lines} of the member list. Tell them apart by their names, or by a "
        "column Table in both files."
    ),
    "many_players": "{name} is one player too many. A game has {most} at most.",
    "no_rack": (
        "The sheet lacks the rack of move {move}, so this slip cannot be judged. "
        "Write the rack on the sheet's line {sheet_line}."
    ),
}


class SlipNote(NamedTuple):
    line: int
    reason: str
    facts: dict[str, str]

    def __str__(self) -> str:
        sentence = NOTES.get(self.reason) or FAULTS[self.reason]
        return f"Line {self.line}: {sentence.format_map(self.facts)}"


class SlipNotes(list[SlipNote]):
    """A fault stops the sums, but only once all the others have been found too."""

    def add(self, line: int, reason: str, /, **facts: object) -> None:
        self.append(SlipNote(line, reason, {name: str(fact) for name, fact in facts.items()}))

    @property
    def faults(self) -> list[SlipNote]:
        return [each for each in self.by_line if each.reason in FAULTS]

    @property
    def by_line(self) -> list[SlipNote]:
        return sorted(self, key=lambda each: each.line)
