"""Publishing to a stream, and waiting for the acknowledgement.

A stream that is stuck on a disk error says nothing, and so looks like a slow one. But a single
server answers in order. So a late write is followed by a probe, a message that can only be refused,
with the same reply subject. If that refusal comes first, the write was dropped.
"""

from typing import Any, Final

import msgspec
from nats.js import api
from nats.js.errors import APIError, NoStreamResponseError

from ludolog.runtime.bus import STORE_SECONDS, Bus
from ludolog.runtime.payloads import Headers
from ludolog.runtime.write_faults import WriteFault

FENCE: Final = api.Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value
WRONG_SEQUENCE: Final = 10071
UNDECIDED: Final = 10164
"""A cluster's answer while another write to the subject awaits its quorum, which it may not get."""

_PROBE: Final = {api.Header.EXPECTED_STREAM.value: "none"}
_WRONG_STREAM: Final = 10060


class _Ack(msgspec.Struct):
    seq: int = 0
    error: dict[str, Any] | None = None


_read_ack = msgspec.json.Decoder(_Ack).decode


async def write(
    bus: Bus, stream: str, subject: str, data: bytes, headers: Headers | None = None
) -> int:
    """The message's sequence in its stream. Raises one of BUS_ERRORS."""
    disconnections = bus.disconnections
    with bus.replies.expect() as reply:
        await bus.client.publish(subject, data, reply.subject, headers)
        if await reply.wait(STORE_SECONDS / 2) is None and bus.replicas == 1:
            await bus.client.publish(subject, b"", reply.subject, _PROBE)
        if (said := await reply.wait(STORE_SECONDS / 2)) is None:
            raise TimeoutError
    if not said:
        raise NoStreamResponseError
    if not (ack := _read_ack(said)).error:
        bus.write_faults.note_success(stream)
        return ack.seq
    if ack.error.get("err_code") == _WRONG_STREAM:
        if bus.disconnections == disconnections:
            bus.write_faults.note(WriteFault(stream, "it drops writes", is_stuck=True))
        raise TimeoutError
    with bus.write_faults.watching(stream):
        raise APIError.from_error(ack.error)
