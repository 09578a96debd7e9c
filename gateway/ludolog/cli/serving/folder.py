"""The data folder: its version, its lock, and what lies where in it."""

import fcntl
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from ludolog.cli.locks import folder_locked
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file

FORMAT: Final = 2
STORE: Final = "store"
NATS_LOG: Final = "nats.log"
_MARKER: Final = json.dumps({"format": FORMAT})


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._marker = path / "ludolog.json"
        self._lock = path / "serve.lock"
        self._nats_url = path / "nats.url"

    @property
    def is_in_use(self) -> bool:
        """Whether a server has kept its games here."""
        return self._marker.exists()

    @property
    def is_served(self) -> bool:
        try:
            with self._lock.open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    @contextmanager
    def locked(self) -> Iterator[None]:
        with folder_locked(self._lock, "data folder", "Ludolog server"):
            try:
                yield
            finally:
                self._nats_url.unlink(missing_ok=True)

    def check_store(self) -> None:
        """Before NATS starts: it would make a missing store anew without a word."""
        if not self.is_in_use:
            try:
                (self.path / STORE).mkdir(exist_ok=True, mode=0o700)
            except OSError as error:
                raise self._unwritable(reason(error)) from None
            return
        try:
            found = json.loads(self._marker.read_bytes())["format"]
        except (OSError, ValueError, LookupError, TypeError):
            raise Fatal(f"{self._marker} is damaged; it should hold {_MARKER}.") from None
        if found not in range(1, FORMAT + 1):
            raise Fatal(f"{self.path} has format {found}, from a newer Ludolog than this one.")
        if not any((self.path / STORE).glob("jetstream/*/streams/*")):
            raise Fatal(
                f"The games in {self.path / STORE} have vanished. Restore it from a backup."
            )

    def check_empty(self) -> None:
        """Hidden files and empty folders do not count: a new volume may have both."""
        for each in sorted(self.path.glob("[!.]*")):
            if each.name in (self._lock.name, "lost+found"):
                continue
            if not each.is_dir() or any(each.iterdir()):
                raise Fatal(f"{self.path} is not empty: it has {each.name}. Choose a new folder.")

    def mark_in_use(self) -> None:
        """An older release then refuses the folder."""
        if not self.is_in_use or json.loads(self._marker.read_bytes())["format"] != FORMAT:
            self.write_private(self._marker.name, _MARKER + "\n")

    def write_private(self, name: str, text: str) -> Path:
        """Write a file, whole or not at all, that only its owner can read."""
        try:
            with whole_file(self.path / name, private=True) as file:
                file.write(text.encode())
        except OSError as error:
            raise self._unwritable(reason(error)) from None
        return self.path / name

    def note_nats_url(self, url: str) -> None:
        self.write_private(self._nats_url.name, url)

    def running_nats_url(self) -> str:
        try:
            return self._nats_url.read_text()
        except OSError:
            raise Fatal(f"No server is running on {self.path}; give --nats-url.") from None

    def _unwritable(self, cause: str) -> Fatal:
        return Fatal(f"Cannot write to the data folder {self.path}: {cause}.")
