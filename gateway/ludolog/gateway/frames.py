"""WebSocket frames (RFC 6455, section 5) on a server's side, with no extensions. No I/O."""

import struct
from collections.abc import Callable
from typing import Final

from aiohttp import WSCloseCode

from ludolog.contracts.live import LARGEST_MESSAGE

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
MOST_FRAGMENTS: Final = 64

_FINAL: Final = 0x80
_MASKED: Final = 0x80
_LONGEST_SHORT: Final = 125
_WHOLE_BINARY: Final = _FINAL | BINARY
_CONTROLS: Final = (_FINAL | CLOSE, _FINAL | PING, _FINAL | PONG)
_SHORT_HEADERS: Final = tuple(
    tuple(bytes([_FINAL | opcode, length]) for length in range(_LONGEST_SHORT + 1))
    for opcode in range(PONG + 1)
)
_SENDABLE: Final = set(WSCloseCode) - {WSCloseCode.ABNORMAL_CLOSURE}
_PRIVATE_CODES: Final = range(3000, 5000)


class BadFrame(Exception):
    def __init__(self, code: WSCloseCode = WSCloseCode.PROTOCOL_ERROR) -> None:
        self.code = code


def framed(message: bytes, opcode: int = BINARY) -> bytes:
    if (length := len(message)) <= _LONGEST_SHORT:
        return _SHORT_HEADERS[opcode][length] + message
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | opcode, 126, length) + message
    return struct.pack("!BBQ", _FINAL | opcode, 127, length) + message


def answer_to_close(payload: bytes) -> WSCloseCode:
    """A close frame is empty, or has a code that may be sent and then a reason in UTF-8."""
    code = int.from_bytes(payload[:2])
    if payload and not (len(payload) > 1 and (code in _SENDABLE or code in _PRIVATE_CODES)):
        return WSCloseCode.PROTOCOL_ERROR
    try:
        payload[2:].decode()
    except UnicodeDecodeError:
        return WSCloseCode.INVALID_TEXT
    return WSCloseCode.OK


def _unmasked(data: bytes, mask_at: int, length: int) -> bytes:
    payload = bytearray(length)
    for at in range(length):
        payload[at] = data[mask_at + 4 + at] ^ data[mask_at + at % 4]
    return bytes(payload)


class FrameReader:
    """Calls `hear` with the opcode and the payload of each whole message."""

    def __init__(self, hear: Callable[[int, bytes], None]) -> None:
        self._hear = hear
        self._rest = b""
        self._opcode = CONTINUATION
        """Of the message whose fragments are being gathered."""
        self._fragments: tuple[bytes, ...] = ()

    def feed(self, data: bytes) -> None:
        data, start = self._rest + data, 0
        while len(data) - start >= 2:
            length, mask_at = data[start + 1] - _MASKED, start + 2
            if length < 0:
                raise BadFrame
            if length > _LONGEST_SHORT:
                mask_at += 2 if length == 126 else 8
                if (stated := int.from_bytes(data[start + 2 : mask_at])) > LARGEST_MESSAGE:
                    raise BadFrame(WSCloseCode.MESSAGE_TOO_BIG)
                length = stated
            if (end := mask_at + 4 + length) > len(data):
                break
            payload = _unmasked(data, mask_at, length)
            if data[start] == _WHOLE_BINARY and not self._opcode:
                self._hear(BINARY, payload)
            else:
                self._take(data[start], payload)
            start = end
        self._rest = data[start:]

    def _take(self, first_byte: int, payload: bytes) -> None:
        opcode = first_byte & ~_FINAL
        if first_byte in _CONTROLS and len(payload) <= _LONGEST_SHORT:
            self._hear(opcode, payload)
            return
        if opcode not in ((CONTINUATION,) if self._opcode else (TEXT, BINARY)):
            raise BadFrame
        self._opcode, self._fragments = self._opcode or opcode, (*self._fragments, payload)
        message = b"".join(self._fragments)
        if len(message) > LARGEST_MESSAGE or len(self._fragments) > MOST_FRAGMENTS:
            raise BadFrame(WSCloseCode.MESSAGE_TOO_BIG)
        if first_byte & _FINAL:
            opcode, self._opcode, self._fragments = self._opcode, CONTINUATION, ()
            self._hear(opcode, message)
