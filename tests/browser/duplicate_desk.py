"""What a player of duplicate does with the page."""

import re

from playwright.async_api import expect

from ludolog.duplicate.board import Start
from tests.browser.visitor import eventually, fresh_name


async def api(visitor, path):
    ask = "path => fetch(`api/v1/${path}`).then(answer => answer.json())"
    return await visitor.page.evaluate(ask, path)


async def wait_for_solver(visitor):
    await eventually(
        lambda: api(visitor, "duplicate/lexicons"), lambda it: it.get("compiling") is False, 240
    )


async def turns_of(visitor, number):
    await wait_for_solver(visitor)
    return (await api(visitor, f"duplicate/lexicons/fr/games/{number}"))["turns"]


async def start(visitor, button, name="Player"):
    await wait_for_solver(visitor)
    await visitor.button(button).click()
    await visitor.give_name(fresh_name(name))
    await visitor.page.wait_for_url(re.compile("#/game/"))


def square(visitor, name):
    return visitor.page.locator(f"[data-square='{Start.of(name).squares(1)[0]}']")


def tile(visitor, letter):
    """One that is still on the rack."""
    name = "^Blank" if letter == "?" else f"^{letter},"
    return visitor.page.locator(".dup-rack").get_by_role("button", name=re.compile(name)).first


def figure(visitor, name):
    return visitor.page.locator(f"[data-figure='{name}'] dd")


async def sees_rack(visitor, tiles):
    shown = visitor.page.locator(".dup-rack > :not([data-away]) b")
    await expect(shown).to_have_text(list(tiles))


async def reads(visitor, text):
    await expect(visitor.page.locator(".dup-reading")).to_contain_text(text)


async def enter(visitor, entry, key=None):
    await visitor.page.get_by_label("Word and square").fill(entry)
    if key:
        await visitor.press(key)


async def play(visitor, moves):
    """From an open move to the close of the last of these."""
    for index, move in enumerate(moves):
        if index:
            await expect(visitor.page.locator(".dup-side > button:focus")).to_have_text("Next move")
            await visitor.press("Enter")
        await enter(visitor, f"{move['word']} {move['coord']}", "Control+Enter")


async def choose(visitor, option):
    await visitor.page.get_by_label(option, exact=True).check()


async def agree(visitor, action):
    await visitor.page.get_by_role("dialog").get_by_role("button", name=action).click()


async def downloaded(visitor, link):
    async with visitor.page.expect_download() as download:
        await visitor.link(link).click()
    return await (await download.value).path()
