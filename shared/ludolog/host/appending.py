"""Getting what happens in one game into its journal.

Invariants:
- At most one record is on its way to the journal.
- A held game is released once the record with its hold is on disk.
- A game's last record waits a moment for its players' last signatures.
- If an append fails, the game's mailbox closes.
"""

import asyncio
import time
from functools import partial
from typing import Final

import structlog

from ludolog.host.mailbox import Hold, Mailbox
from ludolog.host.signed_inputs import LAST_CALL_SECONDS, InputSignatures
from ludolog.host.watchers import Watchers
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.runtime import metrics
from ludolog.runtime.clock import now_ms
from ludolog.store.journal import Journal
from ludolog.store.repository import logged
from ludolog.store.stream import Conflict

log = structlog.get_logger()

SNAPSHOT_SECONDS: Final = 12


class Appender:
    def __init__(
        self,
        game: Aggregate,
        journal: Journal,
        mailbox: Mailbox,
        watchers: Watchers,
        signatures: InputSignatures,
    ) -> None:
        self._game, self._journal, self._mailbox = game, journal, mailbox
        self._watchers, self._signatures = watchers, signatures
        self.unsealed_since: float | None = None
        self.in_flight_since: float | None = None
        self.last_call: asyncio.TimerHandle | None = None
        self._snapshot_at = time.monotonic()
        self._appended_version = game.version

    @property
    def settled(self) -> bool:
        """Whether all that happened is on disk."""
        return self.in_flight_since is None and self.unsealed_since is None

    def mind_steps(self) -> None:
        self.unsealed_since = self.unsealed_since or time.monotonic()

    def mind_notes(self) -> None:
        if not self.unsealed_since and self._game.signing.unsealed:
            self.unsealed_since = time.monotonic()

    def hold(self, hold: Hold) -> None:
        self.mind_steps()
        self._mailbox.hold = hold
        if self._game.is_ending and self._signatures.make_last_call():
            loop = asyncio.get_running_loop()
            self.last_call = loop.call_later(LAST_CALL_SECONDS, self.end_last_call)
        self.start()

    def end_last_call(self) -> None:
        if self.last_call:
            self.last_call.cancel()
            self.last_call = None
            if hold := self._mailbox.hold:
                hold.since = time.monotonic()  # It has not waited for the disk yet.
        self.start()

    def start(self) -> None:
        if self.in_flight_since or self.last_call or self._mailbox.closed:
            return
        game, hold, now = self._game, self._mailbox.hold, time.monotonic()
        self.in_flight_since, self.unsealed_since = self.unsealed_since or now, None
        try:
            if game.is_ending:
                self._signatures.log_all()
            # A game ends with its last step, however long its signatures then take.
            at = game.time if game.is_ending else now_ms()
            record, state = game.seal(at, hold.command_id if hold else None), None
            if now - self._snapshot_at >= SNAPSHOT_SECONDS and not game.ended:
                self._snapshot_at, state = now, snapshot.take(game)
            then = partial(self._appended, hold, self._watchers.seq, game.version)
            self._journal.add(logged(game, record, state), then, hold.request if hold else None)
        except Conflict:
            self._mailbox.close()
        except Exception:
            log.exception("a record could not be made", game=game.id)
            self._mailbox.close()

    def _appended(self, hold: Hold | None, seq: int, version: int, is_durable: bool) -> None:
        mailbox, self.in_flight_since = self._mailbox, None
        if not is_durable or mailbox.closed:
            mailbox.close()
            return
        metrics.STEPS.inc(version - self._appended_version)
        self._appended_version = version
        if hold:
            mailbox.run(mailbox.release)
        else:
            self._watchers.confirm(seq)
        if mailbox.hold:
            self.start()

    async def save(self) -> None:
        """As `flush`, with all that the next owner needs."""
        self._snapshot_at = -SNAPSHOT_SECONDS  # It then has nothing to play again.
        if not (self._game.is_ending or self._mailbox.closed):
            self._signatures.log_all()
        await self.flush()

    async def flush(self) -> None:
        """Return once all that happened is on disk, or the mailbox has closed."""
        self.mind_notes()
        while not (self.settled or self._mailbox.closed):
            self.end_last_call()
            await self._journal.flushed(self._game.id)
