import pytest

from ludolog.petri.analysis import exploration


@pytest.fixture(params=["plain", "compiled"])
def either_search(request, monkeypatch):
    work = 0 if request.param == "compiled" else 10**12
    monkeypatch.setattr(exploration, "WORK_BEFORE_LOADING", work)
    monkeypatch.setattr(exploration, "WORK_BEFORE_COMPILING", work)
