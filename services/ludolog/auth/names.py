"""Which names are allowed, and which count as the same."""

import unicodedata
from functools import cache
from typing import Final

import precis_i18n
from confusable_homoglyphs.confusables import confusables_data

from ludolog.contracts.refusal import Refusal

LONGEST_NAME: Final = 32

_LONGEST_TYPED: Final = 1024
_NICKNAME: Final = precis_i18n.get_profile("NicknameCasePreserved")
_LEFT_TO_RIGHT_MARK: Final = "\u200e"
_BLANK_SIGNS: Final = "\u2800\ufffc\U0001d159"
_EMOJI_STYLE: Final = "\ufe0f"


def clean(typed: str) -> str:
    """The name as it will be shown."""
    typed = typed.replace(_EMOJI_STYLE, "").strip()
    if not typed:
        raise Refusal("bad_name", "Enter a player name.", reason="no_name")
    if len(typed) > _LONGEST_TYPED:
        raise _too_long()
    try:
        name: str = _NICKNAME.enforce(typed)
    except UnicodeError:
        name = ""
    if not name or unicodedata.combining(name[0]) or any(sign in name for sign in _BLANK_SIGNS):
        message = "A name cannot contain invisible or control characters."
        raise Refusal("bad_name", message, reason="name_invisible")
    if len(name) > LONGEST_NAME:
        raise _too_long()
    return name


def _too_long() -> Refusal:
    message = f"A name can have {LONGEST_NAME} characters at most."
    return Refusal("bad_name", message, reason="name_too_long", most=LONGEST_NAME)


def folded(name: str) -> str:
    """The same for names that differ only in case, and for most that look alike."""
    return _skeleton(name.casefold()).casefold().replace("i", "l")


def spellings(name: str) -> set[str]:
    """The folded forms that a name reserves.

    One is not enough. Greek capital nu looks like N but its small letter looks like v, so a
    name must be folded both before and after its case is taken away.
    """
    return {folded(name), folded(_skeleton(name))}


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, unicodedata.normalize("NFKD", text)))


@cache
def _prototype(sign: str) -> str:
    """The plainest of the signs that look like this one."""
    alike = [each["c"].strip(_LEFT_TO_RIGHT_MARK) for each in confusables_data.get(sign, ())]
    # The table links each sign to its prototype alone, and a prototype to all of its signs.
    if len(alike) != 1:
        return sign
    mutual = len(confusables_data.get(alike[0], ())) == 1
    prototype: str = min(sign, alike[0]) if mutual else alike[0]
    return unicodedata.normalize("NFKD", prototype)
