"""Reading a game's commands from a request or a socket."""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from ludolog.contracts.games import NewCommand
from ludolog.contracts.live import Input, Sign, read_client_message
from ludolog.contracts.packing import UNPACK_ERRORS, ByType
from ludolog.contracts.refusal import malformed
from ludolog.sdk.capabilities import RequestReader
from ludolog.sdk.moves import Command
from ludolog.sdk.rules import Rules


def read_request(rules: Rules[Any], body: NewCommand) -> Command:
    fields = {**(body.model_extra or {}), "type": body.type}
    return rules.command_types.parse(fields) if body.verbatim else read_fields(rules, fields)


def read_fields(rules: Rules[Any], fields: dict[str, Any]) -> Command:
    reader = rules.capability(RequestReader)
    return rules.command_types.parse(reader.read(fields) if reader else fields)


@cache
def input_reader(types: ByType[Command]) -> Callable[[bytes], Input[Command] | Sign]:
    live = [each for each in types.members if each.real_time]
    shape: Any = Input
    decoder = msgspec.msgpack.Decoder(shape[reduce(or_, live)] | Sign) if live else None

    def read(data: bytes) -> Input[Command] | Sign:
        try:
            if decoder:
                found: Input[Command] | Sign = decoder.decode(data)
                return found
        except UNPACK_ERRORS:
            pass  # The long way round has better words for what is wrong.
        message = read_client_message(data)
        if isinstance(message, Sign):
            return message
        if isinstance(message, Input) and not types.parse(message.command).real_time:
            raise malformed("Send this command over HTTP.")
        raise malformed("The input is malformed; it may repeat a key.")

    return read
