"""What a monitor has found wrong. Each finding is a folder, and stands until it is dismissed."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec

from ludolog.cli.monitoring.folder import as_json, read_json, write_file
from ludolog.contracts.ids import GameId
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal, reason

_DESCRIPTION: Final = "finding.json"

Kind = Literal["fork", "shortened", "lost", "replaced", "false-leaves", "false-restore", "game"]


class Finding(NamedTuple):
    kind: Kind
    about: str
    """What makes it the same finding when it is met again."""
    message: str
    evidence: Mapping[str, bytes] = {}
    """By file name."""
    game: GameId | None = None

    @property
    def name(self) -> str:
        return f"{self.kind}-{hashlib.sha256(self.about.encode()).hexdigest()[:12]}"


class Recorded(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    kind: Kind
    time: int
    message: str
    game: GameId | None = None
    dismissed: bool = False


class Findings:
    def __init__(self, state: Path) -> None:
        self._folder = state / "findings"
        self._all = {
            path.parent: recorded
            for path in self._folder.glob(f"*/{_DESCRIPTION}")
            if (recorded := read_json(path, Recorded))
        }

    def standing(self) -> list[tuple[Path, Recorded]]:
        """Oldest first."""
        found = (each for each in self._all.items() if not each[1].dismissed)
        return sorted(found, key=lambda each: (each[1].time, each[0]))

    def is_dismissed(self, finding: Finding) -> bool:
        return bool((known := self._all.get(self._folder / finding.name)) and known.dismissed)

    def add(self, finding: Finding) -> None:
        """The description is written last, so a finding is never without its evidence."""
        if (folder := self._folder / finding.name) in self._all:
            return
        for name, data in finding.evidence.items():
            write_file(folder / name, data)
        kind, _, message, _, game = finding
        self._write(folder, Recorded(kind=kind, time=now_ms(), message=message, game=game))

    def dismiss(self) -> int:
        for folder, recorded in (standing := self.standing()):
            self._write(folder, msgspec.structs.replace(recorded, dismissed=True))
        return len(standing)

    def put_away(self) -> None:
        """Once the history holds again. Under another name, a dismissal excuses no later breach."""
        for folder, recorded in list(self._all.items()):
            is_of_history = recorded.kind not in ("game", "false-restore")
            if is_of_history and recorded.dismissed and not folder.suffix:
                away = folder.with_suffix(f".{recorded.time}")
                try:
                    self._all[folder.rename(away)] = self._all.pop(folder)
                except OSError as error:
                    raise Fatal(f"Cannot rename {folder}: {reason(error)}.") from None

    def _write(self, folder: Path, recorded: Recorded) -> None:
        write_file(folder / _DESCRIPTION, as_json(recorded))
        self._all[folder] = recorded
