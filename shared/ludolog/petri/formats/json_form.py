"""The JSON form: a `Net`, key for key."""

import re

import msgspec

from ludolog.petri.errors import BadNet, Cause
from ludolog.petri.net import Net
from ludolog.petri.validation import validate


class _Heading(msgspec.Struct):
    format: int | None = None


def read_json(text: str) -> Net:
    try:
        if msgspec.json.decode(text, type=_Heading, strict=False).format is None:
            raise BadNet("not_a_net", 'The JSON is not a Petri net: it has no "format".')
        return validate(msgspec.json.decode(text, type=Net, strict=False))
    except msgspec.ValidationError as error:
        about_number = re.search("`int|`float|range", str(error))
        message = f"The net's JSON is wrong: {error}."
        path = re.search(r"at `(\$.*)`$", str(error))
        cause: Cause = "json_number" if about_number else "json_shape"
        raise BadNet(cause, message, None, path[1] if path else "$") from None
    except msgspec.DecodeError as error:
        raise BadNet("broken_json", "The JSON is broken.", _line_of(error, text)) from None
    except RecursionError:
        raise BadNet("nesting", "The JSON is nested too deeply.") from None


def _line_of(error: msgspec.DecodeError, text: str) -> int:
    data = text.rstrip().encode()
    offset = re.search(r"\(byte (\d+)\)", str(error))
    return data.count(b"\n", 0, int(offset[1]) if offset else None) + 1


def write_json(net: Net) -> str:
    plain = msgspec.to_builtins(net)
    if not net.has_priorities:
        for transition in plain["transitions"]:
            del transition["priority"]  # Format 1 has no such key.
    return msgspec.json.format(msgspec.json.encode(plain)).decode() + "\n"
