"""Whose the workbench's drafts are, and saving when answers are lost."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.bench import Bench
from tests.browser.visitor import Visitor, eventually, fresh_name

GOLDEN = Path(__file__).parents[1] / "golden"
PASSWORD = "correct horse"
BLANK = "0 places, 0 transitions"
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.setItem(`filler ${size}`, 'x'.repeat(size)); } catch {}
    }
}"""


async def enter(visitor, form, name):
    await visitor.go("account?then=nets")
    section = visitor.page.locator("section.card").nth(("login", "register").index(form))
    await section.locator("[name=name]").fill(name)
    await section.locator("[name=password]").fill(PASSWORD)
    await visitor.press("Enter")
    await expect(visitor.page.locator(".site-header")).to_contain_text(name)
    await visitor.go("nets")


async def sign_out(visitor):
    await visitor.go("account")
    await visitor.button("Sign out").click()
    await expect(visitor.page.locator("[name=password]")).to_have_count(2)


async def saved_nets(visitor):
    answer = await visitor.page.request.get(f"{visitor.url}/api/v1/nets")
    return [(net["name"], net["revision"]) for net in (await answer.json())["nets"]]


async def test_drafts_are_their_accounts_in_every_tab_and_go_with_it(visit):
    ada, bob = fresh_name("Ada"), fresh_name("Bob")
    first = await visit("nets")
    bench = Bench(first)
    await first.page.evaluate(f"() => void ({NOTE_PERSIST})")
    await bench.press("Add a place")
    await bench.name.fill("Secret draft")
    await enter(first, "register", ada)
    await bench.has_size("1 place, 0 transitions")
    await eventually(lambda: first.page.evaluate("window.askedToPersist"))
    await first.go("nets/example/traffic-lights")
    await bench.has_size("8 places, 6 transitions")
    await bench.save_as("Secret plan")
    await bench.says("Saved")

    other = Bench(Visitor(await first.page.context.new_page(), first.url))
    await other.visitor.go("nets")
    await other.press("Open")
    await other.visitor.sees("Secret draft")
    await other.visitor.sees("This is kept only in this browser")

    async def shows_nothing(tab, to):
        await expect(tab.page.locator(".account-link")).to_have_text(to)
        await tab.has_size(BLANK)
        await tab.visitor.press("Control+z")
        await tab.press("Open")
        await expect(tab.page.get_by_role("dialog")).to_contain_text("Traffic lights")
        await expect(tab.name).to_have_value("")
        assert "Secret" not in await tab.page.content()
        await tab.visitor.press("Escape")

    await sign_out(first)
    await shows_nothing(other, to="Sign in")
    await enter(first, "register", bob)
    await shows_nothing(bench, to=bob)
    await other.page.reload()
    await shows_nothing(other, to=bob)

    await sign_out(first)
    await enter(first, "login", ada)
    for tab in (bench, other):
        await expect(tab.name).to_have_value("Secret plan")
        await tab.says("Saved")
    await bench.press("Open")
    await first.sees("Secret draft")

    await first.go("account")
    await first.button("Delete").click()
    await first.page.get_by_role("dialog").locator("[name=password]").fill(PASSWORD)
    await first.press("Enter")
    await other.has_size(BLANK)
    await eventually(other.stored_drafts, lambda count: count == 0)
    assert other.visitor.errors == []


async def test_changes_that_the_browser_has_no_room_for_are_not_lost_unasked(visit):
    visitor, ada = await visit(), fresh_name("Ada")
    await enter(visitor, "register", ada)
    bench = Bench(visitor)
    await visitor.page.evaluate(FILL_STORAGE)
    await bench.name.fill("Unkept")
    await visitor.sees("This browser has no room to keep your changes")
    await bench.press("New", "Create", "Cancel")
    await expect(bench.name).to_have_value("Unkept")
    await sign_out(visitor)
    await visitor.go("nets")
    await expect(bench.name).to_have_value("")
    await enter(visitor, "login", ada)
    await expect(bench.name).to_have_value("Unkept")
    await bench.press("New", "Create", "Lose the changes")
    await expect(bench.name).to_have_value("")


@pytest.mark.parametrize(("version", "priority"), [(1, ""), (2, "2")])
async def test_a_golden_draft_opens_whole_and_is_saved_by_giving_a_name(visit, version, priority):
    visitor = await visit()
    sample = json.loads((GOLDEN / f"net-draft-{version}.json").read_text())
    await visitor.page.evaluate("sample => void Object.assign(localStorage, sample)", sample)
    await visitor.go("nets/run")
    bench = Bench(visitor)
    await bench.has_fired("t1")
    await expect(visitor.page.locator(".sequence .ahead")).to_have_text(["t2"])
    await bench.turn_to("Edit")
    await expect(visitor.page.get_by_label("Priority of Take")).to_have_value(priority)
    await visitor.press("Control+s", "Enter")
    await visitor.give_name(fresh_name("Student"))
    await bench.says("Saved")

    listed = await (await visitor.page.request.get(f"{visitor.url}/api/v1/nets")).json()
    address = f"{visitor.url}/api/v1/nets/{listed['nets'][0]['net_id']}"
    saved = (await (await visitor.page.request.get(address)).json())["net"]
    (drawn,) = (json.loads(text)["net"] for text in sample.values())
    drawn["transitions"] = [{"priority": 0, **each} for each in drawn["transitions"]]
    for key in ("name", "places", "transitions", "arcs"):
        assert saved[key] == drawn[key]


async def test_lost_answers_make_no_second_net_no_conflict_and_no_error(visit):
    visitor = await visit("nets")
    visitor.expect_failures("ERR_FAILED", "409")
    bench, to_drop = Bench(visitor), []

    async def drop_answers(route):
        if route.request.method == "GET" or not to_drop:
            return await route.continue_()
        to_drop.pop()
        await route.fetch()
        return await route.abort()

    await enter(visitor, "register", fresh_name("Ada"))
    await visitor.page.route("**/api/v1/nets**", drop_answers)
    await visitor.page.route("**/api/v1/nets/*", drop_answers)
    await bench.press("Add a place")
    for revision, name in enumerate(("Once", "Twice"), 1):
        to_drop.append(name)
        await bench.save_as(name)
        await bench.says("Saved")
        assert (to_drop, await saved_nets(visitor)) == ([], [(name, revision)])

    # The page is closed with the save still in doubt, and the net is edited before the next.
    to_drop += ["every"] * 50
    await bench.save_as("In doubt")
    await eventually(lambda: saved_nets(visitor), [("In doubt", 3)].__eq__)
    await visitor.page.reload()
    to_drop.clear()
    await bench.says("Draft")
    await bench.save_as("Edited")
    await bench.says("Saved")
    assert await saved_nets(visitor) == [("Edited", 4)]

    await bench.press("Save", "Save as a copy")
    await expect(visitor.page.get_by_role("dialog")).to_have_count(0)
    await bench.press("Open", "Delete Edited")
    await visitor.sees("cannot be brought back")
    assert await saved_nets(visitor) == [("Edited", 1), ("Edited", 4)]
    to_drop.append("deletion")
    await bench.press("Delete for good")
    await bench.says("Draft")
    await expect(visitor.page.get_by_role("button", name="Delete Edited")).to_have_count(1)
    await expect(visitor.page.get_by_role("alert")).to_have_count(0)
    await bench.has_focus_somewhere()
    assert (to_drop, await saved_nets(visitor)) == ([], [("Edited", 4)])


@pytest.mark.parametrize(
    "come_back",
    ["document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('focus'))"],
    ids=["from another tab", "from a window beside it"],
)
async def test_a_net_that_is_changed_or_deleted_elsewhere_is_not_called_saved(visit, come_back):
    visitor = await visit()
    visitor.expect_failures("409")
    await enter(visitor, "register", fresh_name("Ada"))
    bench, nets = Bench(visitor), f"{visitor.url}/api/v1/nets"
    await bench.save_as("Mine")
    await bench.says("Saved")
    (entry,) = (await (await visitor.page.request.get(nets)).json())["nets"]

    async def elsewhere(method, **body):
        address, origin = f"{nets}/{entry['net_id']}", {"Origin": visitor.url}
        await visitor.page.request.fetch(address, method=method, data=body, headers=origin)
        await visitor.page.evaluate(come_back)

    await elsewhere("PATCH", name="Theirs", revision=1)
    await bench.says("Changed elsewhere")
    await bench.save_as("Mine")
    await visitor.sees("saved from another tab or device")
    await bench.has_focus_somewhere()
    await bench.press("Open that version, and keep mine as a draft")
    await expect(bench.name).to_have_value("Theirs")
    await elsewhere("DELETE")
    await bench.says("Draft")
    await bench.press("Open")
    await expect(visitor.page.get_by_label("Drafts in this browser")).to_contain_text("Mine")
