"""Short club games, for the meetings and seasons that add them up."""

from ludolog.client.answers import json_of
from tests.support.club import Club


async def club_game(arbiter, scores, end="finish", phones=None, categories=None):
    """Of one move, whose top is 40. `phones` has the accounts that take over tables."""
    club = await Club.open(arbiter, *scores)
    if categories:
        await club.write(players=[{"table": n, "category": it} for n, it in categories.items()])
    await club.play(*(score for score in scores.values() if score is not None))
    for table, phone in (phones or {}).items():
        await club.act("join", phone)
        await club.act("renumber", table=501, to=table)
    if end == "finish":
        await club.act("finish", missing=list(scores.values()).count(None))
    elif end:
        await club.act(end)
    return club


async def delete(client, path):
    return await client._request("DELETE", path, json_of, {})
