"""What can be wrong with a net, its file, or a firing."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

Problem: TypeAlias = Literal[
    "foreign", "syntax", "entities", "coloured", "unsupported", "number", "structure", "limit"
]

_LONGEST_QUOTE: Final = 40


class BadNet(ValueError):
    """A net or file that cannot be used. Its text is a sentence, with the line if that is known."""

    def __init__(
        self, problem: Problem, message: str, line: int | None = None, feature: str | None = None
    ) -> None:
        super().__init__(problem, message, line, feature)
        self.problem = problem
        self.message = message
        self.line = line
        self.feature = feature
        """For `unsupported`: the element, attribute or kind of arc, as the file names it."""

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
