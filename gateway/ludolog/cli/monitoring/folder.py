"""The monitor's folder. Each file is replaced whole, so a kill leaves the old one or the new."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Literal, TypeVar

import msgspec

from ludolog.audit.notes import Checkpoint
from ludolog.cli.auditing.files import read_receipt
from ludolog.cli.locks import folder_locked
from ludolog.contracts.ids import PlayerId
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file
from ludolog.runtime.text import ENCODINGS, decoded

T = TypeVar("T")

LARGEST_FILE: Final = 4 * 2**20


class State(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    pending: list[str] = []
    """Signed checkpoints whose leaves could not be had yet. They are receipts all the same."""
    abandoned: list[str] = []
    """The three lines of each checkpoint that the witness cosigned in a dismissed history."""
    told: dict[PlayerId, list[str]] = {}
    """The leaves of each player's keys that have been reported."""


def read_json(path: Path, shape: type[T]) -> T | None:
    """None if there is no such file."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Fatal(f"{path} is too large: over {LARGEST_FILE // 2**20} MiB.")
        if (text := decoded(path.read_bytes())) is None:
            raise Fatal(f"{path} is not text in {ENCODINGS}.")
        return msgspec.json.decode(str(text), type=shape)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Fatal(f"{path} is damaged, or from a newer Ludolog: {error}.") from None


def as_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def write_file(path: Path, data: bytes, private: bool = False) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path, private) as file:
            file.write(data)
    except OSError as error:
        raise Fatal(f"Cannot write {path}: {reason(error)}.") from None


def checkpoints_in(path: Path, notes: list[str]) -> list[Checkpoint]:
    try:
        return list(map(Checkpoint.parse, notes))
    except ValueError as error:
        raise Fatal(f"A checkpoint in {path} is damaged: {error}.") from None


class StateFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._state_file, self._receipt_file = path / "monitor.json", path / "receipt.txt"
        self.state = read_json(self._state_file, State) or State()
        self.receipt = read_receipt(self._receipt_file) if self._receipt_file.exists() else None
        if not self._state_file.exists():
            self.save()

    @property
    def pending(self) -> list[Checkpoint]:
        return checkpoints_in(self._state_file, self.state.pending)

    def save(self) -> None:
        write_file(self._state_file, as_json(self.state))

    def keep(self, receipt: Checkpoint) -> None:
        """It extends all that were kept before."""
        if receipt != self.receipt:
            write_file(self._receipt_file, receipt.note.encode())
            self.receipt = receipt
        if self.state.pending:
            self.state.pending = []
            self.save()


@contextmanager
def state_folder(path: Path) -> Iterator[StateFolder]:
    with folder_locked(path / "monitor.lock", "folder", "monitor"):
        yield StateFolder(path)
