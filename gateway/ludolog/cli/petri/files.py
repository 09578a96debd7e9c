"""The nets that a command names."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from ludolog.cli.auditing.files import reading, replacing
from ludolog.petri import BadNet, Feature, Net, example, read_net, write_net
from ludolog.petri.examples import example_ids
from ludolog.petri.formats.writing import WRITERS
from ludolog.petri.validation import MAX_BYTES, MAX_NAME
from ludolog.runtime.fatal import Fatal

_SKELETON: Final = "(skeleton)"


def load(path: Path, skeleton: bool) -> tuple[Net, list[Feature]]:
    """The net, and what was left out of it. A skeleton says so in its name, which files keep."""
    if str(path) in example_ids() and not path.is_file():
        return example(str(path)), []
    with reading(path) as file:
        data = file.read(MAX_BYTES + 1)
    left_out: list[Feature] = []
    try:
        net = read_net(data, skeleton=skeleton, left_out=left_out.append)
    except BadNet as error:
        where = f"{path}, line {error.line}" if error.line else path
        advice = " --skeleton reads the net without it." if error.problem == "unsupported" else ""
        raise Fatal(f"{where}: {error.message}{advice}") from None
    if left_out:
        net = replace(net, name=f"{net.name[: MAX_NAME - len(_SKELETON) - 1]} {_SKELETON}".strip())
    return net, left_out


def about_the_skeleton(left_out: Sequence[Feature]) -> str:
    listed = ", ".join(f'"{feature.name}" (line {feature.line})' for feature in left_out)
    return f"This is only the net's skeleton, which may act differently. Left out: {listed}."


def save(net: Net, path: Path) -> None:
    suffix = path.suffix.lower().removeprefix(".")
    form = {"xml": "pnml", "gv": "dot"}.get(suffix, suffix)
    if form not in WRITERS:
        raise Fatal(
            f"Cannot tell which format {path} is to have: end it in .{', .'.join(WRITERS)}."
        )
    try:
        written = write_net(net, form)
    except BadNet as error:
        raise Fatal(f"Cannot write {path}: {error}") from None
    with replacing(path) as file:
        file.write(written.text.encode())
    for warning in written.warnings:
        print(f"Warning: {warning.message}", file=sys.stderr)
