"""What an arbiter or a corrector does with the desk."""

import re

from playwright.async_api import expect

from tests.browser.duplicate_desk import agree, api, choose, wait_for_solver
from tests.browser.visitor import fresh_name

POST = """async ([path, body]) => {
    const headers = { 'Content-Type': 'application/json' };
    const sending = { method: 'POST', headers, body: JSON.stringify(body) };
    const answer = await fetch(`api/v1/${path}`, sending);
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
}"""


async def post(visitor, path, **body):
    return await visitor.page.evaluate(POST, [path, body])


async def open_evening(arbiter, title="Tuesday"):
    """From the form, with typed racks. Returns the game's id."""
    await wait_for_solver(arbiter)
    await arbiter.page.get_by_label("Name of the evening").fill(title)
    await choose(arbiter, "Typed")
    await choose(arbiter, "Any")
    await arbiter.button("Open the evening").click()
    await arbiter.give_name(fresh_name("Arbiter"))
    await expect(rack_field(arbiter)).to_be_focused()
    return re.search(r"duplicate-\w+", arbiter.page.url)[0]


def rack_field(arbiter):
    return arbiter.page.get_by_label("Next rack")


def slip_field(official, move):
    return official.page.get_by_role("combobox", name=f"Slip for move {move}")


def questions(official):
    return official.page.locator(".desk-question")


def latest_echo(official):
    return official.page.locator(".desk-echo").first


async def keys(visitor, text):
    """One key for each character, with no pause. A line break is Enter."""
    await visitor.page.keyboard.type(text)


async def open_move(arbiter, tiles):
    await expect(rack_field(arbiter)).to_be_focused()
    if tiles.startswith("-"):
        await arbiter.press("Control+a")
    await keys(arbiter, f"{tiles}\n")
    await expect(arbiter.button("Close the move")).to_be_visible()


async def close_move(arbiter):
    await arbiter.button("Close the move").click()
    await expect(arbiter.page.locator(".dup-chooser input:checked")).to_be_focused()


async def place_jouer(arbiter):
    """On the first move, in place of the top."""
    await keys(arbiter, "jouer h4\n")
    await agree(arbiter, "Place it all the same")
    await expect(rack_field(arbiter)).to_have_value("XZ+")


async def play_move(arbiter, tiles):
    """Up to the placing of the suggested top."""
    await open_move(arbiter, tiles)
    await close_move(arbiter)
    await arbiter.press("Enter")
    await expect(rack_field(arbiter)).to_be_focused()


async def marks(official, game, move):
    """By table, as the server has them."""
    book = await api(official, f"duplicate/tables/{game}/scorebook?move={move}")
    return {each["table"]: each["marks"][0] for each in book["details"]["standings"]}


def played(mark):
    move = mark["move"] or {}
    return move.get("word"), move.get("coord"), mark["points"]
