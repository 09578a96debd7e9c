"""Our frames against aiohttp's, and against what the standard forbids."""

import asyncio
from unittest.mock import Mock

import pytest
from aiohttp.http_websocket import WebSocketWriter
from hypothesis import given
from hypothesis import strategies as st

from ludolog.contracts.live import LARGEST_MESSAGE
from ludolog.gateway.frames import (
    BINARY,
    MOST_FRAGMENTS,
    PING,
    TEXT,
    BadFrame,
    FrameReader,
    answer_to_close,
    framed,
)

SIZES = st.sampled_from([0, 1, 3, 4, 125, 126, 127, 4000, LARGEST_MESSAGE])
PAYLOADS = st.builds(lambda size, seed: (seed * size)[:size], SIZES, st.binary(min_size=1))


def by_aiohttp(messages, masked):
    async def write():
        transport = Mock(**{"is_closing.return_value": False})
        writer = WebSocketWriter(Mock(_paused=False), transport, use_mask=masked)
        for opcode, payload in messages:
            await writer.send_frame(payload, opcode)
        return b"".join(bytes(call.args[0]) for call in transport.write.call_args_list)

    return asyncio.run(write())


def read(*packets):
    heard = []
    reader = FrameReader(lambda *message: heard.append(message))
    for packet in packets:
        reader.feed(packet)
    return heard


def frame(first_byte, payload=b""):
    """With a mask of zeros."""
    plain = framed(payload)
    header = plain[1 : len(plain) - len(payload)]
    return bytes([first_byte, header[0] | 0x80]) + header[1:] + bytes(4) + payload


@given(st.lists(st.tuples(st.sampled_from([TEXT, BINARY]), PAYLOADS), max_size=4), st.data())
def test_messages_are_read_however_the_packets_fall(messages, data):
    stream = by_aiohttp(messages, masked=True)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)), max_size=6)))
    assert read(*(stream[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))) == messages


def test_a_header_may_come_byte_by_byte():
    stream = by_aiohttp([(BINARY, b"x" * 300)], masked=True)
    assert read(*(bytes([byte]) for byte in stream)) == [(BINARY, b"x" * 300)]


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_we_write_what_aiohttp_would(size):
    assert framed(bytes(size)) == by_aiohttp([(BINARY, bytes(size))], masked=False)


def test_fragments_are_joined_around_a_ping():
    packets = frame(0x02, b"ab"), frame(0x89, b"?"), frame(0x00, b"c"), frame(0x80, b"d")
    assert read(*packets, frame(0x82, b"e")) == [(PING, b"?"), (BINARY, b"abcd"), (BINARY, b"e")]


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (framed(b"unmasked"), 1002),
        (frame(0xC2), 1002),
        (frame(0x83), 1002),
        (frame(0x80), 1002),
        (frame(0x09), 1002),
        (frame(0x89, bytes(126)), 1002),
        (frame(0x02) + frame(0x82), 1002),
        (b"\x82\xff" + b"\xff" * 8, 1009),
        (frame(0x82, bytes(LARGEST_MESSAGE + 1))[:4], 1009),
        (frame(0x02, bytes(LARGEST_MESSAGE)) + frame(0x80, b"x"), 1009),
        (frame(0x02) + frame(0x00) * MOST_FRAGMENTS, 1009),
    ],
    ids=[
        *("no mask", "compressed", "unknown opcode", "stray continuation", "split ping"),
        *("long ping", "interleaved", "huge", "too long", "too long in all", "endless"),
    ],
)
@pytest.mark.limit("Socket message", "Fragments of a socket message")
def test_a_bad_frame_names_its_close_code(stream, code):
    with pytest.raises(BadFrame) as bad:
        read(stream)
    assert bad.value.code == code


@pytest.mark.parametrize(
    ("payload", "code"),
    [
        (b"", 1000),
        (b"\x03\xe8", 1000),
        (b"\x0f\xa0" + "à bientôt".encode(), 1000),
        (b"\x03", 1002),
        *(((wrong).to_bytes(2), 1002) for wrong in (0, 999, 1004, 1005, 1006, 1015, 2999, 5000)),
        (b"\x03\xe8\xff", 1007),
    ],
)
def test_the_answer_to_a_close(payload, code):
    assert answer_to_close(payload) == code
