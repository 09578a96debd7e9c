"""Saving a game of the server for Eliot."""

import asyncio
from typing import Any, Final

import msgspec
from aiohttp import web

from ludolog.contracts import games
from ludolog.duplicate.arbitration.marking import Mark
from ludolog.duplicate.contracts.turns import FormulaName, LexiconId, Move
from ludolog.duplicate.eliot.writing import Placed, player_of, write_saved_game
from ludolog.duplicate.roster.routes import results_of
from ludolog.duplicate.visiting import visit
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.responses import attachment
from ludolog.gateway.routing import API, Routes

_DOWNLOADS: Final = limits.Rate("games saved for Eliot from this address", 40, 0.5)
_XML: Final = "application/xml"

route = Routes()


@route("GET", API + "/duplicate/tables/{game_id}/eliot", media_type=_XML, shows_play=True)
async def download_for_eliot(
    context: RequestContext, game_id: str, query: games.Invited
) -> web.StreamResponse:
    """The closed moves of a game as Eliot saves them, with an arbitrated table's players."""
    context.spend(_DOWNLOADS)
    seen = await visit(context, game_id, query.invitation)
    game = seen.game
    view = (await context.ask_owner(games.VIEW, game, seen)).view
    formula, names = view["options"]["formula"], {}
    shown: dict[str, Any] = view | {"standings": []}
    if view["options"]["arbitration"] is not None:
        # Moves and marks come from one answer, since the game may go on meanwhile.
        asked = games.DetailsQuery(**dict(seen), about={})
        shown = (await context.ask_owner(games.DETAILS, game, asked)).details
        results = await results_of(context, game_id, query.invitation)
        names = {each.seat: each.name for each in results.standings}
    text = await asyncio.to_thread(_saved_game, shown, formula, names)
    return attachment(text.encode(), _XML, f"{game}.xml")


def _saved_game(shown: dict[str, Any], formula: FormulaName, names: dict[int, str]) -> str:
    players = [
        player_of(
            each["table"],
            names.get(each["seat"]) or f"Table {each['table']}",
            msgspec.convert(each["marks"], list[Mark]),
        )
        for each in sorted(shown["standings"], key=lambda each: each["table"])
    ]
    turns = [Placed(each["draw"], Move(**each["placed"])) for each in shown["turns"]]
    return write_saved_game(LexiconId(**shown["lexicon"]), formula, turns, players)
