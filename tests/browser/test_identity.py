"""One identity for all tabs, and no account lost by a click or a lost answer."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.test_accounts import sign_in
from tests.browser.visitor import LAN_HOST, PHONE, Visitor, eventually, fresh_name

PASSWORD = "a long password"
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
NO_SOCKETS = "void (window.WebSocket = class { static OPEN = 1; close() {} })"
# Cuts short the page's pauses between its tries.
HURRY = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...more) => wait(then, ms <= 3000 ? ms / 20 : ms, ...more);
}"""
MUTING = {"version": 1, "everyone": False, "players": ["a-pest"]}


async def another_tab(visitor, address=""):
    tab = Visitor(await visitor.page.context.new_page(), visitor.url)
    tab.errors = visitor.errors
    tab.expect_failures("409")
    await tab.go(address)
    return tab


async def shows(tab, name):
    await expect(tab.page.locator(".account-link")).to_have_text(name)


async def name_is_taken(visitor, name):
    ask = "name => fetch(`api/v1/players?name=${name}`).then(answer => answer.json())"
    return bool((await visitor.page.evaluate(ask, name))["names"])


async def become_guest(tab, name):
    await tab.button("Invite a friend").click()
    await tab.give_name(name)
    await shows(tab, name)
    await expect(tab.page.get_by_label("Invitation link")).to_be_visible()


async def test_tabs_follow_each_other_and_two_sign_ups_at_once_make_one_guest(visit, server):
    one = await visit(url=f"http://{LAN_HOST}:{server.port}")
    one.expect_failures("409")
    two, idle = await another_tab(one), await another_tab(one)
    names, held, release = (fresh_name("Ada"), fresh_name("Bob")), [], asyncio.Event()

    async def hold(route):
        held.append(route)
        await release.wait()
        await route.continue_()

    await one.page.context.route("**/auth/guest", hold)
    for tab in (idle, one, two):
        await tab.button("Invite a friend").click()
    await asyncio.gather(one.give_name(names[0]), two.give_name(names[1]))
    for tab in (one, two):
        await expect(tab.page.get_by_role("dialog").locator("[aria-busy=true]")).to_be_visible()
    await eventually(lambda: asyncio.sleep(0.3, held))
    assert len(held) == 1, "the second waits, as it would be sent with no cookie"
    winner = held[0].request.post_data_json["name"]
    release.set()

    for tab in (one, two, idle):
        await shows(tab, winner)
    assert [name for name in names if await name_is_taken(one, name)] == [winner]
    await expect(idle.page.get_by_role("dialog")).to_have_count(0)
    await (one, two)[names.index(winner)].sees("1 of 2 seats")
    for tab in (one, two):
        await tab.go("help")
    assert "/room/" not in idle.page.url

    await idle.go("account")
    await idle.button("Delete account").click()
    await idle.button("Delete for good").click()
    await idle.sees("Your account is deleted.")
    for tab in (one, two):
        await shows(tab, "Sign in")


async def test_a_tab_that_missed_the_news_acts_for_nobody_else(visit, guest, server):
    member = await guest(server)
    await member.register(member.name, PASSWORD)
    stale, ada, bob = await visit("account"), fresh_name("Ada"), fresh_name("Bob")
    stale.expect_failures("409")
    await stale.sees("Create an account")
    await stale.page.context.add_init_script(DEAF)
    await stale.page.evaluate(NO_SOCKETS)
    await stale.page.route("**/api/v1/me/*", lambda never_answered: None)
    other = await another_tab(stale)
    await become_guest(other, ada)

    await sign_in(stale, member.name, PASSWORD)
    await stale.sees(f"Lose {ada} for good?")
    await stale.button("Cancel").click()
    await shows(stale, ada)

    await other.go("account")
    await other.button("Sign out").click()
    await other.button("Sign out anyway").click()
    await shows(other, "Sign in")
    await other.go("")
    await become_guest(other, bob)
    await shows(stale, ada)
    await stale.button("Delete account").click()
    await stale.button("Delete for good").click()
    await shows(stale, bob)
    assert await name_is_taken(stale, bob)

    await other.go("account")
    await other.button("Use another account").click()
    dialog = other.page.get_by_role("dialog")
    await dialog.get_by_label("Name").fill(member.name)
    await dialog.get_by_label("Password").fill(PASSWORD)
    await other.press("Enter")
    await other.button("Sign in anyway").click()
    await shows(other, member.name)
    await stale.page.evaluate(
        "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
    )
    await shows(stale, member.name)


async def test_a_guest_is_asked_before_leaving_and_takes_only_their_own_things_along(visit):
    visitor, ada = await visit(device=PHONE), fresh_name("Ada")
    page = visitor.page
    visitor.expect_failures("400")

    async def mutes_the_pest():
        return "a-pest" in await page.evaluate("JSON.stringify(localStorage)")

    await page.evaluate("text => localStorage.setItem('ludolog.chat', text)", json.dumps(MUTING))
    await become_guest(visitor, ada)
    await visitor.go("account")
    await visitor.button("Sign out").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("8 to 256 characters")
    await dialog.get_by_label("Password").fill("short")
    await dialog.get_by_role("button", name="Show the password").click()
    await expect(dialog.get_by_label("Password")).to_have_attribute("type", "text")
    await visitor.button("Add a password and sign out").click()
    await visitor.sees("A password must have 8 to 256 characters.")
    assert await serious_faults(page) == []
    await dialog.get_by_label("Password").fill(PASSWORD)
    await visitor.button("Add a password and sign out").click()
    await shows(visitor, "Sign in")

    await visitor.go("")
    await become_guest(visitor, fresh_name("Bob"))
    await visitor.go("account")
    await visitor.button("Sign out").click()
    await visitor.button("Sign out anyway").click()
    await sign_in(visitor, ada, PASSWORD)
    await shows(visitor, ada)
    assert await mutes_the_pest()
    await visitor.go("account")
    await visitor.button("Delete account").click()
    await dialog.get_by_label("Password").fill(PASSWORD)
    await visitor.button("Delete for good").click()
    await visitor.sees("Your account is deleted.")
    await visitor.go("settings")
    await visitor.sees("This browser has not promised to keep them.")
    await page.evaluate("() => { navigator.storage.persist = async () => true }")
    await visitor.button("Ask the browser to keep them").click()
    await visitor.sees("This browser has promised to keep them")
    assert not await mutes_the_pest()


async def test_lost_answers_are_made_up_for_by_the_page_or_by_hand(visit, http):
    visitor, name = await visit(), fresh_name("Ada")
    page = visitor.page
    visitor.expect_failures("ERR_FAILED")
    await page.evaluate(HURRY)

    async def deliver_and_lose(route):
        request = route.request
        headers = await request.all_headers()
        async with http.post(request.url, data=request.post_data, headers=headers) as answer:
            delivered.append(answer.status)
        ids.add(request.post_data_json.get("id"))
        await route.abort()

    delivered, ids = [], set()
    await page.route("**/auth/guest", deliver_and_lose, times=6)
    await visitor.button("Invite a friend").click()
    await visitor.give_name(name)
    await visitor.sees("The server cannot be reached.")
    assert delivered == [201] * 6
    [sign_up_id] = ids
    await page.reload()
    await become_guest(visitor, name)
    assert sign_up_id not in await page.evaluate("JSON.stringify(localStorage)")

    async def lose_first_answer(way, button, told, **fields):
        delivered.clear()
        await page.route(f"**/auth/{way}", deliver_and_lose, times=1)
        for label, value in fields.items():
            await page.get_by_label(label).last.fill(value)
        await visitor.button(button).click()
        await visitor.sees(told)
        assert delivered in ([201], [204])

    await visitor.go("account")
    await lose_first_answer(
        "register", "Add a password", "Your password is added.", Password=PASSWORD
    )
    await lose_first_answer(
        "password",
        "Change password",
        "Your password is changed",
        Current=PASSWORD,
        New="another password",
    )
    await visitor.button("Delete account").click()
    await lose_first_answer(
        "delete", "Delete for good", "Your account is deleted.", Password="another password"
    )
