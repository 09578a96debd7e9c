"""One round of a monitor: the history, the players' keys, and then the new games."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.verify import CheckGames
from ludolog.cli.conventions import UNUSABLE, WRONG
from ludolog.cli.monitoring.findings import Findings, Recorded
from ludolog.cli.monitoring.folder import StateFolder
from ludolog.cli.monitoring.games import GameChecker
from ludolog.cli.monitoring.history import follow
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.cli.monitoring.remote import Remote, Unanswered, Wrong
from ludolog.cli.monitoring.witness import Witness
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.leaves import KeyLeaf, Restoration
from ludolog.runtime.fatal import Fatal, reason

SECOND_LOOK_SECONDS: Final = 2
_MOST_PENDING: Final = 16


@dataclass
class Round:
    checkpoint: Checkpoint | None = None
    """The latest, if it extends every receipt."""
    games: int = 0
    """The new ones that checked out."""
    keys: list[KeyLeaf] = field(default_factory=list)
    restorations: list[Restoration] = field(default_factory=list)
    new_key: Key | None = None
    """One that the server offers in place of the trusted one."""
    findings: list[tuple[Path, Recorded]] = field(default_factory=list)
    """All that stand, from earlier runs too."""
    unchecked: dict[str, str] = field(default_factory=dict)
    """Why each of these games could not be judged."""
    trouble: Unanswered | Wrong | None = None

    @property
    def status(self) -> int:
        if self.findings or isinstance(self.trouble, Wrong):
            return WRONG
        return UNUSABLE if self.trouble or self.unchecked else 0


class Monitor:
    def __init__(
        self,
        folder: StateFolder,
        remote: Remote,
        key: Key,
        check_games: CheckGames,
        players: list[PlayerId],
        witness: Witness | None,
    ) -> None:
        self.findings = Findings(folder.path)
        self._folder = folder
        self._remote = remote
        self._key = key
        self._check_games = check_games
        self._players = players
        self._witness = witness
        self._has_retried = False
        if folder.receipt and folder.receipt.is_signed_by(key) is False:
            raise Fatal(f"The receipt in {folder.path} is damaged: its signature is false.")
        if witness and folder.receipt:
            witness.origin = folder.receipt.origin

    def round(self) -> Round:
        outcome, cache = Round(), self._folder.path / "monitor-cache"
        try:
            try:
                self._attempt(cache, outcome)
            except (sqlite3.DatabaseError, UnicodeDecodeError):
                shutil.rmtree(cache)
                self._attempt(cache, outcome)
        except (sqlite3.DatabaseError, OSError) as error:
            cause = reason(error) if isinstance(error, OSError) else error
            raise Fatal(f"Cannot write to the folder {cache}: {cause}.") from None
        outcome.findings = self.findings.standing()
        return outcome

    def mark_told(self, keys: list[KeyLeaf]) -> None:
        """Once they have been printed, so that a kill cannot swallow one."""
        for leaf in keys:
            self._folder.state.told.setdefault(leaf.player, []).append(str(leaf))
        if keys:
            self._folder.save()

    def _attempt(self, cache: Path, outcome: Round) -> None:
        with closing(Mirror(cache)) as mirror:
            try:
                if latest := self._follow(mirror, outcome):
                    outcome.checkpoint, outcome.keys = latest, self._untold_keys(mirror)
                    self._check_new_games(mirror, latest, outcome)
            except (Unanswered, Wrong) as trouble:
                outcome.trouble = trouble
            outcome.unchecked = {game: why for game, (_, why) in mirror.unchecked.under("")}

    def _follow(
        self, mirror: Mirror, outcome: Round, is_last_look: bool = False
    ) -> Checkpoint | None:
        """The latest checkpoint, unless it does not extend the receipts."""
        folder, witness = self._folder, self._witness
        # Taken first, so that an honest server's next checkpoint is no older than any of them.
        shown = witness.receipts() if witness else []
        binding = [each for each in shown if each.body not in folder.state.abandoned]
        held = [*filter(None, [folder.receipt]), *folder.pending, *binding]
        latest = self._signed_checkpoint(outcome)
        # Until it is known to be the same server, a mistyped command must leave no mark.
        is_stranger = self._may_be_of_another_server(latest)
        is_news = latest not in held and len(folder.state.pending) < _MOST_PENDING
        if is_pending := is_news and not is_stranger:
            folder.state.pending.append(latest.note)
            folder.save()
        receipts = list({each.body: each for each in held}.values())
        found = follow(mirror, self._remote, latest, receipts, self.findings)
        if found and is_stranger:
            raise Wrong(
                f"The ledger {latest.origin} does not extend the receipts in {folder.path}, which"
                " another key signed. Each server needs a folder of its own."
            )
        if found and not is_last_look and all(each.kind == "shortened" for each in found):
            time.sleep(SECOND_LOOK_SECONDS)  # A cache, or a process that has just lost its lease.
            return self._follow(mirror, outcome, is_last_look=True)
        for finding in found:
            self.findings.add(finding)
        if found:
            if is_pending and all(each.kind != "false-leaves" for each in found):
                folder.state.pending.remove(latest.note)  # It is in the evidence now.
                folder.save()
            return None
        known = folder.receipt.size if folder.receipt else 0
        outcome.restorations = [it for at, it in mirror.restorations().items() if at >= known]
        if abandoned := [each.body for each in binding if not mirror.covers(each)]:
            folder.state.abandoned += abandoned
            folder.save()
        folder.keep(latest)
        self.findings.put_away()
        if witness:
            witness.origin = latest.origin
            witness.clear(shown)
        return latest

    def _may_be_of_another_server(self, latest: Checkpoint) -> bool:
        receipt = self._folder.receipt
        return bool(
            receipt and receipt.origin != latest.origin and not receipt.is_signed_by(self._key)
        )

    def _signed_checkpoint(self, outcome: Round) -> Checkpoint:
        """A second signature does not vouch for a new key, since anyone can add one to a note."""
        latest = self._remote.checkpoint()
        signed = latest.is_signed_by(self._key)
        if signed is False:
            raise Wrong("The checkpoint's signature is false.")
        offered = None if signed and len(latest.signatures) == 1 else self._remote.key()
        if offered and offered.public != self._key.public:
            outcome.new_key = offered
        if not signed:
            raise Wrong(f"The checkpoint is not signed by the key {self._key}.")
        return latest

    def _untold_keys(self, mirror: Mirror) -> list[KeyLeaf]:
        return [
            leaf
            for player in self._players
            for leaf in mirror.ledger.keys_of(player).values()
            if str(leaf) not in self._folder.state.told.get(player, ())
        ]

    def _check_new_games(self, mirror: Mirror, latest: Checkpoint, outcome: Round) -> None:
        checker = GameChecker(mirror, self._check_games, self.findings, latest, self._key)
        try:
            if not self._has_retried:
                checker.retry_unchecked()
                self._has_retried = True
            checker.catch_up(self._remote)
        finally:
            outcome.games = checker.sound
