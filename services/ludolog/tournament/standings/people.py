"""Telling which results, from several games or events, are one person's.

The same account is one person, and so is the same name. But nobody plays twice on one occasion, so
two who did so under one name are namesakes. Their clubs or categories may tell them apart on other
occasions. Whatever then remains in doubt stays apart, and all who bear the name are marked.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, NamedTuple, TypeVar

from ludolog.contracts.ids import PlayerId

Result = TypeVar("Result")
Item = TypeVar("Item")

_ACCENTS: Final = re.compile("[\u0300-\u036f]")
_LIGATURES: Final = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"}
)


class Appearance(NamedTuple, Generic[Result]):
    occasion: int
    result: Result
    player: PlayerId | None
    name: str = ""
    """As the organiser gave it."""
    account_name: str = ""
    category: str = ""
    club: str = ""


@dataclass
class Person(Generic[Result]):
    appearances: list[Appearance[Result]]
    """Oldest first."""
    is_namesake: bool = False

    def latest(self, field: str) -> Any:
        return next(filter(None, (getattr(it, field) for it in reversed(self.appearances))), None)

    @property
    def names(self) -> set[str]:
        """Anyone can rename their account, so that name only stands in for the organiser's."""
        given = {it.name for it in self.appearances if it.name}
        return given or {it.account_name for it in self.appearances if it.account_name}

    @property
    def results(self) -> dict[int, Result]:
        return {it.occasion: it.result for it in self.appearances}


def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LIGATURES)
    return tuple(
        "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in bare).split()
    )


def _spellings(name: str) -> list[str]:
    """Any order of its words, and any spacing of them whichever of the names comes first."""
    words = words_of(name)
    turned = ["".join(words[at:] + words[:at]) for at in range(len(words))]
    return [" ".join(sorted(words)), *turned] if words else []


def _name_keys(names: Iterable[str]) -> dict[str, str]:
    """Names that are the same get the same key. One without a letter or a digit gets none."""
    of_spelling: dict[str, str] = {}
    keys = {}
    for name in sorted(names):
        if spellings := _spellings(name):
            keys[name] = next((of_spelling[it] for it in spellings if it in of_spelling), name)
            for spelling in spellings:
                of_spelling.setdefault(spelling, keys[name])
    return keys


def _grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: defaultdict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _same_people(
    bearers: list[Person[Result]], marks: Sequence[str] = ("club", "category")
) -> Iterator[list[Person[Result]]]:
    """Splits the bearers of a name into groups, of which each is one person."""
    seen = Counter(it.occasion for person in bearers for it in person.appearances)
    clashes = {occasion for occasion, count in seen.items() if count > 1}
    if not clashes:
        yield bearers
    elif marks:
        for alike in _grouped(bearers, lambda it: words_of(it.latest(marks[0]) or "")):
            yield from _same_people(alike, marks[1:])
    else:
        yield from _grouped(bearers, lambda it: clashes.isdisjoint(it.results) or id(it))


def people_of(appearances: Sequence[Appearance[Result]]) -> list[Person[Result]]:
    """The occasions are numbered by time."""
    people = [Person(each) for each in _grouped(appearances, lambda it: it.player or id(it))]
    keys = _name_keys({name for person in people for name in person.names})
    bearers: defaultdict[str, list[Person[Result]]] = defaultdict(list)
    for person in people:
        for key in sorted({keys[name] for name in person.names if name in keys}):
            bearers[key].append(person)
    merged_into: dict[int, Person[Result]] = {}

    def now(person: Person[Result]) -> Person[Result]:
        return now(merged_into[id(person)]) if id(person) in merged_into else person

    for named in bearers.values():
        groups = list(_same_people(list({id(it): it for it in map(now, named)}.values())))
        for first, *others in groups:
            for other in others:
                first.appearances += other.appearances
                first.is_namesake |= other.is_namesake
                merged_into[id(other)] = first
            first.is_namesake |= len(groups) > 1
    for person in people:
        person.appearances.sort(key=lambda it: it.occasion)
    return [person for person in people if id(person) not in merged_into]
