"""Everything that a PNML file may say: what we honour, and what is known to change nothing.

Tools write one label as an element or as an attribute, so a vocabulary lists both alike. A name
that is not here may change what the net does.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import Final, TypeAlias

from ludolog.petri.formats.pnml_labels import TOOL


class Rule(Enum):
    HARMLESS = auto()
    """Whatever it holds."""
    HONOURED = auto()
    """A plain value, which the reader reads."""
    COLOURED = auto()


Entry: TypeAlias = Rule | re.Pattern[str]
"""A pattern gives the plain values that are harmless or honoured."""
Vocabulary: TypeAlias = Mapping[str, Entry]


def _harmless(names: str) -> dict[str, Entry]:
    return dict.fromkeys(names.split(), Rule.HARMLESS)


def _only(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.DOTALL)


_FALSE: Final = _only("|false")
_NO_DEADLINE: Final = _only(r"|<\s*inf")
_ONE: Final = _only(r"1(\.0+)?")
_POSITIVE: Final = _only(r"|(?=[0.,]*[1-9])\d*([.,]\d*)?(e[-+]?\d+)?")

ANYWHERE: Final = _harmless(
    "id name graphics description documentation comment label labels note "
    "displayName nameOffsetX nameOffsetY positionX positionY"
)

# ProM's variables matter only to guards, and declarations only to coloured labels.
_PAGE: Final = ANYWHERE | _harmless(
    "active finalmarkings variables declaration token tokenclass definition stategroup"
)
_PLACE: Final[dict[str, Entry]] = ANYWHERE | {
    "initialMarking": Rule.HONOURED,
    "capacity": Rule.HONOURED,
    "hlinitialMarking": Rule.COLOURED,
    "finalMarking": Rule.HARMLESS,  # ProM
    "markingOffsetX": Rule.HARMLESS,  # TAPAAL
    "markingOffsetY": Rule.HARMLESS,
    "invariant": _NO_DEADLINE,
    "tagged": _FALSE,  # PIPE
    "type": _only("|normal|channel"),  # ePNK, Yasper
}
_TRANSITION: Final[dict[str, Entry]] = (
    ANYWHERE
    | _harmless("orientation angle infiniteServer invisible readVariable writeVariable")
    | {
        "priority": Rule.HONOURED,
        # PIPE's delays are exponential, so at any rate above 0 they allow every order of firing.
        "timed": _only("|true|false"),
        "rate": _POSITIVE,
        "parameter": Rule.HARMLESS,
        "guard": _only("|true"),  # ProM
        "type": _only("|and"),  # Yasper
        "splitType": _only("|and"),  # YAWL
        "joinType": _only("|and"),
        "urgent": _FALSE,  # TAPAAL, which writes these values in nets that do not use them
        "player": _only("0"),
        "distribution": _only("constant"),
        "value": _ONE,
        "weight": _ONE,
        "firingMode": Rule.HARMLESS,
    }
)
_ARC: Final[dict[str, Entry]] = (
    ANYWHERE
    | _harmless("source target transition arcpath transportID")
    | {
        "type": Rule.HONOURED,
        "arctype": Rule.HONOURED,
        "weight": Rule.HONOURED,
        "inscription": _only(r"[^\[(].*||\[0,\s*inf\)"),  # A weight, or TAPAAL's "at any age"
        "hlinscription": Rule.COLOURED,
        "tagged": _FALSE,
    }
)
_REFERENCE: Final = ANYWHERE | _harmless("ref")

ARCS: Final = ("arc", "inputArc", "outputArc", "inhibitorArc", "transportArc")
ARC_KINDS: Final = ("ordinary", "inhibitor", "read")
ON_A_PAGE: Final[Mapping[str, Vocabulary]] = {
    "page": _PAGE,
    "place": _PLACE,
    "transition": _TRANSITION,
    "referencePlace": _REFERENCE,
    "referenceTransition": _REFERENCE,
    **dict.fromkeys(ARCS, _ARC),
}
NET: Final = _PAGE | _harmless("type")
NET_TYPES: Final = _only(
    r"|.*(p[-/]?t.?net|place.?transition|petri.?net|coremodel|basicpnml|epnml|tina/tpn).*"
)
ROOT: Final = ANYWHERE | _harmless("version declaration constant query queries k-bound")
BESIDE_THE_NET: Final[Mapping[str, Vocabulary]] = {
    # TAPAAL. Time, games and colours show in the nodes and arcs that use them.
    "feature": _harmless("isTimed isGame isColored") | {"isStochastic": _FALSE},
    "shared-place": _PLACE,
    "shared-transition": _TRANSITION,
}

TOOLS_WITHOUT_EFFECT: Final = frozenset({"WoPeD", "nupn"})
"""WoPeD's operators are saved as plain transitions, and its times serve only its statistics."""
ANY_TOOL: Final = ANYWHERE | _harmless("tool version position")
TOOLS: Final[Mapping[str, Vocabulary]] = {
    TOOL: ANY_TOOL | _harmless("part basis"),
    "org.pnml.tool": ANY_TOOL | _harmless("tokengraphics"),
    "ProM": ANY_TOOL | _harmless("localNodeID activity logevent spline"),
    "Yasper": ANY_TOOL
    | _harmless("emitor collector cost")
    | {"roles": _only(""), "tokenCaseSensitive": _FALSE},
}
