"""The end of a move's time, while the arbiter's hands are elsewhere."""

from playwright.async_api import expect

from tests.browser.club_desk import keys, open_evening, open_move, post, rack_field


async def test_the_enter_of_a_latecomers_name_does_not_place_the_top(visit):
    arbiter = await visit("duplicate/evening")
    game = await open_evening(arbiter)
    assert await rack_field(arbiter).get_attribute("autocorrect") == "off"
    await open_move(arbiter, "ejoruxz")
    await arbiter.page.get_by_label("Name", exact=True).click()
    await keys(arbiter, "Odile")
    await post(arbiter, f"games/{game}/commands", id="time", type="close")
    await arbiter.sees("Word to place for move 1")
    await keys(arbiter, " Marchand\n")
    await arbiter.sees("Odile Marchand was added at table 1.")
    await expect(arbiter.button("Place this word")).to_be_visible()
