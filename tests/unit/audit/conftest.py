import pytest

from tests.support.signed import Referee


@pytest.fixture
def referee(tmp_path, monkeypatch):
    monkeypatch.delenv("LUDOLOG_URL", raising=False)
    return Referee(tmp_path)
