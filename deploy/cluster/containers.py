"""Prints compose.override.yml, which gives each process of an added game a container.

games.sh runs it in the image, with a checksum of the NATS users that it has written.
"""

import json
import sys
from importlib.metadata import entry_points
from typing import Any

from ludolog.runtime.plugins import GROUP, installed_games, is_added

NATS = ("nats-1", "nats-2", "nats-3")


def added_processes() -> list[str]:
    added = {entry.name for entry in entry_points(group=GROUP) if is_added(entry)}
    return [name for kind in sorted(added) for name in installed_games()[kind].processes]


def password(name: str) -> str:
    return f"${{{name.upper()}_PASSWORD:?run ./passwords.sh}}"


def container(name: str) -> dict[str, Any]:
    return {
        # The matchmaker is a service with nothing special: one container, and no volume.
        "extends": {"file": "compose.yml", "service": "matchmaker"},
        "command": ["ludolog", "run", name],
        "environment": {"LUDOLOG_NATS_URL": f"nats://{name}:{password(name)}@{','.join(NATS)}"},
    }


def override(checksum: str) -> dict[str, Any]:
    added = added_processes()
    nats = {
        "environment": {f"{name.upper()}_PASSWORD": f'"{password(name)}"' for name in added},
        "volumes": ["./users.conf:/etc/nats/users.conf:ro"],
        # Compose does not look into a mounted file, but replaces a container whose label changes.
        "labels": {"ludolog.users": checksum},
    }
    return {"services": dict.fromkeys(NATS, nats) | {name: container(name) for name in added}}


if __name__ == "__main__":
    print("# Written by games.sh; run that again instead of changing this.")
    print(json.dumps(override(sys.argv[1]), indent=2))
