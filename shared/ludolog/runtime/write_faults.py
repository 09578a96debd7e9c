"""The streams to which this process has failed to write, so that health can tell of them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import msgspec
import structlog
from nats.js.errors import APIError

log = structlog.get_logger()

NO_SPACE: Final = (10002, 10023, 10047, 10077)
"""NATS's codes for a write that its disk or its limits do not take."""
_REMEMBERED_SECONDS: Final = 5


class WriteFault(msgspec.Struct, frozen=True):
    stream: str
    cause: str
    is_stuck: bool
    """Since 2.14, a stream that failed to write drops every later write until NATS restarts."""


class WriteFaults:
    def __init__(self) -> None:
        self._noted: dict[str, tuple[WriteFault, float]] = {}

    def note(self, fault: WriteFault) -> None:
        if fault not in self.current():
            log.error("NATS cannot write", stream=fault.stream, cause=fault.cause)
        self._noted[fault.stream] = fault, time.monotonic()

    @contextmanager
    def watching(self, stream: str) -> Iterator[None]:
        """Note a refusal for lack of room. A stuck stream refuses purges, with another code."""
        try:
            yield
        except APIError as error:
            cause = error.description or ""
            if error.err_code in NO_SPACE or "no space left" in cause:
                self.note(WriteFault(stream, cause, is_stuck=error.err_code not in NO_SPACE))
            raise

    def note_success(self, stream: str) -> None:
        self._noted.pop(stream, None)

    def clear(self) -> None:
        self._noted.clear()

    def current(self) -> list[WriteFault]:
        """One that can mend by itself is soon forgotten, as no write may come to disprove it."""
        oldest = time.monotonic() - _REMEMBERED_SECONDS
        return [fault for fault, at in self._noted.values() if fault.is_stuck or at > oldest]
