"""Names, passwords and leaving."""

import pytest
from aiohttp.test_utils import unused_port
from playwright.async_api import expect

from tests.browser.visitor import LAN_HOST, fresh_name
from tests.support.server import Server


async def sign_in(visitor, name, password):
    form = visitor.page.get_by_role("region", name="Sign in")
    await form.get_by_label("Name").fill(name)
    await form.get_by_label("Password").fill(password)
    await visitor.press("Enter")


async def test_a_guest_adds_a_password_changes_it_and_deletes_the_account(visit):
    visitor, name = await visit(), fresh_name("Zoé")
    page = visitor.page
    visitor.expect_failures("401")
    await visitor.button("Invite a friend").click()
    await visitor.give_name(name)
    await visitor.link(name).click()
    [token] = await page.context.cookies()
    assert token["value"] not in await page.evaluate(
        "document.cookie + JSON.stringify(localStorage)"
    )

    await page.get_by_label("Password").fill("first password")
    await visitor.button("Add a password").click()
    await page.get_by_label("Current password").fill("first password")
    await page.get_by_label("New password").fill("second password")
    await visitor.button("Change password").click()
    await visitor.sees("Your password is changed")

    await visitor.button("Sign out").click()
    await sign_in(visitor, name, "first password")
    await visitor.sees("The name or the password is wrong.")
    await sign_in(visitor, name, "second password")
    await visitor.link(name).click()

    await visitor.button("Delete account").click()
    await page.get_by_role("dialog").get_by_label("Password").fill("second password")
    await visitor.button("Delete for good").click()
    await expect(visitor.link("Sign in")).to_be_visible()
    await sign_in(visitor, name, "second password")
    await visitor.sees("The name or the password is wrong.")


async def test_markup_in_a_name_stays_text(visit):
    name = "<b>x</b>"
    visitor = await visit()

    async def shown_as_text():
        await expect(visitor.page.locator("main").get_by_text(name).first).to_be_visible()
        await expect(visitor.page.locator("b:text-is('x')")).to_have_count(0)

    await visitor.start("Ultra", name)
    await shown_as_text()
    await visitor.top_out()
    await visitor.link("Leaderboard").click()
    await expect(visitor.page.locator("tr.yours")).to_be_visible()
    await shown_as_text()
    await visitor.page.locator("tr.yours").get_by_role("link").first.click()
    await visitor.sees("Ranks")
    await shown_as_text()


@pytest.fixture
def club(tmp_path):
    """A server that asks for a code, and that others know under another name."""
    port = unused_port()
    server = Server(
        tmp_path,
        LUDOLOG_SIGNUP="invite",
        LUDOLOG_INVITE_CODE="open sesame",
        LUDOLOG_PUBLIC_URL=f"http://{LAN_HOST}:{port}",
    )
    server.port = port
    yield server.start()
    server.stop()


async def test_a_club_with_an_invitation_code_and_a_public_address(club, visit):
    public = f"http://{LAN_HOST}:{club.port}"
    visitor = await visit(url=f"http://127.0.0.1:{club.port}")
    visitor.expect_failures("403")
    await visitor.button("Invite a friend").click()
    await visitor.page.get_by_label("Invitation code").fill("a guess")
    await visitor.give_name("Ada")
    await visitor.sees("That invitation code is wrong.")
    await visitor.page.get_by_label("Invitation code").fill("open sesame")
    await visitor.press("Enter")

    link = await visitor.page.get_by_label("Invitation link").input_value()
    assert link.rpartition("/")[0] == f"{public}/r"
    await visitor.page.context.grant_permissions(["clipboard-read"])
    await visitor.button("Copy").click()
    assert await visitor.page.evaluate("navigator.clipboard.readText()") == link

    # Signing out elsewhere ends the socket of this page too.
    other = await visitor.page.context.new_page()
    await other.goto(f"{visitor.url}/#/account")
    await other.get_by_role("button", name="Sign out").click()
    await other.get_by_role("button", name="Sign out anyway").click()
    await visitor.sees("Pick a name")
