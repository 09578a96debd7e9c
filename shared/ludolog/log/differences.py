"""Saying how two logged values differ, by the first field that does."""

import reprlib
from typing import Any, Final

from ludolog.contracts.packing import UNPACK_ERRORS, pack, plain, shortest

# Plain repr would overflow the stack on a hostile, deeply nested value.
_SHORT: Final = reprlib.Repr()
_SHORT.maxdict = _SHORT.maxlist = 12


def shown(value: object) -> str:
    return f"{_SHORT.repr(value):.700}"


def same(found: object, expected: object) -> bool:
    """Compared as bytes, since to Python 1, 1.0 and true are all equal."""
    try:
        return (one := pack(found)) == (other := pack(expected)) or shortest(one) == shortest(other)
    except UNPACK_ERRORS:
        return False


def departure(what: str, found: object, expected: object) -> str:
    """How an event, or a field of a record, departs from what the rules give."""
    due = plain(expected)
    if due is None:
        return f"The log has the {what} {shown(found)}, where the rules give none."
    if found is None:
        return f"The log lacks the {what} {shown(due)}, which the rules give."
    if isinstance(found, dict) and isinstance(due, dict):
        if found.get("type") == due.get("type"):
            return f"The log departs from the rules. {difference(what, found, due)}"
        found = found.get("type")
    return f"The log has the {what} {shown(found)}, where the rules give {shown(due)}."


def difference(what: str, found: Any, expected: Any) -> str:
    """Of two maps. They go by their `type` if they have one, and else by `what`."""
    path = expected.get("type", what)
    while (key := _first_unequal(found, expected)) is not None:
        path += f".{key}" if isinstance(key, str) else f"[{key}]"
        found, expected = found[key], expected[key]
    if isinstance(found, dict) and isinstance(expected, dict):
        if lacking := [key for key in expected if key not in found]:
            return f"In {path} it lacks {shown(lacking[0])}."
        if extra := [key for key in found if key not in expected]:
            return f"In {path} it also has {shown(extra[0])}."
        return f"In {path} it has the keys in another order."
    are_lists = isinstance(found, list) and isinstance(expected, list | tuple)
    if are_lists and max(len(found), len(expected)) > _SHORT.maxlist:
        return f"In {path} it has {len(found):,} items and not {len(expected):,}."
    return f"In {path} it has {shown(found)} and not {shown(expected)}."


def _first_unequal(found: object, expected: object) -> str | int | None:
    if isinstance(found, dict) and isinstance(expected, dict):
        pairs = [(key, found[key], value) for key, value in expected.items() if key in found]
    elif isinstance(found, list) and isinstance(expected, list | tuple):
        pairs = list(zip(range(len(found)), found, expected, strict=False))
    else:
        return None
    return next((key for key, one, other in pairs if not same(one, other)), None)
