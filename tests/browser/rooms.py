"""Steps that take more than one visitor, or more than one piece."""

import random

from playwright.async_api import expect

from ludolog.tetris.brain import choose
from ludolog.tetris.view import mirror
from tests.browser.visitor import fresh_name

_TURNS = ([], ["ArrowUp"], ["ArrowUp", "ArrowUp"], ["KeyZ"])


async def meet(visit, host_name=None, **options):
    """Two strangers find each other through an invitation link, and start a match."""
    host, guest = await visit(**options), await visit(**options)
    await host.button("Invite a friend").click()
    await host.give_name(host_name or fresh_name("Host"))
    await guest.page.goto(await host.page.get_by_label("Invitation link").input_value())
    await guest.give_name(fresh_name("Guest"))
    await host.sees("2 of 2 seats")
    for visitor in (host, guest):
        await visitor.button("I’m ready").click()
    for visitor in (host, guest):
        await visitor.wait_until_running()
    return host, guest


async def create_room(host, seats, bots=0, **choices):
    """From the lobby, as a stranger. `choices` are the form's, such as Teams="2"."""
    for label, count in (("Seats", seats), ("Bots", bots)):
        await host.page.get_by_role("spinbutton", name=label).fill(str(count))
        await host.press("Tab")
    for group, option in choices.items():
        await host.page.get_by_role("group", name=group).get_by_label(option).check()
    await host.page.get_by_label("after a short break").uncheck()
    await host.button("Create a room").click()
    await host.give_name(fresh_name("Host"))
    await settle_in(host)


async def settle_in(host):
    """Until the address is the room's own, which takes no seat."""
    await host.sees("Invitation link")
    await host.page.wait_for_url("**/room/*")


async def join(guest, host, stem="Guest"):
    await guest.page.goto(await host.page.get_by_label("Invitation link").input_value())
    await guest.give_name(fresh_name(stem))
    await expect(host.page.locator(".seats").get_by_text(guest.name)).to_be_visible()


async def enter(visit, host, stem="Guest", **options):
    await join(guest := await visit(url=host.url, **options), host, stem)
    return guest


async def say(visitor, text):
    await visitor.page.get_by_label("Message").fill(text)
    await visitor.press("Enter")


async def as_host(host, other, act):
    # It may still be on its way when its sender is thrown out.
    other.expect_failures("/contribution")
    await host.page.get_by_role("region", name="In the room").get_by_text(other.name).click()
    await answer(host, other.name, act)


def keys_for(board):
    """The keys that put the piece where a bot would."""
    turn, x, _ = choose(board, False, 0, random.Random(0))
    shifts = ["ArrowLeft" if x < board.x else "ArrowRight"] * abs(x - board.x)
    return [*_TURNS[turn], *shifts, "Space"]


async def play_well(visitor, until, seat=0):
    """Press the keys that a bot would choose, a piece at a time, until the board is as asked."""
    while not until(board := mirror(await visitor.view()).boards[seat]):
        assert not board.outcome
        await visitor.press(*keys_for(board))
        await visitor.board_when(lambda after: after["placed"] > board.placed, seat)


async def answer(visitor, question, button=None):
    """Agree to what the page asks, or press another of its buttons."""
    dialog = visitor.page.get_by_role("dialog", name=question)
    await dialog.get_by_role("button", name=button or question).click()
