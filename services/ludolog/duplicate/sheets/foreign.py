"""What a file seems to be when it is no sheet. Its name is no guide."""

import re
from typing import Final

from ludolog.contracts.refusal import Refusal

_EXPORT: Final = "Export the game as text from the program that made it."
_COPY: Final = "Copy its table of moves into a text file."
_AS_CSV: Final = "Save it as CSV or as text."
_SIGNATURES: Final = (
    (rb"PK\x03\x04.*(?:xl/|word/|opendocument|Content_Types)", "an office document", _AS_CSV),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word document", _AS_CSV),
    (rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!", "an archive", "Unpack it first."),
    (rb"%PDF-", "a PDF document", _COPY),
    (rb"\{\\rtf", "an RTF document", "Save it as plain text."),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture", "Type its moves into a text file."),
    (rb"SQLite format 3", "an SQLite database", _EXPORT),
)
_TEXTS: Final = (
    (r"(?i)\s*<(?:!doctype html|html|head|body|table)", "a web page", _COPY),
    (r"\s*<\?xml", "an XML document", _EXPORT),
    (r'\s*(?:\[\s*)?\{\s*"', "JSON", _EXPORT),
    (r"#(?:character-encoding|player1) ", "a two-player game in GCG", "Only duplicate is read."),
    (
        r"(?s).*[\x00-\x08]",
        "binary, as a save file of DupliTop or an FFSc .DB file may be",
        "Use the text export of DupliTop, or the FFSc's live export.",
    ),
)


def check_is_not_foreign(data: bytes, text: str) -> None:
    kinds = [rest for start, *rest in _SIGNATURES if re.match(start, data, re.DOTALL)]
    kinds += [rest for start, *rest in _TEXTS if re.match(start, text)]
    if kinds:
        kind, advice = kinds[0]
        raise Refusal("bad_file", f"This is no game sheet: it seems to be {kind}. {advice}")
