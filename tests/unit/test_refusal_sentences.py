"""Every refusal that a server can give has a sentence of its own on the pages.

TypeScript's types hold each French catalogue to the keys of its English one.
"""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import get_args

from ludolog.contracts.refusal import Code

ROOT = Path(__file__).parents[2]
SERVER = ("shared", "services", "gateway/ludolog/gateway")
WITH_SEVERAL_CAUSES = {
    *("invalid", "bad_name", "bad_password", "bad_move", "bad_file", "forbidden", "not_found"),
    *("wrong_state", "room_full", "out_of_step", "too_early", "too_large", "too_frequent"),
}


def calls():
    for folder in SERVER:
        for file in (each for each in (ROOT / folder).rglob("*.py") if each.parent.name != "cli"):
            for node in ast.walk(ast.parse(file.read_text())):
                if isinstance(node, ast.Call):
                    yield f"{file.relative_to(ROOT)}:{node.lineno}", node


def literals(node):
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) else []


def worded():
    return Counter(
        key
        for folder in ("webclient/src", "services")
        for file in (ROOT / folder).rglob("refusals.en.ts")
        for key in re.findall(r"^  '?([\w/]+)'?:", file.read_text(), re.M)
    )


def test_a_code_with_several_causes_comes_with_a_reason():
    bare = [
        place
        for place, call in calls()
        if ast.unparse(call.func) == "Refusal"
        and WITH_SEVERAL_CAUSES.intersection(literals(call.args[0]))
        and not {"reason", None} & {keyword.arg for keyword in call.keywords}
    ]
    assert bare == []


def test_each_code_and_each_reason_has_exactly_one_sentence():
    reasons = {
        reason
        for _, call in calls()
        for keyword in call.keywords
        if keyword.arg == "reason" and "events." not in ast.unparse(call.func)
        for reason in literals(keyword.value)
    }
    sentences = worded()
    assert len(reasons) > 50
    assert sorted({*reasons, *get_args(Code)} - {key.rpartition("/")[2] for key in sentences}) == []
    assert [key for key, count in sentences.items() if count > 1] == []
