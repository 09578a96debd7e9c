"""The nets that a command names."""

import sys
from pathlib import Path

from ludolog.cli.auditing.files import reading, replacing
from ludolog.petri import BadNet, Net, example, read_net, write_net
from ludolog.petri.examples import example_ids
from ludolog.petri.formats.writing import WRITERS
from ludolog.petri.validation import MAX_BYTES
from ludolog.runtime.fatal import Fatal


def load(path: Path) -> Net:
    if str(path) in example_ids() and not path.is_file():
        return example(str(path))
    with reading(path) as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return read_net(data)
    except BadNet as error:
        where = f"{path}, line {error.line}" if error.line else path
        raise Fatal(f"{where}: {error.message}") from None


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
