"""One process's health over HTTP, for whatever runs its container. Services load no web server."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Final

from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.settings import Settings

_REQUEST_SECONDS: Final = 2
_ANSWER: Final = "HTTP/1.1 {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
_BAD_REQUESTS: Final = (OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError)


@asynccontextmanager
async def telling_health(settings: Settings, is_healthy: Callable[[], bool]) -> AsyncIterator[None]:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(*_BAD_REQUESTS):
            async with asyncio.timeout(_REQUEST_SECONDS):
                await reader.readuntil(b"\r\n\r\n")
            status = "200 OK" if is_healthy() else "503 Service Unavailable"
            writer.write(_ANSWER.format(status).encode())

    if (port := settings.health_port) is None:
        yield
        return
    try:
        server = await asyncio.start_server(answer, settings.listen_host, port)
    except OSError as error:
        raise Fatal(f"Cannot listen on the health port {port}: {reason(error)}.") from None
    with closing(server):
        yield
