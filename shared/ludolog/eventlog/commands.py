"""Reading a game's commands, from a request, a log or a socket."""

from functools import reduce
from operator import or_
from typing import Any, get_args

import msgspec

from ludolog.contracts.live import Input, read_client_message
from ludolog.contracts.moves import Abandon, Command
from ludolog.contracts.packing import UNPACK_ERRORS, ByType
from ludolog.contracts.refusal import malformed


class Commands(ByType[Command]):
    """A game's own commands, and the one that all games share."""

    def __init__(self, union: Any) -> None:
        super().__init__(union | Abandon)
        live = [each for each in get_args(union | Abandon) if each.real_time]
        shape: Any = Input
        self._decoder = msgspec.msgpack.Decoder(shape[reduce(or_, live)]) if live else None

    def receive(self, fields: dict[str, Any]) -> Command:
        """From a request. A game may read that more kindly than it reads a log."""
        return self.parse(fields)

    def read_input(self, data: bytes) -> Input[Command]:
        try:
            if self._decoder:
                found: Input[Command] = self._decoder.decode(data)
                return found
        except UNPACK_ERRORS:
            pass  # The long way round has better words for what is wrong.
        message = read_client_message(data)
        if isinstance(message, Input) and not self.parse(message.command).real_time:
            raise malformed("Send this command over HTTP.")
        raise malformed("The input is malformed; it may repeat a key.")
