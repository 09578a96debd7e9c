"""The text of a file that a player saved."""

import codecs


def text_of(data: bytes) -> str:
    """UTF-16 if it says so, UTF-8 if it can be, and else Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
