"""What phones do: several fingers at once, and a tab that is put to sleep."""

import asyncio

from playwright.async_api import expect

from tests.browser.visitor import PHONE


async def test_one_finger_holds_a_move_while_another_turns(visit):
    visitor = await visit(device=PHONE)
    await visitor.start("Sprint")
    screen = await visitor.page.context.new_cdp_session(visitor.page)

    async def finger(number, action):
        box = await visitor.page.locator(f".touch-pad [data-action={action}]").bounding_box()
        return {"id": number, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def touch(kind, *fingers):
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    left, turn, drop = [await finger(*it) for it in enumerate(["left", "clockwise", "hardDrop"])]
    await touch("touchStart", left)
    await touch("touchStart", left, turn)
    await touch("touchEnd", turn)
    await visitor.board_when(lambda board: board["turn"] == 1 and board["x"] <= 0)
    await touch("touchStart", left, drop)
    await touch("touchEnd", drop)
    # The first finger has not lifted, so the next piece goes to the wall too.
    await visitor.board_when(lambda board: board["placed"] == 1 and board["x"] <= 0)
    assert await visitor.page.evaluate("visualViewport.scale") == 1


async def test_a_tab_that_slept_through_part_of_a_match_catches_up_and_plays_on(visit):
    visitor = await visit(device=PHONE)
    await visitor.start("Play a bot")
    before = (await visitor.board())["frame"]
    tab = await visitor.page.context.new_cdp_session(visitor.page)
    await tab.send("Debugger.enable")
    await tab.send("Debugger.pause")
    await asyncio.sleep(6)
    await tab.send("Debugger.resume")

    await visitor.board_when(lambda board: board["frame"] > before + 6 * 60)
    await visitor.sees_board_as_served(0)
    await expect(visitor.page.locator(".curtain")).to_have_count(0)
    placed = (await visitor.board())["placed"]
    await visitor.page.locator(".touch-pad [data-action=hardDrop]").tap()
    await visitor.board_when(lambda board: board["placed"] > placed)
