"""People meet, play each other and look back on it."""

import re

from playwright.async_api import expect

from tests.browser.rooms import answer, create_room, meet, play_well
from tests.browser.visitor import LAN_HOST, PHONE, WITH_MOTION, fresh_name
from tests.support.server import ludolog

# Which of the links and buttons that come with the results a tap would reach as they appear.
NOTE_WHAT_TAPS_REACH = """() => {
    window.reachable = new Promise(resolve => new MutationObserver(() => {
        const targets = [...document.querySelectorAll('.curtain a, .curtain button')];
        if (targets.length) resolve(targets.filter(target => {
            const { x, y, width, height } = target.getBoundingClientRect();
            return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map(target => target.textContent));
    }).observe(document.body, { childList: true, subtree: true }));
}"""


async def test_two_strangers_play_a_match_and_anyone_replays_it(visit, server):
    lan = server.url.replace("127.0.0.1", LAN_HOST)
    host, guest = await meet(visit, url=lan, **WITH_MOTION)
    assert await host.page.evaluate("isSecureContext") is False

    await host.button("This room").click()
    link = await host.page.get_by_label("Invitation link").input_value()
    await host.press("Escape")
    spectator = await visit(url=lan)
    await spectator.page.goto(link)
    await spectator.give_name(fresh_name("Spectator"))
    await spectator.sees("Watching")
    await spectator.page.close()

    await play_well(guest, until=lambda board: board.rows > 0, seat=1)
    await play_well(host, until=lambda board: board.attack > 0)
    await guest.board_when(lambda board: board["garbage"] or board["entered"], seat=1)
    await guest.board_when(lambda b: b["entered"] or b["garbage"][0][0] < b["frame"], seat=1)
    await guest.press("ArrowLeft", "ArrowUp", "Space")
    await guest.board_when(lambda board: board["entered"], seat=1)
    for visitor in (host, guest):
        for seat in (0, 1):
            await visitor.sees_board_as_served(seat)

    await guest.top_out()
    await host.sees("Victory!")
    await guest.sees(f"{host.name} wins")
    await host.sees("Your result counts for the leaderboard.")
    ending = [await guest.sees_board_as_served(0), await host.sees_board_as_served(1)]

    await host.page.get_by_text("Check this game").click()
    async with host.page.expect_download() as download:
        await host.link("Download the log").click()
    log = await (await download.value).path()
    assert ludolog("verify", log).returncode == 0
    events = ludolog("replay", log, "--json").stdout
    assert "garbage_sent" in events
    assert "checksum_differed" not in events

    stranger = await visit("boards/tetris-versus", url=lan)
    row = stranger.page.get_by_role("row").filter(has=stranger.link(host.name))
    await expect(row.get_by_role("cell").nth(1)).to_have_text("1")
    await stranger.link(f"Replay of {host.name}").click()
    await stranger.page.get_by_label("Speed").select_option("8")
    verdict = stranger.page.get_by_text(f"{host.name} wins")
    await expect(verdict).to_be_visible()
    await stranger.sees_drawn(ending)

    await stranger.page.get_by_label("Position").fill("0")
    await expect(verdict).to_be_hidden()
    await expect(verdict).to_be_visible()
    await stranger.sees_drawn(ending)

    await stranger.press("Comma", "Home")
    await expect(stranger.page.get_by_label("Position")).to_have_value("0")
    assert "".join(await stranger.drawn(1)).count("#") == 4
    await stranger.press("Period", "Period")
    await expect(stranger.page.get_by_label("Position")).to_have_value("2")
    await stranger.page.go_back()
    await expect(row).to_be_visible()


async def test_a_public_room_is_joined_and_watched_from_the_lobby(visit):
    host = await visit("lobby")
    await create_room(host, seats=3)
    await host.button("+ Hard bot").click()
    await host.button("Remove Hard bot").click()
    await host.button("+ Easy bot").click()

    guest = await visit("lobby")
    room = guest.page.get_by_role("listitem").filter(has_text=host.name)
    await room.get_by_role("link", name="Join").click()
    await guest.give_name(fresh_name("Guest"))
    await host.sees(guest.name)
    await guest.button("Leave").click()
    await host.sees("2 of 3 seats · 1 free")
    await host.button("I’m ready").click()
    await host.wait_until_running()

    await guest.link("Lobby").click()
    await room.get_by_role("link", name="Watch").click()
    await guest.sees("Watching")
    await host.press("Space")
    await host.board_when(lambda board: board["placed"] == 1)
    await guest.sees_board_as_served(0)
    await host.page.evaluate("history.back()")
    await answer(host, "Leave the match", "Cancel")
    await host.link("Back").click()
    await answer(host, "Leave the match", "Cancel")
    await host.button("Give up").click()
    await answer(host, "Give up")
    await guest.sees("Easy bot wins")


async def test_a_bot_match_is_played_by_touch_on_a_phone(visit):
    visitor = await visit(device=PHONE, **WITH_MOTION)
    await visitor.start("Play a bot")
    pad = visitor.page.locator(".touch-pad")
    for part in (pad, visitor.canvas(0), visitor.canvas(1), visitor.page.locator(".next")):
        await expect(part).to_be_in_viewport(ratio=1)
    well, buttons = await visitor.canvas().bounding_box(), await pad.bounding_box()
    assert well["y"] + well["height"] <= buttons["y"]

    async def tap(name, times=1):
        box = await pad.get_by_role("button", name=name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        for _ in range(times):
            await visitor.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)

    await tap("Hold")
    before = await visitor.board_when(lambda board: board["held"] is not None)
    await tap("Move left", 2)
    await tap("Turn right")
    await visitor.board_when(lambda board: board["turn"] == 1 and board["x"] < before["x"])
    await tap("Hard drop")
    await visitor.board_when(lambda board: board["placed"] == 1)
    await visitor.page.evaluate(NOTE_WHAT_TAPS_REACH)
    while not await visitor.field(0).get_attribute("data-outcome"):
        await tap("Hard drop")
    finished = visitor.game_id
    assert await visitor.page.evaluate("reachable") == []
    await visitor.sees("Easy bot wins")
    await visitor.sees("Not ranked: the only rivals were bots.")
    await visitor.button("Play again").tap()
    await expect(visitor.page).not_to_have_url(re.compile(finished))
    await expect(visitor.page.locator(".playfield")).to_have_count(2)
