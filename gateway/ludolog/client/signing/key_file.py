"""The secret from which this computer's key for each account is made."""

import hmac
import re
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

import platformdirs
from nacl.signing import SigningKey

from ludolog.contracts.ids import PlayerId
from ludolog.runtime.files import whole_file

_START: Final = "ludolog-client-key 1 "


def default_key_file() -> Path:
    return platformdirs.user_config_path("ludolog") / "client.key"


def key_for(player: PlayerId, path: Path) -> SigningKey:
    """Nobody can tell that two accounts' keys come from one file."""
    return SigningKey(hmac.digest(_secret_in(path), player.encode(), "sha256"))


@cache
def _secret_in(path: Path) -> bytes:
    """Where the file cannot be made, the secret lasts until the program ends."""
    fresh = secrets.token_bytes(32)
    if not path.exists():
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with whole_file(path, private=True, replace=False) as file:
                file.write(f"{_START}{fresh.hex()}\n".encode())
    if not path.exists():
        return fresh
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        found = re.fullmatch(_START + "([0-9a-f]{64})", file.read(1024).strip())
    if found is None:
        raise ValueError(f"{path} is not a client's key file. Move it away to get a new key.")
    return bytes.fromhex(found[1])
