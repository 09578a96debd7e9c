"""Eliot's saved games and added word lists, on a real server."""

import asyncio
import gzip
import os

import pytest

from ludolog.duplicate.contracts.uploads import LARGEST_UPLOAD
from ludolog.duplicate.eliot.players import players_of
from ludolog.duplicate.eliot.reading import read_saved_game
from tests.integration.test_duplicate import thinking
from tests.support.duplicate import SHELF
from tests.support.players import bearer


def poster(http, server, client):
    async def post(path, data, **query):
        url = f"{server.url}/api/v1/duplicate/{path}"
        async with http.post(url, data=data, params=query, headers=bearer(client.token)) as answer:
            said = await answer.json()
        return said["error"]["detail"]["reason"] if "error" in said else said

    return post


async def test_a_full_table_is_saved_for_eliot_and_read_again(server, guest, http):
    ada, bob = await guest(server), await guest(server)
    options = {"table": True, "host_plays": False, "typed": True, "arbitration": {}}
    opened = await ada.open_game("duplicate", **options)
    game, invitation = opened["game_id"], opened["view"]["invitation"]
    await bob.command(game, "join", invitation=invitation)
    await ada.command(game, "seat", tables=list(range(1, 250)))
    await ada.post(f"/duplicate/tables/{game}/roster", {"players": [{"table": 1, "name": "A<&>"}]})
    await ada.command(game, "next", rack="EJORUXZ")
    await thinking(ada, game)
    await ada.command(game, "close")
    await ada.command(game, "place", move=1, word="jouer")
    await ada.command(game, "record", move=1, tables=[1], word="jouer", penalty="conduct")
    await ada.command(game, "next", rack="XZKWAEI")
    await thinking(ada, game)

    url = f"{server.url}/api/v1/duplicate/tables/{game}/eliot"
    async with http.get(url) as answer:
        assert answer.status == 403, "the id alone shows nothing"
    async with http.get(url, params={"invitation": invitation}) as answer:
        saved = await answer.read()
    await ada.command(game, "quit")
    assert b"KW" not in saved, "the open rack is left out"
    players = [(it.table, it.name, it.total) for it in players_of(read_saved_game(saved))]
    assert players[:2] + players[-1:] == [(1, "A<&>", 35), (2, "Table 2", 0), (501, bob.name, 0)]

    post = poster(http, server, bob)
    # Larger than a message of NATS, as a whole game of so many players is.
    sheet = await post("sheets", saved.replace(b"<Turn>", b"<Turn>" + b" " * 700_000))
    assert sheet["cues"] == [{"rack": "EJORUXZ", "coord": "H4", "word": "JOUER"}]
    assert await post("sheets", saved + os.urandom(1_100_000)) == "large_eliot"
    assert await post("sheets", os.urandom(550_000).hex()) == "large_sheet"


@pytest.mark.limit("Word list sent from a browser")
async def test_a_moderator_adds_a_whole_word_list_once(server, guest, moderator, http):
    ada, mod = await guest(server), await moderator(server)
    post, french = poster(http, server, mod), SHELF.named("fr")
    assert await poster(http, server, ada)("lexicons/mine", b"OR") == "moderators_only"
    assert await post("lexicons/fr", b"OR") == "shipped_lexicon"
    assert await post("lexicons/mine", b"%PDF-1.7") == "foreign_word_list"
    assert await post("lexicons/mine", b" " * (LARGEST_UPLOAD + 1)) == "body_too_large"

    async def acts():
        record = (await mod.get("/moderation/acts"))["acts"]
        return [(it["type"], it["detail"]) for it in record if it["by"] == mod.player_id]

    try:
        first, second = await asyncio.gather(*(post("lexicons/mine", "or\ny") for _ in range(2)))
        assert first == second
        dropped = {"cause": "too short", "count": 1, "examples": [{"line": 2, "text": "y"}]}
        assert (first["lexicon"]["words"], first["dropped"]) == (1, [dropped])
        old = first["lexicon"]["hash"]
        assert await acts() == [("add_words", f"mine, {old[:12]}")]

        assert await post("lexicons/mine", gzip.compress(b"ZOO")) == "lexicon_exists"
        added = await post("lexicons/mine", french.text, replaces=old)
        assert (added["lexicon"]["hash"], len(await acts())) == (french.id.hash, 2)
        assert added["lexicon"] in (await ada.get("/duplicate/lexicons"))["lexicons"]
        opened = await ada.open_game("duplicate", lexicon="mine", table=True)
        assert opened["view"]["lexicon"]["hash"] == french.id.hash
        await ada.command(opened["game_id"], "quit")
        async with http.get(f"{server.url}/api/v1/duplicate/lexicons/mine/words") as answer:
            assert answer.status == 403
    finally:
        (server.data_dir / "lexicons" / "mine.json").unlink(missing_ok=True)
