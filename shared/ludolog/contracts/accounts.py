"""The calls that the auth service answers."""

import hashlib
from typing import Annotated, Final

from pydantic import Field

from ludolog.contracts.ids import PlayerId, ValidPlayerId
from ludolog.contracts.message import Call, Empty, Message

MOST_NAMES: Final = 200

# Only a first fence: the auth service has the real rules, and better words for them.
Text = Annotated[str, Field(max_length=1024)]


def token_hash(token: str) -> str:
    """All that the gateway passes on, and all that is stored, of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Account(Message):
    player_id: PlayerId
    name: str
    guest: bool


class SignedIn(Account):
    token: str


class NewGuest(Message):
    name: Text
    invite: Text | None = None


class Credentials(Message):
    name: Text
    password: Text


class NewAccount(Credentials):
    invite: Text | None = None


class NewPassword(Message):
    password: Text
    new_password: Text


class Erasure(Message):
    password: Text | None = None


class Bearer(Message):
    token_hash: str


class Register(NewAccount):
    token_hash: str | None


class ChangePassword(NewPassword, Bearer):
    pass


class Erase(Erasure, Bearer):
    pass


class PlayerIds(Message):
    ids: list[ValidPlayerId] = Field(max_length=MOST_NAMES)


class Name(Message):
    name: Text


class Names(Message):
    names: dict[PlayerId, str | None]


ADD_GUEST: Final = Call("auth.guest", NewGuest, SignedIn)
REGISTER: Final = Call("auth.register", Register, SignedIn)
SIGN_IN: Final = Call("auth.login", Credentials, SignedIn)
SIGN_OUT: Final = Call("auth.logout", Bearer, Empty)
CHANGE_PASSWORD: Final = Call("auth.password", ChangePassword, Empty)
ERASE: Final = Call("auth.erase", Erase, Empty)
IDENTIFY: Final = Call("auth.identify", Bearer, Account)
NAMES: Final = Call("auth.names", PlayerIds, Names)
FIND: Final = Call("auth.find", Name, Names)

REVOKED: Final = "auth.revoked"
"""Carries a list of the hashes of tokens that have just died."""
ERASED: Final = "auth.erased"
"""Carries the id of an account that has just been deleted."""
