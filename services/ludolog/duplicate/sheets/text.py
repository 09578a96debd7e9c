"""The text of a sheet, or what to give in place of a file that is none."""

from typing import Final

from ludolog.duplicate.contracts.calls import LARGEST_SHEET
from ludolog.duplicate.foreign import NAMES, Kind, foreign_kind
from ludolog.runtime.text import decoded
from ludolog.sdk import Refusal

_EXPORT: Final = "Export the game as text from the program that made it."
_COPY: Final = "Copy its table of moves into a text file."
_ADVICE: Final[dict[Kind, str]] = {
    "office": "Save it as CSV or as text.",
    "archive": "Unpack it first.",
    "pdf": _COPY,
    "rtf": "Save it as plain text.",
    "picture": "Type its moves into a text file.",
    "sqlite": _EXPORT,
    "html": _COPY,
    "xml": _EXPORT,
    "json": _EXPORT,
    "gcg": "Only duplicate is read.",
    "binary": "In place of a save file, use the text export of DupliTop or the FFSc's live export.",
    "encoding": "Save it as UTF-8.",
}


def sheet_text(data: bytes) -> str:
    start = data[:LARGEST_SHEET]
    match, is_large = decoded(start), len(data) > LARGEST_SHEET
    kind = foreign_kind(start, None if match is None else str(match))
    # A file that was cut at the limit may have been cut inside a letter.
    if kind and not (is_large and kind == "encoding"):
        cause = f"This is no game sheet: it seems to be {NAMES[kind]}. {_ADVICE[kind]}"
        raise Refusal("bad_file", cause, reason="foreign_sheet", kind=kind)
    if is_large:
        most = LARGEST_SHEET >> 10
        cause = f"A game sheet has {most} KiB at most."
        raise Refusal("too_large", cause, reason="large_sheet", most=most)
    return str(match)
