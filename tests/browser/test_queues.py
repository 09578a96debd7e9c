"""Strangers whom the server brings together."""

import asyncio

from playwright.async_api import expect

from tests.browser.proof import has_signed_all
from tests.browser.rooms import play_well
from tests.browser.visitor import fresh_name

PASSWORD = "a long password"


async def queue_for_ranked(visitor):
    """As a guest, who is told what is missing and is then led back."""
    await visitor.button("Invite a friend").click()
    await visitor.give_name(fresh_name("Duellist"))
    await visitor.sees("Invitation link")
    await visitor.link("Play").click()
    await visitor.link("Ranked duel").click()
    await visitor.sees("Ranked duels need a password")
    await visitor.link("Add a password").click()
    await visitor.page.get_by_label("Password").fill(PASSWORD)
    await visitor.press("Enter")


async def test_a_ranked_duel_goes_to_three_rounds_and_moves_the_ratings(visit):
    winner, loser = await visit(), await visit()
    await asyncio.gather(queue_for_ranked(winner), queue_for_ranked(loser))
    for won in (1, 2, 3):
        await loser.wait_until_running()
        if won == 1:
            seat = int(await loser.own_field.get_attribute("data-seat"))
            await play_well(loser, until=lambda board: board.rows > 0, seat=seat)
        await loser.top_out()
        if won < 3:
            await asyncio.gather(
                winner.sees(f"You win round {won} {won} – 0"),
                loser.sees(f"{winner.name} wins round {won} 0 – {won}"),
            )
            pips = winner.own_field.get_by_role("img", name=f"Rounds won: {won} of 3")
            await expect(pips).to_be_visible()
    await expect(winner.page.locator(".rating")).to_have_text("Rating 1,137 +137")
    await expect(loser.page.locator(".rating")).to_have_text("Rating 926 −74")
    for duellist in (winner, loser):
        await has_signed_all(duellist)

    await winner.link("Leaderboard").click()
    await expect(winner.page.locator("tr.yours")).to_contain_text("1,137")
    await winner.page.locator("tr.yours").get_by_role("link").first.click()
    await winner.sees("Rating 1,137")
    await loser.link("Watch the replay").click()
    await loser.sees(f"{winner.name} wins round 1")


async def test_quick_play_is_refused_cancelled_played_and_joined_again(visit):
    first, second = await visit(), await visit()
    first.expect_failures("503")
    full = {"error": {"code": "at_capacity", "message": ""}}
    await first.page.route("**/queues/*", lambda r: r.fulfill(status=503, json=full), times=1)
    await first.link("Quick play").click()
    await first.give_name(fresh_name("Quick"))
    await first.sees("The server is full right now")
    polls = asyncio.Queue()
    await first.page.route("**/queues/*", lambda route: polls.put_nowait(route), times=1)
    await first.button("Try again").click()
    await first.sees("Looking for players")
    poll = await polls.get()
    await expect(first.page.get_by_text("Nobody else")).to_be_hidden()
    await poll.fulfill(json={"game_id": None, "waiting": 3})
    await first.sees("2 other players are waiting")
    async with first.page.expect_response("**/queues/tetris-quick/leave"):
        await first.button("Cancel").click()

    await second.link("Quick play").click()
    await second.give_name(fresh_name("Quick"))
    await first.link("Quick play").click()
    await first.wait_until_running()
    await first.sees(second.name)
    left = first.game_id
    await first.top_out()
    await first.sees("You came 4th")
    await first.button("Next match").click()
    await expect(first.own_field).to_be_visible()
    assert first.game_id != left == second.game_id
