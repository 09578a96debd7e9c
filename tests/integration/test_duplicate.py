"""Duplicate through a real server, with its solver."""

import asyncio
import gzip
import json

import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.duplicate import SHELF, top_of
from tests.support.players import exported
from tests.support.server import ludolog
from tests.support.waiting import eventually

EMPTY = ["." * 15] * 15


async def thinking(client, game):
    async def look():
        view = (await client.get(f"/games/{game}"))["view"]
        return view["status"] == "thinking" and view

    return await eventually(look)


async def play_out(client, game):
    view = await thinking(client, game)
    while True:
        view = (await client.command(game, "validate", **top_of(view), move=view["move"]))["view"]
        if view["status"] == "finished":
            return view
        view = (await client.command(game, "next"))["view"]


async def test_a_game_resumes_after_its_services_are_killed_and_verifies(
    start_server, guest, tmp_path
):
    server = start_server()
    words = tmp_path / "club.txt"
    words.write_bytes(b"\r\n".join(w for w in SHELF.named("fr").text.split() if len(w) < 6))
    added = ludolog("duplicate", "lexicon", "add", "club", words, "--data-dir", server.data_dir)
    assert added.returncode == 0, added.stderr
    ada = await guest(server)
    game = (await ada.open_game("duplicate", seconds=300))["game_id"]
    top = top_of(await thinking(ada, game))
    before = (await ada.command(game, "prepare", **top))["view"]
    for name in ("duplicate", "solver"):
        server.kill(name)
    other = (await ada.open_game("duplicate", lexicon="club"))["game_id"]
    assert await thinking(ada, game) == before
    saved = (await ada.get("/duplicate/history"))["saved"]
    assert {each["game_id"] for each in saved} == {game, other}

    assert (await play_out(ada, game))["standings"][0]["percent"] == 10_000
    board = await eventually(lambda: _entries(ada, "duplicate-normal"))
    assert (board[0]["game_id"], board[0]["score"]) == (game, 10_000)
    await thinking(ada, other)
    await ada.command(other, "quit")
    with pytest.raises(Refusal, match="not for downloading"):
        await ada.get("/duplicate/lexicons/club/words")

    export = tmp_path / "games.ludolog"
    export.write_bytes(await exported(ada))
    lacking = ludolog("verify", export, "--json", "--data-dir", tmp_path)
    assert lacking.returncode == 2
    assert "lexicon club" in json.loads(lacking.stdout)["problems"][0]["message"]
    given = ludolog("verify", export, "--json", "--data-dir", tmp_path, "--lexicon", words)
    assert (given.returncode, json.loads(given.stdout)["games"]) == (0, 2)
    assert top["word"] in ludolog("replay", export, "--game", game).stdout


async def test_a_first_start_serves_while_the_solver_compiles_and_says_so(
    start_server, guest, http, tmp_path
):
    server = start_server(NUMBA_CACHE_DIR=tmp_path)
    ada = await guest(server)
    assert (await ada.get("/duplicate/lexicons"))["compiling"]
    assert "compiling the word solver" in server.log
    assert (await ada.get("/duplicate/lexicons/fr/check", word="oui"))["valid"]
    assert (await ada.open_game("duplicate"))["view"]["status"] == "dealing"
    async with http.get(f"{server.url}/api/v1/duplicate/lexicons/fr/games/1") as refused:
        assert (await refused.json())["error"]["detail"] == {"reason": "compiling"}


async def _entries(client, board):
    return (await client.get(f"/leaderboards/{board}"))["entries"]


async def test_a_table_answers_all_at_once_and_tells_nobody_a_move_early(server, guest, dial):
    host, spectator, *players = await asyncio.gather(*(guest(server) for _ in range(22)))
    opened = await host.open_game("duplicate", table=True, host_plays=False)
    game, code = opened["game_id"], opened["view"]["invitation"]
    await asyncio.gather(*(each.command(game, "join", invitation=code) for each in players))
    finder, *others = players
    own, outsider = await dial(finder), await dial(spectator)
    for socket in (own, outsider):
        await socket.send("watch", game=game, invitation=code)
        await socket.next("snapshot")
    await host.command(game, "next")
    top = top_of(await thinking(host, game))

    await finder.command(game, "prepare", **top)
    await own.next("snapshot", lambda message: message["view"]["you"]["prepared"])
    answers = await asyncio.gather(*(each.command(game, "validate") for each in others))
    assert len({answer["version"] for answer in answers}) == len(others)
    for _ in others:
        await outsider.event("answered")
    with pytest.raises(Refusal) as running:
        await spectator.get(f"/games/{game}/log")
    assert running.value.code == "wrong_state"
    said = repr([outsider.heard, answers, await spectator.get("/lobby")])
    assert repr(top["word"]) not in said

    await finder.command(game, "validate")
    view = (await outsider.next("snapshot", lambda message: message["view"]["turns"]))["view"]
    assert repr(top["word"]) in repr(view)
    assert (view["standings"][0]["negative"], view["turns"][0]["finders"]) == (10, 1)


async def test_a_numbered_game_is_the_one_downloaded_and_enters_the_history(server, guest):
    ada = await guest(server)
    turns = (await (await guest(server)).get("/duplicate/lexicons/fr/games/12"))["turns"]
    game = (await ada.open_game("duplicate", number=12))["game_id"]
    view = await play_out(ada, game)
    assert [{**turn, "finders": 1} for turn in turns] == view["turns"]
    (line,) = (await ada.get("/duplicate/history"))["numbered"]
    assert (line["number"], line["first"]["percent"], line["rank"]) == (12, 10_000, 1)


async def test_the_word_tools_and_the_analysis_board(server, guest, http):
    ada, lexicon = await guest(server), "/duplicate/lexicons/fr"
    assert await ada.get(f"{lexicon}/check", word="cœur") == {"word": "COEUR", "valid": True}
    assert not (await ada.get(f"{lexicon}/check", word="zzz"))["valid"]
    assert "JOUEr" in (await ada.get(f"{lexicon}/anagrams", rack="joue?"))["words"]
    assert "KA" in (await ada.get(f"{lexicon}/lists/2"))["words"]
    solved = await ada.post("/duplicate/solve", {"board": EMPTY, "rack": "jouer", "limit": 1})
    assert solved["moves"] == [{"coord": "H4", "word": "JOUER", "score": 40}]

    async def download():
        """As clients do, it asks again while a busy solver is still packing the list."""
        url = f"{server.url}/api/v1{lexicon}/words"
        async with http.get(url, auto_decompress=False) as answer:
            return answer.status != 503 and await answer.read()

    lines = gzip.decompress(await eventually(download)).split()
    assert len(lines) == len(SHELF.named("fr"))
    for path in (f"{lexicon}/games/501", f"{lexicon}/lists/E", "/duplicate/lexicons/ods/lists/2"):
        with pytest.raises(Refusal) as refused:
            await ada.get(path)
        assert refused.value.code in ("invalid", "not_found")


async def test_a_sheet_is_read_and_replayed(server, guest, http):
    url, ada = f"{server.url}/api/v1/duplicate/sheets", await guest(server)
    async with http.post(url, data="1;JOUERAA;JOUER;H5;24\n2;AA+ÉCRIT;A;Z9;3\n") as refused:
        error = (await refused.json())["error"]
    assert (error["code"], error["detail"]["line"]) == ("bad_file", "2")
    async with http.post(url, data=b"x" * 70_000) as refused:
        assert refused.status == 413
    async with http.post(url, data="1;JOUERAA;JOUER;H5;24\n") as answer:
        sheet = await answer.json()
    game = (await ada.open_game("duplicate", sheet=sheet["cues"]))["game_id"]
    (turn,) = (await play_out(ada, game))["turns"]
    assert (turn["placed"]["score"], turn["top"]) == (24, sheet["moves"][0]["top"])
