"""The file of private keys, oldest first."""

import json
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.notes import Key
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file

FORMAT: Final = 1
MOST_KEYS: Final = 10


class Keyring:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "audit.key"

    def read(self) -> list[Ed25519PrivateKey]:
        """Read anew each time, so that a rotation needs no restart."""
        try:
            if self.path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
                raise Fatal(f"Others can read the audit key; run: chmod 600 {self.path}")
            stored = json.loads(self.path.read_bytes())
            if stored["format"] != FORMAT or not stored["keys"]:
                raise ValueError
            return [Ed25519PrivateKey.from_private_bytes(bytes.fromhex(k)) for k in stored["keys"]]
        except FileNotFoundError:
            raise Fatal(
                f"The audit key {self.path} is missing. Restore it, or make a new one"
                " with `ludolog audit rotate-key`."
            ) from None
        except OSError as error:
            raise Fatal(f"Cannot read the audit key {self.path}: {reason(error)}.") from None
        except (ValueError, LookupError, TypeError):
            raise Fatal(f"{self.path} is damaged, or from a newer Ludolog.") from None

    def holds(self, key: Key) -> bool:
        return any(Key.of(key.origin, private) == key for private in self.read())

    def make_if_missing(self) -> None:
        if not self.path.exists():
            self._write([Ed25519PrivateKey.generate()], replace=False)

    def rotate(self) -> None:
        keys = self.read() if self.path.exists() else []
        if len(keys) == MOST_KEYS:
            raise Fatal(f"There are {MOST_KEYS} keys already; run `ludolog audit retire-keys`.")
        self._write([*keys, Ed25519PrivateKey.generate()], replace=True)

    def retire(self) -> int:
        """Keep only the newest key; return how many went."""
        *old, newest = self.read()
        self._write([newest], replace=True)
        return len(old)

    def _write(self, keys: Sequence[Ed25519PrivateKey], replace: bool) -> None:
        text = json.dumps({"format": FORMAT, "keys": [k.private_bytes_raw().hex() for k in keys]})
        try:
            with whole_file(self.path, private=True, replace=replace) as file:
                file.write(f"{text}\n".encode())
        except FileExistsError:
            pass  # Another audit process was first, and its key stands.
        except OSError as error:
            raise Fatal(f"Cannot write the audit key {self.path}: {reason(error)}.") from None
