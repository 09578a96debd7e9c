import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.caps import SECONDS, memory_capped
from tests.support.server import Server, serving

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
_FOR_ANY_WORKER = ("test_outages.py", "test_tournament_crashes.py")
"""They start their own servers, and would make their folder's worker the last to finish."""
_OF_THE_HOST = ("test_host.py", "test_appending.py", "test_handovers.py", "test_broken_rules.py")
_WITH_THE_WHEEL = ("test_installed.py", "test_plugin.py")


def pytest_sessionstart(session):
    """Python would import the compiled twin of a module, and the tests would miss an edit."""
    for twin in session.config.rootpath.glob("[gs]*/ludolog/**/*.so"):
        source = twin.with_name(twin.name.partition(".")[0] + ".py")
        if not source.exists() or source.stat().st_mtime > twin.stat().st_mtime:
            pytest.exit(f"{source} has changed since it was compiled. Run `make install`.")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="all cases, where CI takes a sample")


def _adds_little(item):
    """What differs between versions of NATS shows in the store's own tests, below the host.

    The drill, and a browser's test, also kill a gateway and NATS in the middle of a match.
    """
    is_of_the_host = item.path.name in _OF_THE_HOST
    is_drilled = item.name.startswith(
        ("test_matches_survive[kill-gateway", "test_matches_survive[kill-nats")
    )
    return (is_of_the_host and "2.10" in item.name) or is_drilled


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Browsers keep a core busy and servers mostly wait, so each gets a worker of its own."""
    if not config.getoption("--thorough"):
        items[:] = [item for item in items if not _adds_little(item)]
    for item in items:
        if (folder := item.path.parent.name) in _GROUPS and item.path.name not in _FOR_ANY_WORKER:
            group = "wheel" if item.path.name in _WITH_THE_WHEEL else folder
            item.add_marker(pytest.mark.xdist_group(group))
        if folder == "browser" and item.get_closest_marker("asyncio"):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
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


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that do it no harm."""
    yield from serving(tmp_path_factory.mktemp("server"))


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server of the test's own."""
    started = []

    def start(**env):
        started.append(Server(tmp_path_factory.mktemp("server"), **env))
        return started[-1].start()

    yield start
    for each in started:
        each.stop_and_check()
