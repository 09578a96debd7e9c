"""Reading the answer to an HTTP request, which may come from a proxy and not from Ludolog."""

from typing import Any, Final

import aiohttp

from ludolog.contracts.refusal import Refusal

Json = dict[str, Any]

_NO_CONTENT: Final = 204
_GATEWAY_AWAY: Final = (502, 503, 504)


class ForeignAnswer(Refusal):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        where = response.url.origin()
        message = f"{where} answered {response.status}, but not as Ludolog does."
        super().__init__("unavailable", message)
        self.passing = response.status in _GATEWAY_AWAY
        """A proxy has lost its gateways for the moment. Otherwise, the address is wrong."""


async def json_of(response: aiohttp.ClientResponse) -> Json:
    """An answer that breaks off raises aiohttp's own error."""
    async with response:
        if response.status == _NO_CONTENT:
            return {}
        try:
            answer = await response.json()
        except (aiohttp.ContentTypeError, ValueError):
            answer = None
    if not isinstance(answer, dict):
        raise ForeignAnswer(response)
    return answer


async def refusal_of(response: aiohttp.ClientResponse) -> Refusal:
    try:
        error = (await json_of(response))["error"]
        return Refusal(error["code"], error["message"], **(error.get("detail") or {}))
    except (ForeignAnswer, KeyError, TypeError):
        return ForeignAnswer(response)
