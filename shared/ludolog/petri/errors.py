"""What can be wrong with a net, its file, or a firing."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

Problem: TypeAlias = Literal[
    "foreign", "syntax", "entities", "coloured", "unsupported", "number", "structure", "limit"
]

_Foreign: TypeAlias = Literal["not_a_net", "later_format"]
_Syntax: TypeAlias = Literal[
    "encoding", "broken_xml", "not_closed", "broken_json",
    "before_header", "table_twice", "table_missing", "ragged_row", "unequal_tables", "marking_rows",
]  # fmt: skip
_Number: TypeAlias = Literal[
    "not_whole", "json_number", "tokens", "capacity", "over_capacity", "weight", "priority",
    "position",
]  # fmt: skip
_Structure: TypeAlias = Literal[
    "json_shape", "several_nets", "no_id", "id_twice", "unknown_id", "loose_reference", "same_kind",
    "inhibitor_direction",
]  # fmt: skip
_Limit: TypeAlias = Literal["file_size", "nesting", "elements", "net_size", "long_id", "long_label"]
_Alone: TypeAlias = Literal["entities", "coloured", "unsupported"]
Cause: TypeAlias = _Foreign | _Syntax | _Number | _Structure | _Limit | _Alone
"""Finer than a `Problem`, for a client that says it in its own words."""

PROBLEMS: Final[dict[Cause, Problem]] = {
    **dict.fromkeys(get_args(_Foreign), "foreign"),
    **dict.fromkeys(get_args(_Syntax), "syntax"),
    **dict.fromkeys(get_args(_Number), "number"),
    **dict.fromkeys(get_args(_Structure), "structure"),
    **dict.fromkeys(get_args(_Limit), "limit"),
    **{cause: cause for cause in get_args(_Alone)},
}

_LONGEST_QUOTE: Final = 40


class BadNet(ValueError):
    """A net or file that cannot be used. Its text is a sentence, with the line if that is known."""

    def __init__(
        self, cause: Cause, message: str, line: int | None = None, subject: str | None = None
    ) -> None:
        super().__init__(cause, message, line, subject)
        self.cause, self.problem = cause, PROBLEMS[cause]
        self.message = message
        self.line = line
        self.subject = None if subject is None else shortened(subject)
        """The id, number or name at fault, as the file has it."""
        self.end_line: int | None = None
        """For `not_closed`: the line by which the element had to end."""

    @property
    def feature(self) -> str | None:
        """The element, attribute or kind of arc that is unsupported."""
        return self.subject if self.problem == "unsupported" else None

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class Feature(Struct, frozen=True):
    """Something in a file that may change what its net does, and that a `Net` cannot hold."""

    name: str
    line: int
    """Where it is first met."""


class NotEnabled(ValueError):
    """The transition cannot fire in that marking."""


def shortened(text: str) -> str:
    """Text from a file, made short and harmless for a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return f"{shown[:-1]}…" if len(text) > _LONGEST_QUOTE else shown


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'
