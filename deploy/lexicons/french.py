"""The French words, from the Grammalecte dictionary in Hunspell's format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from ludolog.duplicate.notation import fold

_NEEDS_AFFIX: Final = "()"
# Forbidden spellings, the symbols whose case matters, and those that take the prefix of a unit.
_UNWANTED_FLAGS: Final = frozenset({"{}", "||", "U."})
# Proper, family and first names, Roman numerals, affixes and known mistakes.
_UNWANTED_KINDS: Final = re.compile(r"po:(npr|patr|prn|nbro|pfx|sfx|err)\b")
# The name of a unit gets its plural only through the rules of its prefixes.
_UNIT, _INVARIABLE_UNIT, _PLURAL = "Um", "Ui", "S."
# Ordinals are abbreviated with raised letters, which would fold to plain ones.
_RAISED: Final = re.compile("[\u02b0-\u02ff\u1d2c-\u1dbf]")
_MULTIPLES: Final = {
    prefix + unit + plural
    for prefix in ("KILO", "HECTO", "DECA", "DECI", "CENTI", "MILLI")
    for unit in ("GRAMME", "LITRE", "METRE")
    for plural in ("", "S")
}
_ABBREVIATIONS: Final = {"AVR", "DEC", "ENV", "ETC", "FEVR", "HAB", "JANV", "JUIL", "NOV", "OCT"}
_ADDED: Final = {"AA", "AY", "BA", "BE", "BI", "DA", "KA", "OM", "TO", "VS"}
_DROPPED: Final = {"AB", "AC", "AD", "AE", "AL", "AV", "ED", "ID", "OE", "OP"}


class Suffix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]


def french_words(hunspell: Path) -> set[str]:
    forms = _forms(hunspell / "fr.dic", _suffixes(hunspell / "fr.aff"))
    words = {fold(form).upper() for form in forms if re.fullmatch("[a-z]{2,15}", fold(form))}
    spoken = {word for word in words if re.search("[AEIOUY]", word)}
    return spoken - _DROPPED - _ABBREVIATIONS | _ADDED | _MULTIPLES


def _suffixes(file: Path) -> dict[str, list[Suffix]]:
    rules = defaultdict(list)
    for line in file.read_text("utf-8").splitlines():
        match line.split():
            case ["SFX", flag, strip, add, condition, *_]:
                strip, add = (part.partition("/")[0].removeprefix("0") for part in (strip, add))
                rules[flag].append(Suffix(strip, add, re.compile(f"{condition}$")))
    return rules


def _forms(file: Path, suffixes: dict[str, list[Suffix]]) -> Iterator[str]:
    """Prefix rules are left out: they make only elisions and multiples of units."""
    for line in file.read_text("utf-8").splitlines()[1:]:
        stem, _, marks = line.split()[0].partition("/")
        flags = set(re.findall("..", marks))
        if flags & _UNWANTED_FLAGS or _UNWANTED_KINDS.search(line) or _RAISED.search(stem):
            continue
        if _UNIT in flags:
            flags.add(_PLURAL)
        if _NEEDS_AFFIX not in flags or _INVARIABLE_UNIT in flags:
            yield stem
        for flag in flags:
            for rule in suffixes.get(flag, ()):
                if rule.condition.search(stem):
                    yield stem.removesuffix(rule.strip) + rule.add
