"""The versions of nats-server that the tests run on. As a program, this fetches them."""

from ludolog.cli.serving.nats_program import RELEASE, Release, fetched

VERSIONS = {"2.10": Release((2, 10, 27), "trixie"), "2.15": RELEASE}
"""Debian 13's, which `serve` may find on PATH, and the one that it fetches."""

if __name__ == "__main__":
    for release in VERSIONS.values():
        print(fetched(release).path)
