"""Places, overall and within each category."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from ludolog.tournament.standings.people import Person, words_of

Result = TypeVar("Result")


def percent(total: int, par: int) -> int:
    """In hundredths, rounded down, as a game's own is."""
    return total * 10_000 // par if par else 0


def ranked(
    people: Sequence[Person[Result]], merit: Callable[[Person[Result]], Any]
) -> Iterator[tuple[Person[Result], dict[str, Any]]]:
    """Best first, each with the fields that all rows have. Equals share a place."""
    counts: Counter[str | None] = Counter()
    places: dict[tuple[str | None, Any], int] = {}
    spelt: dict[tuple[str, ...], str] = {}

    def place(among: str | None, worth: Any) -> int:
        counts[among] += 1
        return places.setdefault((among, worth), counts[among])

    merits = [(merit(person), person) for person in people]
    for worth, person in sorted(merits, key=lambda it: it[0], reverse=True):
        category = person.latest("category") or ""
        category = spelt.setdefault(_category_key(category), category)
        fields = {
            "player_id": person.latest("player"),
            "name": person.latest("name") or person.latest("account_name"),
            "category": category,
            "club": person.latest("club") or "",
            "namesake": person.is_namesake,
            "place": place(None, worth),
            "category_place": place(category, worth) if category else None,
        }
        yield person, fields


def _category_key(category: str) -> tuple[str, ...]:
    """Signs tell categories apart, as in +60 and -60, though they do not tell names apart."""
    return "".join(words_of(category)), "".join(it for it in category if it in "+-<>")
