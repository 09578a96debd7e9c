"""A table's names and short code on a real server."""

import asyncio
import contextlib
import csv
import io

import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.club import Club
from tests.support.community import act, reason_for
from tests.support.players import exported, records_in
from tests.support.waiting import eventually


async def test_a_name_follows_its_seat_and_never_passes_to_another(server, guest):
    club = await Club.open(await guest(server), "Anne", "  Be\u0301a \n Roy", "Carl")
    await club.play(10, 20, 30)
    anne, _, carl = [each["seat"] for each in (await club.read())["players"]]
    await club.act("renumber", table=1, to=7)
    await club.act("unseat", table=3)
    await club.act("seat", tables=[1, 3])
    assert await club.names() == {1: "", 2: "Béa Roy", 3: "", 7: "Anne"}
    assert await reason_for(club.write(players=[{"seat": carl, "name": "Carl"}])) == "seat_gone"
    another = {"seat": anne, "name": "Dora", "new": True}
    assert await reason_for(club.write(players=[another])) == "table_taken"
    await club.write(players=[another | {"name": "Anne"}])

    await club.act("join", phone := await guest(server))
    await club.act("renumber", table=501, to=2)
    best, second, *_ = (await club.read(what="results"))["standings"]
    assert (best["name"], best["total"], best["player_id"]) == ("Béa Roy", 20, phone.player_id)
    assert (second["name"], second["total"]) == ("Anne", 10)
    await club.act("quit")


async def test_who_may_read_and_write(server, guest, moderator, http):
    ada, cor, eve, mod = *[await guest(server) for _ in range(3)], await moderator(server)
    club = await Club.open(ada, *"ABCDEFGH")
    url = f"{server.url}/api/v1{club.path}"
    for route in ("roster", "results", "roster?known=guess"):
        async with http.get(f"{url}/{route}") as answer:
            assert answer.status == 403, "the id alone shows nothing"
    async with http.get(f"{url}/roster", params={"invitation": club.invitation}) as answer:
        tag = (await answer.json())["tag"]
    async with http.get(f"{url}/roster", params={"known": tag}) as answer:
        assert answer.status == 204
    for changes in ({"title": "Hers"}, {"erase": "all"}):
        assert await reason_for(club.write(eve, **changes)) == "not_a_corrector"

    await club.act("appoint", player=cor.player_id)
    await club.act("quit")
    await asyncio.gather(
        *(club.write(ada, players=[{"table": n, "club": "Lyon"}]) for n in range(1, 9)),
        *(club.write(cor, players=[{"table": n, "category": "V"}]) for n in range(1, 9)),
    )
    roster = await ada.get(f"{club.path}/roster?known={tag}")
    held = [(it["name"], it["club"], it["category"]) for it in roster["players"]]
    assert held == [(name, "Lyon", "V") for name in "ABCDEFGH"]

    await club.write(title="Rude")
    replacements = [{"table": 1, "name": "Z"}, {"table": 1, "club": ""}]
    for changes in ({"erase": "all"}, {"title": "His"}, *({"players": [x]} for x in replacements)):
        assert await reason_for(club.write(cor, **changes)) == "not_the_arbiter"
    repeated = await club.write(cor, players=[{"table": 1, "name": "A", "new": True}])
    assert (repeated["title"], repeated["players"]) == ("Rude", roster["players"])

    await act(mod, "mute", ada, minutes=5)
    assert await reason_for(club.write(title="Ruder")) == "muted"
    await club.write(erase=[roster["players"][0]["seat"]])
    assert "".join((await club.names()).values()) == "BCDEFGH"
    assert await reason_for(club.write(mod, title="Mine")) == "not_a_corrector"
    erased = await club.write(mod, title="", erase="all")
    assert {erased["title"], *(each["name"] for each in erased["players"])} == {""}
    acts = (await mod.get("/moderation/acts"))["acts"]
    assert [it["type"] for it in acts if it["game_id"] == club.game] == ["erase_names"]


async def test_a_code_leads_to_its_table_until_the_game_ends(server, guest):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.open_game("duplicate", table=True)
    game, invitation = opened["game_id"], opened["view"]["invitation"]
    rosters = await asyncio.gather(*(ada.get(f"/duplicate/tables/{game}/roster") for _ in "abcd"))
    [code] = {each["code"] for each in rosters}
    typed = f"{code[:3]}- {code[3:]}".translate(str.maketrans("2568UQ", "ZSGBVO")).lower()
    assert await bob.get(f"/duplicate/codes/{typed}") == {"game_id": game, "invitation": invitation}
    assert await reason_for(bob.get(f"/duplicate/codes/{code[:5]}")) == "no_table_code"
    await ada.command(game, "quit")
    assert await reason_for(bob.get(f"/duplicate/codes/{code}")) == "no_table_code"
    assert (await ada.get(f"/duplicate/tables/{game}/roster"))["code"] is None


@pytest.mark.parametrize(("language", "delimiter", "point"), [("en", ",", "."), ("fr", ";", ",")])
async def test_results_by_category_as_a_spreadsheet(
    server, guest, http, language, delimiter, point
):
    club = await Club.open(await guest(server), "=1+1", 'Zoé "Z"; Roy', "007", "", "Eve")
    categories = enumerate(["V", "5-6", "v", "V", ""], 1)
    await club.write(players=[{"table": n, "category": it} for n, it in categories])
    await club.play(25, 40, 25, 9, 30)
    asked = {"invitation": club.invitation, "format": "csv", "language": language}
    async with http.get(f"{server.url}/api/v1{club.path}/results", params=asked) as answer:
        data = await answer.read()
    assert data.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    assert {len(row) for row in rows} == {len(header)}
    assert [[*row[:5], *row[6:9]] for row in rows] == [
        ["1", 'Zoé "Z"; Roy', "'5-6", "1", "2", "40", "0", f"100{point}00"],
        ["2", "Eve", "", "", "5", "30", "-10", f"75{point}00"],
        ["3", "'=1+1", "V", "1", "1", "25", "-15", f"62{point}50"],
        ["3", "'007", "v", "1", "3", "25", "-15", f"62{point}50"],
        ["5", "Table 4", "V", "3", "4", "9", "-31", f"22{point}50"],
    ]
    await club.act("finish")
    assert (await club.read(what="results"))["status"] == "final"


async def test_no_name_reaches_the_export(server, guest):
    club = await Club.open(await guest(server), "Wilhelmina")
    await club.write(title="Soirée", players=[{"table": 1, "club": "Ouagadougou"}])
    await club.play(40)
    await club.act("finish")

    async def is_exported():
        with contextlib.suppress(Refusal):
            return records_in(data := await exported(club.arbiter, game=club.game)) and data

    export = await eventually(is_exported)
    whole = repr((export, records_in(export)))
    assert "seated" in whole
    assert [it for it in ("Wilhelmina", "Soir", "Ouagadougou") if it in whole] == []
