"""Tower defense in the browser, from a stranger's first click."""

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.defense_post import COLUMNS, Post
from tests.browser.proof import has_signed_all
from tests.browser.proxy import proxy
from tests.browser.visitor import WITH_MOTION

# How far down the blue of the player has gone, one animation frame after the next key.
WATCH_THE_PLAYER = """canvas => {
    function middle() {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let [sum, count] = [0, 0];
        for (let at = 0; at < data.length; at += 4) {
            if (data[at] !== 0x3d || data[at + 1] !== 0x7b || data[at + 2] !== 0xff) continue;
            sum += Math.floor(at / 4 / canvas.width);
            count++;
        }
        return sum / count;
    }
    window.moved = new Promise(resolve => addEventListener('keydown', () => {
        const before = middle();
        requestAnimationFrame(() => resolve(middle() - before));
    }, { once: true }));
}"""


async def test_a_newcomer_sets_up_wins_level_one_and_enters_the_records(visit, start_server):
    visitor = await visit(url=start_server(LUDOLOG_DEFENSE_PACE=3).url, **WITH_MOTION)
    page, post = visitor.page, Post(visitor)
    await post.enlist()

    await post.click("Settings", "Video")
    await page.get_by_label("Shake the screen").uncheck()
    await post.click("Discard", "Video")
    await expect(page.get_by_label("Shake the screen")).to_be_checked()
    await page.get_by_label("Show the live net").uncheck()
    await post.click("Save")
    await post.is_on("Settings")
    await post.back("Main menu")

    await post.click("Play", "Campaign", "Shop", "Turrets")
    await page.get_by_role("article", name="Mortar").get_by_role("button", name="Buy").click()
    await visitor.sees("Mortar: in your kit")
    await expect(page.locator(".td-purse")).to_have_text("0")
    await post.click("Continue")
    await post.is_on("Shop")
    await post.back("Campaign")
    await page.get_by_label("Easy").check()
    assert await serious_faults(page) == []

    await post.start()
    row, column = divmod("".join(post.round["map"]).index("C"), COLUMNS)
    for side in (-1, 1):
        await post.build("1", column - 1, row + side)
    await page.keyboard.down("Space")
    await post.is_on("Victory!")
    await page.keyboard.up("Space")
    await visitor.sees("The Ford is now open.")
    await has_signed_all(visitor)
    await post.click("Continue")
    await post.is_on("Campaign")
    await post.back("Play")

    await post.click("Hold")
    await post.start()
    row, column = divmod("".join(post.round["map"]).index("C"), COLUMNS)
    await post.build("1", column - 1, row + 1)
    await post.is_on("Overrun")
    score = post.round["result"]["score"]
    await post.click("Continue")
    await post.is_on("New record!")
    await post.click("Continue", "Records")
    await expect(page.locator("tr.yours")).to_contain_text([visitor.name])
    await expect(page.locator("tr.yours .figure")).to_have_text(f"{score:,}")

    await page.locator("tr.yours").get_by_role("link").click()
    await expect(page.get_by_role("img", name="The Bastion")).to_be_visible()
    await visitor.sees(f"Played by {visitor.name}")


async def test_a_step_shows_on_the_next_frame_over_a_slow_line(visit, server):
    async with proxy(server.url, one_way_seconds=0.075) as url:
        visitor = await visit(url=url)
        page, post = visitor.page, Post(visitor)
        await post.enlist()
        await post.click("Play", "Campaign")
        await post.start()
        for key, way in [("s", 1), ("w", -1)] * 2:
            before = post.frame["y"]
            await page.locator(".td-field canvas").evaluate(WATCH_THE_PLAYER)
            await page.keyboard.down(key)
            assert await page.evaluate("moved") * way > 0
            await post.frame_when(lambda frame, y=before, way=way: (frame["y"] - y) * way > 0)
            await page.keyboard.up(key)
        await visitor.press("p")
        await post.click("Give up")
        await page.get_by_role("dialog").get_by_role("button", name="Give up").click()
        await post.is_on("Defeat")
        await page.close()
