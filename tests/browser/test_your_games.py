"""Finding one's way back to a game, and not into someone else's."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.dice_table import sit_down, stat, turn
from tests.browser.visitor import PHONE, fresh_name
from tests.support.players import played_room


async def test_a_run_that_was_left_is_resumed_or_given_up_from_the_home_page(visit):
    visitor = await visit(device=PHONE)
    page = visitor.page
    await sit_down(visitor)
    score = await turn(visitor, 7, 10)
    await visitor.go("")
    yours = page.get_by_role("region", name="Your games")
    await expect(yours).to_be_in_viewport(ratio=1)
    assert await serious_faults(page) == []
    await yours.get_by_role("link", name="Resume").tap()
    await expect(stat(visitor, "score")).to_have_text(str(score))

    await page.go_back()
    question = page.get_by_role("dialog", name="Give up")
    await yours.get_by_role("button", name="Give up").click()
    await question.get_by_role("button", name="Cancel").click()
    await expect(yours.get_by_role("button", name="Give up")).to_be_focused()
    await visitor.press("Enter")
    await question.get_by_role("button", name="Give up").click()
    await expect(yours).to_have_count(0)
    await expect(page.locator("main:focus-within")).to_have_count(1)


async def test_a_banner_leads_back_while_a_clock_runs_and_only_then(visit):
    visitor = await visit()
    await visitor.start("Marathon")
    banner = ".clock-banner"
    other = await visitor.page.context.new_page()
    await other.goto(f"{visitor.url}/#/boards")
    await expect(other.locator(banner)).to_contain_text("your clock is running")
    await expect(other.locator(f"{banner} a")).to_have_attribute(
        "href", f"#/game/{visitor.game_id}"
    )
    await expect(visitor.page.locator(banner)).to_have_count(0)
    await visitor.press("Escape")
    await expect(other.locator(banner)).to_have_count(0)


async def test_a_private_game_takes_its_link_and_points_to_its_log_once_over(visit, server, guest):
    ada, bob = await guest(server), await guest(server)
    over = await played_room(ada, bob)
    opened = await ada.open_game("tetris", bots=["easy"])
    game, code = opened["game_id"], opened["view"]["invitation"]

    visitor = await visit(f"game/{game}")
    await visitor.give_name(fresh_name("Stranger"))
    await visitor.sees("This game is private.")
    await visitor.go("")
    await visitor.go(f"game/{game}/join/{code[:9]}")
    await visitor.sees("check that you have all of it")
    await visitor.go(f"game/{game}/join/{code}")
    await visitor.sees(ada.name)
    await visitor.go(f"game/{game}")
    await visitor.page.reload()
    await visitor.sees(ada.name)

    await visitor.go(f"game/{over}")
    await visitor.sees("its log is public")
    await visitor.link("Replay").click()
    await visitor.link("Back").click()
    await expect(visitor.page).to_have_url(re.compile(f"#/game/{over}$"))


async def test_back_asks_first_even_where_it_would_leave_the_site(visit):
    visitor = await visit()
    await visitor.start("Play a bot")
    asked = asyncio.Future()
    visitor.page.once("dialog", asked.set_result)
    await visitor.page.evaluate("setTimeout(() => history.go(-2))")
    question = await asyncio.wait_for(asked, 30)
    assert question.type == "beforeunload"
    await question.dismiss()
    await expect(visitor.own_field).to_be_visible()
