"""What is shown of a tournament. docs/tournaments-protocol.md describes the bulletin."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import plain
from ludolog.contracts.summary import Standing, Status, Summary
from ludolog.tournament.events import Ruled
from ludolog.tournament.formats import format_of
from ludolog.tournament.formats.base import Format
from ludolog.tournament.formats.elimination import Elimination, Slot
from ludolog.tournament.rules.course import by_hand
from ludolog.tournament.state import Match, Stage, Tournament

Json = dict[str, Any]

_MOST_FEATURED: Final = 4


def summary(t: Tournament) -> Summary:
    """It names nobody until the end, or each entry would write the whole list again."""
    status: Status = "waiting" if t.status == "scheduled" else "playing"
    if t.is_sealed:
        status = "finished" if t.status == "finished" else "abandoned"
    players = [
        Standing(player_id=t.entrants[it].player, bot=t.entrants[it].bot, place=place)
        for it, place in (t.standings if status == "finished" else None) or ()
    ]
    return Summary(
        mode=t.terms.stages[-1].format,
        status=status,
        public=True,
        capacity=t.terms.capacity,
        players=players,
    )


def view(t: Tournament, viewer: PlayerId | None) -> Json:
    """Small, since every command is answered with it."""
    return {
        "revision": t.revision,
        "status": t.status,
        "terms": plain(t.terms),
        "check_in_at": t.terms.check_in_at,
        "organisers": list(t.organisers),
    }


def bulletin(t: Tournament, after: int) -> Json:
    since = after if t.changed.get("everything", 0) <= after <= t.revision else 0
    formats = [format_of(t, stage) for stage in t.stages]
    large: dict[str, Callable[[], object]] = {
        "entrants": lambda: _entrants(t),
        "tables": lambda: [each.tables() for each in formats],
        "rulings": lambda: list(map(_ruling, t.rulings)),
        "standings": lambda: t.standings,
    }
    return {
        **view(t, None),
        "since": since,
        "ending": t.ending,
        "acts": t.acts,
        "paused": t.paused_at is not None,
        "final_at": t.final_at,
        "stages": list(map(_stage, formats)),
        "featured": _featured(t),
        "chosen": t.featured,
        "matches": [match for each in formats for match in _matches(each, since)],
        **{key: make() for key, make in large.items() if t.changed.get(key, 1) > since},
    }


def _stage(format_: Format) -> Json:
    t, stage = format_.t, format_.stage
    return {
        "round": stage.round,
        "rounds": format_.rounds(),
        "unit": stage.unit,
        "ends_at": stage.ends_at,
        "is_over": stage is not t.stages[-1] or t.standings is not None,
    }


def _entrants(t: Tournament) -> list[Json]:
    order = t.stages[0].seeds if t.stages else []
    if not t.stages and t.terms.seeding == "hand":
        order = by_hand(t, t.with_status("entered", "checked_in"))
    seeds = {entrant: seed for seed, entrant in enumerate(order, 1)}
    return [
        {"player": it.player, "bot": it.bot, "status": it.status, "seed": seeds.get(number)}
        for number, it in enumerate(t.entrants)
    ]


def _ruling(ruling: Ruled) -> Json:
    shown = ("time", "by", "match", "entrant", "places", "undid")
    return {"type": ruling.verdict, **{key: getattr(ruling, key) for key in shown}}


def _featured(t: Tournament) -> list[str]:
    """After the organiser's choice come a final, and then the first boards of the latest round."""
    matches = [it.match for it in t.calls.values() if it.opened_at and it.voided_at is None]
    matches.sort(key=lambda it: (it.id != t.featured, it.bracket != "final", -it.round, it.slot))
    return [it.id for it in matches[:_MOST_FEATURED]]


def _matches(format_: Format, since: int) -> Iterator[Json]:
    if isinstance(format_, Elimination):
        return (_slot(format_, it) for it in format_.slots() if it.revision > since)
    return (_match(format_, it) for it in format_.stage.matches.values() if it.revision > since)


def _match(format_: Format, match: Match) -> Json:
    opened_at = format_.t.calls[match.game].opened_at if match.game else None
    return {
        "id": match.id,
        "stage": match.stage,
        "bracket": match.bracket,
        "round": match.round,
        "slot": match.slot,
        "players": match.players,
        "sources": None,
        "seats": match.seats,
        "first_to": format_.first_to(match.bracket, match.round),
        "status": "over" if match.places else "open" if opened_at else "paired",
        "wins": match.wins,
        "places": match.places,
        "how": match.how,
        "games": list(match.games),
        "game": match.game if opened_at else None,
        "opened_at": opened_at,
        "value": match.score and match.score[0],
    }


def _slot(format_: Format, slot: Slot) -> Json:
    sources = [None if isinstance(it, int) else it for it in slot.node.sources]
    if slot.match:
        return _match(format_, slot.match) | {"sources": sources}
    shown = _match(format_, _unpaired(format_.stage, slot))
    shown |= {"players": slot.players, "sources": sources, "status": "future"}
    if slot.is_set and None in slot.players:
        places = [int(it is not None) for it in slot.players]
        shown |= {"status": "over", "how": "bye", "places": places}
    return shown


def _unpaired(stage: Stage, slot: Slot) -> Match:
    node = slot.node
    return Match(node.id, stage.number, node.bracket, node.round, node.slot, [], [0, 0], 0)
