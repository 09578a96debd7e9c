"""Finding a nats-server, or obtaining one without being root."""

import hashlib
import http.client
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import platformdirs

from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.servers import OLDEST_NATS, dotted, too_old


class Release(NamedTuple):
    version: tuple[int, int, int]
    debian_suite: str
    """It has that series or a later one, in a build that runs on Debian 12 too."""


class NatsProgram(NamedTuple):
    path: Path
    version: tuple[int, ...]


Source = Callable[[Path], Path]
"""Puts the program somewhere in an empty folder."""

RELEASE: Final = Release((2, 15, 1), "forky")
RELEASES: Final = "https://github.com/nats-io/nats-server/releases/download"

_NAME: Final = "nats-server"
_SYSTEM_FOLDER: Final = "/usr/sbin"
_DEBIAN_KEYS: Final = "/usr/share/keyrings/debian-archive-keyring.gpg"
_ARCHITECTURES: Final = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm7"}
_LARGEST_DOWNLOAD: Final = 100 * 2**20
_FAILURES: Final = (
    *(OSError, ValueError, LookupError, EOFError, Fatal),
    *(subprocess.SubprocessError, tarfile.TarError, http.client.HTTPException),
)


def find_nats(chosen: Path | None = None) -> NatsProgram:
    return installed_nats(chosen) or fetched(RELEASE)


def installed_nats(chosen: Path | None) -> NatsProgram | None:
    """Unless it was chosen, one that is too old or does not run is passed over."""
    if chosen:
        return inspect(chosen.expanduser().absolute())
    found = (shutil.which(_NAME, path=folder) for folder in (*os.get_exec_path(), _SYSTEM_FOLDER))
    for path in (*(Path(each) for each in found if each), _cached(RELEASE)):
        with suppress(Fatal):
            return inspect(path.absolute())
    return None


def fetched(release: Release) -> NatsProgram:
    with suppress(Fatal):
        return inspect(_cached(release))
    print("Fetching nats-server, once…", file=sys.stderr)
    obtain(_cached(release), release, _sources(release))
    return inspect(_cached(release))


def _cached(release: Release) -> Path:
    return platformdirs.user_cache_path("ludolog") / f"{_NAME}-{dotted(release.version[:2])}"


def inspect(path: Path) -> NatsProgram:
    try:
        said = _run(path, "--version")
    except _FAILURES:
        said = ""
    if not (found := re.search(r"nats-server.* v?(\d+)\.(\d+)\.(\d+)", said)):
        raise Fatal(f"There is no nats-server that runs at {path}.")
    if (version := tuple(map(int, found.groups()))) < OLDEST_NATS:
        raise Fatal(too_old(str(path), version))
    return NatsProgram(path, version)


def obtain(target: Path, release: Release, sources: Mapping[str, Source]) -> None:
    """Keep the first program that runs and is new enough."""
    causes = []
    for name, source in sources.items():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                if (program := inspect(source(Path(folder)))).version < release.version[:2]:
                    raise ValueError(f"it has only version {dotted(program.version)}")
                program.path.replace(target)
                return
        except _FAILURES as error:
            causes.append(f"From {name}: {_cause(error).rstrip('.')}.")
    raise Fatal(f"nats-server could not be fetched. {' '.join(causes)} {_advice()}")


def _cause(error: Exception) -> str:
    match error:
        case subprocess.CalledProcessError(stderr=str(said)) if said.strip():
            return said.strip().splitlines()[-1]
        case urllib.error.HTTPError():
            return f"{error.url} answered {error.code}"
        case urllib.error.URLError(reason=OSError() as cause):
            return reason(cause)
        case OSError(filename=str(name)):
            return f"{name}: {reason(error)}"
    return str(error) or type(error).__name__


def _sources(release: Release) -> dict[str, Source]:
    makers: dict[str, Source] = {"its makers": partial(from_release, release)}
    if (system := _os_release()).get("ID") != "debian":
        return makers
    own = system.get("VERSION_CODENAME", release.debian_suite)
    return {"Debian": partial(from_debian, own, release.debian_suite)} | makers


def from_debian(own_suite: str, suite: str, folder: Path) -> Path:
    return unpack_from_debian(_NAME, own_suite, suite, folder) / "usr/sbin" / _NAME


def unpack_from_debian(package: str, own_suite: str, suite: str, folder: Path) -> Path:
    """Through the machine's own mirror and keys, with apt's state kept in the folder."""
    layout = "$(RELEASE) $(COMPONENT) $(REPO_URI)"
    targets = _run("apt-get", "indextargets", "--no-release-info", "--format", layout)
    main_line = rf"^(?:{re.escape(own_suite)}|stable) main (\S+)$"
    if not (mirror := re.search(main_line, targets, re.MULTILINE)):
        raise LookupError(f"apt knows no mirror of {own_suite}")
    for part in ("lists/partial", "cache/archives/partial", "parts"):
        (folder / part).mkdir(parents=True)
    (folder / "list").write_text(f"deb [signed-by={_DEBIAN_KEYS}] {mirror[1]} {suite} main\n")
    options = {
        "Dir::Etc::SourceList": folder / "list",
        "Dir::Etc::SourceParts": folder / "parts",
        "Dir::State::Lists": folder / "lists",
        "Dir::Cache": folder / "cache",
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in options.items())]
    _run(*apt, "update", "--error-on=any")
    _run(*apt, "download", package, cwd=folder)
    _run("dpkg-deb", "-x", sorted(folder.glob("*.deb"))[0], folder / "unpacked")
    return folder / "unpacked"


def from_release(release: Release, folder: Path, releases: str = RELEASES) -> Path:
    """The makers' archive, checked against the checksums published beside it."""
    name, site = release_name(release), f"{releases}/v{dotted(release.version)}"
    checksums = _download(f"{site}/SHA256SUMS").decode(errors="replace")
    if not (listed := re.search(rf"^(\w+) +{re.escape(name)}\.tar\.gz$", checksums, re.MULTILINE)):
        raise LookupError(f"SHA256SUMS does not list {name}.tar.gz")
    archive = _download(f"{site}/{name}.tar.gz")
    if hashlib.sha256(archive).hexdigest() != listed[1]:
        raise ValueError(f"{name}.tar.gz does not match its published checksum")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        member = tar.extractfile(f"{name}/{_NAME}")
        (program := folder / _NAME).write_bytes(member.read() if member else b"")
    program.chmod(0o755)
    return program


def release_name(release: Release) -> str:
    system, machine = platform.system().lower(), platform.machine().lower()
    return f"{_NAME}-v{dotted(release.version)}-{system}-{_ARCHITECTURES.get(machine, machine)}"


def _download(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=30) as response:
        data: bytes = response.read(_LARGEST_DOWNLOAD)
    return data


def _run(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(
        command, cwd=cwd, check=True, capture_output=True, text=True, timeout=300
    ).stdout


def _os_release() -> dict[str, str]:
    try:
        return platform.freedesktop_os_release()
    except OSError:
        return {}


def _advice() -> str:
    if platform.system() == "Darwin":
        return "Install it with: brew install nats-server"
    return f"Put version {dotted(OLDEST_NATS)} or later on PATH, or name it with --nats-server."
