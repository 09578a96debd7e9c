"""What every response has in common: its headers, and the shape of a refusal."""

from typing import Final

import structlog
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Code, Refusal, malformed, unavailable
from ludolog.gateway.limits import TooFrequent
from ludolog.runtime import metrics
from ludolog.runtime.bus import BUS_ERRORS

log = structlog.get_logger()

_CLIENT_CLOSED: Final = 499
"""What nginx counts such a request as. Nobody is there to be sent it."""
_CODES: Final[dict[int, tuple[Code, ...]]] = {
    400: ("invalid", "bad_name", "bad_password", "bad_move", "bad_file"),
    401: ("signed_out", "wrong_password"),
    403: ("forbidden", "bad_origin", "bad_invite", "signup_closed", "banned"),
    404: ("not_found",),
    405: ("bad_method",),
    409: (
        *("name_taken", "id_reused", "wrong_state", "room_full"),
        *("game_over", "out_of_step", "too_early"),
    ),
    413: ("too_large",),
    429: ("too_frequent",),
    500: ("internal",),
    503: ("unavailable", "at_capacity"),
    507: ("disk_full",),
}
STATUS: Final = {code: status for status, codes in _CODES.items() for code in codes}

_WHEN_FULL_SECONDS: Final = 15

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Cause(Message):
    code: Code
    message: str
    detail: dict[str, str] | None = None


class Refused(Message):
    error: Cause


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")


@web.middleware
async def answer_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return _refuse(refusal)
    except web.HTTPMethodNotAllowed as error:
        allowed = ", ".join(sorted(error.allowed_methods))
        response = _refuse(Refusal("bad_method", f"This address takes {allowed}."))
        response.headers[hdrs.ALLOW] = allowed
        return response
    except (web.HTTPNotFound, web.HTTPForbidden):
        return _refuse(
            Refusal("not_found", "There is nothing at this address.", reason="no_such_address")
        )
    except web.HTTPBadRequest as error:
        return _refuse(malformed(error.text or "The request is malformed."))
    except BUS_ERRORS:
        return _refuse(unavailable())
    except Exception as error:
        if isinstance(error, ConnectionError) and _has_left(request):
            return web.Response(status=_CLIENT_CLOSED)
        log.exception("a request failed", route=str(request.match_info.route.resource))
        return _refuse(Refusal("internal", "The server failed; its log says why."))


def _has_left(request: web.Request) -> bool:
    return request.transport is None or request.transport.is_closing()


def _refuse(refusal: Refusal) -> web.Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    body = Refused(error=Cause(code=refusal.code, message=refusal.message, detail=refusal.detail))
    response = web.json_response(
        text=body.model_dump_json(exclude_none=True), status=STATUS[refusal.code]
    )
    if isinstance(refusal, TooFrequent):
        response.headers[hdrs.RETRY_AFTER] = str(refusal.retry_after)
    elif refusal.code == "at_capacity":
        response.headers[hdrs.RETRY_AFTER] = str(_WHEN_FULL_SECONDS)
    return response


def attachment(data: bytes, media_type: str, name: str) -> web.Response:
    headers = {hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"'}
    return web.Response(body=data, content_type=media_type, charset="utf-8", headers=headers)
