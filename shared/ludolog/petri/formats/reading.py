"""From a file's bytes to a net. The content tells the format, whatever the file is called."""

import codecs
import re
from typing import Final

from ludolog.petri.errors import BadNet, quoted
from ludolog.petri.formats.json_form import read_json
from ludolog.petri.formats.pnml_reader import read_pnml
from ludolog.petri.formats.tables import has_header, read_tables
from ludolog.petri.net import Net
from ludolog.petri.validation import MAX_BYTES

_DECLARED_ENCODING: Final = re.compile(rb"""\s*<\?xml[^>]{0,99}?encoding\s*=\s*["']([^"']{1,40})""")


def read_net(data: bytes) -> Net:
    """Reads PNML, table text or JSON, or raises `BadNet`."""
    if len(data) > MAX_BYTES:
        raise BadNet("limit", f"The file is over the limit of {MAX_BYTES >> 20} MiB.")
    text = _decode(data)
    first = text.lstrip()[:1]
    if not first:
        raise BadNet("foreign", "The file is empty.")
    if first == "<":
        return read_pnml(text)
    if first == "{":
        return read_json(text)
    if has_header(text):
        return read_tables(text)
    raise _foreign()


def _decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if b"\0" in data or not data.lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith((b"<", b"{")):
            raise _foreign() from None
        line = data.count(b"\n", 0, error.start) + 1
        message = f"The text is not in {encoding}. Save the file as UTF-8."
        raise BadNet("syntax", message, line) from None
    except (LookupError, ValueError):
        raise BadNet("syntax", f"The encoding {quoted(encoding)} is not known.", 1) from None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "UTF-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16"
    if data.startswith((b"<\0", b"\0<")):
        return "UTF-16LE" if data[0] else "UTF-16BE"
    declared = _DECLARED_ENCODING.match(data)
    name = declared[1].decode("latin-1") if declared else "UTF-8"
    # .NET declares UTF-16 in files that it saves as UTF-8. Real UTF-16 was caught above.
    return "UTF-8" if name.upper().startswith("UTF-16") else name


def _foreign() -> BadNet:
    return BadNet("foreign", "The file is not a Petri net in PNML, table text or JSON.")
