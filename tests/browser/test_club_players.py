"""The desk's panel of players, and the page of results."""

import asyncio

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.entrants import visit_as
from tests.browser.visitor import PHONE
from tests.support.club import Club
from tests.support.players import fresh_name

MEMBERS = """Nom\tTable\tCatégorie\tClub
DUPONT Helene\t\tV\tLyon
Marc Petit\t2\tS\tLyon
Inès Roy\t8\tV\tDijon
Paul Roy\t8\tS\tDijon
Absent Member\t\t\t
\t12\tS\t
"""


async def lists(official, *lines):
    players = official.page.get_by_role("list", name="Players").get_by_role("listitem")
    await expect(players).to_have_text(list(lines))


async def agree(official, action):
    """The question may stand over another dialog."""
    question = official.page.get_by_role("dialog", name=action)
    await question.get_by_role("button", name=action).click()


async def paste(official, members):
    await official.button("Import players").click()
    await official.page.get_by_label("Or paste cells").fill(members)
    await official.button("Read the list").click()


async def test_players_are_typed_imported_moved_and_taken_to_the_next_game(visit, server, guest):
    ada = await guest(server)
    club = await Club.open(ada)
    arbiter = await visit_as(visit, ada, f"game/{club.game}")
    page, form = arbiter.page, arbiter.page.get_by_role("form", name="Add a player")

    await form.get_by_label("Name").focus()
    for stretch in ("Hélène Dupont", "", "V\nNoé\nZoé", "5\nnoe\n"):
        await page.keyboard.type(stretch)
        await arbiter.press("Tab")
    await arbiter.sees("Noé already sits at table 2.")
    await lists(arbiter, "1 Hélène Dupont V", "2 Noé", "5 Zoé")

    # The seat is made, and its name is refused.
    arbiter.expect_failures("status of 500")
    failure = {"status": 500, "json": {"error": {"code": "internal", "message": ""}}}
    await page.route("**/roster", lambda route: route.fulfill(**failure), times=1)
    await form.get_by_label("Name").fill(typed := fresh_name("Léa"))
    await arbiter.press("Enter")
    await arbiter.button("Try again").click()
    await arbiter.press("Enter")
    await lists(arbiter, "1 Hélène Dupont V", "2 Noé", "5 Zoé", f"6 {typed}")

    await paste(arbiter, MEMBERS)
    await arbiter.sees("Line 7: This has no name")
    await page.get_by_label("Absent Member", exact=True).uncheck()
    await arbiter.button("2 doubts to settle").click()
    await expect(arbiter.button("Give a free number")).to_be_focused()
    assert await serious_faults(page) == []
    await arbiter.press("Enter")
    await page.get_by_label("Table of Paul Roy").fill("9")
    await arbiter.button("Add 3 players").dblclick()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await paste(arbiter, MEMBERS)
    await expect(arbiter.button("Add 1 player")).to_be_visible()
    await arbiter.press("Escape")

    await club.act("join", await guest(server, typed.upper()))
    async with page.expect_response("**/roster"):
        await arbiter.button("Seat them at table 6").click()
    await arbiter.button("5 Zoé").click()
    await arbiter.button("Remove the player").click()
    held = asyncio.Queue()
    await page.route("**/roster", held.put, times=1)
    await agree(arbiter, "Remove the player")
    await arbiter.button("2 Noé").click()
    async with page.expect_response("**/roster"):
        await (await held.get()).continue_()
    dialog = page.get_by_role("dialog")
    for label, value in {"Name": "Noé Blanc", "Table": "5", "Last move": "4"}.items():
        await dialog.get_by_label(label).fill(value)
    await arbiter.press("Enter")
    first, roys = ["1 Hélène Dupont V", "3 Marc Petit S · Lyon"], ["8 Inès Roy V · Dijon"]
    roys.append("9 Paul Roy S · Dijon")
    await lists(arbiter, *first, "5 Noé Blanc until move 4", f"6 {typed} on a phone", *roys)

    await club.act("quit")
    second = await Club.open(ada)
    await arbiter.go(f"game/{second.game}")
    await arbiter.button("Import players").click()
    await page.get_by_role("dialog").get_by_role("button", name="Club evening").click()
    await arbiter.button("Add 6 players").click()
    await lists(arbiter, *first, "5 Noé Blanc", f"6 {typed}", *roys)
    await second.act("quit")


async def test_results_are_shared_with_a_stranger_and_their_names_erased(visit, server, guest):
    ada = await guest(server)
    club = await Club.open(ada, "Anne <b>", "Bruno", "Chloé")
    categories = [{"table": n, "category": it} for n, it in enumerate("VSV", 1)]
    await club.write(title="Mardi", players=categories)
    await club.play(20, 40)
    await club.act("record", move=1, tables=[3], word="jouer", claimed=38, penalty="conduct")
    arbiter = await visit_as(visit, ada, f"duplicate/results/{club.game}")
    await arbiter.sees("it also lets them watch it and join it")
    link = await arbiter.page.get_by_label("Link to these results").input_value()
    await club.act("finish")

    stranger = await visit(link.partition("#/")[2], device=PHONE, locale="fr-FR")
    page = stranger.page
    names = page.get_by_role("table", name="Classement").locator("bdi")
    await expect(names).to_have_text(["Bruno", "Chloé", "Anne <b>"])
    await stranger.sees("Définitif")
    await page.get_by_label("Catégorie").select_option(label="V")
    await page.reload()
    await expect(names).to_have_text(["Chloé", "Anne <b>"])
    await expect(page.locator(".medal")).to_have_text(["1", "2"])
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360
    assert await serious_faults(page) == []
    async with page.expect_download() as saved:
        await stranger.link("Classement en CSV").click()
    assert (
        '2;"Chloé";"V";1;3;"";35;-5;"87,50";0;1;5' in (await (await saved.value).path()).read_text()
    )
    await stranger.button("Chloé").tap()
    await stranger.sees("38 annoncés pour 40")

    await arbiter.button("Chloé").click()
    await arbiter.page.get_by_text("Change or erase the name").click()
    await arbiter.button("Erase the name").click()
    await agree(arbiter, "Erase the name")
    await expect(arbiter.page.get_by_role("dialog", name="Table 3")).to_be_visible()
    assert await club.names() == {1: "Anne <b>", 2: "Bruno", 3: ""}
    await arbiter.press("Escape")
    await arbiter.button("Erase all names").click()
    await agree(arbiter, "Erase all names")
    await expect(arbiter.button("Table 2")).to_be_visible()
