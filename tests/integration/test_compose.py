import json
import shutil
import subprocess
from pathlib import Path

import pytest

from ludolog.runtime.settings import PREFIX, Settings
from tests.support.server import clean_environment

ROOT = Path(__file__).parents[2]
COMPOSE = shutil.which("docker-compose") or shutil.which(
    "docker-compose", path=ROOT / ".venv/compose/bin"
)


@pytest.mark.skipif(COMPOSE is None, reason="docker-compose is not installed")
def test_the_compose_file_is_valid_and_matches_the_settings():
    command = [COMPOSE, "config", "--format", "json"]
    config = subprocess.check_output(command, cwd=ROOT, env=clean_environment())
    service = json.loads(config)["services"]["ludolog"]
    dockerfile = (ROOT / service["build"]["dockerfile"]).read_text()
    assert service["ports"][0]["target"] == Settings.model_fields["port"].default
    assert f"LUDOLOG_DATA_DIR={service['volumes'][0]['target']} " in dockerfile
    assert set(service["environment"]) <= {PREFIX + name.upper() for name in Settings.model_fields}
