"""Debian unstable's torchwood, which has a real witness. As a program, this fetches it."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from ludolog.cli.serving.nats_program import unpack_from_debian

FOLDER = Path(sys.prefix, "torchwood")


def fetch():
    own_suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
    with tempfile.TemporaryDirectory(dir=FOLDER.parent) as folder:
        unpack_from_debian("torchwood", own_suite, "sid", Path(folder)).rename(FOLDER)


if __name__ == "__main__" and not FOLDER.exists():
    try:
        fetch()
    except (OSError, LookupError, subprocess.SubprocessError) as error:
        cause = getattr(error, "stderr", None) or error
        print(f"torchwood could not be fetched, so the tests with litewitness will skip: {cause}")
