"""Routes declared by their handlers' signatures, so that serving and OpenAPI cannot disagree.

After the context, a handler may take `player` (the route then needs a token), `body` and `query`
(models to parse), `file` (the body as it came) and its path's parameters. It returns a model, None
or a response of its own. If `player` may be None, a token that has died will do.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, TypeVar, get_type_hints

from aiohttp import web

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.packing import read_json
from ludolog.contracts.refusal import at_capacity
from ludolog.gateway import limits
from ludolog.gateway.context import LARGEST_BODY, Gateway, RequestContext

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

API: Final = "/api/v1"
GATEWAY: Final = web.AppKey("gateway", Gateway)


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int = 200
    media_type: str | None = None
    """Of a response that the handler makes itself."""
    shows_play: bool = False
    """Whether it shows who played what, which a private server keeps for its own players."""
    adds_load: bool = False
    """Whether a full server refuses it, which must cost little: even the token is not read."""
    largest_body: int = LARGEST_BODY
    forwards: type[Message] | None = None
    """The shape of a body that the handler passes on unread, to the service that parses it."""
    relays: type[Message] | None = None
    """The shape of an answer that the handler passes on unread."""

    @cached_property
    def hints(self) -> dict[str, Any]:
        unread = {"body": self.forwards, "return": self.relays}
        return get_type_hints(self.handler) | {part: it for part, it in unread.items() if it}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        context = RequestContext(request.app[GATEWAY], request)
        context.spend(limits.REQUESTS)
        context.check_origin()
        if self.adds_load and not context.gateway.node.admission.admit():
            raise at_capacity()
        arguments: dict[str, Any] = dict(request.match_info)
        await context.learn_cookie_name()
        if self.hints.get("player") == PlayerId | None:
            arguments["player"] = await context.player_if_alive()
        elif "player" in self.hints:
            arguments["player"] = await context.player()
        elif self.shows_play and context.settings.private:
            await context.gateway.identities.player(context.token_hash)
        if "body" in self.hints:
            data = await context.read(self.largest_body)
            arguments["body"] = data if self.forwards else read_json(self.hints["body"], data)
        if "file" in self.hints:
            with context.gateway.limits.hold(limits.ADDRESS_UPLOADS, context.address):
                arguments["file"] = await context.read(self.largest_body)
        if "query" in self.hints:
            arguments["query"] = context.query(self.hints["query"])
        answer: Message | web.StreamResponse | None = await self.handler(context, **arguments)
        if isinstance(answer, web.StreamResponse):
            return answer
        response = web.Response(status=204)
        if answer is not None:
            response = web.json_response(text=answer.model_dump_json(), status=self.status)
        await context.update_cookie(response)
        return response


@dataclass
class Routes:
    declared: list[Route] = field(default_factory=list)

    def __call__(
        self, method: str, path: str, status: int = 200, **options: Any
    ) -> Callable[[Handler], Handler]:
        """The options are the other fields of `Route`."""

        def declare(handler: Handler) -> Handler:
            self.declared.append(Route(method, path, handler, status, **options))
            return handler

        return declare
