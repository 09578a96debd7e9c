"""Place/transition nets. The names here are the whole public API; see docs/petri.md."""

from ludolog.petri.analysis.answers import Analysis, Counts
from ludolog.petri.analysis.budget import Limits, Progress
from ludolog.petri.analysis.questions import analyse, count
from ludolog.petri.errors import BadNet, Feature, NotEnabled
from ludolog.petri.examples import example
from ludolog.petri.firing import TokenGame
from ludolog.petri.formats.reading import read_net
from ludolog.petri.formats.writing import write_net
from ludolog.petri.net import Arc, Marking, Net, Place, Position, Transition
from ludolog.petri.validation import validate

__all__ = [
    "Analysis",
    "Arc",
    "BadNet",
    "Counts",
    "Feature",
    "Limits",
    "Marking",
    "Net",
    "NotEnabled",
    "Place",
    "Position",
    "Progress",
    "TokenGame",
    "Transition",
    "analyse",
    "count",
    "example",
    "read_net",
    "validate",
    "write_net",
]
