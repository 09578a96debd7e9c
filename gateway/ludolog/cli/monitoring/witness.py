"""The witness of C2SP's tlog-witness protocol, for the one server that the monitor follows.

It cosigns only under the origin of the monitor's receipt. A server cannot therefore start a second
history under a new origin: that one is known only once the monitor has seen it extend the old.
"""

import hashlib
import threading
import time
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit import merkle
from ludolog.audit.cosignatures import WitnessKey, cosign
from ludolog.audit.notes import Checkpoint, Key, signature_line, signature_lines
from ludolog.audit.witness_protocol import AddCheckpoint
from ludolog.cli.monitoring.folder import as_json, checkpoints_in, read_json, write_file
from ludolog.contracts.ids import random_id
from ludolog.runtime.fatal import Fatal

MOST_REFUSED: Final = 16
_FILE: Final = "witness.json"


class Answer(NamedTuple):
    status: HTTPStatus
    text: str


class _Stored(msgspec.Struct, kw_only=True):
    """The key and the memory share a file, since a key without its memory would cosign anything."""

    format: Literal[1] = 1
    name: str
    private_key: bytes
    cosigned: dict[str, str] = {}
    """The latest checkpoint of each origin."""
    refused: list[str] = []
    """Signed checkpoints that it did not cosign. Anyone can send one with a false proof, so it
    accuses the server only once the monitor has found that the ledger does not extend it."""


class Witness:
    def __init__(self, folder: Path, log_key: Key, name: str | None) -> None:
        self.origin = log_key.origin
        self._path = folder / _FILE
        self._log_key = log_key
        self._turn = threading.Lock()
        self._stored = stored = read_json(self._path, _Stored) or self._first(name)
        if name and name != stored.name:
            raise Fatal(f"The witness in {folder} has the name {stored.name}, and keeps it.")
        try:
            self._private = Ed25519PrivateKey.from_private_bytes(stored.private_key)
        except ValueError:
            raise Fatal(f"The key in {self._path} is damaged.") from None
        self.key = WitnessKey.of(stored.name, self._private)
        self.receipts()  # A damaged one stops it here, and not in the middle of a request.

    @staticmethod
    def is_in(folder: Path) -> bool:
        return (folder / _FILE).exists()

    def _first(self, name: str | None) -> _Stored:
        private_key = Ed25519PrivateKey.generate().private_bytes_raw()
        self._save(_Stored(name=name or f"ludolog-witness/{random_id()}", private_key=private_key))
        return self._stored

    def _save(self, stored: _Stored) -> None:
        write_file(self._path, as_json(stored), private=True)
        self._stored = stored

    def receipts(self) -> list[Checkpoint]:
        """What the server has shown to the witness, which must be what it shows to the monitor."""
        stored = self._stored
        return checkpoints_in(self._path, [*stored.cosigned.values(), *stored.refused])

    def clear(self, held: list[Checkpoint]) -> None:
        """The monitor has dealt with these."""
        with self._turn:
            left = [each for each in self._stored.refused if Checkpoint.parse(each) not in held]
            if left != self._stored.refused:
                self._save(msgspec.structs.replace(self._stored, refused=left))

    def latest(self, origin_hash: str) -> str | None:
        for origin, note in self._stored.cosigned.items():
            if hashlib.sha256(origin.encode()).hexdigest() == origin_hash:
                return note
        return None

    def add_checkpoint(self, body: bytes) -> Answer:
        """Raises Fatal if the checkpoint cannot be stored."""
        try:
            old, proof, note = AddCheckpoint.parse(body)
            text, _, lines = note.rpartition("\n\n")
            if not text:
                raise ValueError("its checkpoint is not a signed note")
            if (origin := text.partition("\n")[0]) != self.origin:
                return Answer(HTTPStatus.NOT_FOUND, "This witness does not follow that origin.\n")
            key_id = Key(origin, self._log_key.public).id
            signatures = signature_lines(lines)
            own = {each for name, each in signatures if name == origin and each.startswith(key_id)}
            signed = "".join(signature_line(origin, each) for each in own)
            checkpoint = Checkpoint.parse(f"{text}\n\n{signed}") if own else None
        except ValueError as error:
            return Answer(HTTPStatus.BAD_REQUEST, f"The request is malformed: {error}.\n")
        if checkpoint is None or not checkpoint.is_signed_by(self._log_key):
            return Answer(HTTPStatus.FORBIDDEN, "It is not signed by the key that is trusted.\n")
        if old > checkpoint.size:
            return Answer(HTTPStatus.BAD_REQUEST, "The old size is beyond the checkpoint's.\n")
        with self._turn:
            return self._advance(old, list(proof), checkpoint)

    def _advance(self, old: int, proof: list[bytes], checkpoint: Checkpoint) -> Answer:
        stored, origin = self._stored, checkpoint.origin
        last = replace(checkpoint, size=0, root=merkle.EMPTY)
        if origin in stored.cosigned:
            last = Checkpoint.parse(stored.cosigned[origin])
        if old != last.size:
            if checkpoint.size <= last.size and checkpoint.root != last.root:
                self._set_aside(checkpoint)
            return Answer(HTTPStatus.CONFLICT, f"{last.size}\n")
        holds = merkle.extends(checkpoint.root, checkpoint.size, last.root, old, proof)
        if not (holds and (checkpoint.size or checkpoint.root == merkle.EMPTY)):
            self._set_aside(checkpoint)
            return Answer(HTTPStatus.UNPROCESSABLE_ENTITY, "It does not extend the last one.\n")
        line = cosign(checkpoint, stored.name, self._private, int(time.time()))
        cosigned = stored.cosigned | {origin: checkpoint.note + line}
        self._save(msgspec.structs.replace(stored, cosigned=cosigned))
        return Answer(HTTPStatus.OK, line)

    def _set_aside(self, checkpoint: Checkpoint) -> None:
        refused = self._stored.refused
        if checkpoint.note not in refused and len(refused) < MOST_REFUSED:
            self._save(msgspec.structs.replace(self._stored, refused=[*refused, checkpoint.note]))
