"""A bulletin as files: an entry for a calendar, and the results with names."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, Final

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.tournaments import Heading, Status
from ludolog.gateway.tournaments.replica import Replica
from ludolog.runtime.spreadsheets import as_csv

_TIMED: Final = ("arena", "contest")
_STAGE_SECONDS: Final = 3600
"""For a stage whose length is not known ahead."""
_REMINDER: Final = timedelta(minutes=15)


def calendar(heading: Heading, replica: Replica, link: str) -> bytes:
    import icalendar  # It takes a tenth of a second, at each gateway's start.

    terms = replica.value("terms")
    start = datetime.fromtimestamp(terms["starts_at"] // 1000, UTC)
    seconds = (
        it["seconds"] if it["format"] in _TIMED else _STAGE_SECONDS for it in terms["stages"]
    )
    title = heading.name or terms["game"].capitalize()
    event = icalendar.Event()
    event.add("uid", heading.tournament_id)
    event.add("sequence", replica.value("acts"))
    event.add("dtstamp", datetime.now(UTC))
    event.add("dtstart", start)
    event.add("duration", timedelta(seconds=sum(seconds)))
    event.add("summary", title)
    event.add("description", f"{heading.description}\n\n{link}".lstrip())
    event.add("url", link)
    event.add("status", "CANCELLED" if replica.value("status") == "cancelled" else "CONFIRMED")
    alarm = icalendar.Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", title)
    alarm.add("trigger", -min(timedelta(minutes=terms["check_in_minutes"]) or _REMINDER, _REMINDER))
    event.add_component(alarm)
    whole = icalendar.Calendar()
    whole.add("prodid", "-//Ludolog//Tournaments//EN")
    whole.add("version", "2.0")
    whole.add_component(event)
    return bytes(whole.to_ical())


class Person(Message):
    entrant: int
    player_id: PlayerId | None
    name: str | None
    """None for the server's bots and for erased accounts."""


class Placing(Person):
    place: int | None
    seed: int | None
    status: str
    bot: bool


class Side(Person):
    wins: int
    place: int | None


class MatchResult(Message):
    id: str
    stage: int
    bracket: str
    round: int
    status: str
    how: str | None
    value: int | None
    games: list[GameId]
    players: list[Side]


class Results(Message):
    tournament_id: GameId
    name: str
    game: str
    status: Status
    revision: int
    standings: list[Placing]
    """Until it is concluded, those who have entered, with no places."""
    matches: list[MatchResult]


def results(
    heading: Heading, bulletin: dict[str, Any], names: Mapping[PlayerId, str | None]
) -> Results:
    entrants = bulletin["entrants"]

    def person(entrant: int) -> dict[str, Any]:
        player = entrants[entrant]["player"]
        return {"entrant": entrant, "player_id": player, "name": names.get(player)}

    def placing(entrant: int, place: int | None) -> Placing:
        more = {key: entrants[entrant][key] for key in ("seed", "status", "bot")}
        return Placing(**person(entrant), place=place, **more)

    def result(match: dict[str, Any]) -> MatchResult:
        places = match["places"] or [None] * len(match["players"])
        sides = [
            Side(**person(entrant), wins=wins, place=place)
            for entrant, wins, place in zip(match["players"], match["wins"], places, strict=True)
            if entrant is not None
        ]
        return MatchResult(**{key: match[key] for key in _MATCH_KEYS}, players=sides)

    entered = (n for n, each in enumerate(entrants) if each["status"] not in ("left", "removed"))
    standings = bulletin["standings"] or [(entrant, None) for entrant in entered]
    return Results(
        tournament_id=heading.tournament_id,
        name=heading.name,
        game=bulletin["terms"]["game"],
        status=bulletin["status"],
        revision=bulletin["revision"],
        standings=[placing(*each) for each in standings],
        matches=[*map(result, bulletin["matches"])],
    )


_MATCH_KEYS: Final = ("id", "stage", "bracket", "round", "status", "how", "value", "games")
_PLACING_KEYS: Final = ("place", "name", "player_id", "entrant", "seed", "status", "bot")
_SIDE_KEYS: Final = ("name", "player_id", "entrant", "wins", "place")


def standings_csv(whole: Results) -> bytes:
    return as_csv(
        _PLACING_KEYS, ([getattr(it, k) for k in _PLACING_KEYS] for it in whole.standings)
    )


def matches_csv(whole: Results) -> bytes:
    """A row for each player of each match, since a heat has many."""

    def rows() -> Iterator[list[object]]:
        for match in whole.matches:
            shared = [getattr(match, key) for key in _MATCH_KEYS[:-1]] + [" ".join(match.games)]
            for side in match.players:
                yield shared + [getattr(side, key) for key in _SIDE_KEYS]

    return as_csv(("match", *_MATCH_KEYS[1:], *_SIDE_KEYS), rows())
