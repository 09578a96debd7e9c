"""Commands spelt as a log will hold them, for games that are installed here too."""

from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from ludolog.contracts.packing import UNPACK_ERRORS, pack, plain, shortest
from ludolog.contracts.refusal import Refusal
from ludolog.host.reading import read_fields
from ludolog.log.signing.state import stands_for
from ludolog.runtime.plugins import GROUP
from ludolog.sdk.plugin import GamePlugin


@cache
def _plugin(kind: str) -> GamePlugin | None:
    return next((entry.load() for entry in entry_points(group=GROUP, name=kind)), None)


def as_input(kind: str, fields: dict[str, Any]) -> bytes:
    """With its defaults, and its keys in order."""
    if plugin := _plugin(kind):
        with suppress(Refusal):
            types = plugin.rules_for(fields.get("type")).command_types
            return shortest(pack(types.parse(fields)))
    return pack(fields)


def tidied(kind: str, fields: dict[str, Any]) -> dict[str, Any] | None:
    """What a game tidies before it logs it, such as a typed word, can be signed only when tidy."""
    if plugin := _plugin(kind):
        with suppress(Refusal, *UNPACK_ERRORS):
            command = read_fields(plugin.rules_for(fields["type"]), fields)
            if not stands_for(pack(fields), command):
                tidy: dict[str, Any] = plain(command)
                return tidy
    return None
