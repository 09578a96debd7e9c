"""The work that a child does on a user's net."""

import codecs
import zlib
from collections.abc import Callable
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from ludolog.petri import BadNet, Limits, Net, Progress, analyse, read_net, write_net
from ludolog.petri.formats.json_form import read_json
from ludolog.workbench.errands import Done, Errand, Failed

LIMITS: Final = Limits(states=5_000_000, seconds=60, megabytes=800)
_MALFORMED: Final = {"reason": "malformed"}


class _Question(Struct):
    net: msgspec.Raw
    marking: dict[str, int] | None = None
    max_states: Annotated[int, Meta(ge=1, le=LIMITS.states)] | None = None


def carry_out(errand: Errand, progress: Callable[[Progress], None]) -> Done | Failed:
    data = zlib.decompress(errand.packed)
    try:
        outcome = _carry_out(errand, data, progress)
    except BadNet as error:
        line = {"line": str(error.line)} if error.line else {}
        return Failed(
            "bad_file", str(error), {"reason": "bad_net", "problem": error.problem, **line}
        )
    if isinstance(outcome, Done) and len(outcome.packed) > errand.largest_answer:
        saving = errand.task == "keep"
        what = "A saved net" if saving else "An answer"
        reason = "saved_net_too_large" if saving else "answer_too_large"
        limit = errand.largest_answer >> 10
        message = f"{what} can have {limit} KiB at most, once compressed."
        return Failed("too_large", message, {"reason": reason, "kib": str(limit)})
    return outcome


def _carry_out(errand: Errand, data: bytes, progress: Callable[[Progress], None]) -> Done | Failed:
    if errand.task == "read":
        return Done(_pack({"net": read_net(data)}))
    if errand.task == "analyse":
        return _analyse(data, progress)
    net = _net(data)
    if errand.task == "write":
        return Done(_pack(write_net(net, errand.argument or "")))
    if errand.argument is not None:
        net = msgspec.structs.replace(net, name=errand.argument)
    return Done(_pack(net), net.name, len(net.places), len(net.transitions))


def _analyse(data: bytes, progress: Callable[[Progress], None]) -> Done | Failed:
    try:
        question = msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Question)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return Failed("invalid", f"The request is wrong: {error}.", _MALFORMED)
    net = _net(bytes(question.net))
    limits = msgspec.structs.replace(LIMITS, states=question.max_states or LIMITS.states)
    try:
        return Done(_pack(analyse(net, question.marking, limits=limits, progress=progress)))
    except BadNet as about_the_marking:
        return Failed("invalid", str(about_the_marking), _MALFORMED)


def _net(data: bytes) -> Net:
    return read_json(data.decode("utf-8-sig", errors="replace"))


def _pack(answer: object) -> bytes:
    return zlib.compress(msgspec.json.encode(answer))
