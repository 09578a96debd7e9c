"""The order in which things happen to one game: at once, or in line while the game is held."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Event

LONGEST_LINE: Final = 4000

Turn = Callable[[], None]
Done = Callable[[Any], None]


@dataclass
class Hold:
    """A command whose record must be on disk before anything else happens."""

    events: list[Event]
    player: PlayerId | None
    command_id: bytes | None
    request: str | None = None
    """The HTTP request that brought it."""
    interrupted: bool = False
    since: float = field(default_factory=time.monotonic)


class Mailbox:
    """It makes no reference cycles, so an ended game is freed without a pause for collection."""

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self.hold: Hold | None = None
        self.line: deque[Turn] = deque()
        self.closed = False
        self.used_at = time.monotonic()
        self._askers: set[asyncio.Future[Any]] = set()
        self._on_failure = on_failure

    def take(self, turn: Turn) -> bool:
        """False if the turn will never come."""
        self.used_at = time.monotonic()
        if self.closed or len(self.line) >= LONGEST_LINE:
            return False
        if self.hold:
            self.line.append(turn)
        else:
            self.run(turn)
        return True

    def run(self, turn: Turn) -> None:
        try:
            turn()
        except Exception as error:
            self._on_failure(error)
            self.close()

    async def ask(self, work: Callable[[Done], None]) -> Any:
        """Wait for the outcome that `work` gives, in its turn or in a later one."""
        asker: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._askers.add(asker)
        try:
            if not self.take(partial(_do, work, partial(_settle, asker))):
                raise unavailable()
            if isinstance(outcome := await asker, Refusal):
                raise outcome
            return outcome
        finally:
            self._askers.discard(asker)

    def release(self) -> None:
        self.hold, self.used_at = None, time.monotonic()
        while self.line and not self.hold:
            self.line.popleft()()

    def close(self) -> None:
        self.closed = True
        self.line.clear()
        for asker in self._askers:
            _settle(asker, unavailable())


def _settle(asker: asyncio.Future[Any], outcome: object) -> None:
    if not asker.done():
        asker.set_result(outcome)


def _do(work: Callable[[Done], None], done: Done) -> None:
    try:
        work(done)
    except Refusal as refusal:
        done(refusal)
    except BrokenRule as broken:
        done(broken.as_refusal())
        raise
