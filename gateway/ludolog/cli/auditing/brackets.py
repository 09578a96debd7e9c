"""Tournaments in the HTML report: standings, rulings, and each stage's bracket or tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import Any, Final

from ludolog.cli.auditing.markup import each_in, table
from ludolog.cli.auditing.tournaments import FORMAT_NAMES, Account, Json

MOST_DRAWN: Final = 50_000
"""Matches. The tournaments that come after so many have only their standings and rulings."""

STYLE: Final = """
.tournament { margin: 2rem 0; padding-bottom: 1.5rem; border-block: 2px solid #8884 }
.tournament h4, .tournament h5 { margin: 1rem 0 .25rem }
.wide { overflow-x: auto }
.wide table { white-space: nowrap }
.bracket { display: flex; gap: 1.5rem; width: max-content }
.bracket > div { display: flex; flex-direction: column; width: 12.5rem }
.bracket ol { flex: 1; display: flex; flex-direction: column }
.bracket li { flex: 1; display: flex; align-items: center; position: relative; padding: .3rem 0 }
.fed::before, .fed::after { content: ""; position: absolute; border: 0 solid #888 }
.bracket .fed::before { top: 50%; left: -.75rem; width: .75rem; border-top-width: 1px }
.bracket .fed::after { top: 50%; left: -1.5rem; width: .75rem; border-top-width: 1px }
.bracket .twice::after { top: 25%; bottom: 25%; border-width: 1px 1px 1px 0 }
.round { display: grid; grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr)); gap: .6rem }
.tournament ol { margin: 0; padding: 0; list-style: none }
.match { width: 100%; box-sizing: border-box; padding: .25rem .5rem; font-size: .85rem;
  border: 1px solid #8888; border-radius: .3rem }
.match p { display: flex; gap: .5rem; margin: 0 }
.match span { flex: 1 }
.match b { font-weight: inherit; white-space: nowrap }
.match .won { font-weight: 700 }
.match small { display: block; opacity: .75 }
.match.ruling { border: 2px dashed #c80 }
"""

_BRACKETS: Final = {
    "upper": "Upper bracket",
    "lower": "Lower bracket",
    "final": "Final",
    "third": "Third place",
}
_HOWS: Final = {
    "bye": "bye",
    "walkover": "walkover",
    "ruling": "by a ruling",
    "seed": "by seed",
    "void": "void",
    None: "not played",
}
_TIE_BREAKS: Final = {
    "round-robin": ("Head to head", "Sonneborn-Berger"),
    "swiss": ("Buchholz", "Sonneborn-Berger"),
    "arena": (),
}


def sections(accounts: Iterable[Account]) -> Iterator[str]:
    drawn = 0
    for account in accounts:
        warning = account.warning()
        yield f'<section class="tournament">{each_in("h2", [account.id])}'
        yield each_in("p", [account.description()])
        yield f'<p class="verdict bad">{escape(warning)}</p>' if warning else ""
        yield f"<ul>{each_in('li', account.notes())}</ul>"
        places = [(at, f"{who}, {how}" if how else who) for at, who, how in account.standings()]
        yield table("Standings", ("Place", "Player"), places, "h3")
        rulings = table("Rulings", ("Time", "Ruling"), list(account.rulings()), "h3")
        yield rulings or "<p>There were no rulings.</p>"
        if drawn < MOST_DRAWN:
            for number in range(1, len(account.bulletin["stages"]) + 1):
                yield from _stage(account, number)
        else:
            yield "<p>Export this tournament by itself to see its matches.</p>"
        drawn += len(account.bulletin["matches"])
        yield "</section>\n"


def _stage(account: Account, number: int) -> Iterator[str]:
    format_ = account.bulletin["terms"]["stages"][number - 1]["format"]
    matches = [each for each in account.bulletin["matches"] if each["stage"] == number]
    tables = account.bulletin["tables"][number - 1]
    yield each_in("h3", [f"Stage {number}: {FORMAT_NAMES[format_]}"])
    if format_ in ("single", "double"):
        yield from _elimination(account, matches, format_ == "single")
    elif format_ == "contest":
        yield from _contest(
            account, matches, tables[0], account.bulletin["stages"][number - 1]["unit"]
        )
    else:
        for group, rows in enumerate(tables, 1):
            heads = ("Place", "Player", "Points", "Won", "Drawn", "Lost", *_TIE_BREAKS[format_])
            named = [(place or "-", account.name(who), *rest) for who, place, *rest in rows]
            title = f"Group {group}" if len(tables) > 1 else "Table"
            yield _wide(title, table(title, heads, named, "h4"))
        for round_, played in _by(matches, lambda it: it["round"]).items():
            cards = "".join(f"<li>{_card(account, it, format_ == 'heats')}</li>" for it in played)
            yield f'<h4>Round {round_}</h4><ol class="round">{cards}</ol>\n'


def _elimination(account: Account, matches: list[Json], is_single: bool) -> Iterator[str]:
    """A single elimination's final ends its one tree."""
    trees = _by(
        matches, lambda it: "upper" if is_single and it["bracket"] == "final" else it["bracket"]
    )
    for bracket in (each for each in _BRACKETS if each in trees):
        title = "Bracket" if is_single and bracket == "upper" else _BRACKETS[bracket]
        columns, before = [], 0
        for column in _by(trees[bracket], lambda it: (it["bracket"], it["round"])).values():
            links = "" if not before else "fed twice" if before > len(column) else "fed"
            cards = "".join(f'<li class="{links}">{_card(account, it)}</li>' for it in column)
            is_final = column[0]["bracket"] != bracket
            heading = "Final" if is_final else f"Round {column[0]['round']}"
            is_alone = len(trees[bracket]) == 1
            columns.append(
                f"<div>{'' if is_alone else each_in('h5', [heading])}<ol>{cards}</ol></div>"
            )
            before = len(column)
        yield each_in("h4", [title]) + _wide(
            title, f'<div class="bracket">{"".join(columns)}</div>'
        )


def _contest(
    account: Account, attempts: list[Json], rows: list[list[Any]], unit: str
) -> Iterator[str]:
    def shown(value: int | None) -> str:
        return "-" if value is None else f"{value / 1000:.3f} s" if unit == "ms" else f"{value:,}"

    best = [
        (place or "-", account.name(who), shown(value), "-" if cost is None else cost, count)
        for who, place, value, count, cost, _ in rows
    ]
    yield _wide(
        "Table", table("Table", ("Place", "Player", "Best", "Cost", "Attempts"), best, "h4")
    )
    made = [
        (
            account.name(it["players"][0]),
            it["round"],
            _HOWS.get(it["how"], "no score") if it["value"] is None else shown(it["value"]),
            it["id"],
            " ".join(it["games"]),
        )
        for it in sorted(attempts, key=lambda it: (it["slot"], it["round"]))
    ]
    heads = ("Player", "Attempt", "Result", "Match", "Game")
    yield _wide("Attempts", table("Attempts", heads, made, "h4"))


def _card(account: Account, match: Json, is_heat: bool = False) -> str:
    """A winner is marked by more than weight. A heat shows places, and a duel its score."""
    sides, places = [], match["places"] or [None] * len(match["players"])
    for entrant, place, wins in zip(match["players"], places, match["wins"], strict=True):
        has_won = place == 1 and places.count(1) == 1
        figure = wins if match["how"] in ("played", "seed") else ""
        if is_heat:
            figure = f"place {place}" if place else "-"
        name = "-" if entrant is None else account.name(entrant)
        cells = each_in("span", [name + " ✓" * has_won]) + each_in("b", [figure])
        sides.append(f'<p class="won">{cells}</p>' if has_won else f"<p>{cells}</p>")
    how = "drawn" if (match["how"], places) == ("played", [1, 1]) else _HOWS.get(match["how"])
    small = each_in("small", [" · ".join(filter(None, (match["id"], how)))])
    sort = "match ruling" if match["how"] == "ruling" else "match"
    games = escape(" ".join(match["games"]))
    return f'<div class="{sort}" title="{games}">{"".join(sides)}{small}</div>'


def _wide(title: str, markup: str) -> str:
    """It scrolls by itself on a phone, and by keyboard too."""
    start = f'<div class="wide" role="group" aria-label="{escape(title)}" tabindex="0">'
    return markup and f"{start}{markup}</div>\n"


def _by(matches: list[Json], key: Callable[[Json], Any]) -> dict[Any, list[Json]]:
    grouped = defaultdict[Any, list[Json]](list)
    for match in matches:
        grouped[key(match)].append(match)
    return grouped
