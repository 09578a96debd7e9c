"""Paging, searching and finding one's line."""

import re

from playwright.async_api import expect

from tests.browser.visitor import PHONE, eventually
from tests.support.players import win_at_dice


async def is_ranked(player):
    board = await player.get("/leaderboards/dice-classic", around=player.player_id)
    return any(entry["player_id"] == player.player_id for entry in board["entries"])


async def test_a_long_list_keeps_the_focus_the_place_and_a_true_page_number(visit, server, guest):
    players = [await guest(server) for _ in range(22)]
    for player in players:
        while (await win_at_dice(player))["view"]["status"] != "won":
            pass
    await eventually(lambda: is_ranked(players[-1]))
    visitor = await visit("boards/dice-classic?page=99", device=PHONE)
    page = visitor.page
    await visitor.sees(re.compile(r"Page (\d+) of \1$"))
    await visitor.link("Previous").focus()
    await visitor.press("Enter")
    await expect(page.locator(".pager :focus")).to_have_count(1)

    board = await players[0].get("/leaderboards/dice-classic", limit=100)
    last = board["entries"][-1]
    await visitor.go(f"boards/dice-classic?around={last['player_id']}")
    line = page.locator("tr", has_text=last["name"])
    await expect(line).to_be_in_viewport(ratio=1)
    await line.get_by_role("link", name="Replay").click()
    await visitor.link("Back").click()
    await expect(line).to_be_in_viewport(ratio=1)

    await visitor.go("boards/dice-classic?around=cut")
    await visitor.sees("Page 1 of")

    await visitor.go("audit")
    await page.get_by_label("Player").fill(last["name"])
    await visitor.press("Enter")
    await page.wait_for_url(re.compile("player="))
    await expect(page.get_by_label("Player")).to_be_focused()


async def test_a_page_that_could_not_load_catches_up_by_itself(visit):
    visitor = await visit("lobby")
    visitor.expect_failures("ERR_FAILED")
    await visitor.sees("Public rooms")
    await visitor.page.route("**/api/v1/leaderboards", lambda route: route.abort())
    await visitor.go("boards")
    await visitor.sees("The server cannot be reached")
    await visitor.page.unroute_all()
    await visitor.sees("All time")
