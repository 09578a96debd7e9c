"""Passing on a line of chat, from either socket."""

from ludolog.contracts.chat import SAY, Speech, one_line
from ludolog.contracts.live import refused
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.connection import Connection
from ludolog.runtime.bus import Bus


def spoken(text: str) -> str:
    if not (line := one_line(text)):
        raise Refusal("invalid", "text: There is nothing to say.", reason="nothing_to_say")
    return line


async def say(bus: Bus, connection: Connection, speech: Speech) -> None:
    try:
        await bus.ask(SAY, speech)
    except Refusal as refusal:
        connection.send(refused(refusal))
