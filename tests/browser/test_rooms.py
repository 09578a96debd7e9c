"""Rooms of many: seats, teams, aims, thumbnails, chat and rematches."""

import re

from playwright.async_api import expect

from tests.browser.rooms import as_host, create_room, join, say
from tests.browser.visitor import PHONE, eventually

KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); if (String(url).endsWith('/ws')) sockets.push(this); }
};"""
FOLLOWED = "fields => fields.map(field => Number(field.dataset.seat))"


def followed(visitor):
    return visitor.page.locator(".rivals .playfield").evaluate_all(FOLLOWED)


async def test_a_room_of_a_hundred_is_played_aimed_in_and_watched(visit):
    host, guest = await visit("lobby"), await visit(device=PHONE)
    await host.page.add_init_script(KEEP_SOCKETS)
    await host.page.reload()
    await create_room(host, seats=100, bots=8)
    await join(guest, host)
    await host.page.get_by_label("Fill the room").check()
    await host.button("+ Easy bot").click()
    await guest.sees("×98")
    assert await guest.page.evaluate("document.documentElement.scrollWidth") == 360
    await host.button("Start now").click()

    async def aims(at, seat=0):
        await host.seat_when(lambda each: each["aim"] == at, seat)

    crowd = host.page.locator(".crowd canvas")
    await eventually(lambda: followed(host), [1, 2, 3].__eq__)
    await crowd.click(position={"x": 3, "y": (await crowd.bounding_box())["height"] / 2})
    chosen = (await eventually(lambda: followed(host), lambda seats: seats[0] > 3))[0]
    await aims(chosen)
    await expect(crowd).to_have_attribute("aria-label", re.compile("Your target: Easy bot"))
    await host.press("KeyE")
    await aims(chosen + 1)
    await host.press("Digit2")
    await aims("attackers")
    await host.plug_in_gamepad()
    await host.page.evaluate("pad.axes[3] = -1")
    await aims("weakest")
    await guest.button("Aim: Random").tap()
    await aims("attackers", seat=9)
    for part in (".crowd canvas", ".touch-pad", ".aim-cycle", ".rivals"):
        await expect(guest.page.locator(part)).to_be_in_viewport(ratio=1)

    await eventually(lambda: followed(host), [chosen + 1, chosen, 1].__eq__)
    await host.page.evaluate("sockets[0].close()")
    await host.page.wait_for_function("() => sockets[1]?.readyState === WebSocket.OPEN")
    await expect(host.page.locator(".curtain")).to_be_hidden()
    assert await followed(host) == [chosen + 1, chosen, 1]
    await guest.wait_until_running()
    await host.page.evaluate("pad.buttons[12].pressed = true")
    await host.board_when(lambda board: board["placed"] == 1)
    await host.sees_board_as_served(chosen)

    await guest.top_out()
    await guest.sees("You came 100th")
    await expect(host.page.locator(".tally b")).to_have_text("99")
    await guest.button("Keep watching").tap()
    await expect(guest.field(9)).to_have_count(0)
    await guest.sees("Watching")

    await host.board_when(lambda board: board["frame"] > 200)  # A shorter match has no chart.
    await host.top_out()
    await host.sees("You came 99th of 100")
    await expect(host.page.locator(".plot canvas")).to_be_visible()
    await host.page.get_by_text("The chart as a table").click()
    await expect(host.page.get_by_role("columnheader", name=host.name)).to_be_visible()
    await host.button("Show all 100").click()
    await expect(host.page.locator(".standings tbody tr")).to_have_count(100)


async def test_a_team_talks_throws_out_a_pest_plays_and_meets_again(visit):
    host, friend, pest = await visit("lobby"), await visit(), await visit()
    await create_room(host, seats=4, bots=1, Teams="2")
    await join(pest, host)
    await say(pest, "<img src=x onerror=alert(1)>")
    await host.sees("<img src=x onerror=alert(1)>")
    await host.button(f"Mute {pest.name}").click()
    await expect(host.page.get_by_text("onerror")).to_be_hidden()
    await host.page.reload()
    await host.sees(pest.name)
    await say(pest, "Still here")
    await host.sees(f"Unmute {pest.name}")
    await expect(host.page.get_by_text("Still here")).to_be_hidden()
    await as_host(host, pest, "Bar from the room")
    await pest.sees("The host has barred you from this room")
    await pest.page.close()

    await join(friend, host)
    for team, number in (("B", 1), ("A", 0), ("B", 1)):
        await friend.button(f"Join team {team}").click()
        await host.seat_when(lambda seat, number=number: seat["team"] == number, 2)
    await host.button("Start now").click()
    await host.wait_until_running()
    await expect(host.page.get_by_role("group", name="Aim")).to_have_count(0)

    await host.press("KeyT")
    await expect(host.page.get_by_label("Message")).to_be_focused()
    await host.page.keyboard.type("c z x a r")
    await host.press("Enter", "Space")
    board = await host.board_when(lambda board: board["placed"])
    assert (board["placed"], board["held"]) == (1, None)
    assert (await host.view())["seats"][0]["keys"] == 1
    chat, arena = [await host.page.locator(part).bounding_box() for part in (".chat", ".rivals")]
    assert arena["x"] + arena["width"] <= chat["x"]
    await friend.button("Chat: 1 unread").click()
    await expect(friend.page.locator(".remark p").last).to_have_text(f"{host.name} c z x a r")
    await expect(friend.page.get_by_label("Message")).to_be_focused()
    await friend.press("Escape")

    for visitor in (host, friend):
        await visitor.top_out()
    await host.sees("Team A wins")
    await say(friend, "Again?")
    await host.sees("Again?")
    finished = host.game_id
    await friend.button("Rematch").click()
    await host.sees(f"{friend.name} wants a rematch.")
    await host.button("Join the rematch").click()
    await expect(host.page.locator(".curtain")).to_be_hidden()
    await host.board_when(lambda board: not board["outcome"])
    assert [seat["team"] for seat in (await host.view())["seats"]] == [1, 1, 0]
    assert host.game_id == await friend.shown_game() != finished


async def test_a_host_tidies_a_room_changes_the_handling_and_wins_nothing_by_falling_first(visit):
    host = await visit("lobby")
    await create_room(host, seats=6, bots=0, Teams="2")
    for number, strength in enumerate(["Easy", "Hard", "Easy", "Medium", "Easy"], 2):
        await host.button(f"+ {strength} bot").click()
        await host.sees(f"{number} of 6 seats")
    remove = await host.button("Remove Hard bot").bounding_box()
    await host.page.mouse.click(remove["x"] + 20, remove["y"] + 20)
    await host.sees("5 of 6 seats")
    await host.page.mouse.down(click_count=2)  # The second half of a slow double click.
    await host.page.mouse.up(click_count=2)

    await host.link("Settings").click()
    await host.page.get_by_label("(DAS)").fill("4")
    await host.page.go_back()
    await host.button("Start now").click()
    await host.wait_until_running()
    seats = (await host.view())["seats"]
    assert [seat["strength"] for seat in seats] == [None, "easy", "easy", "medium", "easy"]
    assert seats[0]["handling"]["das"] == 4

    await host.top_out()
    await host.sees("Nobody wins")
    await expect(host.page.locator("tr.yours .medal")).to_have_text("2")
