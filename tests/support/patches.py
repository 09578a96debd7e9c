"""Following a game by its patches, as docs/protocol.md says to."""

import zlib

import msgpack


def patched(view, patch):
    changes = msgpack.unpackb(zlib.decompress(patch["changes"]))
    kept = {key: view[key] for key in changes["keep"]}
    longer = {key: view[key] + more for key, more in changes["append"].items()}
    return kept | longer | changes["set"] | patch["own"]


class Follower:
    """What one player's socket knows of a duplicate table."""

    def __init__(self):
        self.heard, self.view, self.answered = [], None, []

    def hear(self, data):
        self.heard.append(message := msgpack.unpackb(data))
        if message["type"] in ("snapshot", "patch"):
            self.view, self.answered = message.get("view") or patched(self.view, message), []
        self.answered += [event["player"] for event in message.get("events", ())]

    def shows(self, view, player):
        """An event that is heard twice is a difference too."""
        known = self.view | {"answered": sorted(self.view["answered"] + self.answered)}
        if player in self.answered:
            known["you"] = known["you"] | {"validated": True}
        return known == view | {"answered": sorted(view["answered"])}

    @property
    def kinds(self):
        return [each["type"] for each in self.heard if each["type"] != "confirmed"]
