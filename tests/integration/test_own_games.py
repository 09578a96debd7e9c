"""Each player's list of unfinished games."""

from tests.support.defense_tab import Tab
from tests.support.players import refusal_code
from tests.support.waiting import eventually


async def own(player):
    return {game["game_id"]: game for game in (await player.get("/me/games"))["games"]}


async def test_every_kind_is_listed_until_it_ends_and_only_for_its_player(server, guest):
    ada, bob = await guest(server), await guest(server)
    tab = await Tab(ada).register()
    await tab.fire("t14 t16")
    endings = {
        await tab.start("t24"): "give_up",
        (await ada.open_game("dice"))["game_id"]: "quit",
        (await ada.open_game("tetris"))["game_id"]: "leave",
        (await ada.open_game("tetris", mode="ultra"))["game_id"]: "leave",
        (await ada.open_game("duplicate"))["game_id"]: "quit",
    }
    listed = await own(ada)
    assert set(listed) == set(endings)
    assert {each["name"] for game in listed.values() for each in game["players"]} == {ada.name}
    assert await own(bob) == {}
    for game, ending in endings.items():
        await ada.command(game, ending)
    assert await own(ada) == {}


async def test_a_clock_runs_only_while_staying_away_costs_something(server, guest):
    ada = await guest(server)
    dice = (await ada.open_game("dice"))["game_id"]
    run = (await ada.open_game("tetris", mode="marathon"))["game_id"]
    assert {game: it["clock_runs"] for game, it in (await own(ada)).items()} == {
        dice: False,
        run: True,
    }
    await ada.command(run, "pause")
    assert not (await own(ada))[run]["clock_runs"]


async def test_a_host_who_does_not_play_finds_the_table_during_and_after(server, guest):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.open_game("duplicate", table=True, host_plays=False, seconds=300)
    table = opened["game_id"]
    await bob.command(table, "join", invitation=opened["view"]["invitation"])
    await ada.command(table, "next")

    async def bobs_clock_runs():
        return (await own(bob))[table]["clock_runs"]

    await eventually(bobs_clock_runs)
    listing = (await own(ada))[table]
    assert (listing["host"], listing["clock_runs"]) == (ada.player_id, False)
    await ada.command(table, "quit")
    assert await own(ada) == {}
    history = (await ada.get(f"/players/{ada.player_id}"))["games"]
    assert [game["game_id"] for game in history] == [table]


async def test_one_who_has_left_a_room_that_they_opened_is_done_with_it(server, guest):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.open_game("tetris")
    await bob.command(opened["game_id"], "join", invitation=opened["view"]["invitation"])
    await ada.command(opened["game_id"], "leave")
    assert (list(await own(ada)), list(await own(bob))) == ([], [opened["game_id"]])


async def test_the_list_needs_a_token(server, guest):
    ada = await guest(server)
    await ada.post("/auth/logout")
    assert await refusal_code(ada.get("/me/games")) == "signed_out"


async def test_a_match_that_goes_on_without_a_player_is_theirs_no_more(server, guest):
    ada, bob, cy = [await guest(server) for _ in range(3)]
    game = (await ada.open_game("tetris", capacity=3, public=True))["game_id"]
    for other in (bob, cy):
        await other.command(game, "join")
    await ada.command(game, "start")
    await ada.command(game, "leave")
    assert (list(await own(ada)), list(await own(bob))) == ([], [game])
    await bob.command(game, "leave")
