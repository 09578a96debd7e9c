"""The workbench's routes. The gateway parses no user's net: it only compresses it, in a thread."""

import asyncio
import hashlib
import re
import zlib
from typing import Final, TypeVar

import msgspec
from aiohttp import web

from ludolog.contracts import workbench as calls
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Call, Message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import (
    LARGEST_BODY,
    LARGEST_PACKED,
    JobId,
    NetEntries,
    NetEntry,
    OwnNet,
    Repeatable,
)
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes
from ludolog.petri.examples import example, example_ids
from ludolog.petri.formats.writing import WRITERS
from ludolog.runtime.storage import hashed_key

_Answer = TypeVar("_Answer", bound=Message)

_JSON: Final = "application/json"
_BENCH: Final = f"{API}/workbench"
_NETS: Final = f"{API}/nets"
_ID: Final = "[a-z2-7]{16}"

route = Routes()


class Example(Message):
    id: str
    name: str
    places: int
    transitions: int


class Examples(Message):
    examples: list[Example]


class HowToRead(Message):
    skeleton: bool = False


class BaseRevision(Repeatable):
    revision: calls.Revision


@route("POST", f"{_BENCH}/read", media_type=_JSON, largest_body=LARGEST_BODY)
async def read_net_file(context: RequestContext, query: HowToRead, file: bytes) -> web.Response:
    """Read PNML, table text or JSON, and answer with the net."""
    reading = calls.Reading(packed=await _pack(context, file), skeleton=query.skeleton)
    answer = await context.ask(calls.READ, reading)
    return _json(await _unpack(answer.packed))


@route("POST", _BENCH + "/write/{form}", media_type=_JSON, largest_body=LARGEST_BODY)
async def write_net_file(context: RequestContext, form: str, file: bytes) -> web.Response:
    """Write a net as pnml, txt, json, svg or dot."""
    if form not in WRITERS:
        raise Refusal("not_found", f"The formats are {', '.join(WRITERS)}.", reason="malformed")
    answer = await context.ask(
        calls.WRITE, calls.Writing(packed=await _pack(context, file), form=form)
    )
    return _json(await _unpack(answer.packed))


@route("GET", f"{_BENCH}/examples")
async def list_example_nets(context: RequestContext) -> Examples:
    """The nets that come with the server."""
    nets = {example_id: example(example_id) for example_id in example_ids()}
    return Examples(
        examples=[
            Example(id=key, name=net.name, places=len(net.places), transitions=len(net.transitions))
            for key, net in nets.items()
        ]
    )


@route("GET", _BENCH + "/examples/{example_id}", media_type=_JSON)
async def show_example_net(context: RequestContext, example_id: str) -> web.Response:
    """One of the nets that come with the server."""
    try:
        return _json({"net": example(example_id)})
    except KeyError:
        raise Refusal("not_found", "There is no such example.", reason="no_such_example") from None


@route("GET", _NETS)
async def list_nets(context: RequestContext, player: PlayerId) -> NetEntries:
    """Your saved nets, the latest first."""
    return await context.ask(calls.LIST, calls.Owner(player=player))


@route("POST", _NETS, 201, largest_body=LARGEST_BODY)
async def add_net(
    context: RequestContext, player: PlayerId, query: Repeatable, file: bytes
) -> NetEntry:
    """Save a new net."""
    packed = await _pack(context, file)
    return await context.ask(calls.ADD, calls.Add(player=player, id=query.id, packed=packed))


@route("GET", _NETS + "/{net_id}", media_type=_JSON)
async def open_net(context: RequestContext, player: PlayerId, net_id: str) -> web.Response:
    """A saved net, with its entry."""
    context.spend(limits.NETS)
    saved = await context.ask(calls.OPEN, _own(player, net_id))
    return _json({"entry": saved.entry.model_dump(), "net": await _unpack(saved.packed)})


@route("PUT", _NETS + "/{net_id}", largest_body=LARGEST_BODY)
async def replace_net(
    context: RequestContext, player: PlayerId, net_id: str, query: BaseRevision, file: bytes
) -> NetEntry:
    """Save over the revision named."""
    which, packed = dict(_own(player, net_id)), await _pack(context, file)
    return await context.ask(calls.REPLACE, calls.Replace(**which, **dict(query), packed=packed))


@route("PATCH", _NETS + "/{net_id}")
async def rename_net(
    context: RequestContext, player: PlayerId, net_id: str, body: calls.NewName
) -> NetEntry:
    """Give a saved net another name."""
    context.spend(limits.NETS)
    return await context.ask(calls.RENAME, calls.Rename(**dict(_own(player, net_id)), **dict(body)))


@route("DELETE", _NETS + "/{net_id}", 204)
async def delete_net(context: RequestContext, player: PlayerId, net_id: str) -> None:
    """Delete a saved net."""
    await context.ask(calls.DELETE, _own(player, net_id))


@route("POST", f"{_BENCH}/analyses", 202, media_type=_JSON, largest_body=LARGEST_BODY)
async def start_analysis(context: RequestContext, query: Repeatable, file: bytes) -> web.Response:
    """Start to analyse a net."""
    context.spend(limits.ANALYSES)
    packed = await _pack(context, file)
    sender = [context.address, context.bearer, query.id]
    key = hashlib.sha256(msgspec.msgpack.encode([sender, packed])).hexdigest()
    start = calls.Start(packed=packed, key=key, named=query.id is not None)
    job = await context.ask(_start_call(context, key), start)
    return _json(job.model_dump(), status=202)


@route("GET", _BENCH + "/analyses/{job_id}", media_type=_JSON)
async def follow_analysis(context: RequestContext, job_id: str) -> web.Response:
    """Wait a moment for an analysis to end. Ask again at once."""
    if not (job := await _ask_about_job(context, calls.FOLLOW, job_id)):
        raise calls.no_such_job()
    if job.result:
        context.spend(limits.NETS)
    return _json(job.model_dump() | {"result": job.result and await _unpack(job.result)})


@route("DELETE", _BENCH + "/analyses/{job_id}", 204)
async def cancel_analysis(context: RequestContext, job_id: str) -> None:
    """Stop an analysis, and forget it."""
    await _ask_about_job(context, calls.CANCEL, job_id)


def _start_call(context: RequestContext, key: str) -> Call[calls.Start, calls.Job]:
    """By rendezvous hashing, so that a repeat reaches the instance which has the job."""
    beats = context.gateway.node.peers.alive()
    ready = [beat.instance for beat in beats if beat.service == "workbench" and beat.ready]
    if not ready:
        return calls.ANALYSE
    return calls.ANALYSE.at(max(ready, key=lambda instance: hashed_key(instance + key)))


async def _ask_about_job(
    context: RequestContext, call: Call[JobId, _Answer], job_id: str
) -> _Answer | None:
    """None if the job's instance has died, and the job with it."""
    if not (found := re.fullmatch(f"({_ID})-{_ID}", job_id)):
        raise calls.no_such_job()
    node = context.gateway.node
    try:
        return await context.ask(call.at(found[1]), JobId(job_id=job_id))
    except Refusal as refusal:
        if (
            refusal.code == "unavailable"
            and node.bus.connected
            and not node.peers.is_alive(found[1])
        ):
            return None
        raise


def _own(player: PlayerId, net_id: str) -> OwnNet:
    if not re.fullmatch(_ID, net_id):
        raise calls.no_such_net()
    return OwnNet(player=player, net_id=net_id)


async def _pack(context: RequestContext, body: bytes) -> bytes:
    context.spend(limits.NETS, cost=1 + len(body) // limits.BYTES_OF_A_NET)
    packed = await asyncio.to_thread(zlib.compress, body, 3)
    if len(packed) > LARGEST_PACKED:
        limit = LARGEST_PACKED >> 10
        message = f"A body can have {limit} KiB at most, once compressed."
        raise Refusal("too_large", message, reason="net_too_large", kib=limit)
    return packed


async def _unpack(packed: bytes) -> msgspec.Raw:
    return msgspec.Raw(await asyncio.to_thread(zlib.decompress, packed))


def _json(answer: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(answer), status=status, content_type=_JSON)
