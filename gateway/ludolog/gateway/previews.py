"""The page behind a room's link. Chat apps read its Open Graph tags, and never see a `#`."""

from html import escape
from typing import Final

from ludolog.contracts.rooms import Preview

# It has no script, which the content security policy would refuse. A reader of previews does not
# know its audience's language, so the few words that it has are in both.
_PAGE: Final = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>{title}</title>
<meta property="og:type" content="website">
<meta property="og:site_name" content="Ludolog">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:url" content="{base}/r/{room}">
<meta property="og:image" content="{base}/icon.png">
<meta name="twitter:card" content="summary">
<link rel="icon" href="../icon.svg">
<meta http-equiv="refresh" content="0; url=../#/room/{room}/join">
<a href="../#/room/{room}/join">{title}</a>
</html>
"""
_CALL: Final = "Come and play · Venez jouer"


def link_page(base: str, room: str, preview: Preview | None) -> str:
    title, description = "Ludolog", _CALL
    if preview:
        title = preview.name or preview.game.capitalize()
        description = f"{preview.game.capitalize()} · {_CALL}"
    texts = {"title": title, "description": description, "base": base, "room": room}
    return _PAGE.format_map({name: escape(text) for name, text in texts.items()})
