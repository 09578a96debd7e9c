"""The base of what processes ask of each other, and of the bodies of HTTP requests."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    # Each process uses few of the models, and building them all would double its time to start.
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Empty(Message):
    pass


Request = TypeVar("Request", bound=Message)
Answer = TypeVar("Answer", bound=Message)


@dataclass(frozen=True)
class Call(Generic[Request, Answer]):
    """A question that one process can ask of another."""

    subject: str
    request: type[Request]
    answer: type[Answer]

    def at(self, *tokens: object) -> Self:
        """The same call, to the one who serves these further subject tokens."""
        return replace(self, subject=".".join([self.subject, *map(str, tokens)]))
