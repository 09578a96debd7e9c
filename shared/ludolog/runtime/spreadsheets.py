"""CSV that a spreadsheet opens rightly, and in which a user's text is never a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Final

_FORMULA_STARTS: Final = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")
_REFORMATTED: Final = re.compile(r"(?![1-9]\d{0,9}$)[(.,]?\d[\d\s.,/:%)+-]*([eE][+-]?\d+)?")


def as_text(value: object) -> object:
    """For a name that a spreadsheet would turn into a date or another number, as 5-6 or 007."""
    return f"'{value}" if isinstance(value, str) and _REFORMATTED.fullmatch(value) else value


def as_csv(
    header: Sequence[str], rows: Iterable[Sequence[object]], decimal_comma: bool = False
) -> bytes:
    """Without a byte-order mark, Excel would misread accents. Where numbers have a comma, it also
    expects semicolons between the cells."""
    delimiter = ";" if decimal_comma else ","
    writer = csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows([_cell(value, decimal_comma) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, decimal_comma: bool) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, Decimal) and decimal_comma:
        return str(value).replace(".", ",")
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
