"""The calls that the auth service answers."""

import hashlib
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from ludolog.contracts.ids import PlayerId, ValidPlayerId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.refusal import Refusal

MOST_NAMES: Final = 200
REPEAT_SECONDS: Final = 60 * 60
"""For so long, a write that is sent again is known as a repeat."""

# Only a first fence: the auth service has the real rules, and better words for them.
Text = Annotated[str, Field(max_length=16 * 1024)]
SignUpId = Annotated[str, Field(min_length=16, max_length=128)]
"""Whoever can guess it can repeat the sign-up, so it must be long enough to be random."""


def token_hash(token: str) -> str:
    """All that the gateway passes on, and all that is stored, of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def account_changed() -> Refusal:
    message = "This browser is signed in to another account than the page shows."
    return Refusal("wrong_state", message, reason="account_changed")


class Account(Message):
    player_id: PlayerId
    name: str
    guest: bool
    moderator: bool = Field(default=False, exclude_if=lambda it: not it)


class SignedIn(Account):
    token: str


class NewGuest(Message):
    name: Text
    invite: Text | None = None
    id: SignUpId | None = None


class Credentials(Message):
    name: Text
    password: Text


class NewAccount(Credentials):
    invite: Text | None = None
    id: SignUpId | None = None


class NewPassword(Message):
    password: Text
    new_password: Text


class Erasure(Message):
    password: Text | None = None


class Bearer(Message):
    token_hash: str


class Guarded(Message):
    only_as: PlayerId | None
    """The browser holds an account that it must not lose, so no other may be signed in to."""


class AddGuest(NewGuest, Guarded):
    pass


class SignIn(Credentials, Guarded):
    pass


class Register(NewAccount, Guarded):
    token_hash: str | None


class ChangePassword(NewPassword, Bearer):
    pass


class Erase(Erasure, Bearer):
    pass


class NewCode(Message):
    kind: Literal["transfer", "recovery"]
    password: Text | None = None


class MakeCode(NewCode, Bearer):
    pass


class Code(Message):
    code: str
    until: int | None


class Redemption(Message):
    code: Text
    new_password: Text | None = None
    id: SignUpId | None = None


class Redeem(Redemption, Guarded):
    pass


class Preferences(Message):
    """Settings that follow the account, each a JSON object under a name that the page chooses."""

    settings: dict[Annotated[str, Field(pattern="^[a-z0-9.]{1,40}$")], dict[str, Any]]


class KeepPreferences(Message):
    player: PlayerId
    changes: str
    """`Preferences` as JSON. With none, it only reads."""


class KeptPreferences(Message):
    json_text: str


class PlayerIds(Message):
    ids: list[ValidPlayerId] = Field(max_length=MOST_NAMES)


class Name(Message):
    name: Text


class Names(Message):
    names: dict[PlayerId, str | None]


class ServerId(Message):
    id: str


SERVER_ID: Final = Call("auth.server", Empty, ServerId)
ADD_GUEST: Final = Call("auth.guest", AddGuest, SignedIn)
REGISTER: Final = Call("auth.register", Register, SignedIn)
SIGN_IN: Final = Call("auth.login", SignIn, SignedIn)
SIGN_OUT: Final = Call("auth.logout", Bearer, Empty)
CHANGE_PASSWORD: Final = Call("auth.password", ChangePassword, Empty)
ERASE: Final = Call("auth.erase", Erase, Empty)
IDENTIFY: Final = Call("auth.identify", Bearer, Account)
NAMES: Final = Call("auth.names", PlayerIds, Names)
FIND: Final = Call("auth.find", Name, Names)
SEARCH: Final = Call("auth.search", Name, Names)
MAKE_CODE: Final = Call("auth.code", MakeCode, Code)
REDEEM: Final = Call("auth.redeem", Redeem, SignedIn)
PREFERENCES: Final = Call("auth.preferences", KeepPreferences, KeptPreferences)

REVOKED: Final = "auth.revoked"
"""Carries a list of the hashes of tokens that have just died."""
ERASED: Final = "auth.erased"
"""Carries the id of an account that has just been deleted."""
