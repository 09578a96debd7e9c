"""Serving the built browser client."""

from pathlib import Path
from typing import Final

from aiohttp import hdrs, web

from ludolog.contracts.refusal import Refusal

# A flat name, or one under assets/, that cannot start with a dot: nothing can lead outside.
_FILE: Final = r"/{path:(?:assets/)?[A-Za-z0-9_-][A-Za-z0-9_.-]{0,100}\.[a-z0-9]{1,12}}"


def add_pages(app: web.Application, folder: Path) -> None:
    async def serve(request: web.Request) -> web.StreamResponse:
        path = request.match_info.get("path", "index.html")
        if not (folder / path).is_file():
            if path == "index.html":
                cause = "The browser client is not built. Run `make install`."
                raise Refusal("not_found", cause, reason="no_such_address")
            raise web.HTTPNotFound
        # Files under assets/ carry a hash of their content in their names.
        cache = "max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
        return web.FileResponse(folder / path, headers={hdrs.CACHE_CONTROL: cache})

    app.router.add_get("/", serve)
    app.router.add_get(_FILE, serve)
