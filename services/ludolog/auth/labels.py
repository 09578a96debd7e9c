"""What the pages show in the place of a name, and so no player may take as one."""

import re
import unicodedata
from typing import Final

from ludolog.auth.names import spellings
from ludolog.contracts.refusal import Refusal

_DELETED: Final = ("Deleted player", "Joueur supprimé")
_BOT: Final = ("Bot", "Robot")
_BOTS_BY_STRENGTH: Final = (
    *("Easy bot", "Medium bot", "Hard bot", "Expert bot"),
    *("Robot facile", "Robot moyen", "Robot difficile", "Robot expert"),
)
_NUMBERED: Final = re.compile(r"(.+?)\W*\d+\W*")
_COUNTED: Final = re.compile(r"(.+) [x\N{MULTIPLICATION SIGN}] ?\d+")
_MARKED: Final = re.compile(r".*\((.+)\)")
_WAITING: Final = "..."
"""What `clean` makes of the ellipsis that stands for a name while it is looked up."""


def check_not_a_label(name: str) -> None:
    if (
        name == _WAITING
        or _reads_as(name, (*_DELETED, *_BOT, *_BOTS_BY_STRENGTH))
        or _holds(_NUMBERED, name, _BOTS_BY_STRENGTH)
        or _holds(_COUNTED, name, _BOT)
        or _holds(_MARKED, name, _BOT)
    ):
        message = "That name is too like what the pages show for a bot or a deleted player."
        raise Refusal("bad_name", message, reason="name_reserved")


def _holds(pattern: re.Pattern[str], name: str, labels: tuple[str, ...]) -> bool:
    return (found := pattern.fullmatch(name)) is not None and _reads_as(found[1], labels)


def _reads_as(text: str, labels: tuple[str, ...]) -> bool:
    read = _letters(text)
    return any(read & _letters(label) for label in labels)


def _letters(text: str) -> set[str]:
    """Looser than the rule between two names: accents, spaces and punctuation do not count."""
    return {
        "".join(sign for sign in spelling if unicodedata.category(sign)[0] in "LN")
        for spelling in spellings(text)
    }
