"""What a file seems to be when it is not plain text. Its name is no guide."""

import re
from typing import Final, Literal

from ludolog.runtime.text import ENCODINGS

Kind = Literal[
    "office", "archive", "pdf", "rtf", "picture", "sqlite",
    "html", "xml", "json", "gcg", "binary", "encoding",
]  # fmt: skip

NAMES: Final[dict[Kind, str]] = {
    "office": "an office document",
    "archive": "an archive",
    "pdf": "a PDF document",
    "rtf": "an RTF document",
    "picture": "a picture",
    "sqlite": "an SQLite database",
    "html": "a web page",
    "xml": "an XML document",
    "json": "JSON",
    "gcg": "a two-player game in GCG",
    "binary": "binary",
    "encoding": f"text in another encoding than {ENCODINGS}",
}
_SIGNATURES: Final[dict[Kind, bytes]] = {
    "office": rb"PK\x03\x04.*(?:xl/|word/|opendocument|Content_Types)|\xd0\xcf\x11\xe0",
    "archive": rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!",
    "pdf": rb"%PDF-",
    "rtf": rb"\{\\rtf",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "sqlite": rb"SQLite format 3",
}
_BINARY: Final = r"[^\x00-\x08]*+[\x00-\x08]"
_OPENINGS: Final[dict[Kind, str]] = {
    "html": r"(?i)\s*<(?:!doctype html|html|head|body|table)",
    "xml": r"\s*<\?xml",
    "json": r'\s*+(?:\[\s*)?\{\s*"',
    "gcg": r"#(?:character-encoding|player1) ",
    "binary": _BINARY,
}


def foreign_kind(data: bytes, text: str | None) -> Kind | None:
    """`text` is None for data that could not be decoded."""
    kinds = [kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)]
    if text is None:
        kinds.append("binary" if re.match(_BINARY.encode(), data) else "encoding")
    else:
        kinds += [kind for kind, start in _OPENINGS.items() if re.match(start, text)]
    return kinds[0] if kinds else None
