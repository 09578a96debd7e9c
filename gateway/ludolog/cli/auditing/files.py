"""The files that an auditor names: exports, receipts, keys, evidence, names and outputs."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final, TypeVar

import msgspec

from ludolog.audit.cosignatures import WitnessKey
from ludolog.audit.evidence import LARGEST_EVIDENCE, Evidence, parse_evidence
from ludolog.audit.notes import Checkpoint, Key, VerifierKey
from ludolog.cli.auditing.labels import printable
from ludolog.log.frames import Unreadable
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file
from ludolog.runtime.text import ENCODINGS, decoded

AnyKey = TypeVar("AnyKey", bound=VerifierKey)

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
def reading_export(path: Path) -> Iterator[BinaryIO]:
    """An auditor has several sorts of file at hand, and is told which one this is instead."""
    with reading(path) as file:
        try:
            yield file
        except Unreadable as error:
            raise Unreadable(_other_sort(path) or str(error)) from None


def _other_sort(path: Path) -> str | None:
    readers = {
        "a receipt. Give it with --receipt": read_receipt,
        "a key. Give it with --key": lambda it: read_key(str(it)),
        "a player's evidence. Give it with --evidence": read_evidence,
    }
    for sort, read in readers.items() if path.is_file() else ():
        with suppress(Fatal):
            read(path)
            return f"The file is no export, but {sort} to `verify`, beside an export."
    return None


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
    return _read_key(given, Key, "a key")


def read_witness_key(given: str) -> WitnessKey:
    return _read_key(given, WitnessKey, "a witness's key")


def _read_key(given: str, sort: type[AnyKey], what: str) -> AnyKey:
    """The key's text, or the name of a file that holds it."""
    text = _read_text(Path(given)) if os.path.isfile(given) else given  # noqa: PTH113  # Never raises.
    try:
        return sort.parse(re.sub(r"[\s\ufeff\"']", "", text))
    except ValueError as error:
        raise Fatal(f"That is not {what}: {error}.") from None


def read_evidence(path: Path) -> Evidence:
    try:
        return parse_evidence(_read_text(path, "evidence", LARGEST_EVIDENCE))
    except ValueError as error:
        raise Fatal(printable(f"{path} is not a player's evidence: {error}.")) from None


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
