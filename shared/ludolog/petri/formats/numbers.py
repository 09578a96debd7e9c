"""Whole numbers, as files spell them."""

import re
from typing import Final

from ludolog.petri.errors import BadNet, quoted
from ludolog.petri.validation import MAX_NUMBER

# 1.000 is not taken: it is a thousand in some countries.
_WHOLE: Final = re.compile(r"\+?0*(\d{1,10})(?:\.00?)?")


def whole_number(text: str, line: int) -> int:
    found = _WHOLE.fullmatch(text.strip())
    if not found or int(found[1]) > MAX_NUMBER:
        message = f"{quoted(text.strip())} is not a whole number from 0 to {MAX_NUMBER:,}."
        raise BadNet("not_whole", message, line, text.strip())
    return int(found[1])
