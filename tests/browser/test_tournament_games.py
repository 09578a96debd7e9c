"""The games' own pages, for a match or an attempt that a tournament has opened."""

import re

import pytest
from playwright.async_api import expect

from ludolog.gateway.cookies import COOKIE
from tests.browser.accessibility import serious_faults
from tests.browser.connect_four import drop, in_turn
from tests.browser.defense_post import Post
from tests.browser.dice_table import stake_all
from tests.browser.rooms import answer
from tests.browser.visitor import PHONE, eventually
from tests.support.attempts import attempt
from tests.support.scaffolded import KIND, scaffolded
from tests.support.server import serving
from tests.support.tournaments import begin, bulletin_when, command, open_matches


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    yield from serving(folder, **scaffolded(folder))


@pytest.fixture
def arrive(visit, server):
    async def at_game(player, game, tournament=None, **options):
        visitor = await visit("help", **options)
        cookie = {"name": COOKIE, "value": player.token, "url": server.url}
        await visitor.page.context.add_cookies([cookie])
        await visitor.page.goto("about:blank")
        await visitor.go(f"game/{game}?tournament={tournament}" if tournament else f"game/{game}")
        return visitor

    return at_game


async def first_game(player, tournament):
    return open_matches(await bulletin_when(player, tournament, open_matches))[0]["game"]


async def leads_back(visitor, tournament, from_stage=True):
    address = f"#/tournament/{tournament}"
    await expect(visitor.link("Back to the tournament")).to_have_attribute("href", address)
    if from_stage:
        await expect(visitor.page.locator(".stage-bar > a")).to_have_attribute("href", address)
    for name in ("rematch", "Play again", "New game", "Retry"):
        await expect(visitor.button(name)).to_have_count(0)


async def begin_attempt(server, guest, kind, discipline):
    ada, bob = await guest(server), await guest(server)
    contest = {"format": "contest", "discipline": discipline}
    tournament = await begin(ada, [ada, bob], contest, game=kind)
    return ada, await attempt(ada, tournament), tournament


@pytest.mark.parametrize("kind", ["tetris", KIND])
async def test_a_seat_outlasts_leaving_the_page_and_the_result_leads_back(
    server, guest, arrive, kind
):
    players = ada, bob = await guest(server), await guest(server)
    tournament = await begin(ada, players, game=kind)
    game = await first_game(ada, tournament)
    home, away = await arrive(ada, game, tournament), await arrive(bob, game, device=PHONE)
    await expect(home.button("I’m ready")).to_be_focused()
    await expect(home.page.get_by_role("timer")).to_contain_text("Time left to get ready 2")
    await expect(home.page.locator(".room button")).to_have_text(["I’m ready", "Give up"])
    await expect(home.page.locator(".room").get_by_text("Host")).to_have_count(0)
    await leads_back(away, tournament, from_stage=False)
    assert await serious_faults(away.page) == []

    await home.press("Enter")
    await expect(away.page.locator(".readiness.ready")).to_have_count(1)
    await home.go("help")
    await expect(away.page.locator(".readiness.ready")).to_have_count(0)
    await expect(away.page.locator(".seats li")).to_have_count(2)
    await home.page.go_back()
    for visitor in (home, away):
        await visitor.button("I’m ready").click()

    if kind == KIND:
        await drop(await in_turn(home, away), [1, 2, 1, 2, 1, 2, 1])
    else:
        await home.wait_until_running()
        await bob.command(game, "leave")
        await home.sees("Victory!")
    for visitor in (home, away):
        await leads_back(visitor, tournament)


async def test_a_player_who_was_ready_is_so_again_after_a_lost_connection(server, guest, arrive):
    players = ada, bob = await guest(server), await guest(server)
    game = await first_game(ada, await begin(ada, players))
    visitor, sockets, online = await arrive(ada, game), [], True
    visitor.expect_outage()

    async def connect(socket):
        if online:
            sockets.extend([socket.connect_to_server(), socket])
        else:
            await socket.close()

    async def is_ready():
        return (await bob.get(f"/games/{game}"))["view"]["seats"][0]["ready"]

    await visitor.page.route_web_socket("**/api/v1/ws*", connect)
    await visitor.page.reload()
    await visitor.button("I’m ready").click()
    await visitor.sees("Waiting for your opponent")
    online = False
    for socket in sockets:
        await socket.close()
    await visitor.sees("Reconnecting")
    await eventually(is_ready, lambda ready: not ready)
    online = True
    await eventually(is_ready)


async def test_each_way_in_which_a_match_is_not_played_has_its_words(server, guest, arrive):
    players = ada, bob = await guest(server), await guest(server)
    unattended = await begin(ada, players, grace_seconds=5, game=KIND)
    tournament = await begin(ada, players)
    game = await first_game(ada, tournament)
    home, away = await arrive(ada, game), await arrive(bob, game)
    onlooker = await arrive(await guest(server), game)
    await onlooker.sees("The seats are reserved.")
    await expect(onlooker.page.locator(".room button")).to_have_count(0)
    await away.button("Give up").click()
    await answer(away, "Give the match up")
    await away.sees("You gave this match up")
    await home.sees("You win by walkover")
    await home.sees(f"{bob.name} gave the match up.")
    await onlooker.sees(f"{ada.name} wins by walkover")
    await leads_back(home, tournament, from_stage=False)

    shown = await bulletin_when(ada, unattended, lambda it: it["matches"][0]["games"])
    for visitor, words in ((home, "You missed this match"), (onlooker, "Nobody played this match")):
        await visitor.go(f"game/{shown['matches'][0]['games'][0]}")
        await visitor.sees(words)

    delayed = await begin(ada, players, delay_seconds=600)
    await away.go(f"game/{await first_game(ada, delayed)}")
    await away.sees("Your seat is reserved.")
    await away.button("Give up").click()
    await answer(away, "Give the match up")
    await away.sees(re.compile("You gave this match up|You lose this match by walkover"))
    await away.page.reload()
    await away.sees("You lose this match by walkover")

    # Nobody loses by walkover in a pause, and so nobody is told that they have won.
    cancelled = await begin(ada, players)
    await home.go(f"game/{(waived := await first_game(ada, cancelled))}")
    await home.sees("Your seat is reserved.")
    await command(ada, cancelled, "pause")
    await bob.command(waived, "leave")
    await home.sees("The match was called off")
    await command(ada, cancelled, "resume")
    await bulletin_when(ada, cancelled, lambda it: it["matches"][0]["games"])
    await home.go(f"game/{await first_game(ada, cancelled)}")
    await home.sees("Your seat is reserved.")
    await command(ada, cancelled, "cancel")
    await home.sees("The match was called off")


async def test_a_tetris_attempt_waits_and_is_neither_paused_nor_restarted(server, guest, arrive):
    ada, game, tournament = await begin_attempt(server, guest, "tetris", "marathon")
    # As from “Your games” on another device, whose link names no tournament.
    visitor = await arrive(ada, game)
    await leads_back(visitor, tournament, from_stage=False)
    await expect(visitor.button("Start")).to_be_focused()
    await visitor.page.reload()
    assert (await visitor.view())["status"] == "waiting"
    await visitor.button("Start").click()
    await visitor.wait_until_running()
    await visitor.press("KeyP", "KeyR", "Space")
    await visitor.board_when(lambda board: board["placed"])
    assert (await visitor.view())["clock"]["stopped"] != "paused"
    await ada.command(game, "leave")
    await leads_back(visitor, tournament)
    assert visitor.game_id == game


async def test_a_hold_attempt_is_played_with_no_profile(server, guest, arrive):
    ada, game, tournament = await begin_attempt(server, guest, "towerdefense", "hold")
    post = Post(visitor := await arrive(ada, game, tournament))
    await visitor.page.reload()
    await post.frame_when(lambda frame: frame["tick"] > 0)
    await visitor.press("KeyP")
    await visitor.sees("Finish this attempt before the contest closes")
    await visitor.button("Give up").click()
    await answer(visitor, "Give up")
    await leads_back(visitor, tournament)
    await visitor.page.reload()
    await leads_back(visitor, tournament)


async def test_attempts_at_dice_and_duplicate_lead_back(server, guest, arrive):
    ada, game, tournament = await begin_attempt(server, guest, "dice", "classic")
    visitor = await arrive(ada, game, tournament)
    assert await stake_all(visitor, 12) == 1000
    await visitor.sees("You won!")
    await leads_back(visitor, tournament, from_stage=False)

    ada, game, tournament = await begin_attempt(server, guest, "duplicate", "normal")
    visitor = await arrive(ada, game, tournament)
    await visitor.button("Give up").click()
    await visitor.sees("This attempt is used up")
    await answer(visitor, "Give up")
    await leads_back(visitor, tournament)
