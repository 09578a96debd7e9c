import gzip
from typing import Any, Final, TypeVar

from aiohttp import hdrs, web
from pydantic import ValidationError

from ludolog.contracts import games
from ludolog.contracts.message import Answer, Call, Empty, Message
from ludolog.contracts.refusal import invalid
from ludolog.duplicate.contracts import aids, calls
from ludolog.duplicate.eliot import routes as eliot_routes
from ludolog.duplicate.roster import routes as roster_routes
from ludolog.duplicate.sheets.uploads import fit_for_the_bus, shares_of
from ludolog.duplicate.visiting import visit
from ludolog.duplicate.words import routes as words_routes
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes
from ludolog.sdk import PlayerId

Query = TypeVar("Query", bound=Message)

_LEXICON: Final = API + "/duplicate/lexicons/{name}"
_SEARCHES: Final = limits.Rate("searches for words from this address", 750, 50)
_SHEETS: Final = limits.Rate("sheets from this address", 40, 0.5)
_SCOREBOOKS: Final = limits.Rate("scorebooks read from this address", 1000, 50)
_COST_OF_A_WHOLE_BOOK: Final = 20

_SECTIONS: Final = (roster_routes, eliot_routes, words_routes)

route = Routes([each for section in _SECTIONS for each in section.route.declared])


@route("GET", f"{API}/duplicate/lexicons", shows_play=True)
async def list_lexicons(context: RequestContext) -> calls.Lexicons:
    """The lexicons that games can use."""
    return await context.ask(calls.LEXICONS, Empty())


@route("GET", f"{_LEXICON}/words", media_type="text/plain", shows_play=True)
async def download_lexicon(context: RequestContext, name: str) -> web.StreamResponse:
    """All words of an open lexicon, each without the letters that it shares with the one before."""
    context.spend(limits.LOGS)
    zipped = (await _search(context, calls.DOWNLOAD, lexicon=name)).data
    if "gzip" not in context.request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        return web.Response(body=gzip.decompress(zipped), content_type="text/plain")
    headers = {hdrs.CONTENT_ENCODING: "gzip"}
    return web.Response(body=zipped, content_type="text/plain", headers=headers)


@route("GET", f"{_LEXICON}/check", shows_play=True)
async def check_word(
    context: RequestContext, name: str, query: aids.CautiousSpelling
) -> calls.Verdict:
    """Whether a word is in a lexicon."""
    verdict = await _search(context, calls.CHECK, lexicon=name, word=query.word)
    await _report(context, query, word=verdict.word)
    return verdict


@route("GET", f"{_LEXICON}/anagrams", shows_play=True)
async def find_anagrams(
    context: RequestContext, name: str, query: aids.CautiousAnagrams
) -> calls.Words:
    """The words that some tiles can spell."""
    words = await _search(context, calls.ANAGRAMS, lexicon=name, **_bare(query))
    await _report(context, query, tiles=query.rack)
    return words


@route("GET", _LEXICON + "/lists/{which}", shows_play=True)
async def list_words(
    context: RequestContext, name: str, which: str, query: calls.WordPage
) -> calls.Words:
    """The words of 2 or 3 letters, or those with one of J, K, Q, W, X, Y and Z."""
    return await _search(context, calls.WORD_LIST, lexicon=name, list=which.upper(), **dict(query))


@route("GET", _LEXICON + "/games/{number}", shows_play=True)
async def download_game(
    context: RequestContext, name: str, number: str, query: aids.Caution
) -> calls.NumberedGame:
    """A numbered game with its tops, to play offline."""
    game = await _search(context, calls.NUMBERED, lexicon=name, number=number)
    await _report(context, query, puzzle=aids.Puzzle(lexicon=name, number=game.number))
    return game


@route("POST", f"{API}/duplicate/solve", shows_play=True)
async def solve_position(
    context: RequestContext, body: calls.Problem, query: aids.Caution
) -> calls.Solutions:
    """The best moves of any position."""
    solutions = await _search(context, calls.SOLVE, **dict(body))
    await _report(context, query, tiles=body.rack)
    return solutions


@route("POST", f"{API}/duplicate/sheets", shows_play=True, largest_body=calls.LARGEST_SAVED_GAME)
async def read_sheet(
    context: RequestContext, file: bytes, query: aids.CautiousSheet
) -> calls.CheckedSheet:
    """Check a game sheet, or a game saved by Eliot. Its cues open a game that replays it."""
    context.spend(_SHEETS, cost=shares_of(file))
    sheet = await _search(context, calls.SHEET, data=await fit_for_the_bus(file), **_bare(query))
    await _report(context, query, racks=[cue["rack"] for cue in sheet.cues])
    return sheet


@route("GET", f"{API}/duplicate/history")
async def show_history(
    context: RequestContext, player: PlayerId, query: calls.InLexicon
) -> calls.History:
    """Your saved games, and your results on the numbered ones."""
    return await context.ask(
        calls.HISTORY, calls.HistoryQuery(player=player, lexicon=query.lexicon)
    )


@route("GET", API + "/duplicate/tables/{game_id}/scorebook", shows_play=True, relays=games.Details)
async def show_scorebook(
    context: RequestContext, game_id: str, query: calls.ScorebookQuery
) -> web.Response:
    """The marks of an arbitrated table: all, or those of one move or one player."""
    about = query.model_dump(include={"move", "table"}, exclude_none=True)
    context.spend(_SCOREBOOKS, cost=1 if about else _COST_OF_A_WHOLE_BOOK)
    asked = games.DetailsQuery(**dict(await visit(context, game_id, query.invitation)), about=about)
    return await context.relay_owner(games.DETAILS, asked.game, asked)


def _bare(query: aids.Caution) -> dict[str, Any]:
    return query.model_dump(exclude=set(aids.Caution.model_fields))


async def _report(context: RequestContext, caution: aids.Caution, **about: Any) -> None:
    """A player gets no answer until their games know of it. A stranger has no games."""
    if context.offered_token_hash and (player := await context.player_if_alive()):
        asked = aids.Consultation(player=player, keep_ranking=caution.keep_ranking, **about)
        await context.ask(aids.CONSULT, asked)


async def _search(context: RequestContext, call: Call[Query, Answer], **fields: object) -> Answer:
    context.spend(_SEARCHES)
    try:
        query = call.request.model_validate(fields, strict=False)
    except ValidationError as error:
        raise invalid(error) from None
    return await context.ask(call, query)
