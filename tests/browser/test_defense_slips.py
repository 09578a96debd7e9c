"""Tower defense when the hand slips, the line drops, or the player goes away."""

from playwright.async_api import expect

from tests.browser.defense_post import Post
from tests.browser.late_tap import lie_in_wait
from tests.browser.visitor import fresh_name


async def test_the_menus_do_only_what_was_meant(visit):
    visitor = await visit()
    page, post = visitor.page, Post(visitor)
    await post.enlist()

    await post.click("Settings", "Video")
    switch = page.get_by_label("Show the live net")
    before = await switch.bounding_box()
    await switch.uncheck()
    await visitor.sees("Your changes are not saved.")
    assert await switch.bounding_box() == before
    await visitor.go("")
    await post.click("Defend the core")
    await expect(switch).not_to_be_checked()
    await visitor.press("Escape")
    await page.get_by_role("dialog").get_by_role("button", name="Discard").click()
    await post.is_on("Settings")
    await post.back("Main menu")

    await post.click("Play", "Campaign", "Upgrades")
    branch = page.locator(".td-branch").nth(1)
    await branch.get_by_role("button").click(trial=True)
    await page.mouse.down()
    await page.mouse.up()
    await expect(branch.get_by_role("img", name="Tier 1 of 3")).to_be_visible()
    await branch.get_by_role("button").click(trial=True)
    # However late it comes, the system counts this as the second click of a double click.
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    await post.back("Campaign")
    await expect(page.locator(".td-purse")).to_have_text("75")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    visitor.expect_failures("ERR_FAILED")
    await page.route("**/commands", lose_the_answer)
    await post.click("Shop")
    await post.is_on("Shop")


async def test_a_round_is_watched_by_its_link_and_resumed_from_the_list(visit):
    player, friend = await visit(), await visit(locale="fr-FR")
    page, post = player.page, Post(player)
    await post.enlist()
    profile = page.url
    await post.click("Play", "Campaign")
    await post.start()
    assert await page.evaluate("document.activeElement !== document.body")
    await player.press("p")
    await page.get_by_text("Let someone watch").click()
    link = await page.get_by_label("Invitation link").input_value()

    friend.expect_failures("403")
    await friend.page.goto(link.partition("/join")[0])
    await friend.page.get_by_label("Votre nom").fill(fresh_name("Ami"))
    await friend.press("Enter")
    await friend.sees("Cette partie est privée")
    await friend.page.goto(link)
    await expect(friend.page.get_by_role("img", name="La Prairie")).to_be_visible()
    await expect(friend.page.locator(".td-marked")).to_contain_text("Déplacement du joueur")

    await player.go("")
    await player.link("Resume").click()
    await expect(player.button("Resume")).to_be_focused()
    assert page.url == profile
    tap_lands = await lie_in_wait(page, ".td-notice button")
    await player.button("Give up").dblclick()
    await expect(page.get_by_role("dialog")).to_contain_text("as a defeat")
    await page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    await post.is_on("Defeat")
    assert not await tap_lands()
    await friend.sees("Défaite")
    await friend.page.goto(profile)
    await friend.sees("Cette partie est privée")
