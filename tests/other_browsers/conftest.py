"""Firefox and WebKit, through Selenium. A browser that is not installed is skipped."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.tab import Tab
from tests.support.server import serving


def _program(*names):
    beside_python = Path(sys.prefix, names[0], "bin")
    path = os.pathsep.join([os.environ["PATH"], str(beside_python)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


def _firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("network.proxy.type", 0)
    # It would otherwise try to reach its makers' servers.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(stack):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    driver = _program("WebKitWebDriver")
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en_GB"}
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "127.0.0.1,localhost"}
    service = webdriver.WebKitGTKService(driver, env=env)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[_firefox, _webkit], ids=["firefox", "webkit"])
def driver(request):
    with ExitStack() as stack:
        started = request.param(stack)
        stack.callback(started.quit)
        started.set_window_size(1100, 800)
        yield started


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    yield from serving(tmp_path_factory.mktemp("server"))


@pytest.fixture
def tab(driver, server):
    """A stranger on the home page. Any uncaught error fails the test."""
    opened = Tab(driver, server.url)
    yield opened
    assert opened.errors() == []
