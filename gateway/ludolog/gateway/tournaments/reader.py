"""What a viewer may say on a bulletin's socket, which is no more than that they are there."""

from aiohttp import WSCloseCode

from ludolog.contracts import live
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.gateway import limits
from ludolog.gateway.connection import Connection
from ludolog.gateway.frames import BINARY, CLOSE, PING, PONG, BadFrame, framed
from ludolog.runtime import metrics


class ViewerReader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._messages = limits.Allowance(limits.VIEWER_MESSAGES)

    def hear(self, opcode: int, payload: bytes) -> None:
        try:
            self._messages.spend()
        except Refusal:
            raise BadFrame(WSCloseCode.POLICY_VIOLATION) from None
        if opcode == CLOSE:
            self._connection.hear_goodbye(payload)
        elif opcode == PING:
            self._connection.send_frame(framed(payload, PONG))
        elif opcode != PONG:
            self._connection.send(_answer(opcode, payload))


def _answer(opcode: int, payload: bytes) -> bytes:
    try:
        if opcode == BINARY and isinstance(ping := live.read_client_message(payload), live.Ping):
            return live.server_message("pong", at=ping.at)
        raise malformed("This socket takes only ping, as a binary frame of msgpack.")
    except Refusal as refusal:
        metrics.REFUSALS.labels(refusal.code).inc()
        return live.refused(refusal)
