"""Starts the machine's own Chromium."""

import shutil

from tests.browser.visitor import LAN_HOST

# Browsers trust 127.0.0.1 as they do HTTPS. Under this name, loopback is plain HTTP on a LAN.
FLAGS = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
# The first draws no window, and so takes much less of the processor.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


async def launch(playwright):
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert program, "The browser tests need Chromium on PATH."
    return await playwright.chromium.launch(executable_path=program, args=FLAGS)
