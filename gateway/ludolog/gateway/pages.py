"""Serving the built browser client, and the pages that games bring."""

from functools import partial
from pathlib import Path
from typing import Final

from aiohttp import hdrs, web

from ludolog.contracts.refusal import Refusal
from ludolog.sdk.plugin import GamePlugin, Plugins

# A flat name, or one under assets/, that cannot start with a dot: nothing can lead outside.
_FILE: Final = r"/{path:(?:assets/)?[A-Za-z0-9_-][A-Za-z0-9_.-]{0,100}\.[a-z0-9]{1,12}}"
_MODULE: Final = "index.js"


def module_address(plugin: GamePlugin) -> str | None:
    """None for a game whose page is built into the client."""
    return f"/games/{plugin.kind}/{_MODULE}" if (plugin.page / _MODULE).is_file() else None


def add_pages(app: web.Application, client: Path, plugins: Plugins) -> None:
    app.router.add_get("/", partial(_serve, client, True))
    app.router.add_get(_FILE, partial(_serve, client, True))
    for plugin in filter(module_address, plugins.values()):
        app.router.add_get(f"/games/{plugin.kind}{_FILE}", partial(_serve, plugin.page, False))


async def _serve(folder: Path, is_client: bool, request: web.Request) -> web.StreamResponse:
    path = request.match_info.get("path", "index.html")
    if not (folder / path).is_file():
        if is_client and path == "index.html":
            cause = "The browser client is not built. Run `make install`."
            raise Refusal("not_found", cause, reason="no_such_address")
        raise web.HTTPNotFound
    # The client's files under assets/ carry a hash of their content in their names.
    lasts = is_client and path.startswith("assets/")
    cache = "max-age=31536000, immutable" if lasts else "no-cache"
    return web.FileResponse(folder / path, headers={hdrs.CACHE_CONTROL: cache})
