"""Language, looks, and the states in which there is nothing to show."""

import itertools
import json
import re

from playwright.async_api import expect

from tests.browser.visitor import PHONE, fresh_name

# The first whole tile of each picture in a legend, as levels of grey.
GREY_TILES = """(canvases, size) => canvases.map(canvas => {
    const top = canvas.height - size;
    const filled = x => canvas.getContext('2d').getImageData(x + 3, top + 9, 1, 1).data[3];
    const pen = new OffscreenCanvas(size, size).getContext('2d');
    pen.filter = 'grayscale(1)';
    pen.drawImage(canvas, filled(0) ? 0 : -size, -top);
    return [...pen.getImageData(3, 3, size - 6, size - 6).data].filter((_, n) => n % 4 === 0);
})"""


async def test_french_follows_the_browser_down_to_refusals(visit):
    name = fresh_name("Léa")
    first, second = await visit(locale="fr-CA"), await visit(locale="fr-CA")
    second.expect_failures("409")
    for visitor, shown in ((first, "Lien d’invitation"), (second, "Ce nom est déjà pris")):
        await visitor.button("Inviter un ami").click()
        await visitor.page.get_by_label("Votre nom").fill(name)
        await visitor.press("Enter")
        await visitor.sees(shown)
    await expect(second.page.get_by_label("Votre nom")).to_have_value(name)
    await expect(first.page.locator("html")).to_have_attribute("lang", "fr")

    await first.link("Réglages").click()
    await first.page.get_by_label("English").check()
    await first.page.reload()
    await first.sees("Soft drop speed")


async def test_the_theme_follows_the_browser_until_it_is_chosen(visit):
    visitor = await visit("settings", color_scheme="dark")
    body = visitor.page.locator("body")
    await expect(body).to_have_css("background-color", "rgb(11, 13, 26)")
    await visitor.page.get_by_label("Light").check()
    await visitor.page.reload()
    await expect(body).to_have_css("background-color", "rgb(238, 240, 248)")


async def test_junk_in_storage_costs_only_the_setting_it_is_in(visit):
    visitor = await visit("settings")
    junk = {
        "ludolog.preferences": "{not json",
        "ludolog.tetris.handling": json.dumps({"version": 1, "das": 900, "arr": 5}),
        "ludolog.tetris.keys": json.dumps({"version": 1, "hardDrop": 7, "hold": ["KeyH"]}),
        "ludolog.tetris.opponent": "null",
    }
    await visitor.page.evaluate("junk => Object.assign(localStorage, junk)", junk)
    await visitor.page.reload()
    for label, value in {"(DAS)": "10", "(ARR)": "5", "Volume": "60"}.items():
        await expect(visitor.page.get_by_label(label)).to_have_value(value)
    for binding in ("Hard drop: Space", "Hold: H"):
        await expect(visitor.button(binding)).to_be_visible()


async def test_shapes_and_classic_colours_differ_in_greyscale(visit):
    visitor = await visit("help")
    await expect(visitor.page.locator(".legend canvas")).to_have_count(14)
    for legend, size in enumerate([22, 26]):
        canvases = visitor.page.locator(".legend").nth(legend).locator("canvas")
        tiles = await canvases.evaluate_all(GREY_TILES, size)
        for one, other in itertools.combinations(tiles, 2):
            gaps = [a - b for a, b in zip(one, other, strict=True)]
            brightness = sum(gaps) / len(gaps)
            marked = sum(abs(gap - brightness) > 20 for gap in gaps) / len(gaps)
            assert abs(brightness) > 10
            assert marked > 0.05


async def test_every_page_fits_a_phone_and_dead_ends_explain_themselves(visit):
    visitor = await visit(device=PHONE, locale="fr")
    visitor.expect_failures("404")
    nowhere = "n’existe pas sur ce serveur."
    for address, text in {
        "": "Autres façons de jouer",
        "lobby": "L’afficher parmi les salons publics",
        "boards": "Les jours et les semaines suivent l’heure UTC.",
        "help": "Changer les touches",
        "audit": "Chercher des parties",
        "settings": "Vitesse de descente",
        "account": "Créer un compte",
        "replay/tetris-aaaaaaaaaaaaaaaa": nowhere,
        "no/such/page": "Cette page n’existe pas.",
        "boards/tetris-bowling": nowhere,
    }.items():
        await visitor.go(address)
        await visitor.sees(text)
        assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 360, address


async def test_a_command_whose_answer_is_lost_is_sent_again_with_its_id(visit):
    visitor = await visit()
    visitor.expect_failures("ERR_FAILED", "503")
    opened = []

    async def lose_two_answers(route):
        answer = await route.fetch()
        opened.append((await answer.json())["game_id"])
        if len(opened) == 1:
            await route.abort()
        elif len(opened) == 2:
            await route.fulfill(status=503, json={"error": {"code": "unavailable", "message": ""}})
        else:
            await route.fulfill(response=answer)

    await visitor.page.route("**/api/v1/games", lose_two_answers)
    await visitor.button("Sprint").click()
    await visitor.give_name(fresh_name("Ada"))
    await visitor.page.wait_for_url(re.compile("#/game/"))
    assert opened == [visitor.game_id] * 3
