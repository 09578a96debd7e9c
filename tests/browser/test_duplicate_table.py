"""A table of two, with its projector."""

import csv

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.duplicate_desk import (
    agree,
    choose,
    downloaded,
    enter,
    figure,
    sees_rack,
    square,
    start,
    tile,
)
from tests.browser.proof import has_signed_all
from tests.browser.visitor import PHONE, fresh_name


async def announce(host, rack):
    await host.page.get_by_label("Next rack").fill(rack)
    await host.press("Enter")


async def test_a_host_runs_a_table_with_typed_racks(visit):
    host = await visit("lobby")
    await host.link("Open a duplicate table").click()
    await choose(host, "Typed")
    await start(host, "Open a table", "Host")
    invitation = await host.page.get_by_label("Invitation link").input_value()
    guest = await visit(invitation.partition("#/")[2], device=PHONE)
    await guest.give_name(fresh_name("-Guest"))
    await host.sees(guest.name)
    async with host.page.expect_popup() as popup:
        await host.link("Projector view").click()
    wall = await popup.value
    screen = await visit(f"game/{invitation.split('/')[-3]}")
    await screen.give_name(fresh_name("Screen"))
    await screen.sees("This game is private.")
    await screen.page.goto(wall.url)
    await expect(screen.page.locator(".dup-wall-code")).to_be_visible()
    await screen.page.close()

    await announce(host, "ZZAEIOU")
    await host.sees("The bag lacks Z.")
    await announce(host, "JOUE")
    await host.sees("This rack needs 7 tiles.")
    await host.button("Open all the same").click()
    await sees_rack(guest, "JOUE")
    await enter(guest, "JOUE H8", "Control+Enter")
    await guest.sees("Validated.")
    await host.button("Take the rack back").click()
    await agree(host, "Take the rack back")
    await guest.sees("The rack JOUE was taken back")
    await expect(host.page.get_by_label("Next rack")).to_be_focused()
    await announce(host, "jouerst")
    await sees_rack(guest, "JOUERST")
    await tile(guest, "T").drag_to(tile(guest, "J"))
    await host.button("Pause").click()
    await guest.sees("The host has paused the game.")
    await host.button("Resume").click()
    await enter(host, "JOUER H4", "Control+Enter")
    await expect(guest.page.get_by_role("img", name="has validated")).to_have_count(1)
    await sees_rack(guest, "TJOUERS")
    await expect(wall.get_by_text("1 of 2 validated")).to_be_visible()
    await expect(wall.locator(".dup-board .dup-tile, .dup-word")).to_have_count(0)

    await enter(guest, "TJOUERS H4", "Control+Enter")
    await guest.sees("You score 0. TJOUERS is not in the lexicon fr.")
    await expect(wall.get_by_role("row", name=host.name)).to_contain_text("JOUER H4 · 40")
    assert await serious_faults(wall) == []

    field = host.page.get_by_label("Next rack")
    await expect(field).to_be_focused()
    await expect(field).to_have_value("R+")
    await host.page.get_by_text("Choose among 3 equal tops").click()
    await host.page.get_by_role("radio", name="JOUTER H4 · 42 keeps S").check()
    await expect(square(host, "H9")).to_have_text("R")
    await host.press("Enter")
    await guest.sees("JOUTER H4 is on the board in place of JOUETS H4.")
    await expect(field).to_be_focused()
    await expect(field).to_have_value("S+")
    await announce(host, "S+BCDFGH")
    await host.button("Draw afresh").click()
    await expect(field).to_have_value("-")
    await announce(host, "AEINRTU")
    await host.sees("The rack lacks S")
    await host.button("It is a redraw").click()
    await sees_rack(guest, "AEINRTU")
    await choose(guest, "Aids")
    await guest.sees("allows no aids")
    await host.page.get_by_label("Allow the aids").click()
    await guest.button("Use the aids").tap()
    await guest.sees("Words of 2 or 3 letters")
    await enter(guest, "AN 4A")
    await expect(guest.page.locator("[data-fresh]")).to_have_count(2)
    await host.button("Close the move").click()
    await host.sees("2 players have not validated.")
    await agree(host, "Close the move")
    await guest.sees("You played no move")
    await announce(host, "-ABCDEIL")
    await sees_rack(guest, "ABCDEIL")
    await expect(figure(guest, "move")).to_have_text("3")

    await expect(host.page.get_by_role("row", name=guest.name)).to_contain_text("Used aids")
    file = await downloaded(host, "Download the standings")
    rows = csv.reader(file.read_text("utf-8-sig").splitlines())
    assert [row[:3] for row in rows][1:] == [["1", host.name, "40"], ["2", f"'{guest.name}", "0"]]

    await guest.link("Back").tap()
    await agree(guest, "Leave with the clock running")
    await guest.go("")
    await guest.button("Give up").tap()
    await guest.sees("The table plays on.")
    await agree(guest, "Give up")
    await expect(guest.button("Give up")).to_have_count(0)
    await host.button("Pause").click()
    await host.sees("The host has paused the game.")
    await host.go("")
    await host.button("Give up").click()
    await host.sees("for the whole table")
    await agree(host, "Give up")
    await expect(wall.get_by_text("Game over")).to_be_visible()
    await host.go(f"game/{invitation.split('/')[-3]}")
    await has_signed_all(host)
