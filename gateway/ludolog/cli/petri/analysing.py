"""`ludolog petri analyse`."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from ludolog.cli.petri.files import load
from ludolog.cli.petri.progress import showing_progress
from ludolog.cli.petri.report import Report
from ludolog.petri import Analysis, Counts, Limits, Net, analyse, count
from ludolog.petri.errors import quoted
from ludolog.petri.validation import MAX_NUMBER
from ludolog.runtime.fatal import Fatal


def analyse_file(
    path: Path,
    reach: str | None,
    limits: Limits,
    *,
    count_only: bool,
    skeleton: bool,
    as_json: bool,
) -> None:
    if count_only and reach is not None:
        raise Fatal("Choose one of --count-only and --reach.")
    net, left_out = load(path, skeleton)
    marking = None if reach is None else read_marking(reach, net)
    with showing_progress() as progress:
        if count_only:
            answer = count(net, limits=limits, progress=progress)
        else:
            answer = analyse(net, marking, limits=limits, progress=progress)
    if as_json:
        label = {"skeleton": bool(left_out), "left_out": left_out} if skeleton else {}
        print(json.dumps(msgspec.to_builtins(label | _flattened(answer))))
    else:
        print("\n".join(Report(net, marking, left_out).lines(answer)))


def read_marking(text: str, net: Net) -> dict[str, int]:
    """A place is its id or its name. It counts once each time it is named, or as `=N` says."""
    marking: Counter[str] = Counter()
    ids = {place.id for place in net.places}
    for term in filter(None, map(str.strip, re.split("[,;]", text.strip().strip("{}")))):
        counted = None if term in ids else re.fullmatch(r"(.*\S)\s*[=:]\s*(\d{1,20})", term)
        name, tokens = (counted[1], int(counted[2])) if counted else (term, 1)
        marking[name if name in ids else _place_named(name, net)] += tokens
    if max(marking.values(), default=0) > MAX_NUMBER:
        raise Fatal(f"--reach can ask for {MAX_NUMBER:,} tokens in a place at most.")
    return dict(+marking)


def _place_named(name: str, net: Net) -> str:
    folded = name.casefold()
    found = [p.id for p in net.places if folded in (p.name.casefold(), p.id.casefold())]
    if not found:
        raise Fatal(f"The net has no place {quoted(name)}. Write a marking like p1,p3=2.")
    if len(found) > 1:
        raise Fatal(f"{len(found)} places are called {quoted(name)}. Give the id of one.")
    return found[0]


def _flattened(answer: Counts) -> dict[str, Any]:
    """Each verdict stands at the top as true, false or null, and in full under `verdicts`."""
    if not isinstance(answer, Analysis):
        return asdict(answer)
    flat: dict[str, Any] = {name: verdict.holds for name, verdict in answer.verdicts.items()}
    if reachable := answer.verdicts.get("reachable"):
        flat["witness"] = reachable.witness and reachable.witness.sequence
    return flat | asdict(answer)
