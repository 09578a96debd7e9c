"""The settings that no game adds. Each is a `LUDOLOG_*` variable and a flag of `serve`."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, Self

import platformdirs
from pydantic import Field, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from ludolog.contracts.audit import MOST_WITNESSES

PREFIX = "LUDOLOG_"
MOST_WORKERS = 64
DEFAULT_PARTITIONS = 32
MOST_PARTITIONS = 1024
_WITNESS = re.compile(r"([^\s+]+\+[^\s+]+\+[^\s=]+)(?:\s*=\s*|\s+)(https?://[^\s,/][^\s,]*)[\s,]*")


def default_data_dir() -> Path:
    return platformdirs.user_data_path("ludolog")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = Field(default="127.0.0.1", description="The address to listen on.")
    lan: bool = Field(default=False, description="Listen on all addresses, for others to join.")
    port: int = Field(default=8080, ge=0, le=65535, description="The port; 0 takes a free one.")
    public_url: str | None = Field(
        default=None,
        pattern=r"^https?://[^/\s]+\S*$",
        description="The address that players use, if a proxy stands in front.",
    )
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = Field(
        default=(), description="Addresses or networks whose X-Forwarded-For is believed."
    )
    data_dir: Path = Field(
        default_factory=default_data_dir,
        description="Where everything is stored.",
    )
    nats_url: str | None = Field(
        default=None,
        description="Use this NATS server instead of starting one; or several, with commas.",
    )
    replicas: int = Field(
        default=1, ge=1, le=5, description="How many servers of a NATS cluster hold each stream."
    )
    partitions: int | None = Field(
        default=None,
        ge=1,
        le=MOST_PARTITIONS,
        description=f"The partitions of a new store, {DEFAULT_PARTITIONS} unless given.",
    )
    health_port: int | None = Field(
        default=None, ge=1, le=65535, description="For run: the port that tells if it is healthy."
    )
    nats_server: Path | None = Field(default=None, description="The nats-server program to start.")
    workers: Annotated[dict[str, int], NoDecode] = Field(
        default={}, description="NAME=N starts N processes of a service. May be repeated."
    )
    max_seats: int = Field(
        default=6000, ge=1, description="With so many seats in use, a worker opens no new game."
    )
    signup: Literal["open", "invite", "closed"] = Field(
        default="open", description="Who may make an account: open, invite or closed."
    )
    invite_code: str | None = Field(default=None, description="The code for --signup invite.")
    private: bool = Field(
        default=False, description="Show games, names and boards only to those who are signed in."
    )
    witnesses: Annotated[dict[str, str], NoDecode] = Field(
        default={}, description="KEY=URL has that witness cosign the ledger. May be repeated."
    )
    rate_limits: Literal["on", "off"] = Field(
        default="on", description="off lifts the limits per address, for load tests."
    )
    metrics_token: str | None = Field(
        default=None, description="The bearer token that opens /metrics beyond loopback."
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="debug, info, warning or error."
    )
    log_format: Literal["text", "json"] = Field(default="text", description="text or json.")

    @field_validator("workers", mode="before")
    @classmethod
    def _read_workers(cls, given: object) -> object:
        if isinstance(given, dict):
            return given
        workers = {}
        for part in (",".join(given) if isinstance(given, list) else str(given)).split(","):
            found = re.fullmatch(r"\s*([a-z0-9]+)\s*=\s*([0-9]{1,3})\s*", part)
            if not found or not 1 <= int(found[2]) <= MOST_WORKERS:
                raise ValueError(f"'{part}' is not NAME=N with N from 1 to {MOST_WORKERS}")
            workers[found[1]] = int(found[2])
        return workers

    @field_validator("witnesses", mode="before")
    @classmethod
    def _read_witnesses(cls, given: object) -> object:
        if isinstance(given, dict):
            return given
        text = " ".join(given) if isinstance(given, list) else str(given)
        if rest := _WITNESS.sub("", text).strip():
            raise ValueError(f"'{rest:.80}' is not KEY=URL, such as NAME+ID+KEY=https://HOST")
        if len(found := _WITNESS.findall(text)) > MOST_WITNESSES:
            raise ValueError(f"there may be {MOST_WITNESSES} witnesses at most")
        if len(witnesses := dict(found)) < len(found):
            raise ValueError("a witness is given twice")
        return witnesses

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _read_proxies(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        return [ip_network(part, strict=False) for part in given.replace(",", " ").split()]

    @field_validator("data_dir")
    @classmethod
    def _make_absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @model_validator(mode="after")
    def _check_invite(self) -> Self:
        if self.signup == "invite" and not self.invite_code:
            raise ValueError("Sign-up by invitation needs --invite-code")
        return self

    @property
    def listen_host(self) -> str:
        return "0.0.0.0" if self.lan else self.host
