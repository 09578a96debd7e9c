"""Obtaining nats-server. The release site is played by a folder served on loopback."""

import hashlib
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from ludolog.cli.serving import nats_program as programs
from ludolog.cli.serving.nats_program import RELEASE
from ludolog.cli.serving.network import usable_port
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.servers import dotted


@pytest.fixture
def release(tmp_path):
    """The folder of the release, and a source that downloads from it."""
    folder, name = tmp_path / "site" / f"v{dotted(RELEASE.version)}", programs.release_name(RELEASE)
    folder.mkdir(parents=True)
    with tarfile.open(folder / f"{name}.tar.gz", "w:gz", compresslevel=0) as archive:
        archive.add(programs.fetched(RELEASE).path, f"{name}/nats-server")
    checksum = hashlib.sha256((folder / f"{name}.tar.gz").read_bytes()).hexdigest()
    (folder / "SHA256SUMS").write_text(f"{'0' * 64}  other.zip\n{checksum}  {name}.tar.gz\n")
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield folder, from_port(site.server_port)
        site.shutdown()


def from_port(port):
    return partial(programs.from_release, RELEASE, releases=f"http://127.0.0.1:{port}")


def claiming(version, folder):
    folder.mkdir(exist_ok=True)
    (program := folder / "nats-server").write_text(f"#!/bin/sh\necho nats-server: v{version}\n")
    program.chmod(0o755)
    return program


def failure(tmp_path, source):
    with pytest.raises(Fatal) as failed:
        programs.obtain(tmp_path / "cache" / "nats-server", RELEASE, {"there": source})
    assert list((tmp_path / "cache").iterdir()) == []
    return str(failed.value)


def test_the_makers_archive_is_used_when_an_earlier_source_is_too_old(release, tmp_path):
    target = tmp_path / "cache" / "nats-server"
    programs.obtain(target, RELEASE, {"one": partial(claiming, "2.10.27"), "two": release[1]})
    assert programs.inspect(target).version == programs.fetched(RELEASE).version
    assert list(target.parent.iterdir()) == [target]


def test_a_failed_download_names_its_cause(release, tmp_path):
    folder, source = release
    with (archive := next(folder.glob("*.tar.gz"))).open("ab") as opened:
        opened.write(b"\0")
    assert f"From there: {archive.name} does not match its published" in failure(tmp_path, source)
    archive.unlink()
    assert f"{archive.name} answered 404." in failure(tmp_path, source)
    (folder / "SHA256SUMS").write_text("<html>Sign in to this network first.</html>")
    assert f"SHA256SUMS does not list {archive.name}." in failure(tmp_path, source)
    assert "connection refused." in failure(tmp_path, from_port(usable_port("127.0.0.1")))
    assert "it has only version 2.10.27." in failure(tmp_path, partial(claiming, "2.10.27"))


def test_path_comes_before_the_cache_but_an_old_version_is_passed_over(tmp_path, monkeypatch):
    old, new = claiming("2.9.10", tmp_path / "old"), claiming("2.12.1", tmp_path / "new")
    cached = programs.fetched(RELEASE)
    monkeypatch.setattr(programs, "_SYSTEM_FOLDER", str(old.parent))
    monkeypatch.setenv("PATH", f"{old.parent}:{new.parent}")
    assert programs.find_nats().path == new
    monkeypatch.setenv("PATH", str(old.parent))
    assert programs.find_nats() == cached
    with pytest.raises(Fatal, match=r"is version 2\.9\.10, and Ludolog needs 2\.10 or later"):
        programs.find_nats(old)
