"""The workbench, as a student uses it."""

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.bench import Bench
from tests.browser.visitor import PHONE, fresh_name

TABLES = "input\n1|1||\noutput\n||1|\ntrans\n1|||\n"


@pytest_asyncio.fixture(loop_scope="session")
async def bench(visit):
    return Bench(await visit("nets"))


async def test_a_net_is_drawn_run_rolled_back_analysed_saved_and_reopened(visit):
    first = await visit()
    account = {"name": fresh_name("Student"), "password": "correct horse"}
    await first.page.request.post(f"{first.url}/api/v1/auth/register", data=account)
    await first.go("nets")
    await first.page.reload()
    bench = Bench(first)
    for tool, x, y in [("Place", 100, 80), ("Transition", 250, 80), ("Place", 400, 80)]:
        await bench.put(tool, x, y)
    for y in (190, 300):
        await bench.put("Transition", 250, y)
    await bench.join("p1", "t1", "p2", "t2", "p1")
    await bench.join("p2", "t3")
    await first.page.get_by_label("Tokens in p1").fill("1")
    await first.press("Enter")
    await expect(first.page.get_by_label("From p2 to t3")).to_have_value("1")

    await bench.turn_to("Run")
    await bench.press("Fire t1", "Fire t2", "Roll back", "Fire t3")
    await bench.has_fired("t1", "t3")
    await first.sees("Deadlock: no transition is enabled.")
    await first.press("Control+z")
    await bench.has_fired("t1")
    await bench.has_size("2 places, 3 transitions")

    await bench.turn_to("Analyse")
    await expect(first.page.locator(".figures dd")).to_have_text(["3", "3", "1"])
    assert await serious_faults(first.page) == []
    await first.page.locator("li", has_text="Can deadlock").get_by_role("button").click()
    await bench.has_fired("t1", "t3")

    await bench.press("Save")
    await first.page.get_by_role("dialog").get_by_label("Name of the net").fill("<b>Lamp</b>")
    await first.press("Enter")
    await first.sees("Saved to your nets.")

    second = await visit()
    await second.page.request.post(f"{second.url}/api/v1/auth/login", data=account)
    await second.go("nets")
    await second.page.reload()
    await Bench(second).press("Open")
    await second.button("<b>Lamp</b>").click()
    await Bench(second).has_size("2 places, 3 transitions")
    await expect(second.page.get_by_label("Tokens in p1")).to_have_value("1")


async def test_a_broken_file_names_its_line_and_a_reload_loses_nothing(bench):
    bench.visitor.expect_failures("400")
    await bench.open_file("join.txt", TABLES)
    await bench.has_size("3 places, 1 transition")
    await bench.open_file("broken.pnml", "<pnml>\n<net>\n<place id='p'>\n</net></pnml>")
    await bench.visitor.sees("Line 4")
    await bench.has_size("3 places, 1 transition")

    await bench.page.get_by_placeholder("Number").fill("2")
    await bench.press("Delete")
    await bench.page.reload()
    await bench.has_size("2 places, 1 transition")
    await bench.press("Save")
    await bench.visitor.button("Table text").click()
    async with bench.page.expect_download() as download:
        await bench.press("Download anyway")
    assert (
        await (await download.value).path()
    ).read_text() == "input\n1||\noutput\n|1|\ntrans\n1||\n"
    await bench.turn_to("Run")
    await bench.press("Fire t1")
    await bench.has_fired("t1")


async def test_the_tower_defense_net_is_asked_about_on_a_phone(visit):
    bench = Bench(await visit("nets/example/tower-defense", device=PHONE))
    await bench.has_size("83 places, 120 transitions")
    await bench.turn_to("Analyse")
    await expect(bench.page.locator(".figures dd")).to_have_text(["133", "321", "1"])
    for marking, verdict in (("p13, p15", "Not reachable"), ("p17", "The net can reach exactly")):
        await bench.page.get_by_label("Marking to reach").fill(marking)
        await bench.press("Ask")
        await bench.visitor.sees(verdict)
    assert await bench.page.evaluate("document.documentElement.scrollWidth") == 360
