"""Each page that a link leads to, in both themes, languages and sizes."""

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.club import Club
from tests.support.players import played_room, win_at_dice

PAGES = ("", "lobby", "boards", "account", "settings", "audit", "help", "nets", "redeem", "nowhere")
OF_TETRIS = ("tetris/zen",)
OF_DUPLICATE = [
    f"duplicate/{page}"
    for page in ("", "sheet", "words", "table", "evening", "code", "analysis", "lexicons")
]
SPARE_WIDTH = "document.documentElement.clientWidth - document.documentElement.scrollWidth"


@pytest.mark.parametrize(
    ("device", "scheme", "locale"),
    [(DESKTOP, "light", "en-GB"), (PHONE, "dark", "fr-FR")],
    ids=["desktop", "phone"],
)
async def test_no_page_has_a_serious_fault_or_scrolls_sideways(
    visit, server, guest, device, scheme, locale
):
    ada, bob = await guest(server), await guest(server)
    games = await played_room(ada, bob), (await win_at_dice(ada))["game_id"]
    results = [f"{page}/{game}" for game in games for page in ("game", "replay", "audit")]
    await (club := await Club.open(ada, "Anne")).act("quit")
    results.append(f"duplicate/results/{club.game}?code={club.invitation}")
    visitor, faults = await visit(device=device, color_scheme=scheme, locale=locale), []
    for address in (*PAGES, *OF_TETRIS, *OF_DUPLICATE, f"player/{ada.player_id}", *results):
        await visitor.go(address)
        await expect(visitor.page.locator("main")).not_to_be_empty()
        await expect(visitor.page.locator(".state.waiting")).to_have_count(0)
        faults += [(address, fault) for fault in await serious_faults(visitor.page)]
        assert await visitor.page.evaluate(SPARE_WIDTH) >= 0, address
    assert faults == []
