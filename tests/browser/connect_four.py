"""Steps at the board of the game that `ludolog new-game` writes."""

from playwright.async_api import expect

from tests.browser.visitor import fresh_name


def launcher(visitor, title="Connect Four"):
    return visitor.page.get_by_role("region", name=title)


def column(visitor, number):
    """From 1."""
    return visitor.page.locator(".turn-board button").nth(number - 1)


async def game_id(visitor):
    return await visitor.page.locator(".theatre").get_attribute("data-game")


async def sees_discs(visitor, count):
    await expect(visitor.page.locator("[data-disc]")).to_have_count(count)


async def drop(players, columns):
    """The players take turns, and all see each disc before the next."""
    await expect(column(players[0], columns[0])).to_be_enabled()
    before = await players[0].page.locator("[data-disc]").count()
    for turn, number in enumerate(columns):
        await column(players[turn % 2], number).click()
        for player in players:
            await sees_discs(player, before + turn + 1)


async def in_turn(*players):
    """The seed decides who moves first."""
    for player in players:
        await expect(player.button("Resign")).to_be_visible()
    return players if await column(players[0], 1).is_enabled() else players[::-1]


async def invite(host, guest):
    """Two strangers start a match. Returns the invitation."""
    await launcher(host).get_by_role("button", name="Invite a friend").click()
    await host.give_name(fresh_name("Host"))
    link = await host.page.get_by_label("Invitation link").input_value()
    await guest.page.goto(link)
    await guest.give_name(fresh_name("Guest"))
    await host.sees(guest.name)
    for player in (host, guest):
        await player.button("I’m ready").click()
    return link
