"""A word list that a moderator adds through the gateway."""

from typing import Final, Literal

from pydantic import Field

from ludolog.contracts.message import Call, Message
from ludolog.duplicate.contracts.calls import Listed
from ludolog.duplicate.contracts.turns import Language

LARGEST_UPLOAD: Final = 8 * 2**20
LARGEST_PACKED: Final = 1_000_000
"""Of the words alone, so that they fit in one message of NATS."""

DropCause = Literal[
    "hyphenated", "not only letters", "too short", "too long", "repeated", "several words",
    "not starting with a word", "title or header",
]  # fmt: skip


class UploadOptions(Message):
    language: Language = "fr"
    replaces: str | None = Field(None, pattern="^[0-9a-f]{64}$")
    """The hash of the list that has the name now."""


class Example(Message):
    line: int
    text: str


class Dropped(Message):
    cause: DropCause
    count: int
    examples: list[Example]


class Report(Message):
    dropped: list[Dropped]
    definitions: int
    first_definition: Example | None


class ReadList(Message):
    packed: bytes
    report: Report


class NewLexicon(UploadOptions):
    name: str
    packed: bytes


class Prospect(Message):
    lexicon: Listed
    is_new: bool
    """False if the name has these words and tiles already."""


class AddedLexicon(Report):
    lexicon: Listed


CONSIDER: Final = Call("solver.consider_lexicon", NewLexicon, Prospect)
"""It refuses what `STORE` would, and changes nothing."""
STORE: Final = Call("solver.store_lexicon", NewLexicon, Listed)
