from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="all cases, where CI takes a sample")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Browsers keep a core busy and servers mostly wait, so each gets a worker of its own."""
    for item in items:
        if (folder := item.path.parent.name) in ("browser", "drills", "integration"):
            item.add_marker(pytest.mark.xdist_group(folder))


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared_data") and not SHARED_DATA.is_dir():
        pytest.skip("the outside answers in ../shared/data are not here")


@pytest.fixture
def shared_data():
    return SHARED_DATA


def _stop_and_check(server):
    server.stop()
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that do it no harm."""
    shared = Server(tmp_path_factory.mktemp("server")).start()
    yield shared
    _stop_and_check(shared)


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server of the test's own."""
    started = []

    def start(**env):
        started.append(Server(tmp_path_factory.mktemp("server"), **env))
        return started[-1].start()

    yield start
    for each in started:
        _stop_and_check(each)
