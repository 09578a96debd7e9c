"""The monitor's copy of the ledger, and what it remembers of the games that it has checked.

All of it can be downloaded and worked out again, so it is thrown away if anything is wrong with it.
"""

import shutil
from pathlib import Path
from typing import Final

from ludolog.audit.credits import Dealings
from ludolog.audit.entries import Entry
from ludolog.audit.history import MOST_RESTORATIONS
from ludolog.audit.ledger import SHAPE, Ledger
from ludolog.audit.notes import Checkpoint
from ludolog.cli.monitoring.remote import Remote, Wrong, check_room
from ludolog.contracts.leaves import Restoration, parse_leaf
from ludolog.projections.tables import Database, Table

_FILE: Final = f"{SHAPE}-monitor-1.sqlite"
"""Change it whenever the tables change."""
_ANY_ORIGIN: Final = "mirror"
"""A copy outlasts a restore, which changes the real one."""


class Mirror:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (folder / _FILE).exists():
            shutil.rmtree(folder, ignore_errors=True)
        self._open()

    def _open(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._database = database = Database(self.folder / _FILE)
        self.ledger = Ledger(database)
        self._progress = Table(database, "progress", int)
        self.unchecked = Table(database, "unchecked", tuple[int, str])
        """For each game that could not be judged, the index of its leaf, and why."""
        self.unchecked_logs = Table(database, "unchecked_logs", list[bytes])
        self.dealings = Table(database, "dealings", Dealings)
        self.links = Table(database, "links", bool)
        """`GAME OTHER`, both ways round, if either log names the other."""
        self.unsettled = Table(database, "unsettled", bool)
        """The games whose dealings have yet to be held against the others'."""
        database.commit()

    def commit(self) -> None:
        self._database.commit()

    def close(self) -> None:
        self._database.sql.close()

    def roll_back(self) -> None:
        self.close()
        self._open()

    def clear(self) -> None:
        self.close()
        shutil.rmtree(self.folder)
        self._open()

    @property
    def size(self) -> int:
        return self.ledger.extent.size

    @property
    def audited(self) -> int:
        """How many leaves have had their games checked."""
        return self._progress.get("audited") or 0

    @audited.setter
    def audited(self, size: int) -> None:
        self._progress["audited"] = size

    def leaves(self, start: int, stop: int) -> list[str]:
        return self.ledger.page(start, stop - start, stop).leaves

    def restorations(self) -> dict[int, Restoration]:
        """By their indices."""
        found = {at: parse_leaf(*self.leaves(at, at + 1)) for at in self.ledger.extent.restorations}
        return {at: leaf for at, leaf in found.items() if isinstance(leaf, Restoration)}

    def covers(self, checkpoint: Checkpoint) -> bool:
        """Whether it begins with the leaves of that checkpoint."""
        size = checkpoint.size
        return size <= self.size and self.ledger.tree.root(size) == checkpoint.root

    def grow_to(self, checkpoint: Checkpoint, remote: Remote) -> bool:
        """Download the leaves that it lacks, and say whether it then covers the checkpoint."""
        while self.size < checkpoint.size:
            check_room(self.folder)
            leaves = remote.leaves(self.size, checkpoint.size)
            for index, leaf in enumerate(leaves, self.size):
                try:
                    parse_leaf(leaf)
                except ValueError:
                    raise Wrong(f"Leaf {index} is malformed, or from a newer Ludolog.") from None
            entry = Entry(origin=_ANY_ORIGIN, start=self.size, leaves=leaves, cursors={})
            self.ledger.add(entry, 0, b"")
            if len(self.ledger.extent.restorations) > MOST_RESTORATIONS:
                raise Wrong(f"The ledger was restored more than {MOST_RESTORATIONS:,} times.")
        return self.covers(checkpoint)
