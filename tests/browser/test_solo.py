"""One player at the keys."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.proof import has_signed_all
from tests.browser.rooms import answer, play_well
from tests.browser.visitor import LAN_HOST

HIDE_TAB = """() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""
SHOW_TAB = """() => {
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
}"""


async def test_held_keys_are_let_go_on_leaving_the_window(visit):
    visitor = await visit()
    await visitor.start("Marathon")
    await visitor.page.keyboard.down("ArrowDown")
    await visitor.page.keyboard.down("ArrowLeft")
    await visitor.board_when(lambda board: board["soft"] and board["direction"] == -1)
    # A headless page always has the focus, so it gets the event that losing it would bring.
    await visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    await visitor.board_when(lambda board: not board["soft"] and not board["direction"])


async def test_a_pause_hides_the_board_and_one_key_restarts(visit):
    visitor = await visit()
    await visitor.start("Marathon")
    status = visitor.own_field.get_by_role("status").filter(has_text="Board of")
    await expect(status).to_contain_text(re.compile(r"Height 0.*Piece [IJLOSTZ]\. Next"))
    await visitor.press("Space")
    await expect(status).to_contain_text(re.compile("Height [12]"))
    await visitor.press("Escape")
    await visitor.sees("A run that was paused is not ranked.")
    await expect(visitor.canvas()).to_be_hidden()
    paused = await visitor.board_when(lambda board: board["placed"] == 1)

    await visitor.page.reload()
    await visitor.button("Resume").click()
    await visitor.wait_until_running(after_frame=paused["frame"] + 24)
    await visitor.page.evaluate(HIDE_TAB)
    await visitor.sees("Paused")
    await visitor.page.evaluate(SHOW_TAB)

    first = visitor.game_id
    await visitor.button("Restart").click()
    await answer(visitor, "Restart", "Cancel")
    assert (await visitor.view())["status"] == "playing"
    await visitor.press("KeyR")
    await expect(visitor.page).not_to_have_url(re.compile(first))
    await visitor.wait_until_running()
    assert (await visitor.board())["placed"] == 0
    await visitor.page.go_back()
    await visitor.sees("More ways to play")
    await visitor.go(f"game/{first}")
    await visitor.sees("Not ranked: the run was paused.")


async def test_a_run_stays_ranked_through_a_reload_and_six_seconds_offline(visit):
    visitor, cut, lines = await visit(), False, []
    page = visitor.page

    async def connect(line):
        lines.append(line)
        await line.close() if cut else line.connect_to_server()

    await page.route_web_socket(re.compile("/ws$"), connect)
    await page.reload()
    await visitor.start("Marathon")
    await visitor.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 1)

    await page.reload()
    await visitor.wait_until_running(after_frame=(await visitor.board())["frame"] + 24)
    cut = True
    await lines[-1].close()
    await asyncio.sleep(6)
    cut = False
    await visitor.wait_until_running(after_frame=(await visitor.board())["frame"] + 24)
    await visitor.top_out()
    await visitor.sees("Your result counts for the leaderboard.")


async def test_a_run_that_is_left_by_a_link_waits_to_be_resumed_or_given_up(visit):
    visitor = await visit()
    await visitor.start("Marathon")
    yours, run = visitor.page.get_by_role("region", name="Your games"), visitor.game_id

    async def drop_and_leave(placed):
        await visitor.press("Space")
        await visitor.board_when(lambda board: board["placed"] == placed)
        await visitor.link("Back").click()
        await answer(visitor, "Leave the run")

    await drop_and_leave(1)
    await yours.get_by_role("link", name="Resume").click()
    await expect(visitor.own_field).to_be_visible()
    await visitor.wait_until_running(after_frame=(await visitor.board())["frame"] + 24)
    await drop_and_leave(2)
    await yours.get_by_role("button", name="Give up").click()
    await visitor.sees("The run ends where it stands")
    await answer(visitor, "Give up")
    await expect(yours).to_have_count(0)
    await visitor.go(f"game/{run}")
    await visitor.sees("Given up")


async def test_a_key_keeps_its_name_over_plain_http_and_is_not_taken_in_silence(visit, server):
    visitor = await visit("settings", url=server.url.replace("127.0.0.1", LAN_HOST))
    await visitor.button("Hard drop: Space").click()
    on_azerty = {"code": "KeyW", "key": "z", "bubbles": True}
    await visitor.button("Hard drop: Press").dispatch_event("keydown", on_azerty)
    await visitor.page.reload()
    await expect(visitor.button("Hard drop: Z")).to_be_visible()

    for choice, left in (("Cancel", "←"), ("Move the key", "none")):
        await visitor.button("Half turn: A").click()
        await visitor.press("ArrowLeft")
        await visitor.sees("← is the only key for “Move left”")
        await answer(visitor, "Move the key", choice)
        await expect(visitor.button(f"Move left: {left}")).to_be_visible()
    await expect(visitor.button("Half turn: ←")).to_be_visible()


async def test_classic_scores_rows_and_has_its_two_switches(visit):
    visitor = await visit()
    await visitor.start(re.compile("^Classic Every"))
    preview = visitor.page.locator(".next canvas")
    await expect(preview).to_have_count(0)
    await expect(visitor.page.get_by_text("Hold")).to_have_count(0)

    await visitor.press("KeyN")
    await visitor.button("Grid").click()
    await visitor.board_when(lambda board: board["preview"] and board["grid"])
    await expect(preview).to_have_count(1)
    await expect(visitor.button("Grid")).to_have_attribute("aria-pressed", "true")

    # The grid's button still has the focus, and Space must not press it.
    await play_well(visitor, until=lambda board: board.rows > 0)
    await visitor.top_out()
    await visitor.sees("Topped out")
    await has_signed_all(visitor)
    board = await visitor.board()
    assert board["grid"]
    score = f"{board['score'] / 10:,.1f}"
    await expect(visitor.page.locator(".headline")).to_have_text(score)

    await visitor.link("Leaderboard").click()
    await expect(visitor.page.locator("tr.yours")).to_contain_text(score)
    await visitor.page.locator("tr.yours").get_by_role("link").first.click()
    await visitor.sees(f"{score} points")


async def test_settings_reach_the_game_and_a_gamepad_plays(visit):
    visitor = await visit("settings")
    page = visitor.page
    await page.get_by_label("(DAS)").fill("7")
    await page.get_by_label("(ARR)").fill("0")
    await page.get_by_label("Soft drop speed").fill("61")
    await visitor.button("Hard drop: Space").click()
    await visitor.press("KeyX")
    await expect(visitor.button("Turn right: none")).to_be_visible()
    await visitor.sees("X is no longer a key for “Turn right”.")
    await page.reload()

    await visitor.link("Play").click()
    await visitor.start("Sprint")
    assert (await visitor.view())["seats"][0]["handling"] == {"das": 7, "arr": 0, "soft_drop": 0}
    await visitor.press("Space", "KeyX", "KeyC")
    board = await visitor.board_when(lambda board: board["held"] is not None)
    assert board["placed"] == 1

    await visitor.plug_in_gamepad()
    await page.evaluate("pad.axes[0] = -1")
    await visitor.board_when(lambda board: board["x"] == 0)
    await page.evaluate("pad.axes[0] = 0; pad.buttons[12].pressed = true")
    await visitor.board_when(lambda board: board["placed"] == 2 and not board["direction"])
