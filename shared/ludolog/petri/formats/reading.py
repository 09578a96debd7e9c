"""From a file's bytes to a net. The content tells the format, whatever the file is called."""

import codecs
from collections.abc import Callable
from typing import Final

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from ludolog.petri.errors import BadNet, Feature
from ludolog.petri.formats.json_form import read_json
from ludolog.petri.formats.pnml_reader import read_pnml
from ludolog.petri.formats.tables import has_header, read_tables
from ludolog.petri.net import Net
from ludolog.petri.validation import MAX_BYTES

# No other is tried unless it is declared: a guess can be preferred to UTF-8, and garble the names.
_UNICODE: Final = ("utf_8", "utf_16", "utf_32")
_HEAD: Final = 256


def read_net(
    data: bytes, *, skeleton: bool = False, left_out: Callable[[Feature], None] | None = None
) -> Net:
    """Reads PNML, table text or JSON, or raises `BadNet`.

    With `skeleton`, what is unsupported is left out, and `left_out` is called with each such thing.
    """
    if len(data) > MAX_BYTES:
        raise BadNet("file_size", f"The file is over the limit of {MAX_BYTES >> 20} MiB.")
    declared = any_specified_encoding(data[:_HEAD].replace(b"\0", b"")) or "utf_8"
    decoded = from_bytes(data, cp_isolation=[*_UNICODE, declared], threshold=1).best()
    if decoded is None:
        raise _unreadable(data)
    text = str(decoded).lstrip("\ufeff")
    first = text.lstrip()[:1]
    if not first:
        raise BadNet("not_a_net", "The file is empty.")
    if first == "<":
        return read_pnml(text, skeleton, left_out)
    if first == "{":
        return read_json(text)
    if has_header(text):
        return read_tables(text)
    raise _unreadable(data)


def _unreadable(data: bytes) -> BadNet:
    if data.removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"<", b"{")):
        message = "The text is neither in Unicode nor in an encoding that it declares."
        return BadNet("encoding", f"{message} Save the file as UTF-8.")
    return BadNet("not_a_net", "The file is not a Petri net in PNML, table text or JSON.")
