"""The nets that come with the package, each a JSON file in `nets/`."""

import functools
from pathlib import Path
from typing import Final

import msgspec

from ludolog.petri.net import Net
from ludolog.petri.validation import validate

_FOLDER: Final = Path(__file__).with_name("nets")


def example_ids() -> list[str]:
    """The smallest first."""
    files = sorted(_FOLDER.glob("*.json"), key=lambda file: (file.stat().st_size, file.name))
    return [file.stem for file in files]


@functools.cache
def example(example_id: str) -> Net:
    """Raises `KeyError` if there is none."""
    if example_id not in example_ids():
        raise KeyError(example_id)
    return validate(msgspec.json.decode((_FOLDER / f"{example_id}.json").read_bytes(), type=Net))
