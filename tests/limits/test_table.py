"""The table in the docs and the tests that name its rows stay in step."""

import ast
from pathlib import Path

TESTS = Path(__file__).parents[1]


def rows_named_by_tests():
    for file in TESTS.rglob("test_*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "pytest.mark.limit",
                "row",
            ):
                named = node.args[:1] if ast.unparse(node.func) == "row" else node.args
                yield from (each.value for each in named if isinstance(each, ast.Constant))


def test_each_row_has_a_test_and_each_test_a_row():
    lines = (TESTS.parent / "docs" / "limits.md").read_text().splitlines()
    rows = [line.split("|")[2].strip() for line in lines if line.startswith("| ")][1:]
    assert len(rows) == len(set(rows))
    assert set(rows_named_by_tests()) == set(rows)
