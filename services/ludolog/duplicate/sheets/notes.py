"""What is worth telling about a sheet that can be played all the same."""

from typing import Final, NamedTuple

from ludolog.duplicate.contracts.calls import NoteReason

_SENTENCES: Final[dict[NoteReason, str]] = {
    "unknown_word": "{word} is not in the lexicon {lexicon}.",
    "missed_top": "{word} scores {score}, and the top is {top_word} at {top_coord}, for {top}.",
    "wrong_score": "{word} scores {score}, not {written}.",
    "unread_score": "Cannot read '{written}' as a score. {word} scores {score}.",
    "wrong_total": "The total is {total}, not {written}.",
    "missing_rack": "The rack is missing, so it is taken to be the tiles played, {rack}.",
    "unanswered_rack": "No move answers the rack {rack}.",
    "misnumbered": "Move {number} follows move {before}.",
    "passed_over": "This is no move, and was passed over.",
    "not_joker": "The title says joker, but the racks and scores are not those of a joker game.",
    "mirrored": "The first word runs down, so the game is mirrored to make it run across.",
    "unfinished_turn": "No word was placed in this turn, so it is left out.",
}


class Note(NamedTuple):
    """A page words it from its reason and facts. As a string, it is the English sentence."""

    line: int
    reason: NoteReason
    facts: dict[str, str]

    def __str__(self) -> str:
        return f"Line {self.line}: {_SENTENCES[self.reason].format_map(self.facts)}"


def note(line: int, reason: NoteReason, /, **facts: object) -> Note:
    return Note(line, reason, {name: str(fact) for name, fact in facts.items()})
