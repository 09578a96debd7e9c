"""A game from `ludolog new-game`, installed beside Ludolog's wheel with no edit to either."""

import asyncio
import json
import re
import subprocess

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.connect_four import column, drop, game_id, in_turn, invite, launcher, sees_discs
from tests.browser.installing import install, run
from tests.browser.proof import says_all_is_signed
from tests.browser.proxy import proxy
from tests.browser.rooms import answer
from tests.browser.visitor import PHONE, fresh_name
from tests.support.server import LUDOLOG, Server, serving

SPARE_WIDTH = """Math.min(...[...document.querySelectorAll('html, .turn-table')]
    .map(box => box.clientWidth - box.scrollWidth))"""


@pytest.fixture(scope="module")
def home(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    install(home := folder / "installed", wheel)
    run(home / "bin/ludolog", "new-game", "connect4", folder / "game")
    install(home, folder / "game")
    return home


@pytest.fixture(scope="module")
def server(home):
    yield from serving(home.parent, program=home / "bin/ludolog")


def rewrite(module, text):
    # An installer may link its files to its cache, which must not be written through.
    module.unlink(missing_ok=True)
    if text:
        module.write_text(text)


async def queue_for_ranked(player):
    await player.go("")
    await launcher(player).get_by_role("link", name="Ranked match").click()
    await player.link("Add a password").click()
    await player.page.get_by_label("Password").fill("a long password")
    await player.press("Enter")


async def test_it_is_played_through_a_crash_replayed_ranked_and_verified(visit, server, home):
    players = await visit(), await visit(device=PHONE)
    for player in players:
        player.expect_failures("503")
    games = players[0].page.get_by_role("heading", name=re.compile("^(Tetris|Tower|Dice|Dup|Conn)"))
    await expect(games).to_contain_text(["Tetris", "Tower", "Dice", "Duplicate", "Connect Four"])
    await invite(*players)
    ada, bob = await in_turn(*players)
    first = await game_id(ada)
    await drop([ada, bob], [1, 1, 2, 2])
    killed = server.kill("connect4")
    await drop([ada, bob], [3, 3, 4])
    assert killed not in server.pids("connect4")
    await ada.sees("Victory!")
    await bob.sees(f"{ada.name} wins")
    await expect(bob.page.locator(".winning")).to_have_count(4)
    await ada.sees("Your result counts for the leaderboard.")
    for player in players:
        await says_all_is_signed(player)

    await bob.link("Watch the replay").click()
    await expect(bob.page.get_by_label("Position")).to_be_visible()
    await bob.press("End")
    await sees_discs(bob, 7)
    await bob.press(",", ",")
    await sees_discs(bob, 5)
    await bob.sees(f"{bob.name} to move")
    await bob.page.go_back()

    await bob.sees(f"{ada.name} wins")
    await ada.button("Rematch").click()
    await bob.button("Join the rematch").click()
    await in_turn(ada, bob)
    assert await game_id(ada) != first
    await bob.button("Resign").click()
    await answer(bob, "Resign")
    await ada.sees("The match ended with a resignation.")
    await ada.sees("This match does not count")

    await asyncio.gather(queue_for_ranked(ada), queue_for_ranked(bob))
    winner, loser = await in_turn(ada, bob)
    await drop([winner, loser], [7, 6, 7, 6, 7, 6, 7])
    await expect(winner.page.locator(".rating")).to_have_text("Rating 1,137 +137")
    await says_all_is_signed(winner)
    await winner.link("Leaderboard").click()
    await expect(winner.page.locator("tr.yours")).to_contain_text("1,137")
    await winner.page.locator("tr.yours").get_by_role("link").first.click()
    await expect(winner.page.locator(".rows li", has_text="Connect Four")).to_have_count(3)

    await ada.go(f"audit/{first}?record=99")
    await sees_discs(ada, 7)
    await ada.sees("No problem found in the records, but no move was checked.")
    await ada.sees("This page cannot play Connect Four again")

    export = home.parent / "games.ludolog"
    run(home / "bin/ludolog", "export", "--url", server.url, "-o", export)
    report = json.loads(run(home / "bin/ludolog", "verify", "--json", export))
    assert (report["games"], report["problems"]) == (3, [])
    without = subprocess.run([LUDOLOG, "verify", export], capture_output=True, text=True)
    assert without.returncode != 0
    assert "connect4" in without.stdout + without.stderr


async def test_slips_cost_no_move(visit):
    *players, stranger = await visit(), await visit(), await visit()
    link = await invite(*players)
    ada, bob = await in_turn(*players)

    stranger.expect_failures("403")
    await stranger.go(f"game/{await game_id(ada)}")
    await stranger.give_name(fresh_name("Stranger"))
    await stranger.sees("This game is private.")
    await stranger.page.goto(link.replace("/r/", "/#/room/"))
    await stranger.sees("Watching")
    await expect(column(stranger, 1)).to_be_disabled()

    async def lose_answer(route):
        await ada.sees("Your move is on its way")
        await route.fetch()
        await route.abort()

    ada.expect_failures("net::ERR_FAILED")
    await ada.page.route("**/commands", lose_answer, times=1)
    async with ada.page.expect_response("**/commands"):
        await column(ada, 4).dblclick()
    await sees_discs(stranger, 1)

    # The second click of a double click comes when it is Ada's turn again.
    await drop([bob, ada], [4, 4, 4])
    await ada.page.mouse.down(click_count=2)
    await ada.page.mouse.up(click_count=2)
    await column(ada, 5).focus()
    await ada.page.keyboard.down("Enter")
    await sees_discs(bob, 5)
    await drop([bob, ada], [1])
    await expect(column(ada, 5)).to_be_focused()
    await ada.page.keyboard.down("Enter")
    await ada.page.keyboard.up("Enter")
    await ada.press("Tab", "Enter")
    await expect(column(bob, 6)).to_have_accessible_name(re.compile("6: (red|yellow)"))
    await sees_discs(bob, 7)

    other_tab = await bob.page.context.new_page()
    await other_tab.goto(bob.page.url)
    await other_tab.get_by_role("button", name="Column 4").click()
    await sees_discs(ada, 8)
    await other_tab.close()
    await bob.button("Continue here").click()
    await drop([ada, bob], [4])
    await bob.page.reload()
    await expect(column(bob, 1)).to_be_enabled()
    await expect(column(bob, 4)).to_be_disabled()
    bob.expect_failures("400")
    await column(bob, 4).evaluate("full => full.onclick()")
    await expect(bob.page.get_by_role("alert")).to_have_text("That column is full.")

    await bob.button("Resign").dblclick()
    await answer(bob, "Resign", "Cancel")
    await bob.link("Back").click()
    await bob.sees("Connect Four: your clock is running.")
    await bob.button("Give up").click()
    await answer(bob, "Give up")
    await stranger.sees(f"{ada.name} wins")


async def test_a_french_phone_under_a_path_prefix_plays_the_bot(visit, server):
    async with proxy(server.url, 0) as url:
        player = await visit(url=url, device=PHONE, locale="fr-FR", color_scheme="dark")
        page, faults = player.page, []

        async def inspect(sign):
            await player.sees(sign)
            faults.extend((sign, fault) for fault in await serious_faults(page))
            assert await page.evaluate(SPARE_WIDTH) >= 0, sign

        await inspect("Quatre en ligne")
        await launcher(player, "Quatre en ligne").get_by_role("button", name="Salon public").tap()
        await page.get_by_label("Votre nom").fill(fresh_name("Joueur"))
        await player.press("Enter")
        await inspect("Il manque 1 joueur.")
        await player.go("lobby")
        await inspect("Match 1 · En attente")
        await player.link("Entrer").tap()
        await player.button("Ajouter un robot").tap()
        await player.button("Lancer").tap()
        await column(player, 4).tap()
        await expect(column(player, 4).locator("[data-disc='0']")).to_be_visible()
        await inspect("À vous de jouer")
        await player.button("Abandonner").tap()
        await answer(player, "Abandonner")
        await inspect("Robot gagne")
        await player.link("Revoir la partie").tap()
        await inspect("Le navigateur ne l’a pas vérifié.")
        for address, sign in (("help", "lâchez un pion"), ("boards", "Quatre en ligne")):
            await player.go(address)
            await inspect(sign)
        await page.close()
    assert faults == []


async def test_a_bot_that_fails_is_reported_and_its_match_can_be_left(visit, home, tmp_path):
    [module] = home.glob("lib/*/site-packages/ludolog_connect4/game.py")
    source = module.read_text()
    rewrite(module, source.replace("for player in (seat, 1 - seat)", "for player in [seat / 0]"))
    faulty = Server(tmp_path, program=home / "bin/ludolog").start()
    try:
        player = await visit(url=faulty.url)
        await launcher(player).get_by_role("button", name="Play a bot").click()
        await player.give_name(fresh_name("Player"))
        await expect(player.button("Resign")).to_be_visible()
        if await column(player, 1).is_enabled():
            await column(player, 1).click()
        await player.sees("The bot has not moved.")
        await player.button("Resign").click()
        await answer(player, "Resign")
        await player.sees("Bot wins")
        await player.page.close()
    finally:
        faulty.stop()
        rewrite(module, source)
    assert "ZeroDivisionError" in faulty.log


async def test_a_broken_page_says_so_in_its_own_place_and_harms_no_other(visit, home):
    [module] = home.glob("lib/*/site-packages/ludolog_connect4/page/index.js")
    source = module.read_text()
    player = await visit()

    async def reload_with(text):
        rewrite(module, text)
        await player.page.reload()

    try:
        await reload_with(None)
        await expect(launcher(player, "connect4")).to_contain_text("has no page to play it in")
        player.expect_failures("404")
        for text, cause in (
            ("import './gone.js'", "index.js"),
            ("\nexport const = 1", "Unexpected token '=' (index.js:2)"),
            ("throw new Error('Not today')", "Not today"),
            (source.replace("export function draw", "function draw"), "draw: "),
        ):
            await reload_with(text)
            await expect(launcher(player, "connect4")).to_contain_text("could not be loaded")
            await expect(launcher(player, "connect4")).to_contain_text(cause)
            await expect(player.button("Sprint")).to_be_visible()
        assert "Unexpected token" in player.errors.pop()

        await reload_with("await new Promise(() => {})")
        await expect(player.button("Sprint")).to_be_visible()
        await expect(player.page.get_by_text("could not be loaded")).to_have_count(0)

        await reload_with(source.replace("view.columns", "view.rows"))
        await launcher(player).get_by_role("button", name="Play a bot").click()
        await player.give_name(fresh_name("Player"))
        await player.sees("The board could not be drawn.")
        await expect(player.button("Resign")).to_be_visible()

        drawing = source.replace("export function draw", "function drawBoard")
        await reload_with(f"{drawing}\nexport async function draw() {{ throw new Error('Late') }}")
        await player.sees("Late")

        player.expect_failures("400")
        await reload_with(source.replace("'drop'", "'dorp'"))
        await column(player, 1).click()
        await player.sees("The game did not understand this move.")
        await player.sees("type: It must be one of")

        await reload_with(f"{drawing}\nexport const draw = (root, s) => root.append(s.names + '!')")
        await player.sees(f"{player.name},Bot!")
    finally:
        await reload_with(source)
    await expect(column(player, 1)).to_be_enabled()
