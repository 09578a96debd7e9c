"""Sound logs of every game, for the fuzzers to spoil."""

import io
from functools import cache
from pathlib import Path

from ludolog.log.export import ExportReader
from tests.support.defense import PlayedProfile
from tests.support.exports import log_of

GOLDEN = Path(__file__).parents[1] / "golden"


@cache
def logs():
    found = []
    for name in ("export-1", "rooms-1", "duplicate-1"):
        found += ExportReader(io.BytesIO((GOLDEN / f"{name}.ludolog").read_bytes())).games()
    played = ExportReader(io.BytesIO((GOLDEN / "tournaments-1.ludolog").read_bytes())).games()
    found += [log for log in played if log.game.startswith("tournament-")]
    return [*found, *_tower_defense()]


def _tower_defense():
    profile = PlayedProfile().register()
    profile.fire("t14", "t16")
    played = profile.start("t24").defend(ticks=30)
    for kind in ("pause", "resume", "give_up"):
        played.order(kind)
    profile.take_back()
    profile.fire("t70").go_shopping()
    return log_of(played), log_of(profile)
