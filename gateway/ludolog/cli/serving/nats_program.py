"""Finding a nats-server, or obtaining one without being root."""

import hashlib
import io
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import platformdirs

from ludolog.runtime.fatal import Fatal

OLDEST: Final = (2, 9)
RELEASE: Final = "v2.10.27"
RELEASES: Final = "https://github.com/nats-io/nats-server/releases/download"

_NAME: Final = "nats-server"
_SYSTEM_FOLDER: Final = "/usr/sbin"
_DEBIAN_13: Final = "trixie"
_DEBIAN_KEYS: Final = "/usr/share/keyrings/debian-archive-keyring.gpg"
_ARCHITECTURES: Final = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm7"}
_LARGEST_DOWNLOAD: Final = 100 * 2**20
_FAILURES: Final = (OSError, ValueError, LookupError, subprocess.SubprocessError, tarfile.TarError)


class NatsProgram(NamedTuple):
    path: Path
    version: tuple[int, ...]


def find_nats(chosen: Path | None = None) -> NatsProgram:
    if program := installed_nats(chosen):
        return program
    print("Fetching nats-server, once…", file=sys.stderr)
    obtain(_cached(), _sources())
    return inspect(_cached())


def installed_nats(chosen: Path | None) -> NatsProgram | None:
    if chosen:
        return inspect(chosen.expanduser().absolute())
    if found := shutil.which(_NAME) or shutil.which(_NAME, path=_SYSTEM_FOLDER):
        return inspect(Path(found).absolute())
    return inspect(_cached()) if _cached().exists() else None


def _cached() -> Path:
    return platformdirs.user_cache_path("ludolog") / _NAME


def inspect(path: Path) -> NatsProgram:
    try:
        said = _run(path, "--version")
    except _FAILURES:
        said = ""
    if not (found := re.search(r"nats-server.* v?(\d+)\.(\d+)\.(\d+)", said)):
        raise Fatal(f"There is no nats-server that runs at {path}.")
    version = tuple(map(int, found.groups()))
    if version < OLDEST:
        raise Fatal(f"{path} is older than 2.9; name a newer one with --nats-server.")
    return NatsProgram(path, version)


def obtain(target: Path, sources: list[Callable[[Path], Path]]) -> None:
    """Each source puts the program somewhere in an empty folder. The first that runs is kept."""
    for source in sources:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                inspect(source(Path(folder))).path.replace(target)
                return
        except (*_FAILURES, Fatal):
            continue
    raise Fatal(f"nats-server is missing and could not be fetched; install it with: {_advice()}")


def _sources() -> list[Callable[[Path], Path]]:
    if (release := _os_release()).get("ID") != "debian":
        return [from_release]
    own = release.get("VERSION_CODENAME", _DEBIAN_13)
    # Debian 12 has 2.9, which cannot sync each append. Debian 13's build runs on 12 as well.
    suites = dict.fromkeys([_DEBIAN_13 if own == "bookworm" else own, own])
    return [*(partial(from_debian, own, suite) for suite in suites), from_release]


def from_debian(own_suite: str, suite: str, folder: Path) -> Path:
    """Through the machine's own mirror and keys, with apt's state kept in the folder."""
    layout = "$(RELEASE) $(COMPONENT) $(REPO_URI)"
    targets = _run("apt-get", "indextargets", "--no-release-info", "--format", layout)
    main_line = rf"^(?:{re.escape(own_suite)}|stable) main (\S+)$"
    mirror = re.findall(main_line, targets, re.MULTILINE)[0]
    for part in ("lists/partial", "cache/archives/partial", "parts"):
        (folder / part).mkdir(parents=True)
    (folder / "list").write_text(f"deb [signed-by={_DEBIAN_KEYS}] {mirror} {suite} main\n")
    options = {
        "Dir::Etc::SourceList": folder / "list",
        "Dir::Etc::SourceParts": folder / "parts",
        "Dir::State::Lists": folder / "lists",
        "Dir::Cache": folder / "cache",
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in options.items())]
    _run(*apt, "update")
    _run(*apt, "download", _NAME, cwd=folder)
    _run("dpkg-deb", "-x", sorted(folder.glob("*.deb"))[0], folder / "unpacked")
    return folder / "unpacked/usr/sbin" / _NAME


def from_release(folder: Path, releases: str = RELEASES) -> Path:
    """The makers' archive, checked against the checksums published beside it."""
    name = release_name()
    lines = _download(f"{releases}/{RELEASE}/SHA256SUMS").decode().splitlines()
    expected = {file: checksum for checksum, file in map(str.split, lines)}[f"{name}.tar.gz"]
    archive = _download(f"{releases}/{RELEASE}/{name}.tar.gz")
    if hashlib.sha256(archive).hexdigest() != expected:
        raise ValueError("the archive does not match its checksum")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        member = tar.extractfile(f"{name}/{_NAME}")
        (program := folder / _NAME).write_bytes(member.read() if member else b"")
    program.chmod(0o755)
    return program


def release_name() -> str:
    machine = platform.machine().lower()
    return f"{_NAME}-{RELEASE}-{platform.system().lower()}-{_ARCHITECTURES.get(machine, machine)}"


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
    release = _os_release()
    family = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}"
    if platform.system() == "Darwin":
        return "brew install nats-server"
    if "debian" in family:
        return "sudo apt-get install nats-server"
    if "alpine" in family:
        return "sudo apk add nats-server"
    return "go install github.com/nats-io/nats-server/v2@latest"
