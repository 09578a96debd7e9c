"""Routes declared by their handlers' signatures, so that serving and OpenAPI cannot disagree.

After the visit, a handler may take `player` (the route then needs a token), `body` and `query`
(models to parse), `file` (the body as it came) and its path's parameters. It returns a model, None
or a response of its own. If `player` may be None, a token that has died will do.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar, get_type_hints

from aiohttp import web

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import at_capacity
from ludolog.gateway import limits
from ludolog.gateway.visit import LARGEST_BODY, Gateway, Visit

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

API: Final = "/api/v1"
GATEWAY: Final = web.AppKey("gateway", Gateway)


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    status: int
    media_type: str | None
    """Of a response that the handler makes itself."""
    shows_play: bool
    """Whether it shows who played what, which a private server keeps for its own players."""
    adds_load: bool
    """Whether a full server refuses it, which must cost little: even the token is not read."""
    largest_body: int
    handler: Callable[..., Awaitable[Any]]
    hints: dict[str, Any]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        visit = Visit(request.app[GATEWAY], request)
        visit.spend(limits.REQUESTS)
        visit.check_origin()
        if self.adds_load and not visit.gateway.node.strain.admit():
            raise at_capacity()
        arguments: dict[str, Any] = dict(request.match_info)
        await visit.learn_cookie_name()
        if self.hints.get("player") == PlayerId | None:
            arguments["player"] = await visit.player_if_alive()
        elif "player" in self.hints:
            arguments["player"] = await visit.player()
        elif self.shows_play and visit.settings.private:
            await visit.gateway.identities.player(visit.token_hash)
        if "body" in self.hints:
            arguments["body"] = await visit.body(self.hints["body"], self.largest_body)
        if "file" in self.hints:
            with visit.gateway.limits.hold(limits.ADDRESS_UPLOADS, visit.address):
                arguments["file"] = await visit.read(self.largest_body)
        if "query" in self.hints:
            arguments["query"] = visit.query(self.hints["query"])
        answer: Message | web.StreamResponse | None = await self.handler(visit, **arguments)
        if isinstance(answer, web.StreamResponse):
            return answer
        response = web.Response(status=204)
        if answer is not None:
            response = web.json_response(text=answer.model_dump_json(), status=self.status)
        await visit.update_cookie(response)
        return response


@dataclass
class Routes:
    declared: list[Route] = field(default_factory=list)

    def __call__(
        self,
        method: str,
        path: str,
        status: int = 200,
        media_type: str | None = None,
        shows_play: bool = False,
        adds_load: bool = False,
        largest_body: int = LARGEST_BODY,
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            hints = get_type_hints(handler)
            self.declared.append(
                Route(
                    method,
                    path,
                    status,
                    media_type,
                    shows_play,
                    adds_load,
                    largest_body,
                    handler,
                    hints,
                )
            )
            return handler

        return declare
