"""Taking part in a tournament at a browser."""

from playwright.async_api import expect

from ludolog.gateway.cookies import COOKIE
from tests.browser.accessibility import serious_faults
from tests.browser.visitor import Visitor

SPARE_WIDTH = "document.documentElement.clientWidth - document.documentElement.scrollWidth"
COUNT_SOUNDS = """
    window.sounds = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...all) {
        sounds++;
        return start.apply(this, all);
    };
"""
# A headless browser has every tab in sight.
HIDE = "Object.defineProperty(document, 'hidden', { get: () => true })"


async def visit_as(visit, client, address="", **options):
    visitor = await visit("help", **options)
    cookie = {"name": COOKIE, "value": client.token, "url": visitor.url}
    await visitor.page.context.add_cookies([cookie])
    await visitor.page.add_init_script(COUNT_SOUNDS)
    await visitor.page.goto("about:blank")
    await visitor.go(address)
    return visitor


async def hidden_tab(visitor, address):
    page = await visitor.page.context.new_page()
    await page.add_init_script(HIDE)
    await (tab := Visitor(page, visitor.url)).go(address)
    return tab


def card(visitor):
    return visitor.page.locator(".your-part")


def calls(visitor):
    return visitor.page.locator(".tournament-calls")


def box(visitor, match):
    return visitor.page.locator(f"[data-match='{match}']")


async def agree(visitor, action):
    """Presses a button, and then the one of the same name in its question."""
    await visitor.button(action).click()
    await visitor.page.get_by_role("dialog").get_by_role("button", name=action).click()


async def faults_of(visitor):
    await expect(visitor.page.locator(".state.waiting")).to_have_count(0)
    too_wide = ["scrolls sideways"] if await visitor.page.evaluate(SPARE_WIDTH) < 0 else []
    return [(visitor.page.url, it) for it in (*too_wide, *await serious_faults(visitor.page))]


async def lose_one_answer(visitor, pattern):
    """The server does what the next such request asks, and the page never hears of it."""

    async def drop(route):
        await route.fetch()
        await route.abort()

    visitor.expect_failures("net::ERR_FAILED")
    await visitor.page.route(pattern, drop, times=1)
