"""A page's late step to another page never pulls back someone who has gone elsewhere."""

import asyncio

from playwright.async_api import expect

from tests.browser.test_accounts import sign_in
from tests.browser.test_identity import PASSWORD, shows

# A room drops the wish for a seat from its address just after it is drawn. This visitor leaves
# before that, from a page so busy that it hears of the new address late.
LEAVE_AT_SIGHT = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector('.room-head')) return;
    observer.disconnect();
    const late = (event) => {
        event.stopImmediatePropagation();
        setTimeout(() => dispatchEvent(new HashChangeEvent('hashchange', event)), 300);
    };
    addEventListener('hashchange', late, { capture: true, once: true });
    location.hash = '#/settings';
}).observe(document.body, { childList: true, subtree: true })"""


async def test_a_visitor_who_has_gone_on_stays_where_they_went(visit, server, guest):
    member = await guest(server)
    await member.register(member.name, PASSWORD)
    visitor = await visit("account")
    page, release = visitor.page, asyncio.Event()
    settings = page.get_by_role("heading", name="Settings")

    async def hold(route):
        await release.wait()
        await route.continue_()

    await page.route("**/auth/login", hold)
    async with page.expect_request("**/auth/login"):
        await sign_in(visitor, member.name, PASSWORD)
    await visitor.go("settings")
    await expect(settings).to_be_visible()
    release.set()
    await shows(visitor, member.name)
    assert page.url.endswith("#/settings")

    await visitor.go("")
    await page.evaluate(LEAVE_AT_SIGHT)
    await visitor.button("Invite a friend").click()
    await expect(settings).to_be_visible()
    assert page.url.endswith("#/settings")
