"""Organising, entering and playing tournaments, through their routes."""

import asyncio

from ludolog.contracts.ids import random_id
from ludolog.runtime.clock import now_ms
from tests.support.community import win
from tests.support.waiting import eventually

HOUR_MS = 3_600_000


def terms_of(*stages, **terms):
    """A stage may be just its format. Nothing starts, lapses or becomes final by the clock."""
    stages = [{"format": it} if isinstance(it, str) else it for it in stages or ["single"]]
    usual = {"game": "tetris", "starts_at": now_ms() + HOUR_MS, "grace_seconds": 1500}
    return usual | {"stages": stages} | terms


async def create(organiser, *stages, name="Test Cup", description="", series=None, **terms):
    """Returns the tournament's id."""
    text = {"name": name, "description": description, "series": series}
    body = text | {"terms": terms_of(*stages, **terms), "id": random_id()}
    return (await organiser.post("/tournaments", body))["tournament_id"]


def command(client, tournament, kind, other=None, **fields):
    about = {"player": other.player_id} if other else {}
    body = {"id": random_id(), "type": kind, **about, **fields}
    return client.post(f"/tournaments/{tournament}/commands", body)


async def enter(tournament, *players, **fields):
    """In this order, which gives them their numbers."""
    for player in players:
        await command(player, tournament, "enter", **fields)


async def begin(organiser, players, *stages, **terms):
    """Creates one that is seeded in the players' order, and starts it. Returns its id."""
    tournament = await create(organiser, *stages, **{"seeding": "hand"} | terms)
    await enter(tournament, *players)
    await command(organiser, tournament, "start")
    return tournament


def bulletin(client, tournament, **query):
    return client.get(f"/tournaments/{tournament}", **query)


async def bulletin_when(client, tournament, holds, seconds=60):
    async def look():
        return holds(shown := await bulletin(client, tournament)) and shown

    return await eventually(look, seconds)


async def listed(client, path="/tournaments", **query):
    cards = (await client.get(path, limit=100, **query))["tournaments"]
    return {card["tournament_id"]: card for card in cards}


def heard(messages):
    """The bulletin that a socket's messages add up to."""
    whole, matches = {"revision": 0}, {}
    for message in (each for each in messages if each["type"] == "bulletin"):
        assert message["since"] <= whole["revision"] <= message["revision"]
        matches = matches if message["since"] else {}
        matches |= {match["id"]: match for match in message.get("matches", ())}
        whole |= message
    del whole["type"]
    return whole | {"matches": list(matches.values()), "since": 0, "time": 0}


def status_is(*statuses):
    return lambda shown: shown["status"] in statuses


def has_standings(shown):
    return shown["standings"] is not None


def open_matches(shown):
    return [match for match in shown["matches"] if match["status"] == "open"]


def players_of(shown, match):
    return [shown["entrants"][entrant]["player"] for entrant in match["players"]]


def places(shown):
    """By player."""
    return {shown["entrants"][entrant]["player"]: place for entrant, place in shown["standings"]}


async def play(game, winner, *losers):
    """A game of Tetris that a tournament has opened: all get ready, and the losers give up."""
    for player in (winner, *losers):
        await player.command(game, "ready")

    async def begun():
        return (view := (await winner.get(f"/games/{game}"))["view"])[
            "status"
        ] != "waiting" and view

    seated = [seat["player"] for seat in (await eventually(begun))["seats"]]
    await win(game, seated.index(winner.player_id), winner, *losers)


async def play_out(tournament, players, until=has_standings):
    """Each game goes to whoever comes first among `players`. Returns the last bulletin."""
    played = set()

    def unplayed(shown):
        return [match for match in open_matches(shown) if match["game"] not in played]

    while True:
        shown = await bulletin_when(players[0], tournament, lambda it: until(it) or unplayed(it))
        if until(shown):
            return shown
        games = {
            match["game"]: [it for it in players if it.player_id in players_of(shown, match)]
            for match in unplayed(shown)
        }
        played.update(games)
        await asyncio.gather(*(play(game, *seated) for game, seated in games.items()))
