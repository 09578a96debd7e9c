"""A run of dice, from the name to the leaderboard."""

import re

from playwright.async_api import expect

from tests.browser.dice_table import offer, sit_down, stake_all, stat, turn
from tests.browser.late_tap import lie_in_wait
from tests.browser.visitor import LAN_HOST, PHONE, WITH_MOTION


async def test_a_won_run_is_checked_ranked_and_replayed(visit, server):
    visitor = await visit(url=server.url.replace("127.0.0.1", LAN_HOST), **WITH_MOTION)
    page = visitor.page
    await sit_down(visitor)
    await expect(page.locator(".facts dd")).to_have_text(re.compile("^[0-9a-f]{64}$"))
    await page.get_by_label("Your seed").fill("my own seed é")
    await turn(visitor, 7, 10)
    await visitor.button("Clear results").click()
    await page.get_by_role("dialog").get_by_role("button", name="Clear results").click()
    await expect(stat(visitor, "rolls")).to_have_text("0")

    await turn(visitor, 12, 100)
    faces = [await die.get_attribute("aria-label") for die in await page.locator(".die").all()]
    await visitor.sees(f"Sum {sum(int(face[-1]) for face in faces)} ·")
    await page.emulate_media(reduced_motion="reduce")
    await page.reload()
    await expect(stat(visitor, "ratio")).to_have_text("1 to 0")
    await expect(page.get_by_label("Your seed")).to_have_value("my own seed é")

    tap_lands = await lie_in_wait(page, "dialog .primary")
    assert await stake_all(visitor, 12) == 1000
    assert not await tap_lands()
    rolls = int(await stat(visitor, "rolls").inner_text()) + 1
    dialog = page.get_by_role("dialog", name="You won!")
    await expect(dialog).to_contain_text(f"{rolls} rolls recomputed from the revealed seed")
    await expect(dialog).to_contain_text(f"the {rolls} rolls that this browser saw")

    await dialog.get_by_role("link", name="Leaderboards").click()
    await expect(visitor.link("Around me")).to_have_attribute("aria-current", "true")
    await expect(page.locator("tr.yours td").nth(2)).to_have_text(str(rolls))
    await visitor.link(f"Replay of {visitor.name}").click()
    await page.get_by_role("button", name="Pause").click()
    await visitor.press("End")
    await visitor.sees("The run was won")
    await visitor.sees(f"Played by {visitor.name}")
    await page.get_by_label("Position").fill("3")
    await expect(stat(visitor, "ratio")).to_have_text("1 to 0")


async def test_bad_entries_change_nothing_and_a_lost_run_is_retried(visit):
    visitor = await visit(device=PHONE)
    page = visitor.page
    await visitor.button("Fair table").click()
    await visitor.give_name(" ")
    await visitor.sees("Enter a player name")
    await visitor.button("Close").click()
    await sit_down(visitor, "Fair table")

    for number, stake, reason in [
        (15, 10, "Number: it must be from 2 to 11."),
        (7, "", "Stake: it is missing."),
        (7, 101, "Stake: it is above your score of 100."),
        (11, 40, "Stake: a win would pay nothing; the minimum on this number is 41."),
    ]:
        await offer(visitor, number, stake)
        await expect(page.get_by_role("alert")).to_have_text(f"Check the entered data. {reason}")
        await expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
    await page.get_by_label("Stake").fill("82")
    await expect(page.locator(".dice-odds")).to_have_text("Below33/36+2Equal2/36+8Above1/36−82")
    await page.get_by_label("Number").fill("2")
    await page.get_by_label("Stake").fill("99")
    await expect(page.locator(".dice-odds")).to_have_text("Below0/36–Equal1/36+900Above35/36−99")

    for item, words in [("Rules", "12 cannot lose"), ("About", "No money is involved")]:
        await visitor.button(item).click()
        await expect(page.get_by_role("dialog")).to_contain_text(words)
        await visitor.press("Escape")

    # One such run in 36 is won instead, and its dialog leads to another.
    while await stake_all(visitor, 2):
        await page.get_by_role("dialog").get_by_role("button", name="New game").click()
        await expect(stat(visitor, "score")).to_have_text("100")
    lost = page.get_by_role("dialog", name="You lost")
    await expect(lost).to_contain_text("all is in order")
    await expect(lost.get_by_role("button", name="Exit")).to_be_visible()
    await lost.get_by_role("button", name="Retry").click()
    await expect(stat(visitor, "score")).to_have_text("100")

    left = page.url
    await visitor.button("Exit").click()
    await visitor.sees("More ways to play")
    await page.goto(left)
    await visitor.sees("The run was given up")


async def test_what_is_shown_is_what_is_rolled_and_progress_is_asked_about(visit):
    visitor = await visit()
    page = visitor.page
    roll = page.get_by_role("button", name="Roll", exact=True)
    await sit_down(visitor)
    await offer(visitor, 12, 10)
    await expect(roll).to_be_focused()
    await page.get_by_label("Stake").fill("20")
    await expect(roll).to_be_disabled()
    await visitor.sees("The accepted bet is 10 on 12.")
    await visitor.button("Accept").click()
    await expect(roll).to_be_focused()

    # As another tab would, behind this one's back.
    visitor.expect_failures("409", "ERR_FAILED")
    commands = f"{visitor.url}/api/v1/games/{page.url.rpartition('/')[2]}/commands"
    bet = {"id": "elsewhere", "type": "bet", "number": 2, "stake": 99}
    assert (await page.request.post(commands, data=bet, headers={"Origin": visitor.url})).ok
    await roll.click()
    await visitor.sees("Nothing was rolled: another tab has changed the bet to 99 on 2.")
    await expect(stat(visitor, "rolls")).to_have_text("0")
    await expect(visitor.button("Accept")).to_be_focused()
    await visitor.press("Enter")
    await expect(roll).to_be_focused()

    async def lose_the_answer(route):
        if route.request.method == "POST":
            await route.fetch()
        await route.abort()

    await page.route("**/api/v1/games/**", lose_the_answer)
    await roll.click()
    await visitor.sees("The server cannot be reached")
    await expect(stat(visitor, "score")).to_have_text("100")
    await page.unroute("**/api/v1/games/**")
    await expect(stat(visitor, "score")).to_have_text(re.compile("120|180"))
    await expect(page.get_by_role("alert")).to_have_count(0)

    score = await stat(visitor, "score").inner_text()
    for action in ("Clear results", "New game", "Exit"):
        await visitor.button(action).click()
        await expect(page.get_by_role("dialog", name=action)).to_contain_text(f"{score} points")
        await visitor.button("Cancel").click()
        await expect(visitor.button(action)).to_be_focused()
    await page.reload()
    await expect(stat(visitor, "score")).to_have_text(score)
    await visitor.button("New game").click()
    await page.get_by_role("dialog").get_by_role("button", name="New game").click()
    await expect(stat(visitor, "score")).to_have_text("100")
