"""How a table's short code is written, and read as people type it."""

import secrets
from typing import Final

from ludolog.contracts.refusal import Refusal

SIGNS: Final = "23456789ACDEFHJKMNPQRTUWXY"
LENGTH: Final = 6
_AS_MEANT: Final = str.maketrans("ZSGBVO0", "2568UQQ", "-")
"""Each sign that is left out because it looks like another is read as that one."""


def new_code() -> str:
    return "".join(secrets.choice(SIGNS) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    code = "".join(typed.upper().split()).translate(_AS_MEANT)
    if len(code) != LENGTH or not set(code) <= set(SIGNS):
        raise no_such_code()
    return code


def no_such_code() -> Refusal:
    cause = "No table has this code. It may be mistyped, or its game may have ended."
    return Refusal("not_found", cause, reason="no_table_code")
