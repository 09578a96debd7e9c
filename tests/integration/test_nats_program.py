"""Obtaining nats-server. The release site is played by a folder served on loopback."""

import hashlib
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from ludolog.cli.serving import nats_program as programs
from ludolog.runtime.fatal import Fatal
from tests.support.nats import nats_program


@pytest.fixture
def release(tmp_path):
    """The folder of the release, and a source that downloads from it."""
    folder, name = tmp_path / "site" / programs.RELEASE, programs.release_name()
    folder.mkdir(parents=True)
    with tarfile.open(folder / f"{name}.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(nats_program().path.resolve(), f"{name}/nats-server")
    checksum = hashlib.sha256((folder / f"{name}.tar.gz").read_bytes()).hexdigest()
    (folder / "SHA256SUMS").write_text(f"{'0' * 64}  other.zip\n{checksum}  {name}.tar.gz\n")
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield (
            folder,
            partial(programs.from_release, releases=f"http://127.0.0.1:{site.server_port}"),
        )
        site.shutdown()


def test_the_makers_archive_is_used_when_an_earlier_source_fails(release, tmp_path):
    target = tmp_path / "cache" / "nats-server"
    programs.obtain(target, [lambda folder: folder / "nothing", release[1]])
    assert programs.inspect(target).version == nats_program().version
    assert list(target.parent.iterdir()) == [target]


def test_an_archive_that_fails_its_checksum_leaves_the_install_line(release, tmp_path):
    with next(release[0].glob("*.tar.gz")).open("ab") as archive:
        archive.write(b"\0")
    with pytest.raises(
        Fatal, match=r"^nats-server is missing .* install it with: \w+ .*nats-server"
    ):
        programs.obtain(tmp_path / "cache" / "nats-server", [release[1]])
    assert list((tmp_path / "cache").iterdir()) == []


def test_path_comes_before_the_cache_and_an_old_version_is_refused(tmp_path, monkeypatch):
    program = tmp_path / "nats-server"
    program.write_text("#!/bin/sh\necho nats-server: v2.7.4\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Fatal, match=r"older than 2\.9"):
        programs.find_nats()
