import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.caps import SECONDS, memory_capped
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

pytest_plugins = ["tests.support.clients"]

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"
_GROUPS = ("browser", "drills", "integration", "limits", "other_browsers")


def pytest_sessionstart(session):
    """Python would import the compiled twin of a module, and the tests would miss an edit."""
    for twin in session.config.rootpath.glob("[gs]*/ludolog/**/*.so"):
        source = twin.with_name(twin.name.partition(".")[0] + ".py")
        if not source.exists() or source.stat().st_mtime > twin.stat().st_mtime:
            pytest.exit(f"{source} has changed since it was compiled. Run `make install`.")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="all cases, where CI takes a sample")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Browsers keep a core busy and servers mostly wait, so each gets a worker of its own."""
    for item in items:
        if (folder := item.path.parent.name) in _GROUPS:
            item.add_marker(pytest.mark.xdist_group(folder))
        if item.get_closest_marker("limit"):
            item.add_marker(pytest.mark.timeout(SECONDS))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """The test of a limit runs under a cap on memory, and so do its server's processes."""
    with ExitStack() as caps:
        if item.get_closest_marker("limit"):
            shared = item.funcargs.get("server")
            for pid in (os.getpid(), *(shared.children() if shared else ())):
                caps.enter_context(memory_capped(pid))
        return (yield)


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
