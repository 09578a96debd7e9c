"""The page has a sentence for whatever can be wrong with the file of a net."""

import re
from pathlib import Path

import pytest

from ludolog.petri.errors import PROBLEMS

ROOT = Path(__file__).parents[2]


def keys_of(name):
    text = (ROOT / "webclient/src/workbench/text" / name).read_text()
    return set(re.findall(r"^  (\w+):", text, re.MULTILINE))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_fault_of_a_file_is_worded(language):
    assert keys_of(f"faults.{language}.ts") == set(PROBLEMS)
