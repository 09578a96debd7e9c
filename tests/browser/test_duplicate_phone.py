"""What a player's phone shows of a club's evening. The arbiter uses the API."""

from functools import partial

from playwright.async_api import expect

from ludolog.duplicate.sheets.reading import read_sheet
from tests.browser.accessibility import serious_faults
from tests.browser.duplicate_desk import (
    choose,
    downloaded,
    enter,
    figure,
    sees_rack,
    square,
    wait_for_solver,
)
from tests.browser.test_duplicate_keeping import second_tab
from tests.browser.visitor import PHONE, fresh_name
from tests.support.table import Table

SETTINGS = {"free_warnings": 1, "late_share": "half", "solo_players": 2}


async def open_evening(http, phone):
    await wait_for_solver(phone)
    table = Table(http, phone, lean=True)
    table.host = await table.sign_up()
    options = {"table": True, "public": True, "host_plays": False, "typed": True}
    body = {"game": "duplicate", "options": options | {"arbitration": SETTINGS}}
    async with http.post(f"{phone.url}/api/v1/games", headers=table.host, json=body) as answer:
        table.game = (await answer.json())["game_id"]
    return table, partial(table.command, table.host)


async def test_a_latecomer_sees_every_decision_of_the_arbiter(visit, http):
    phone = await visit("", device=PHONE)
    page, notices = phone.page, phone.page.locator(".dup-notices")
    table, arbiter = await open_evening(http, phone)
    await arbiter("seat", tables=[1])
    await arbiter("next", rack="EJORUXZ")
    await phone.go(f"game/{table.game}/join?correct")
    await phone.give_name(fresh_name("Late"))
    await sees_rack(phone, "EJORUXZ")
    await arbiter("close")
    await arbiter("place", move=1, word="JOUER", coord="H4")
    await arbiter("record", move=1, tables=[1], claimed=22)
    await expect(figure(phone, "tops")).to_have_text("40")
    assert len((await table.view(table.host))["standings"]) == 1

    await phone.link("Back").tap()
    await expect(figure(phone, "tops")).to_have_count(0)
    await phone.go(f"game/{table.game}/join")
    await phone.sees("You are at table 501. You play from move 2.")
    await phone.sees("half of the top")
    await expect(figure(phone, "total")).to_have_text("20")

    await arbiter("next", rack="XZAEISS")
    await enter(phone, "JASEZ 4H", "Control+Enter")
    await phone.sees("Validated.")
    await arbiter("take_back", move=2, what="rack")
    await arbiter("next", rack="XZAEIST")
    await sees_rack(phone, "XZAEIST")
    await expect(notices).to_contain_text("The rack XZ+AEISS was taken back")
    await expect(page.locator(".dup-prepared, [data-fresh]")).to_have_count(0)

    await choose(phone, "Aids")
    await phone.sees("allows no aids during the game")
    words = await second_tab(phone, "duplicate/words")
    words.expect_failures("403 (Forbidden)")
    await choose(words, "Anagrams")
    await words.page.get_by_label("Tiles, with").fill("XZAEIST")
    await words.press("Enter")
    await words.sees("The arbiter of your table allows no aids")
    await words.page.close()
    await arbiter("allow_aids", allowed=True)
    await phone.sees("everyone at the table sees it beside your name")
    await phone.button("Use the aids").tap()
    await phone.sees("Words of 2 or 3 letters")

    await enter(phone, "JASEZ 4H", "Control+Enter")
    await phone.sees("Validated.")
    await arbiter("close")
    await phone.sees("The arbiter is choosing")
    await expect(notices).to_have_count(0)
    await arbiter("place", move=2, word="JASEZ", coord="4H")
    await phone.sees("You found the top!")
    await arbiter("place", move=2, word="JETAIS", coord="4H")
    await expect(notices).to_contain_text("JETAIS 4H is on the board in place of JASEZ 4H.")
    await phone.button("Got it").tap()
    await arbiter("next", rack="XZAEBUL")
    await sees_rack(phone, "XZAEBUL")
    await expect(square(phone, "M4")).to_have_text("S")

    await arbiter("record", move=1, tables=[501], word="JOUR", claimed=99)
    await expect(notices).to_contain_text("move 1 now counts for 22, and not 20.")
    slip = {"word": "JASEZ", "coord": "4H", "warning": "conduct", "replaces": True}
    await arbiter("record", move=2, tables=[501], **slip)
    await expect(notices).to_contain_text("move 2 now counts for 37, and not 42.")
    await arbiter("record", move=2, tables=[1], zero="late")
    await expect(notices).to_contain_text("move 2 now counts for 47, and not 42.")
    await expect(figure(phone, "total")).to_have_text("69")
    assert await serious_faults(page) == []

    await enter(phone, "JOUERZ H4", "Control+Enter")
    await phone.sees("Validated.")
    await arbiter("close")
    await expect(notices).to_contain_text("and not 20. Warning: 99 claimed for 22.")
    await arbiter("place", move=3, word="JOUERA", coord="H4")
    await expect(page.locator(".dup-verdict")).to_contain_text("Zero: JOUERZ is not valid.")
    await arbiter("finish", missing=1)
    await phone.sees("The log holds exactly your 6 moves, signed by you.")
    await expect(page.get_by_role("row", name=phone.name)).to_contain_text("Used aids")
    await expect(phone.link("Results")).to_have_attribute(
        "href", f"#/duplicate/results/{table.game}"
    )
    await choose(phone, "Score")
    await phone.sees("The free warnings are used up, so it costs 5. Solo:")
    await phone.sees("You have no free warning left.")
    assert await serious_faults(page) == []

    saved = (await downloaded(phone, "Download the sheet")).read_bytes()
    sheet, rows = read_sheet(saved), [row.split("\t") for row in saved.decode().splitlines()]
    assert [move.word for move in sheet.entries] == ["JOUER", "JETAIS", "JOUERA"]
    assert sheet.notes == []
    assert rows[2][5:9] == ["JASEZ", "4H", "42", "47"]
    assert rows[3][5:] == ["JOUERZ", "H4", "0", "0", "Zero: JOUERZ is not valid."]

    await phone.link("Replay").tap()
    await phone.button("Pause").tap()
    await phone.press("End")
    await expect(page.get_by_role("row", name="Table 1")).to_contain_text("No slip has been")
    await expect(page.get_by_role("row", name=phone.name)).to_contain_text("69")
    await expect(square(phone, "M4")).to_have_text("S")
