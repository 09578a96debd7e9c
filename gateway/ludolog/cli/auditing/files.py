"""The files that an auditor names: exports, receipts, keys, names and outputs."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final

import msgspec

from ludolog.audit.notes import Checkpoint, Key
from ludolog.log.frames import Unreadable
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file
from ludolog.runtime.text import ENCODINGS, decoded

LARGEST_RECEIPT: Final = 16 * 1024
LARGEST_NAMES: Final = 64 * 2**20


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
    except Unreadable as error:
        raise Fatal(f"{path}: {error}") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    if path.exists() and not path.is_file():
        raise Fatal(f"Cannot write {path}: it is not an ordinary file.")
    try:
        with whole_file(path) as file:
            yield file
    except OSError as error:
        raise Fatal(f"Cannot write {path}: {reason(error)}.") from None


def check_distinct(*paths: Path | None) -> None:
    given = [path.resolve() for path in paths if path]
    if twice := [path for path in given if given.count(path) > 1]:
        raise Fatal(f"{twice[0]} is named twice, and would be overwritten.")


def read_receipt(path: Path) -> Checkpoint:
    """Editors and mail change line ends, spaces, encodings and the dash. None of that is signed."""
    words = [line.split() for line in _read_text(path).splitlines() if line.strip()]
    body = "".join(" ".join(line) + "\n" for line in words[:3])
    signatures = "".join(f"— {' '.join(line[-2:])}\n" for line in words[3:])
    try:
        return Checkpoint.parse(f"{body}\n{signatures}")
    except ValueError as error:
        raise Fatal(f"{path} is not a receipt: {error}.") from None


def read_key(given: str) -> Key:
    """The key's text, or the name of a file that holds it."""
    text = _read_text(Path(given)) if os.path.isfile(given) else given  # noqa: PTH113  # Never raises.
    try:
        return Key.parse(re.sub(r"[\s\ufeff\"']", "", text))
    except ValueError as error:
        raise Fatal(f"That is not a key: {error}.") from None


def read_names(path: Path) -> dict[str, str | None]:
    text = _read_text(path, "a list of names", LARGEST_NAMES)
    try:
        return msgspec.json.decode(text, type=dict[str, str | None])
    except msgspec.DecodeError as error:
        raise Fatal(f"{path} is not a list of names from `export --names`: {error}.") from None


def _read_text(path: Path, what: str = "a receipt or a key", largest: int = LARGEST_RECEIPT) -> str:
    with reading(path) as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise Fatal(f"{path} is too large for {what}: over {largest} bytes.")
    if (text := decoded(data)) is None:
        raise Fatal(f"{path} is not {what}: it is not text in {ENCODINGS}.")
    return str(text)
