"""What can be told without a running server."""

import os
import resource
import shutil
from collections.abc import Iterator
from typing import Final

from ludolog.audit.cosignatures import witnesses_of
from ludolog.audit.keyring import Keyring
from ludolog.cli.operating.doctor.finding import Finding
from ludolog.cli.serving.folder import DataFolder
from ludolog.cli.serving.nats_program import RELEASE, installed_nats
from ludolog.cli.serving.network import usable_port
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.files import RESERVED_BYTES
from ludolog.runtime.servers import dotted
from ludolog.runtime.settings import Settings
from ludolog.webclient import STATIC

_ROOMY_BYTES: Final = 2**30
_ENOUGH_FILES: Final = 4096
_OLDEST_FOR_A_CLUSTER: Final = (2, 11)


def check_installation() -> Iterator[Finding]:
    if (STATIC / "index.html").is_file():
        yield Finding("client", "ok", "The browser client is built.")
    else:
        yield Finding("client", "problem", "The browser client is not built. Run `make install`.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most < _ENOUGH_FILES:
        advice = f"A gateway can hold under {most} sockets. Raise the limit on open files."
        yield Finding("files", "warning", advice)


def check_settings(settings: Settings) -> Iterator[Finding]:
    try:
        witnesses_of(settings.witnesses)
    except ValueError as error:
        yield Finding("settings", "problem", f"In --witnesses, {error}.")
    if settings.public_url and not settings.trusted_proxies:
        advice = "Behind a proxy, all players share one allowance. Name it in --trusted-proxies."
        yield Finding("settings", "warning", advice)
    if any(network.prefixlen == 0 for network in settings.trusted_proxies):
        advice = "--trusted-proxies trusts everyone, so anyone can escape the limits."
        yield Finding("settings", "warning", advice)
    if settings.rate_limits == "off":
        yield Finding("settings", "warning", "--rate-limits off is meant for load tests.")
    if settings.private and settings.signup == "open":
        yield Finding("settings", "warning", "--private hides little while anyone can sign up.")


def check_folder(settings: Settings) -> Iterator[Finding]:
    path, folder = settings.data_dir, DataFolder(settings.data_dir)
    nearest = next(each for each in (path, *path.parents) if os.path.exists(each))  # noqa: PTH110  # Never raises.
    if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
        raise Fatal(f"{nearest} is not a folder that this user can write to.")
    free = shutil.disk_usage(nearest).free
    if free < RESERVED_BYTES:
        yield Finding("disk", "problem", f"With {free >> 20} MiB free, new games are refused.")
    else:
        yield Finding(
            "disk", "ok" if free > _ROOMY_BYTES else "warning", f"{free >> 20:,} MiB are free."
        )
    if folder.is_in_use:
        folder.check_store()
        yield Finding("folder", "ok", f"{path} holds a server's data.")
    elif not settings.nats_url:
        yield Finding("folder", "ok", f"{path} holds no games yet; `serve` will begin there.")


def check_key(settings: Settings) -> Iterator[Finding]:
    keyring = Keyring(settings.data_dir)
    if DataFolder(settings.data_dir).is_in_use or keyring.path.exists():
        keyring.read()
        yield Finding("key", "ok", "The audit key can be read, by its owner alone.")


def check_could_start(settings: Settings) -> Iterator[Finding]:
    usable_port(settings.listen_host, settings.port)
    yield Finding("server", "ok", f"None is running, and port {settings.port} is free.")
    if program := installed_nats(settings.nats_server):
        yield nats_version(program.version)
    else:
        yield Finding("nats", "warning", "There is no usable nats-server; `serve` will fetch one.")


def nats_version(version: tuple[int, ...], replicas: int = 1) -> Finding:
    name = f"nats-server {dotted(version)}"
    if replicas > 1 and version < _OLDEST_FOR_A_CLUSTER:
        advice = f"With {name} replicas can drift apart. Move to {dotted(RELEASE.version)}."
        return Finding("nats", "warning", advice)
    return Finding("nats", "ok", f"{name} can sync each append.")
