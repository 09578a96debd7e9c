from importlib.metadata import version
from typing import Final, Literal

from ludolog.contracts import accounts
from ludolog.contracts.accounts import Account, Bearer, SignedIn
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import limits
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Visit

_VERSION: Final = version("ludolog")
"""Read once, because finding it searches the installed packages."""

route = Routes()


class Server(Message):
    version: str
    signup: Literal["open", "invite", "closed"]
    private: bool
    public_url: str | None
    you: Account | None


@route("GET", f"{API}/server")
async def describe_server(visit: Visit) -> Server:
    """How this server is set up, and who you are to it."""
    return Server(
        version=_VERSION,
        signup=visit.settings.signup,
        private=visit.settings.private,
        public_url=visit.settings.public_url,
        you=await _account_if_any(visit),
    )


@route("POST", f"{API}/auth/guest", 201)
async def add_guest(visit: Visit, body: accounts.NewGuest) -> SignedIn:
    """Make an account that has only a name."""
    visit.spend(limits.SIGN_UPS)
    return _keep(visit, await visit.ask(accounts.ADD_GUEST, body))


@route("POST", f"{API}/auth/register", 201)
async def register(visit: Visit, body: accounts.NewAccount) -> SignedIn:
    """Make an account with a password, or add a password to the guest whose token this is."""
    visit.spend(limits.SIGN_UPS)
    # A dead cookie, which a page cannot remove, must not stand in the way of a new account.
    upgrades = visit.bearer or await _account_if_any(visit)
    request = accounts.Register(**dict(body), token_hash=visit.token_hash if upgrades else None)
    return _keep(visit, await visit.ask(accounts.REGISTER, request))


@route("POST", f"{API}/auth/login")
async def sign_in(visit: Visit, body: accounts.Credentials) -> SignedIn:
    """Get a token."""
    visit.spend(limits.PASSWORDS)
    return _keep(visit, await visit.ask(accounts.SIGN_IN, body))


@route("POST", f"{API}/auth/logout", 204)
async def sign_out(visit: Visit, player: PlayerId) -> None:
    """End this token and its sockets."""
    await visit.ask(accounts.SIGN_OUT, Bearer(token_hash=visit.token_hash))
    visit.new_cookie = ""


@route("POST", f"{API}/auth/password", 204)
async def change_password(visit: Visit, player: PlayerId, body: accounts.NewPassword) -> None:
    """Change the password, and end the account's other tokens."""
    visit.spend(limits.PASSWORDS)
    request = accounts.ChangePassword(**dict(body), token_hash=visit.token_hash)
    await visit.ask(accounts.CHANGE_PASSWORD, request)


@route("POST", f"{API}/auth/delete", 204)
async def delete_account(visit: Visit, player: PlayerId, body: accounts.Erasure) -> None:
    """Erase the name, the password and all tokens. Games stay, under the bare id."""
    visit.spend(limits.PASSWORDS)
    await visit.ask(accounts.ERASE, accounts.Erase(**dict(body), token_hash=visit.token_hash))
    visit.new_cookie = ""


def _keep(visit: Visit, signed_in: SignedIn) -> SignedIn:
    visit.new_cookie = signed_in.token
    return signed_in


async def _account_if_any(visit: Visit) -> Account | None:
    if (offered := visit.offered_token_hash) is None:
        return None
    try:
        return await visit.ask(accounts.IDENTIFY, Bearer(token_hash=offered))
    except Refusal as refusal:
        if refusal.code != "signed_out":
            raise
        return None
