"""An arbiter, a corrector, a phone and a projector get through an evening."""

import asyncio

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.club_desk import (
    close_move,
    latest_echo,
    marks,
    open_evening,
    open_move,
    place_jouer,
    played,
    rack_field,
    slip_field,
)
from tests.browser.duplicate_desk import agree, enter, sees_rack
from tests.browser.proof import fetched, has_signed_all
from tests.browser.visitor import PHONE, fresh_name
from tests.support.server import ludolog

WALL = {"viewport": {"width": 1024, "height": 768}}


async def gather_the_hall(visit, server):
    arbiter = await visit("lobby", url=server.url)
    await arbiter.link("Club evening").click()
    game = await open_evening(arbiter, "Tuesday at the library")

    async def follow(link, **options):
        return await visit(link.partition("#/")[2], url=server.url, **options)

    invitation, for_correctors = [
        await arbiter.page.get_by_label(label).input_value()
        for label in ("Invitation link", "Link for correctors")
    ]
    phone = await follow(invitation, device=PHONE)
    corrector = await follow(for_correctors, device=PHONE)
    wall = await follow(await arbiter.link("Projector view").get_attribute("href"), device=WALL)
    await phone.give_name(fresh_name("Phone"))
    await corrector.give_name(fresh_name("Corrector"))
    await corrector.sees("You have offered to correct.")
    await arbiter.button("Accept").click()
    await corrector.sees("The first rack is awaited.")
    await phone.sees("You are at table 501.")
    return game, arbiter, corrector, phone, wall


async def test_an_evening_survives_a_restart_and_its_log_verifies(visit, start_server, tmp_path):
    server = await asyncio.to_thread(start_server)
    game, *hall = await gather_the_hall(visit, server)
    arbiter, corrector, phone, wall = hall
    for table, name in enumerate(["Odile Marchand", "Yann Le Goff"], 1):
        await arbiter.page.get_by_label("Table", exact=True).fill(str(table))
        await arbiter.page.get_by_label("Name", exact=True).fill(name)
        await arbiter.press("Enter")
        await wall.sees(name)

    # A mistyped rack is taken back.
    await rack_field(arbiter).click()
    await open_move(arbiter, "ejoruxy")
    await sees_rack(phone, "EJORUXY")
    await arbiter.button("Take back the rack").click()
    await arbiter.sees("the answers from phones, are lost")
    await agree(arbiter, "Take back the rack")
    await open_move(arbiter, "ejoruxz")
    await sees_rack(phone, "EJORUXZ")
    await enter(phone, "JOUER H4", "Control+Enter")
    await arbiter.sees("Phones that have validated: 1 of 1.")
    await close_move(arbiter)
    await place_jouer(arbiter)
    await open_move(arbiter, "aeist")

    # The corrector, who has only a touch screen, types on while the server is away.
    await corrector.page.get_by_role("group", name="Missing: 2").get_by_text("1").tap()
    await corrector.button("Top").tap()
    await expect(latest_echo(corrector)).to_contain_text("1 Odile Marchand JOUER H4 · 40")
    for visitor in hall:
        visitor.expect_outage()
    await asyncio.to_thread(server.stop)
    await slip_field(corrector, 1).fill("2 roue")
    await corrector.button("Enter the slip").tap()
    await expect(latest_echo(corrector)).to_have_attribute("data-state", "waiting")
    await asyncio.to_thread(server.start)
    await expect(latest_echo(corrector)).to_contain_text("2 Yann Le Goff ROUE")
    for visitor in hall:
        await expect(visitor.page.get_by_text("Reconnecting")).to_have_count(0)

    await enter(phone, "JETAIS 4H", "Control+Enter")
    await arbiter.sees("Phones that have validated: 1 of 1.")
    await close_move(arbiter)
    await arbiter.press("Enter")
    await expect(rack_field(arbiter)).to_be_focused()
    await slip_field(corrector, 2).fill("1 jasez 4h")
    await corrector.button("Enter the slip").tap()
    await expect(latest_echo(corrector)).to_contain_text("JASEZ 4H")
    assert await serious_faults(corrector.page) == []

    # Yann had written JOUE on the first move.
    await corrector.button("Earlier move").tap()
    await corrector.page.locator(".desk-slips").get_by_text("Yann Le Goff").tap()
    await corrector.button("Correct").tap()
    await slip_field(corrector, 1).fill("2 joue")
    await corrector.button("Enter the slip").tap()
    await expect(latest_echo(corrector)).to_contain_text("Corrected by the arbiter.")
    first, second = [await marks(arbiter, game, move) for move in (1, 2)]
    assert [first[table]["points"] for table in (1, 2, 501)] == [40, 22, 40]
    assert [played(second[table])[0] for table in (1, 2, 501)] == ["JASEZ", None, "JETAIS"]

    await expect(arbiter.page.get_by_role("group", name="Missing: 1")).to_be_visible()
    await arbiter.button("Finish the evening").click()
    await arbiter.sees("1 slip is missing, and will score 0. Nothing can be corrected afterwards.")
    await agree(arbiter, "Finish the evening")
    await has_signed_all(arbiter)
    await has_signed_all(corrector)
    await wall.sees("Game over")
    await arbiter.link("See the results").click()
    total = 40 + second[1]["points"]
    await expect(arbiter.page.get_by_role("row", name="Odile Marchand")).to_contain_text(f"{total}")

    log = tmp_path / "evening.ludolog"
    log.write_bytes(await fetched(arbiter, f"games/{game}/log"))
    assert b"Odile" not in log.read_bytes()
    verified = await asyncio.to_thread(ludolog, "verify", log)
    assert verified.returncode == 0, verified.stdout + verified.stderr
