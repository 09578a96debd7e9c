"""How an entrant is called to a match from the rest of the site."""

import re

from playwright.async_api import expect

from tests.browser.dice_table import stake_all
from tests.browser.entrants import agree, calls, card, hidden_tab, visit_as
from tests.browser.visitor import eventually
from tests.support import tournaments

READY = re.compile("^▶ Your match is ready")


async def open_game(client, tournament):
    shown = await tournaments.bulletin_when(client, tournament, tournaments.open_matches)
    return tournaments.open_matches(shown)[0]["game"]


async def test_a_call_spares_a_running_game_and_unsaved_work_and_moves_one_tab(
    visit, server, guest
):
    organiser, player, rival = [await guest(server) for _ in range(3)]
    cup = await tournaments.create(organiser)
    await tournaments.enter(cup, player, rival)
    visitor = await visit_as(visit, player)
    page, other = visitor.page, await hidden_tab(visitor, "boards")
    await visitor.button("Classic table").click()
    await page.wait_for_url("**/game/dice-*")
    sounds = await page.evaluate("sounds")

    await tournaments.command(organiser, cup, "start")
    game = await open_game(player, cup)
    await expect(calls(visitor)).to_contain_text(f"Your match against {rival.name} is ready.")
    await expect(other.page).to_have_title(READY)
    await eventually(lambda: page.evaluate("sounds"), lambda count: count > sounds)
    # Each is a look at whether the game is over. The other tab would have gone by the last.
    for _ in range(4):
        await page.wait_for_event("requestfinished", lambda it: it.url.endswith("/me/games"))
        assert await calls(visitor).get_by_role("timer").count() == 0

    await stake_all(visitor, 7)
    await page.wait_for_url(f"**/game/{game}?tournament={cup}")
    await expect(other.page).to_have_title("Leaderboards · Ludolog")
    assert other.page.url.endswith("#/boards")

    # Back stays where it leads, and there the match can be given up.
    await page.go_back()
    await page.reload()
    await visitor.go(f"tournament/{cup}")
    await expect(card(visitor)).to_contain_text(f"Your next opponent: {rival.name}")
    await expect(calls(visitor)).to_be_empty()
    await agree(visitor, "Withdraw")
    await expect(card(visitor)).to_contain_text("You are 2nd")
    await visitor.sees("Walkover")

    await visitor.go("tournaments/new")
    await page.get_by_label("Name of the tournament").fill("Half done")
    await page.get_by_role("heading").first.click()
    await tournaments.command(organiser, cup, "finish")
    again = await tournaments.create(organiser)
    await tournaments.enter(again, rival)
    await other.go(f"tournament/{again}")
    await other.button("Enter").click()
    await other.sees("You have entered.")
    await tournaments.command(organiser, again, "start")
    # Its buttons wake after the moment in which a countdown would have begun.
    await expect(calls(visitor).get_by_role("button", name="Not now")).to_be_enabled()
    assert await calls(visitor).get_by_role("timer").count() == 0

    # With no tab in sight, a hidden one goes, and says so in its title.
    await page.close()
    await other.page.wait_for_url(f"**/game/{await open_game(player, again)}?*")
    await expect(other.page).to_have_title(READY)
    assert other.errors == []


async def test_a_visitor_with_no_tournament_asks_once_and_loads_none_of_their_code(
    visit, server, guest
):
    visitor = await visit_as(visit, await guest(server))
    await visitor.link("Lobby").click()
    await visitor.link("Leaderboards").click()
    await visitor.sees("Around me")
    loaded = await visitor.page.evaluate(
        "performance.getEntriesByType('resource').map(it => it.name)"
    )
    assert [it.rpartition("v1/")[2] for it in loaded if "v1/" in it and "tournament" in it] == [
        "me/tournaments"
    ]
    files = await (await visitor.page.request.get(f"{server.url}/files.json")).json()
    theirs = [it["file"] for source, it in files.items() if "src/tournaments/" in source]
    assert theirs
    assert [it for it in loaded if it.endswith(tuple(theirs))] == []
