"""Tables as CSV files, in which no user's text is ever run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Final

from aiohttp import hdrs, web

_FORMULA_STARTS: Final = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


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


def attachment(data: bytes, media_type: str, name: str) -> web.Response:
    headers = {hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"'}
    return web.Response(body=data, content_type=media_type, charset="utf-8", headers=headers)
