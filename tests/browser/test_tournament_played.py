"""Tournaments that are played through in browsers."""

import asyncio
import csv
import re

from playwright.async_api import expect

from tests.browser.entrants import agree, box, calls, card, faults_of, lose_one_answer, visit_as
from tests.browser.proof import has_signed_all
from tests.browser.visitor import GAME, PHONE, fresh_name
from tests.support import tournaments
from tests.support.server import ludolog


async def get_ready(visitor, rival):
    """Nobody has clicked their way here."""
    await expect(visitor.page.locator(".seats").get_by_text(rival.name)).to_be_visible()
    await visitor.button("I’m ready").click()


async def duel(winner, loser):
    await asyncio.gather(get_ready(winner, loser), get_ready(loser, winner))
    await loser.wait_until_running()
    await loser.top_out()
    await expect(loser.link("Back to the tournament")).to_be_visible()


async def download(visitor, link, folder):
    async with visitor.page.expect_download() as coming:
        await visitor.link(link).click()
    file = await coming.value
    await file.save_as(path := folder / file.suggested_filename)
    return path


async def test_four_people_play_an_event_through(visit, server, guest, tmp_path):
    ada = await visit("tournaments", timezone_id="Asia/Tokyo")
    await ada.link("Create a tournament").click()
    await ada.page.get_by_label("Name of the tournament").fill(name := fresh_name("<b>Cup</b>"))
    await lose_one_answer(ada, "**/api/v1/tournaments")
    await ada.button("Create the tournament").dblclick()
    await ada.give_name(fresh_name("Ada"))
    await expect(ada.page.get_by_role("heading", name=name)).to_be_visible()
    await expect(ada.page.locator(".tournament-head")).to_contain_text("GMT+9")
    await lose_one_answer(ada, "**/commands")
    await ada.button("Enter").dblclick()
    await ada.sees("You have entered.")
    address = ada.page.url.partition("#/")[2]

    bob, cleo, dan = await visit(address), await visit(address, device=PHONE), await visit(address)
    for visitor, stem in ((bob, "Bob"), (cleo, "Cleo"), (dan, "Dan")):
        await visitor.button("Enter").click()
        await visitor.give_name(fresh_name(stem))
        await visitor.sees("You have entered.")
    viewer = await visit("tournaments")
    await expect(viewer.page.get_by_role("link", name=name)).to_have_count(1)
    await viewer.link(name).click()
    await viewer.sees("4 of 64 players")
    await bob.go("boards")
    await dan.go("help")
    await dan.page.reload()

    # Check-in is announced on whatever page an entrant has open.
    await ada.link("Amend").click()
    await ada.page.get_by_text("More settings").click()
    await ada.page.get_by_label("Check-in").select_option(label="1 hour before")
    await ada.page.get_by_label("Seeding").select_option(label="By hand")
    await ada.page.get_by_label("Time to be ready").select_option(label="25 minutes")
    await ada.page.get_by_label("Require signatures").check()
    await ada.button("Save").click()
    await viewer.sees("Every move must be signed by its player")
    await expect(bob.page).to_have_title("Check-in is open · Leaderboards · Ludolog")
    for place in (calls(bob), calls(dan), card(ada), card(cleo)):
        await place.get_by_role("button", name="Check in").click()
    await expect(viewer.page.get_by_text("Checked in")).to_have_count(4)

    await ada.link("Organiser’s desk").click()
    await ada.button(f"Move {dan.name} up").focus()
    await ada.press("Enter", "Enter")
    await ada.button("Save the seeds").click()
    await viewer.sees("The seeds were set by hand.")
    await agree(ada, "Start now")
    await expect(box(viewer, "1-final-1-1")).to_contain_text("Winner of 1.1")
    await asyncio.gather(duel(cleo, ada), duel(dan, bob))
    await expect(box(viewer, "1-final-1-1")).to_contain_text(re.compile(f"Live.*{dan.name}"))

    # The organiser is told what a correction undoes, and a double click does not agree to that.
    await ada.link("Back to the tournament").click()
    await expect(card(ada)).to_contain_text("You are out.")
    await expect(cleo.page.locator(".seats").get_by_text(dan.name)).to_be_visible()
    await box(ada, "1-upper-1-2").get_by_role("button").click()
    await ada.page.get_by_label(f"{bob.name} wins").check()
    ada.expect_failures("409")
    await ada.button("Apply the ruling").dblclick(delay=150)
    await expect(ada.page.get_by_role("alert")).to_contain_text(f"Final · {cleo.name} – {dan.name}")
    assert await faults_of(ada) == []
    await expect(box(viewer, "1-final-1-1")).to_contain_text(dan.name)
    await ada.button("Undo 1 match and apply the ruling").click()
    await viewer.sees(f"{dan.name} 2nd, {bob.name} 1st. This undid 1 later match.")

    await duel(cleo, bob)
    await has_signed_all(bob)
    await agree(ada, "Make the results final")
    await cleo.page.go_back()
    await expect(card(cleo)).to_contain_text("You finished 1st.")
    await expect(viewer.page.get_by_label("Podium").get_by_role("link").first).to_have_text(
        cleo.name
    )
    table = (await download(viewer, "Standings (CSV)", tmp_path)).read_text("utf-8-sig")
    places = {row["name"]: row["place"] for row in csv.DictReader(table.splitlines())}
    assert places == {cleo.name: "1", bob.name: "2", ada.name: "3", dan.name: "3"}
    file, receipt, key = [
        await download(viewer, f"Download {it}", tmp_path)
        for it in ("the file", "a receipt", "the server’s key")
    ]
    checking = ("verify", file, "--key", key.read_text().strip(), "--receipt", receipt)
    checked = await asyncio.to_thread(ludolog, *checking)
    assert checked.returncode == 0, checked.stdout + checked.stderr

    await box(viewer, "1-final-1-1").get_by_role("link").click()
    await expect(viewer.page.locator(".stage-bar")).to_contain_text("Replay")
    await viewer.page.go_back()
    await viewer.link(bob.name).click()
    placings = viewer.page.get_by_role("region", name="Tournaments")
    await expect(placings.get_by_role("img", name="2nd")).to_be_visible()


async def test_a_contestant_begins_an_attempt_returns_to_it_and_is_ranked(visit, server, guest):
    organiser, player = await guest(server), await guest(server)
    stage = {"format": "contest", "discipline": "marathon", "attempts": 2}
    contest = await tournaments.begin(organiser, [], stage)
    visitor = await visit_as(visit, player, f"tournament/{contest}", device=PHONE)
    await visitor.button("Enter").tap()
    await visitor.sees("You have 2 attempts left.")
    await lose_one_answer(visitor, "**/commands")
    await visitor.button("Start an attempt").dblclick()
    await expect(visitor.page.get_by_role("heading", name="Marathon")).to_be_visible()
    attempt = visitor.page.url

    await visitor.page.go_back()
    await visitor.page.reload()
    await visitor.link("Return to your attempt").tap()
    await visitor.page.get_by_role("button", name="Start", exact=True).tap()
    assert visitor.page.url == attempt
    await visitor.wait_until_running()
    await visitor.top_out()
    await visitor.link("Back to the tournament").tap()
    await visitor.sees("You have 1 attempt left.")
    [[[[_, place, best, attempts, _, game]]]] = (await tournaments.bulletin(player, contest))[
        "tables"
    ]
    assert (place, attempts, game) == (1, 1, re.search(GAME, attempt)[0])
    row = visitor.page.get_by_role("row", name=player.name)
    await expect(row.get_by_role("link", name=f"{best:,}", exact=True)).to_be_visible()
    assert await faults_of(visitor) == []

    await agree(visitor, "Withdraw")
    await visitor.button("Come back").tap()
    await visitor.sees("You have 1 attempt left.")
