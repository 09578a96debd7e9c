"""The docs say what the code does."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from ludolog.cli.flags import all_settings
from ludolog.contracts.refusal import Code
from ludolog.gateway.responses import STATUS
from ludolog.gateway.service import all_routes
from tests.support.games import GAMES

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_clients_example_runs(server):
    example = re.search(r"```python\n(.*?)```", (DOCS / "python-client.md").read_text(), re.S)[1]
    said = subprocess.check_output([sys.executable, "-c", example, server.url], timeout=60)
    assert said == b"topped_out\n"


def test_every_setting_route_and_refusal_is_documented():
    running, protocol = ((DOCS / name).read_text() for name in ("running.md", "protocol.md"))
    for name in all_settings().model_fields:
        assert f"`--{name.replace('_', '-')}" in running
    manual = "".join(page.read_text() for page in DOCS.glob("*.md"))
    for route in all_routes(GAMES):
        path = re.sub(r"{\w+}", "[A-Z]+", route.path.removeprefix("/api/v1"))
        assert re.search(f"`{route.method} {path}[`?]", manual), route.path
    for code in get_args(Code):
        assert re.search(rf"\|[^|]*{STATUS[code]}[^|]*\|.*`{code}`", protocol), code
