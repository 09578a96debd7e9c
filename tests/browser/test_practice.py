"""Practice, progress, and settings that follow a player."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.visitor import PHONE, eventually, fresh_name
from tests.support.community import open_room, order, play_match


async def filled(visitor):
    return "".join(await visitor.drawn()).count("#")


async def has_cells(visitor, count):
    await eventually(lambda: filled(visitor), count.__eq__)


async def test_zen_takes_pieces_back_also_in_a_queue(visit):
    visitor = await visit()
    await visitor.link("Zen").click()
    await visitor.page.get_by_label("Gravity").uncheck()
    await visitor.press("Space", "Space")
    await has_cells(visitor, 12)
    await visitor.press("Backspace")
    await has_cells(visitor, 8)
    await expect(visitor.page.get_by_label("Gravity")).not_to_be_checked()

    await visitor.go("queue/tetris-quick")
    await visitor.give_name(fresh_name("Keen"))
    await visitor.button("Practise while you wait").click()
    await expect(visitor.button("Undo")).to_be_disabled()
    await visitor.press("Space")
    await has_cells(visitor, 8)
    await visitor.page.wait_for_url(re.compile("#/game/"))
    await visitor.wait_until_running()
    assert (await visitor.board())["placed"] == 0
    await visitor.top_out()


async def test_a_replay_has_marks_keeps_its_moment_and_can_be_played_on_from(visit):
    visitor = await visit()
    await visitor.start("Play a bot")
    # Whichever pieces are dealt, this one and the next cannot fill a row.
    await visitor.press("Space")
    dropped = await visitor.board_when(lambda board: board["placed"])
    frame = dropped["frame"] + 1
    await visitor.board_when(lambda board: board["frame"] > frame + 1)
    await visitor.top_out()
    await visitor.link("Watch the replay").click()
    await expect(visitor.page.locator(".replay-marks .cross")).to_have_attribute(
        "title", f"{visitor.name} is knocked out"
    )
    position = visitor.page.get_by_label("Position")
    await visitor.press(",", "PageDown")
    await expect(position).to_have_attribute("aria-valuetext", re.compile("knocked out| sends "))
    await position.fill(str(frame + 1))
    await visitor.press(",")
    await visitor.page.wait_for_url(re.compile(rf"\?at={frame}$"))
    await expect(position).to_have_value(str(frame))
    await has_cells(visitor, 8)
    drawn = await visitor.drawn()

    await visitor.page.reload()
    await expect(position).to_have_value(str(frame))
    await visitor.sees_drawn([drawn])
    await visitor.button("Play from here").click()
    await expect(visitor.button("Undo")).to_be_disabled()
    await visitor.page.get_by_label("Gravity").uncheck()
    await visitor.press("Space")
    await has_cells(visitor, 12)
    await visitor.button("Replay").click()
    await expect(position).to_have_value(str(frame))
    await visitor.sees_drawn([drawn])


async def test_a_guest_moves_to_a_phone_and_their_handling_follows(visit):
    laptop, phone = await visit("people"), await visit("account", device=PHONE)
    await laptop.give_name(fresh_name("Mover"))
    await laptop.sees("Find a player")
    await laptop.link("Settings").click()
    async with laptop.page.expect_response(lambda it: it.request.method == "POST"):
        await laptop.page.get_by_label("(DAS)").fill("6.5")
    await laptop.go("account")
    await laptop.button("Move to another device").click()
    await laptop.button("Make the code").click()
    code = await laptop.page.get_by_role("textbox", name="Code").input_value()

    started = asyncio.Event()

    async def answer_late(route):
        await started.wait()
        await route.continue_()

    await phone.page.route("**/me/settings", answer_late)
    await phone.link("I have a code").tap()
    await phone.page.get_by_label("Code").fill(code.lower())
    await phone.press("Enter")
    await expect(phone.page.get_by_role("heading", name=laptop.name)).to_be_visible()
    await phone.link("Play").tap()
    await phone.button("Dig race").tap()
    started.set()
    await phone.wait_until_running()
    assert (await phone.view())["seats"][0]["handling"]["das"] == 6.5
    assert sum(row.count("#") == 9 for row in await phone.sees_board_as_served(0)) == 10


async def test_a_profile_has_set_scores_filters_and_a_record_against_each_rival(
    visit, server, guest, tune_in
):
    ada, bob = await guest(server), await guest(server)
    room = await open_room(ada)
    for player in (ada, bob):
        await tune_in(player, room)
        await order(player, room, "join")
    await play_match(ada, room, bob, ada)
    await play_match(ada, room, ada, bob)
    await order(ada, room, "configure", options={"first_to": 3})
    game = (await order(ada, room, "start"))["match"]["game_id"]
    await bob.command(game, "leave")
    await ada.get("/leaderboards/tetris-versus", game=game)

    visitor = await visit(f"player/{ada.player_id}", device=PHONE)
    rival = visitor.page.get_by_role("row", name=bob.name)
    await expect(rival.get_by_role("cell")).to_have_text(["2", "1", "0"])
    games = visitor.page.get_by_role("region", name="Games").get_by_role("listitem")
    await expect(games.first).to_contain_text("1st 1 – 0")
    assert await serious_faults(visitor.page) == []
    await rival.get_by_role("link").tap()
    await visitor.page.get_by_label("Lost").check()
    await visitor.page.reload()
    await expect(games).to_have_text([re.compile("2nd")])
    await visitor.page.get_by_label("Game", exact=True).select_option(label="Tetris · Sprint")
    await visitor.sees("No game fits these filters")
