"""The limits of a table's roster, its short code and a member list."""

import asyncio
import itertools
import time

import pytest

from ludolog.duplicate.roster.spelling import SIGNS


async def open_table(caller):
    options = {"table": True, "host_plays": False, "arbitration": {}}
    _, opened = await caller.ask("POST", "/games", json={"game": "duplicate", "options": options})
    return opened["game_id"]


@pytest.mark.limit("New short codes tried")
async def test_guessing_is_slow_and_keeps_nobody_from_the_right_code(new_caller):
    hall, game = (arbiter := await new_caller()), await open_table(arbiter)
    code = (await arbiter.ask("GET", f"/duplicate/tables/{game}/roster"))[1]["code"]
    wrong = ("".join(it) for it in itertools.product(SIGNS, repeat=6))

    async def status(caller, typed):
        return (await caller.ask("GET", f"/duplicate/codes/{typed}"))[0]

    began, guesses = time.monotonic(), 0
    while await status(hall, next(wrong)) == 404:
        guesses += 1
    assert 200 <= guesses <= 201 + (time.monotonic() - began) / 30
    assert await status(hall, code) == 200

    elsewhere = await new_caller()
    assert set(await asyncio.gather(*(status(elsewhere, code) for _ in range(250)))) == {200}
    await arbiter.ask("POST", f"/games/{game}/commands", json={"id": "1", "type": "quit"})


@pytest.mark.limit("Texts of a roster")
async def test_texts(caller):
    game = await open_table(caller)
    commands, roster = f"/games/{game}/commands", f"/duplicate/tables/{game}/roster"
    tables = list(range(1, 251))
    await caller.ask("POST", commands, json={"id": "1", "type": "seat", "tables": tables})
    longest = dict.fromkeys(("name", "category", "club"), "\U0001f600" * 64)
    full = {"title": "é" * 80, "players": [{"table": it, **longest} for it in tables]}
    status, answer = await caller.ask("POST", roster, json=full)
    assert (status, answer["players"][-1]["club"]) == (200, longest["club"])
    for changes in [
        {"title": "é" * 81},
        *({"players": [{"table": 1, it: "é" * 65}]} for it in longest),
    ]:
        status, answer = await caller.ask("POST", roster, json=changes)
        assert (status, answer["error"]["detail"]["reason"]) == (400, "bad_field")
    await caller.ask("POST", commands, json={"id": "2", "type": "quit"})
