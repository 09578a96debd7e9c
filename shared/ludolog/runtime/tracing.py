"""The id that follows one HTTP request through every process's log."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Final

from structlog.typing import EventDict

HEADER: Final = "Ludolog-Request"
"""Of a NATS message. The batches of the live path never have it."""

current: Final[ContextVar[str | None]] = ContextVar("request", default=None)


def as_headers() -> dict[str, str] | None:
    return {HEADER: request} if (request := current.get()) else None


def resume(headers: Mapping[str, str] | None) -> None:
    """From here on, this task works for the request that sent a message, or for none."""
    current.set(headers.get(HEADER) if headers else None)


def add_request(_logger: object, _level: str, line: EventDict) -> EventDict:
    if request := current.get():
        line["request"] = request
    return line
