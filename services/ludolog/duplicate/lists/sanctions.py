"""The columns in which an arbiter ticks a slip: warning, penalty, zero and correction."""

import re
from collections.abc import Mapping
from typing import Final, TypeVar

from ludolog.duplicate.contracts.slips import PenaltyReason, WarningReason, ZeroReason
from ludolog.duplicate.lists.cells import is_nothing, words_of

Reason = TypeVar("Reason", bound=str)

TICK: Final = "x|1|1 0+|yes|y|oui|o|true|vrai"
_NO_TICK: Final = re.compile("0|0 0+|no|n|non|false|faux|aucune?")
_TICK_SIGNS: Final = frozenset("✓✔☑\u00d7*+")

# A bare tick gives no reason, and is recorded under the most general one.
WARNINGS: Final[dict[WarningReason, str]] = {
    "conduct": f"{TICK}|a|av|avt|avert|avertissement|w|warning|discipline",
    "wrong_score": "score|score (?:errone|faux)|erreur de score",
    "no_score": "score absent|sans score",
    "blank": "joker|joker mal entoure",
    "reference": "ref|raccord",
    "unreadable": "illisible|peu lisible",
}
PENALTIES: Final[dict[PenaltyReason, str]] = {
    "conduct": f"{TICK}|p|pen|penalite|penalty|discipline",
    "shifted": "wrong square|decalee?|reference decalee",
    "incomplete": "incomplet|mot incomplet",
}
ZEROS: Final[dict[ZeroReason, str]] = {
    "unreadable": f"{TICK}|z|zero|illisible",
    "no_slip": "absent|vierge",
    "misplaced": "mal place",
    "late": "retard|hors delai",
    "two_slips": "deux bulletins",
}
CORRECTIONS: Final = {"correction": f"{TICK}|c|corrige|corrected"}


def ticked(cell: str, reasons: Mapping[Reason, str]) -> Reason | None:
    """Raises ValueError for a cell that says neither yes nor no."""
    if is_nothing(cell):
        return None
    said = "x" if cell in _TICK_SIGNS else " ".join(words_of(cell))
    if _NO_TICK.fullmatch(said):
        return None
    for reason, pattern in reasons.items():
        if said == reason.replace("_", " ") or re.fullmatch(pattern, said):
            return reason
    raise ValueError(cell)
