"""How much a crowd at a duplicate table is sent."""

import asyncio
import json

from ludolog.contracts.packing import pack
from tests.support.patches import Follower
from tests.support.table import Table
from tests.support.waiting import eventually

PEOPLE = 40


async def test_a_move_costs_a_player_less_than_one_view_and_shows_the_same(server, http, stack):
    table = await Table(http, server, lean=True).open(PEOPLE)
    await table.hurry_to(8)
    followers = [Follower() for _ in table.players]
    for who, follower in zip(table.players, followers, strict=True):
        stack.callback(asyncio.create_task(table.follow(who, follower.hear)).cancel)
    await eventually(lambda: all(each.view for each in followers))
    table.received.clear()

    await table.play_move()
    await eventually(lambda: all(len(each.view["turns"]) == 9 for each in followers))
    each_got = table.received.total() / PEOPLE
    views = [await table.view(who) for who in table.players]
    assert [each.view for each in followers] == views
    # Asking for whole views, it would get five: three by its socket, and two as answers.
    assert each_got < len(pack(views[0]))


async def test_an_answer_holds_the_keys_that_were_asked_for_also_when_repeated(server, http):
    table = await Table(http, server, lean=True).open(2)
    await table.open_move()
    ada, fields = table.players[0], {"id": "once", **table.any_word()}
    lean, again, whole = [
        json.loads(await table.command(ada, "prepare", it, **fields)) for it in (True, True, False)
    ]
    assert whole["view"] == await table.view(ada)
    assert lean == again == {**whole, "view": {"you": whole["view"]["you"]}}
    assert lean["view"]["you"]["prepared"]["word"] == fields["word"]
