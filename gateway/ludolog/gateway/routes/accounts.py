import time
from typing import Final

from aiohttp import web

from ludolog.contracts import accounts
from ludolog.contracts.accounts import Account, Bearer, SignedIn
from ludolog.contracts.ids import PlayerId, random_id
from ludolog.contracts.message import Call, Request
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes
from ludolog.runtime.bus import CALL_SECONDS

_TURNS_FOR_A_PASSWORD: Final = 3

route = Routes()


@route("POST", f"{API}/auth/guest", 201)
async def add_guest(context: RequestContext, body: accounts.NewGuest) -> SignedIn:
    """Make an account that has only a name."""
    context.spend(limits.SIGN_UPS)
    held = await _cookie_account(context)
    only_as = held.player_id if held and held.guest else _if_not_shown(context, held)
    request = accounts.AddGuest(**dict(body), only_as=only_as)
    return _keep(context, await context.ask(accounts.ADD_GUEST, request))


@route("POST", f"{API}/auth/register", 201)
async def register(context: RequestContext, body: accounts.NewAccount) -> SignedIn:
    """Make an account with a password, or add a password to the guest whose token this is."""
    context.spend(limits.SIGN_UPS)
    held = await _cookie_account(context)
    if not (held or context.bearer) and context.shows_another_than(None):
        raise Refusal("signed_out", "This sign-in has ended, so it cannot be given a password.")
    only_as = _if_not_shown(context, held)
    # A dead cookie, which a page cannot remove, must not stand in the way of a new account.
    token_hash = context.token_hash if context.bearer or (held and not only_as) else None
    fields = dict(body) | {"id": body.id or random_id()}
    request = accounts.Register(**fields, only_as=only_as, token_hash=token_hash)
    return _keep(context, await _ask_patiently(context, accounts.REGISTER, request))


@route("POST", f"{API}/auth/login")
async def sign_in(context: RequestContext, body: accounts.Credentials) -> SignedIn:
    """Get a token."""
    context.spend(limits.PASSWORDS)
    request = accounts.SignIn(**dict(body), only_as=await _only_as(context))
    return _keep(context, await _ask_patiently(context, accounts.SIGN_IN, request))


@route("POST", f"{API}/auth/codes", 201)
async def make_code(
    context: RequestContext, player: PlayerId, body: accounts.NewCode
) -> accounts.Code:
    """Get a code that signs in once: on another device, or to replace a lost password."""
    context.spend(limits.PASSWORDS)
    request = accounts.MakeCode(**dict(body), token_hash=context.token_hash)
    return await context.ask(accounts.MAKE_CODE, request)


@route("POST", f"{API}/auth/redeem")
async def redeem_code(context: RequestContext, body: accounts.Redemption) -> SignedIn:
    """Get a token for a code."""
    context.spend(limits.PASSWORDS)
    fields = dict(body) | {"id": body.id or random_id()}
    request = accounts.Redeem(**fields, only_as=await _only_as(context))
    return _keep(context, await _ask_patiently(context, accounts.REDEEM, request))


@route("POST", f"{API}/auth/logout", 204)
async def sign_out(context: RequestContext, player: PlayerId | None) -> None:
    """End this token and its sockets."""
    await context.ask(accounts.SIGN_OUT, Bearer(token_hash=context.token_hash))
    context.keep_token("", seconds=0)


@route("POST", f"{API}/auth/password", 204)
async def change_password(
    context: RequestContext, player: PlayerId, body: accounts.NewPassword
) -> None:
    """Change the password, and end the account's other tokens."""
    context.spend(limits.PASSWORDS)
    request = accounts.ChangePassword(**dict(body), token_hash=context.token_hash)
    await context.ask(accounts.CHANGE_PASSWORD, request)


@route("POST", f"{API}/auth/delete", 204)
async def delete_account(
    context: RequestContext, player: PlayerId | None, body: accounts.Erasure
) -> None:
    """Erase the name, the password and all tokens. Games stay, under the bare id."""
    context.spend(limits.PASSWORDS)
    await context.ask(accounts.ERASE, accounts.Erase(**dict(body), token_hash=context.token_hash))
    if token := context.cookie_token:
        # The token is dead, and only serves to recognise a repeat.
        context.keep_token(token, accounts.REPEAT_SECONDS)


@route("GET", f"{API}/me/settings", relays=accounts.Preferences)
async def show_settings(context: RequestContext, player: PlayerId) -> web.Response:
    """The settings that follow your account."""
    return await _settings(context, player, accounts.Preferences(settings={}))


@route("POST", f"{API}/me/settings", relays=accounts.Preferences)
async def keep_settings(
    context: RequestContext, player: PlayerId, body: accounts.Preferences
) -> web.Response:
    """Replace the settings of these names."""
    context.spend(limits.SETTINGS, player)
    return await _settings(context, player, body)


async def _settings(
    context: RequestContext, player: PlayerId, changes: accounts.Preferences
) -> web.Response:
    request = accounts.KeepPreferences(player=player, changes=changes.model_dump_json())
    kept = await context.ask(accounts.PREFERENCES, request)
    return web.json_response(text=f'{{"settings":{kept.json_text}}}')


async def _ask_patiently(
    context: RequestContext, call: Call[Request, SignedIn], request: Request
) -> SignedIn:
    """The passwords of a whole hall can take longer to hash than one call may last."""
    for _ in range(_TURNS_FOR_A_PASSWORD - 1):
        began = time.monotonic()
        try:
            return await context.ask(call, request)
        except Refusal as refusal:
            timed_out = (
                refusal.code == "unavailable" and time.monotonic() - began > CALL_SECONDS - 1
            )
            if not timed_out or context.request.transport is None:
                raise
    return await context.ask(call, request)


def _keep(context: RequestContext, signed_in: SignedIn) -> SignedIn:
    context.keep_token(signed_in.token)
    return signed_in


async def _cookie_account(context: RequestContext) -> Account | None:
    return await context.account() if context.cookie_token else None


async def _only_as(context: RequestContext) -> PlayerId | None:
    """A ban keeps a browser from making a new account, but not from signing in to another."""
    try:
        return _if_not_shown(context, await _cookie_account(context))
    except Refusal as refusal:
        if refusal.code != "banned":
            raise
        return None


def _if_not_shown(context: RequestContext, held: Account | None) -> PlayerId | None:
    """It is not refused outright, as the cookie may be from an earlier try of this request."""
    return held.player_id if held and context.shows_another_than(held.player_id) else None
