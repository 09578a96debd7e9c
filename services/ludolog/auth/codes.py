"""Codes that sign in once: to take a guest to another device, or to replace a lost password."""

import secrets
from typing import Final

from ludolog.auth.directory import Directory, StoredAccount, StoredCode, if_ahead
from ludolog.contracts.accounts import REPEAT_SECONDS, Code
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import hashed_key

TRANSFER_MINUTES: Final = 10
_GROUPS: Final = {"transfer": 3, "recovery": 5}
_SIGNS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD: Final = str.maketrans("OIL", "011")


def hash_of(typed: str) -> str:
    """However it was spaced, in either case, and with an O for a 0 or an I or L for a 1."""
    return hashed_key("".join(filter(str.isalnum, typed.upper().translate(_MISREAD))))


def bad_code() -> Refusal:
    cause = "That code is wrong, has been used, or is too old."
    return Refusal("wrong_password", cause, reason="bad_code")


async def issue(directory: Directory, account: StoredAccount, kind: str) -> Code:
    """It replaces the account's earlier code of that kind."""
    groups = ("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(_GROUPS[kind]))
    code = "-".join(groups)
    until = now_ms() + TRANSFER_MINUTES * 60_000 if kind == "transfer" else None
    stored = StoredCode(hash=hash_of(code), until=until)
    await directory.index_code(stored.hash, account.player_id)
    await directory.change(account.player_id, lambda now: {"codes": now.codes | {kind: stored}})
    return Code(code=code, until=until)


def kind_of(account: StoredAccount, code_hash: str, request_id: str) -> str:
    for kind, code in account.codes.items():
        is_unspent = code.used_by in (None, hashed_key(request_id))
        if code.hash == code_hash and is_unspent and (code.until is None or if_ahead(code.until)):
            return kind
    raise bad_code()


def spent(code: StoredCode, request_id: str) -> StoredCode:
    if code.used_by:
        return code
    until = now_ms() + REPEAT_SECONDS * 1000
    return StoredCode(hash=code.hash, until=until, used_by=hashed_key(request_id))
