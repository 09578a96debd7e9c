import time
from importlib.metadata import version
from typing import Final, Literal

from ludolog.contracts import accounts
from ludolog.contracts.accounts import Account, Bearer, SignedIn
from ludolog.contracts.ids import PlayerId, random_id
from ludolog.contracts.message import Call, Message, Request
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import limits
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Visit
from ludolog.runtime.bus import CALL_SECONDS

_VERSION: Final = version("ludolog")
"""Read once, because finding it searches the installed packages."""

_TURNS_FOR_A_PASSWORD: Final = 3

route = Routes()


class Server(Message):
    version: str
    signup: Literal["open", "invite", "closed"]
    private: bool
    public_url: str | None
    you: Account | None


@route("GET", f"{API}/server")
async def describe_server(visit: Visit) -> Server:
    """How this server is set up, and who you are to it. It renews the cookie."""
    you = await visit.account()
    # From another site's link, we could not tell whether the cookie is to be Secure.
    from_our_page = visit.request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if you and from_our_page and (token := visit.cookie_token):
        visit.keep_token(token)
    return Server(
        version=_VERSION,
        signup=visit.settings.signup,
        private=visit.settings.private,
        public_url=visit.settings.public_url,
        you=you,
    )


@route("POST", f"{API}/auth/guest", 201)
async def add_guest(visit: Visit, body: accounts.NewGuest) -> SignedIn:
    """Make an account that has only a name."""
    visit.spend(limits.SIGN_UPS)
    held = await _cookie_account(visit)
    only_as = held.player_id if held and held.guest else _if_not_shown(visit, held)
    request = accounts.AddGuest(**dict(body), only_as=only_as)
    return _keep(visit, await visit.ask(accounts.ADD_GUEST, request))


@route("POST", f"{API}/auth/register", 201)
async def register(visit: Visit, body: accounts.NewAccount) -> SignedIn:
    """Make an account with a password, or add a password to the guest whose token this is."""
    visit.spend(limits.SIGN_UPS)
    held = await _cookie_account(visit)
    if not (held or visit.bearer) and visit.shows_another_than(None):
        raise Refusal("signed_out", "This sign-in has ended, so it cannot be given a password.")
    only_as = _if_not_shown(visit, held)
    # A dead cookie, which a page cannot remove, must not stand in the way of a new account.
    token_hash = visit.token_hash if visit.bearer or (held and not only_as) else None
    fields = dict(body) | {"id": body.id or random_id()}
    request = accounts.Register(**fields, only_as=only_as, token_hash=token_hash)
    return _keep(visit, await _ask_patiently(visit, accounts.REGISTER, request))


@route("POST", f"{API}/auth/login")
async def sign_in(visit: Visit, body: accounts.Credentials) -> SignedIn:
    """Get a token."""
    visit.spend(limits.PASSWORDS)
    only_as = _if_not_shown(visit, await _cookie_account(visit))
    request = accounts.SignIn(**dict(body), only_as=only_as)
    return _keep(visit, await _ask_patiently(visit, accounts.SIGN_IN, request))


@route("POST", f"{API}/auth/logout", 204)
async def sign_out(visit: Visit, player: PlayerId | None) -> None:
    """End this token and its sockets."""
    await visit.ask(accounts.SIGN_OUT, Bearer(token_hash=visit.token_hash))
    visit.keep_token("", seconds=0)


@route("POST", f"{API}/auth/password", 204)
async def change_password(visit: Visit, player: PlayerId, body: accounts.NewPassword) -> None:
    """Change the password, and end the account's other tokens."""
    visit.spend(limits.PASSWORDS)
    request = accounts.ChangePassword(**dict(body), token_hash=visit.token_hash)
    await visit.ask(accounts.CHANGE_PASSWORD, request)


@route("POST", f"{API}/auth/delete", 204)
async def delete_account(visit: Visit, player: PlayerId | None, body: accounts.Erasure) -> None:
    """Erase the name, the password and all tokens. Games stay, under the bare id."""
    visit.spend(limits.PASSWORDS)
    await visit.ask(accounts.ERASE, accounts.Erase(**dict(body), token_hash=visit.token_hash))
    if token := visit.cookie_token:
        # The token is dead, and only serves to recognise a repeat.
        visit.keep_token(token, accounts.REPEAT_SECONDS)


async def _ask_patiently(visit: Visit, call: Call[Request, SignedIn], request: Request) -> SignedIn:
    """The passwords of a whole hall can take longer to hash than one call may last."""
    for _ in range(_TURNS_FOR_A_PASSWORD - 1):
        began = time.monotonic()
        try:
            return await visit.ask(call, request)
        except Refusal as refusal:
            timed_out = (
                refusal.code == "unavailable" and time.monotonic() - began > CALL_SECONDS - 1
            )
            if not timed_out or visit.request.transport is None:
                raise
    return await visit.ask(call, request)


def _keep(visit: Visit, signed_in: SignedIn) -> SignedIn:
    visit.keep_token(signed_in.token)
    return signed_in


async def _cookie_account(visit: Visit) -> Account | None:
    return await visit.account() if visit.cookie_token else None


def _if_not_shown(visit: Visit, held: Account | None) -> PlayerId | None:
    """It is not refused outright, as the cookie may be from an earlier try of this request."""
    return held.player_id if held and visit.shows_another_than(held.player_id) else None
