from collections.abc import Iterator
from importlib.metadata import version
from typing import Final, Literal

from ludolog.contracts.accounts import Account
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.context import RequestContext
from ludolog.gateway.pages import module_address
from ludolog.gateway.routing import API, Routes
from ludolog.sdk.plugin import Plugins

_VERSION: Final = version("ludolog")
"""Read once, because finding it searches the installed packages."""

route = Routes()


class AddedGame(Message):
    """A game that brings its own page."""

    kind: str
    module: str
    fewest: int
    most: int
    has_bot: bool


class Server(Message):
    version: str
    signup: Literal["open", "invite", "closed"]
    private: bool
    public_url: str | None
    games: list[str]
    plugins: list[AddedGame]
    you: Account | None
    banned_until: int | None
    """If that is why `you` is null."""


@route("GET", f"{API}/server")
async def describe_server(context: RequestContext) -> Server:
    """How this server is set up, and who you are to it. It renews the cookie."""
    you = banned_until = None
    try:
        you = await context.account()
    except Refusal as refusal:
        if refusal.code != "banned" or not refusal.detail:
            raise
        banned_until = int(refusal.detail["until"])
    # From another site's link, we could not tell whether the cookie is to be Secure.
    from_our_page = context.request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if you and from_our_page and (token := context.cookie_token):
        context.keep_token(token)
    policy = await context.gateway.policy.latest(context.gateway.node.bus)
    return Server(
        version=_VERSION,
        signup="closed" if policy.signup_closed else context.settings.signup,
        private=context.settings.private,
        public_url=context.settings.public_url,
        games=list(context.gateway.games),
        plugins=list(_added(context.gateway.games)),
        you=you,
        banned_until=banned_until,
    )


def _added(plugins: Plugins) -> Iterator[AddedGame]:
    for kind, plugin in plugins.items():
        if module := module_address(plugin):
            seating = plugin.seating
            seats, has_bot = (seating.players, seating.has_bot) if seating else ([1], False)
            yield AddedGame(
                kind=kind, module=module, fewest=seats[0], most=seats[-1], has_bot=has_bot
            )
