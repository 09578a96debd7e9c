"""Adding a lexicon from the browser. The file is read here, and only its words go to a solver."""

import asyncio
import sys
from contextlib import suppress
from typing import Final

import msgpack

from ludolog.contracts import moderation
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.duplicate.contracts import uploads
from ludolog.duplicate.words.faults import BadList
from ludolog.duplicate.words.shelf import check_name
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes
from ludolog.runtime.backlog import Backlog
from ludolog.runtime.clock import now_ms

_UPLOADS: Final = limits.Rate("word lists added", 30, 0.05)
_READING_SECONDS: Final = 50
_backlog: Final = Backlog(4)
_turn: Final = asyncio.Lock()
"""One list at a time, so that a repeated request finds the first one's list in place."""

route = Routes()


@route("POST", API + "/duplicate/lexicons/{name}", largest_body=uploads.LARGEST_UPLOAD)
async def add_lexicon(
    context: RequestContext, player: PlayerId, name: str, file: bytes, query: uploads.UploadOptions
) -> uploads.AddedLexicon:
    """For moderators: add a word list, as text, gzip or zip. Sending it again changes nothing."""
    context.spend(_UPLOADS, player)
    if not (await context.ask(moderation.RIGHTS, Caller(player=player))).moderator:
        raise Refusal("forbidden", "Only a moderator can do that.", reason="moderators_only")
    try:
        check_name(name := name.lower())
    except BadList as fault:
        raise fault.refusal from None
    with _backlog.place():
        async with _turn:
            read = await _read_apart(file)
            offer = uploads.NewLexicon(name=name, packed=read.packed, **dict(query))
            prospect = await context.ask(uploads.CONSIDER, offer)
            if prospect.is_new:
                detail = f"{name}, {prospect.lexicon.hash[:12]}"
                act = moderation.Act(type="add_words", time=now_ms(), by=player, detail=detail)
                await context.ask(moderation.RECORD, act)
            stored = await context.ask(uploads.STORE, offer)
    return uploads.AddedLexicon(lexicon=stored, **dict(read.report))


async def _read_apart(file: bytes) -> uploads.ReadList:
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "ludolog.duplicate.words.child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(_READING_SECONDS):
            said, _ = await child.communicate(file)
    except TimeoutError:
        cause = "Reading this list took too long. Use ludolog duplicate lexicon add."
        raise Refusal("too_large", cause, reason="list_too_slow") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if not said:
        raise Refusal("internal", "The server failed; its log says why.")
    fault, read = msgpack.unpackb(said)
    if fault:
        raise Refusal("bad_file", fault[0], **fault[1])
    return uploads.ReadList.model_validate(read)
