"""What one cell says, once a spreadsheet's habits are taken out of it."""

import re
import unicodedata
from decimal import Decimal
from typing import Final

from ludolog.duplicate.contracts.slips import LAST_TABLE
from ludolog.duplicate.notation import fold

SEPARATORS: Final = "\t;|,"
TYPOGRAPHY: Final = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff\x1a", "")
)
_APOSTROPHES: Final = re.compile("[\u2018\u2019\u02bc]")
_UNSEEN: Final = re.compile("[\x00-\x1f\x7f-\x9f\xad\u202a-\u202e\u2060-\u2069]")
_KEPT_AS_TEXT: Final = re.compile(r"""="(.*)"|'(.+)'|'(?![ts] )(.*)""")
"""The Dutch 't and 's are part of a name."""
_NOTHING: Final = re.compile(r"[-_./ ]*|n/a|na|nan|null|none", re.IGNORECASE)
_FIGURE: Final = r"\d{1,9}(?:[.,](?!\d{3}\b)\d{0,20})?(?:e\+0?\d)?"
_ERROR: Final = re.compile(r"#(?:N/A|[A-Z/0]+[!?]|#+)|Err ?:\d+")


def tidy(cell: str) -> str:
    text = _UNSEEN.sub("", " ".join(cell.translate(TYPOGRAPHY).split()))
    text = _APOSTROPHES.sub("'", text)
    if marked := _KEPT_AS_TEXT.fullmatch(text):
        text = "".join(marked.groups(""))
    return unicodedata.normalize("NFC", text).strip()


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return re.findall(r"[^\W_]+", fold(text).casefold())


def name_key(name: str) -> str:
    """The same for the spellings of one name. French capitals often lack their accents."""
    return "".join(words_of(name)) or name


def is_nothing(cell: str) -> bool:
    """Not for a word or a name, since NA and Nan may be those."""
    return bool(_NOTHING.fullmatch(cell))


def is_error(cell: str) -> bool:
    """What a formula leaves when it fails, such as #REF!."""
    return bool(_ERROR.fullmatch(cell))


def whole_number(cell: str, units: str = "") -> int | None:
    """As in `3`, `03`, `3.0`, `3,00E+00` or `n° 3`. `1.000` is none, as it may be a thousand.

    `units` is a pattern of what may stand on either side.
    """
    unit = rf"(?:(?:{units}|n[o°]?|#)\.? ?)*"
    if not (found := re.fullmatch(rf"{unit}\+?({_FIGURE}) ?{unit}", fold(cell).lower())):
        return None
    value = Decimal(found[1].replace(",", "."))
    return int(value) if value == int(value) else None


def table_number(cell: str) -> int | None:
    number = whole_number(cell, "table|t")
    return number if number and number <= LAST_TABLE else None
