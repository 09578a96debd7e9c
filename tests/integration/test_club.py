"""An arbitrated table on a real server: its aids and its scorebook."""

import pytest

from ludolog.contracts.refusal import Refusal
from tests.integration.test_duplicate import thinking
from tests.integration.test_duplicate_aids import solve
from tests.support.players import refusal_code


async def test_an_arbiter_decides_on_aids_and_all_see_who_has_had_one(server, guest):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.open_game("duplicate", table=True, host_plays=False, arbitration={})
    game = opened["game_id"]
    await bob.command(game, "join", invitation=opened["view"]["invitation"])
    await ada.command(game, "next")
    view = await thinking(bob, game)
    with pytest.raises(Refusal) as refused:
        await solve(bob, view)
    assert refused.value.detail == {"reason": "aids_forbidden"}
    await ada.command(game, "allow_aids", allowed=True)
    assert await refusal_code(solve(bob, view, "?keep_ranking=true")) == "wrong_state"
    assert (await solve(bob, view))["moves"]
    [standing] = (await ada.command(game, "close"))["view"]["standings"]
    assert standing["aided"]
    await ada.command(game, "quit")


async def test_the_scorebook_and_the_moves_of_a_score_serve_a_corrector(server, guest, http):
    ada = await guest(server)
    options = {"table": True, "host_plays": False, "typed": True, "arbitration": {}}
    game = (await ada.open_game("duplicate", **options))["game_id"]
    await ada.command(game, "seat", tables=[1, 2])
    await ada.command(game, "next", rack="EJORUXZ")
    view = await thinking(ada, game)
    await ada.command(game, "close")
    await ada.command(game, "place", move=1, word="jouer")
    problem = {"board": view["board"], "rack": view["rack"], "score": 40}
    moves = (await ada.post("/duplicate/solve", problem))["moves"]
    assert {"word": "JOUER", "coord": "H4", "score": 40} in moves
    assert {move["score"] for move in moves} == {40}
    await ada.command(game, "record", move=1, tables=[2], word="jouer", claimed=38)

    url = f"{server.url}/api/v1/duplicate/tables/{game}/scorebook"
    async with http.get(url) as answer:
        assert answer.status == 403, "the id alone shows nothing"
    async with http.get(url, params={"invitation": view["invitation"], "table": 2}) as answer:
        [standing] = (await answer.json())["details"]["standings"]
    assert [(it["points"], it["warning"]) for it in standing["marks"]] == [(40, "wrong_score")]
    await ada.command(game, "finish", missing=1)
