"""Sitting at a dice table."""

from playwright.async_api import expect

from tests.browser.visitor import fresh_name


def stat(visitor, name):
    return visitor.page.locator(f"[data-stat={name}]")


async def sit_down(visitor, table="Classic table"):
    await visitor.button(table).click()
    await visitor.give_name(fresh_name("Roller"))
    await expect(stat(visitor, "score")).to_have_text("100")


async def offer(visitor, number, stake):
    await visitor.page.get_by_label("Number").fill(str(number))
    await visitor.page.get_by_label("Stake").fill(str(stake))
    await visitor.button("Accept").click()


async def turn(visitor, number, stake):
    """Returns the new score."""
    rolls = int(await stat(visitor, "rolls").inner_text())
    await offer(visitor, number, stake)
    await visitor.page.get_by_role("button", name="Roll", exact=True).click()
    await expect(stat(visitor, "rolls")).to_have_text(str(rolls + 1))
    return int(await stat(visitor, "score").inner_text())


async def stake_all(visitor, number):
    """Until the run ends; returns its last score."""
    score = int(await stat(visitor, "score").inner_text())
    while 0 < score < 1000:
        score = await turn(visitor, number, score)
    return score
