"""What can be wrong with a net, its file, or a firing."""

from typing import Final, Literal, TypeAlias

Problem: TypeAlias = Literal[
    "foreign", "syntax", "entities", "coloured", "number", "structure", "limit"
]

_LONGEST_QUOTE: Final = 40


class BadNet(ValueError):
    """A net or file that cannot be used. Its text is a sentence, with the line if that is known."""

    def __init__(self, problem: Problem, message: str, line: int | None = None) -> None:
        super().__init__(problem, message, line)
        self.problem = problem
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class NotEnabled(ValueError):
    """The transition cannot fire in that marking."""


def quoted(text: str) -> str:
    """Text from a file, made short and harmless for a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'
