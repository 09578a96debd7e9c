"""What is worth telling about a line of a table."""

from typing import Final, Literal, NamedTuple

ListNoteReason = Literal[
    "title", "not_a_row", "no_name", "name_twice", "table_twice", "series_unused"
]

_SENTENCES: Final[dict[ListNoteReason, str]] = {
    "title": "This was taken for a title, and passed over.",
    "not_a_row": "This was taken for a total or a remark, and passed over.",
    "no_name": "This has no name, and was passed over.",
    "name_twice": "{name} is also on line {first}.",
    "table_twice": "Table {table} is also on line {first}.",
    "series_unused": "Categories come from '{category}'. To use '{series}', remove that column.",
}


class Note(NamedTuple):
    """A page words it from its reason and facts. As a string, it is the English sentence."""

    line: int
    reason: ListNoteReason
    facts: dict[str, str]

    def __str__(self) -> str:
        return f"Line {self.line}: {_SENTENCES[self.reason].format_map(self.facts)}"


def note(line: int, reason: ListNoteReason, /, **facts: object) -> Note:
    return Note(line, reason, {name: str(fact) for name, fact in facts.items()})
