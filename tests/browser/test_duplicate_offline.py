"""A numbered game with no network, from a server that sits under a path prefix."""

from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.browser.duplicate_desk import choose, enter, figure, play, sees_rack, turns_of
from tests.browser.proxy import proxy
from tests.browser.visitor import PHONE, eventually, fresh_name

AGE_THE_COPY = """async () => {
    const cache = await caches.open('ludolog/games/');
    await cache.put('./', new Response('An old client'));
}"""
READ_THE_COPY = "() => caches.match('./').then(copy => copy.text())"


async def test_a_downloaded_game_is_played_with_no_network_and_handed_in(visit, server):
    async with proxy(server.url, 0) as url:
        visitor = await visit("duplicate", url=url, device=PHONE)
        page = visitor.page
        turns = await turns_of(visitor, 500)
        await page.get_by_label("Number of the game").fill("500")
        await choose(visitor, "60\N{NO-BREAK SPACE}s")
        await visitor.button("Download no. 500").click()
        await expect(visitor.link("Game no. 500")).to_be_visible()

    visitor.expect_failures("net::ERR_")
    await page.context.set_offline(True)
    await page.clock.install()
    await page.goto("about:blank")
    await visitor.go("")
    await visitor.link("Play your downloaded games").tap()
    await visitor.link("Game no. 500").tap()

    await enter(visitor, f"{turns[0]['rack'][1:]} H8", "Enter")
    await expect(page.get_by_role("alert")).to_contain_text("is not in the lexicon fr.")
    await enter(visitor, "{word} {coord}".format(**turns[0]["placed"]), "Enter")
    await expect(visitor.button("Prepared:")).to_be_visible()
    await enter(visitor, "{word} {coord}".format(**turns[0]["subtops"][0]))
    await page.clock.fast_forward(31_000)
    await visitor.sees("Last 30 s")
    await page.clock.fast_forward(30_000)
    await visitor.sees("You found the top!")
    await visitor.button("Next move").tap()
    await sees_rack(visitor, turns[1]["rack"])
    await visitor.button("Validate").tap()
    await visitor.button("Pass").tap()
    await visitor.button("Next move").tap()
    await expect(figure(visitor, "move")).to_have_text("3")

    await page.reload()
    await play(visitor, [turn["placed"] for turn in turns[2:]])
    tops = sum(turn["top"] for turn in turns)
    result = f"{tops - turns[1]['top']:,} points out of {tops:,}"
    await visitor.sees(result)

    async with proxy(server.url, 0, port=urlsplit(url).port):
        await page.context.set_offline(False)
        await visitor.button("Hand in").tap()
        await visitor.give_name(fresh_name("Traveller"))
        await expect(visitor.link("Replay")).to_be_visible()
        await visitor.sees(result)

        await page.evaluate(AGE_THE_COPY)
        await page.reload()
        await visitor.sees(result)
        await eventually(lambda: page.evaluate(READ_THE_COPY), lambda copy: "Ludolog" in copy)
        await page.goto("about:blank")
