"""What a drill saw, and what it found afterwards. The checks need nothing else."""

import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

FILE = "evidence.pickle"


class Acknowledged(NamedTuple):
    game: str
    player: str
    command_id: str
    version: int


def mark_of(event):
    """What tells a real-time input from all others of its game; None for any other event."""
    if event["type"] == "keys_played":
        return "keys", repr(event)
    return ("steer", event["seq"]) if event["type"] == "steered" else None


@dataclass
class Evidence:
    commands: list[Acknowledged] = field(default_factory=list)
    inputs: dict[str, set[tuple]] = field(default_factory=lambda: defaultdict(set))
    """By game, the marks of the real-time inputs that the server called confirmed."""
    ended: set[str] = field(default_factory=set)
    tournaments: dict[str, list[str]] = field(default_factory=dict)
    """With the games that the players of each were sent to."""
    receipts: list[str] = field(default_factory=list)

    logs: dict[str, list[bytes]] = field(default_factory=dict)
    """Read straight from the store."""
    export: bytes = b""
    key: str = ""
    lexicon: bytes = b""
    live_boards: list = field(default_factory=list)
    """Several answers, so that each leaderboard process has given some."""
    rebuilt_boards: object = None
    replicas: dict[str, dict] = field(default_factory=dict)
    """By stream and server, how many messages it holds and the sequence of its last."""
    output: dict[str, str] = field(default_factory=dict)
    """By container."""

    def save(self, folder):
        (folder / FILE).write_bytes(pickle.dumps(self))

    @staticmethod
    def load(folder):
        return pickle.loads((folder / FILE).read_bytes())
