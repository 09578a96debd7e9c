"""An arbiter adds games to an event, and a stranger reads it, its season and a player's page."""

import asyncio

from playwright.async_api import expect

from tests.browser.entrants import faults_of, lose_one_answer, visit_as
from tests.browser.visitor import PHONE
from tests.support.meetings import club_game


async def test_from_a_games_results_to_the_season_and_a_profile(visit, server, guest):
    ada, bob = await guest(server), await guest(server)
    categories = {1: "Senior", 2: "Junior", 3: "Senior"}
    first, second, _ = await asyncio.gather(
        club_game(ada, {"Zoé Roy": 40, "Bob Li": 30, "Carl": 10}, "finish", {2: bob}, categories),
        club_game(ada, {"LI Bob": 20, "ROY Zoe": 24, "Carl": 12}, phones={1: bob}),
        club_game(ada, {"Bob Li": 40}, "quit", {1: bob}),
    )
    third = await club_game(ada, {"Carl": 36, "Dee": 35})
    desk = await visit_as(visit, ada, f"duplicate/results/{first.game}")
    page = desk.page
    await page.get_by_label("Name of the event").fill("Tuesday")
    await page.get_by_label("Season (optional)").fill("Winter")
    await lose_one_answer(desk, "**/api/v1/meetings")
    await desk.button("Add to the event").dblclick()
    await desk.sees("This game belongs to the event Tuesday, of the season Winter.")
    await desk.go(f"duplicate/results/{second.game}")
    await desk.button("Add to the event").click()
    await desk.sees("This game belongs to the event Tuesday")
    await desk.go(f"duplicate/results/{third.game}")
    await page.get_by_label("Add this game to").select_option(label="A new event")
    await expect(page.get_by_label("Season (optional)")).to_have_value("Winter")
    await desk.button("Add to the event").click()
    await desk.sees("of the season Winter.")
    await desk.go("tournaments")
    await desk.link("Your events and seasons").click()
    await desk.sees("2 events")
    assert await faults_of(desk) == []
    await desk.link("Tuesday").click()
    link = await page.get_by_label("Link to this page").input_value()
    assert await faults_of(desk) == []

    phone = await visit(link.partition("#/")[2], device=PHONE, color_scheme="dark", locale="fr-FR")
    rows = phone.page.locator("tbody tr")
    await expect(rows.first).to_contain_text("6480,00\u202f%-1640table 124table 2")
    await expect(phone.page.get_by_role("button", name="Retirer")).to_have_count(0)
    assert await faults_of(phone) == []
    await phone.link("Résultats").first.click()
    await phone.sees("Zoé Roy")
    await phone.page.go_back()
    await phone.link("Winter").click()
    await expect(rows).to_contain_text(["Zoe", "Carl", "Bob", "Dee"])
    await phone.page.get_by_role("radio", name="Pourcentage").check()
    await expect(rows).to_contain_text(["Dee", "Zoe", "Bob", "Carl"])
    await phone.page.get_by_label("Catégorie").select_option(label="Junior")
    await expect(rows).to_contain_text(["1LI Bob"])
    assert await faults_of(phone) == []
    await phone.link("LI Bob").click()
    graph = phone.page.get_by_role("img", name="pourcentage en club sur 2 parties")
    await expect(graph.locator("canvas")).to_be_visible()
