"""Each witness's latest cosignature, kept so that it outlasts a restart while that witness is down.

They can be asked for again, so no backup holds them, and a failure here is only logged.
"""

from typing import Final, Literal, NamedTuple

import msgspec
import structlog

from ludolog.audit.cosignatures import Cosignature, WitnessKey
from ludolog.audit.notes import Checkpoint
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.storage import Bucket, hashed_key

log = structlog.get_logger()

BUCKET: Final = "ludolog_cosignatures"


class _Stored(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    checkpoint: str


class Kept(NamedTuple):
    checkpoint: Checkpoint
    cosignature: Cosignature

    def pack(self) -> bytes:
        return msgspec.json.encode(_Stored(checkpoint=self.checkpoint.note + self.cosignature.line))

    @classmethod
    def unpack(cls, data: bytes, witness: WitnessKey) -> "Kept | None":
        try:
            note = msgspec.json.decode(data, type=_Stored).checkpoint
            cosignature = witness.cosignature(checkpoint := Checkpoint.parse(note), note)
        except (ValueError, msgspec.DecodeError):
            return None
        return cls(checkpoint, cosignature) if cosignature else None


class CosignatureStore:
    def __init__(self, bus: Bus) -> None:
        self._bucket = Bucket(bus, BUCKET)
        self._is_made = False

    async def _made(self) -> Bucket:
        if not self._is_made:
            await self._bucket.make()
            self._is_made = True
        return self._bucket

    async def get(self, witness: WitnessKey) -> Kept | None:
        try:
            found = await (await self._made()).get(hashed_key(str(witness)))
        except BUS_ERRORS as error:
            self._failed("read", witness, error)
            return None
        return Kept.unpack(found[0], witness) if found else None

    async def put(self, witness: WitnessKey, kept: Kept) -> None:
        try:
            await (await self._made()).put(hashed_key(str(witness)), kept.pack())
        except BUS_ERRORS as error:
            self._failed("stored", witness, error)

    def _failed(self, verb: str, witness: WitnessKey, error: Exception) -> None:
        self._is_made = False
        log.warning(f"a cosignature could not be {verb}", witness=witness.name, cause=repr(error))
