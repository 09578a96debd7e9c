"""The work that a child does on a user's net."""

import codecs
import zlib
from collections.abc import Callable
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from ludolog.petri import BadNet, Feature, Limits, Net, Progress, analyse, read_net, write_net
from ludolog.petri.formats.json_form import read_json
from ludolog.workbench.pipe import Assignment, Done, Failed

LIMITS: Final = Limits(states=5_000_000, seconds=60, megabytes=800)
_MALFORMED: Final = {"reason": "malformed"}


class _Question(Struct):
    net: msgspec.Raw
    marking: dict[str, int] | None = None
    max_states: Annotated[int, Meta(ge=1, le=LIMITS.states)] | None = None


class _Label(Struct):
    """The key that the workbench adds to the JSON of a plain skeleton, and of its analysis."""

    skeleton: list[Feature] = []


def carry_out(assignment: Assignment, progress: Callable[[Progress], None]) -> Done | Failed:
    data = zlib.decompress(assignment.packed)
    try:
        outcome = _carry_out(assignment, data, progress)
    except BadNet as error:
        facts = {
            "problem": error.problem,
            "cause": error.cause,
            "subject": error.subject,
            "feature": error.feature,
            "line": error.line,
            "end_line": error.end_line,
        }
        known = {name: str(fact) for name, fact in facts.items() if fact is not None}
        return Failed("bad_file", str(error), {"reason": "bad_net", **known})
    if isinstance(outcome, Done) and len(outcome.packed) > assignment.largest_answer:
        saving = assignment.task == "keep"
        what = "A saved net" if saving else "An answer"
        reason = "saved_net_too_large" if saving else "answer_too_large"
        limit = assignment.largest_answer >> 10
        message = f"{what} can have {limit} KiB at most, once compressed."
        return Failed("too_large", message, {"reason": reason, "kib": str(limit)})
    return outcome


def _carry_out(
    assignment: Assignment, data: bytes, progress: Callable[[Progress], None]
) -> Done | Failed:
    if assignment.task in ("read", "read_skeleton"):
        left_out: list[Feature] = []
        net = read_net(data, skeleton=assignment.task == "read_skeleton", left_out=left_out.append)
        return Done(_pack({"net": _labelled(net, left_out)}))
    if assignment.task == "analyse":
        return _analyse(data, progress)
    net, left_out = _net(data)
    if assignment.task == "write":
        return Done(_pack(write_net(net, assignment.argument or "")))
    if assignment.argument is not None:
        net = msgspec.structs.replace(net, name=assignment.argument)
    return Done(_pack(_labelled(net, left_out)), net.name, len(net.places), len(net.transitions))


def _analyse(data: bytes, progress: Callable[[Progress], None]) -> Done | Failed:
    try:
        question = msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=_Question)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return Failed("invalid", f"The request is wrong: {error}.", _MALFORMED)
    net, left_out = _net(bytes(question.net))
    limits = msgspec.structs.replace(LIMITS, states=question.max_states or LIMITS.states)
    try:
        result = analyse(net, question.marking, limits=limits, progress=progress)
    except BadNet as about_the_marking:
        return Failed("invalid", str(about_the_marking), _MALFORMED)
    return Done(_pack(_labelled(result, left_out)))


def _net(data: bytes) -> tuple[Net, list[Feature]]:
    """With what it leaves out of its file."""
    text = data.decode("utf-8-sig", errors="replace")
    net = read_json(text)
    try:
        return net, msgspec.json.decode(text, type=_Label).skeleton
    except msgspec.ValidationError as error:
        raise BadNet(
            "json_shape", f"The net's JSON is wrong: {error}.", subject="$.skeleton"
        ) from None


def _labelled(answer: Struct, left_out: list[Feature]) -> object:
    return msgspec.structs.asdict(answer) | {"skeleton": left_out} if left_out else answer


def _pack(answer: object) -> bytes:
    return zlib.compress(msgspec.json.encode(answer))
