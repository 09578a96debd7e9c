"""Who meets whom in each format, and how its players are ranked.

Logs depend on every detail, which docs/tournaments-formats.md states.
"""

from typing import Final

from ludolog.tournament.formats.arena import Arena
from ludolog.tournament.formats.base import Format
from ludolog.tournament.formats.contest import Contest
from ludolog.tournament.formats.elimination import Elimination
from ludolog.tournament.formats.heats import Heats
from ludolog.tournament.formats.round_robin import RoundRobin
from ludolog.tournament.formats.swiss import Swiss
from ludolog.tournament.state import Stage, Tournament

FORMATS: Final[dict[str, type[Format]]] = {
    "single": Elimination,
    "double": Elimination,
    "round-robin": RoundRobin,
    "swiss": Swiss,
    "arena": Arena,
    "heats": Heats,
    "contest": Contest,
}


def format_of(t: Tournament, stage: Stage) -> Format:
    return FORMATS[stage.terms.format](t, stage)
