"""Duplicate for one player."""

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.duplicate_desk import (
    choose,
    downloaded,
    enter,
    figure,
    play,
    reads,
    sees_rack,
    square,
    start,
    tile,
    turns_of,
)
from tests.browser.proof import has_signed_all
from tests.browser.visitor import PHONE


async def centre_of(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def touch(visitor, *moments):
    """Each moment lists where the fingers are; then they lift."""
    screen = await visitor.page.context.new_cdp_session(visitor.page)
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*moments, []], strict=True):
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


async def test_a_whole_game_on_a_phone_is_kept_replayed_and_read_back(visit):
    visitor = await visit("duplicate", device=PHONE, color_scheme="dark")
    page = visitor.page
    await page.get_by_label("Number of the game").fill("462")
    for step in ["\N{MINUS SIGN}10", "\N{MINUS SIGN}1"]:
        await page.get_by_role("button", name=step, exact=True).tap()
    turns = await turns_of(visitor, 451)
    await start(visitor, "Play no. 451")
    await sees_rack(visitor, turns[0]["rack"])
    await expect(visitor.button("Validate")).to_be_in_viewport(ratio=1)

    letter = turns[0]["rack"][-1]
    await touch(
        visitor, [await centre_of(tile(visitor, letter))], [await centre_of(square(visitor, "H8"))]
    )
    await expect(square(visitor, "H8")).to_have_attribute("aria-label", f"H8 {letter}")
    await touch(
        visitor, *([{"x": 60 - n, "y": 130}, {"x": 120 + n, "y": 130}] for n in (0, 20, 40))
    )
    await expect(square(visitor, "O15")).not_to_be_in_viewport()
    await visitor.button("Zoom").tap()
    await expect(square(visitor, "O15")).to_be_in_viewport()

    lesser = turns[0]["subtops"][0]
    await play(visitor, [lesser])
    lost = turns[0]["top"] - lesser["score"]
    await visitor.sees(f"You score {lesser['score']}, {lost} short of the top.")
    await page.get_by_role("group", name="Sub-tops").get_by_role("button").last.tap()
    await expect(page.locator(".dup-points")).to_have_attribute(
        "data-score", str(turns[0]["subtops"][-1]["score"])
    )
    await expect(square(visitor, "A1")).to_be_in_viewport()
    assert await serious_faults(page) == []

    await visitor.link("Back").tap()
    await visitor.link("Resume").tap()
    await visitor.button("Next move").tap()
    await play(visitor, [turn["placed"] for turn in turns[1:]])
    tops = sum(turn["top"] for turn in turns)
    await visitor.sees(f"{tops - lost:,} points out of {tops:,}")
    await has_signed_all(visitor, seed="")
    await choose(visitor, "Score")
    sheets = [await downloaded(visitor, link) for link in ("Download the sheet", "shifted layout")]

    await visitor.link("Replay").tap()
    await visitor.button("Pause").tap()
    await visitor.press("End")
    await expect(page.get_by_role("row", name=visitor.name)).to_contain_text(str(tops - lost))
    await visitor.go("duplicate")
    percent = (tops - lost) * 10_000 // tops / 100
    await expect(page.get_by_role("row", name="451")).to_contain_text(f"{percent:.2f}%1 / 1")
    assert await serious_faults(page) == []

    for sheet in sheets:
        await visitor.go("duplicate/sheet")
        await page.get_by_label("Choose a file").set_input_files(sheet)
        await visitor.sees(f"{len(turns)} moves, {tops:,} points. All is in order.")
        await expect(page.get_by_role("heading", name="Duplicate joker")).to_be_visible()
        await page.reload()


async def test_the_four_ways_to_lay_tiles_and_what_is_refused(visit):
    visitor = await visit()
    page = visitor.page
    visitor.expect_failures("400 (Bad Request)")
    await start(visitor, "Game no. 1")
    await sees_rack(visitor, "RXIQNFE")

    for letter, name in [("E", "H8"), ("X", "H10")]:
        await tile(visitor, letter).drag_to(square(visitor, name))
    await reads(visitor, "There is a gap between the tiles.")
    await square(visitor, "H10").drag_to(square(visitor, "H9"))
    await reads(visitor, "EX H8 · 22 points")
    await visitor.button("Prepare").click()
    await expect(visitor.button("Prepared:")).to_contain_text("EX H8 22")

    await tile(visitor, "N").click()
    await square(visitor, "H8").click()
    await square(visitor, "H9").click()
    await tile(visitor, "E").click()
    await visitor.button("Prepare").click()
    await reads(visitor, "NE scores 4: your prepared move stays.")

    for entry, cause in [
        ("FI?ER H4", "A blank needs a letter"),
        ("FIXEZ H4", "The rack lacks Z."),
        ("FIXER A1", "The first word runs across and covers H8."),
        ("xifer h4", "XIFER is not in the lexicon fr."),
    ]:
        await enter(visitor, entry, "Enter")
        await expect(page.get_by_role("alert")).to_contain_text(cause)
    await enter(visitor, "fixér")
    await reads(visitor, "FIXER H4 · 42 points")
    assert await serious_faults(page) == []
    await visitor.button("Validate").click()
    await visitor.sees("You found the top!")

    await visitor.button("Next move").click()
    await sees_rack(visitor, "NQ?ESRV")
    await visitor.press("ArrowLeft", *["ArrowLeft"] * 7, "?", "p", "r", "s", "Backspace", "e")
    await reads(visitor, "pREFIXER H1 · 57 points")
    await visitor.press("Enter")
    await expect(visitor.button("Prepared:")).to_contain_text("pREFIXER")
    await page.reload()
    await choose(visitor, "Remaining")
    await visitor.sees("90 tiles unseen")
    await visitor.button("Validate").click()
    await expect(figure(visitor, "total")).to_have_text("99")


async def test_aids_cost_the_ranking_and_any_position_can_be_analysed(visit):
    visitor = await visit()
    page = visitor.page
    await start(visitor, "Free game")
    await choose(visitor, "Aids")
    await expect(page.get_by_text("Unranked")).to_have_count(0)
    await visitor.button("Use the aids").click()
    await visitor.sees("Unranked")
    await visitor.sees("WU")
    await expect(page.locator(".dup-rack b")).to_have_count(7)
    rack = set(await page.locator(".dup-rack b").all_inner_texts()) - {"?"}
    listed = set("".join(await page.locator(".dup-words li").all_inner_texts()))
    assert set(await page.locator(".dup-words u").all_inner_texts()) == rack & listed
    await choose(visitor, "Anagrams")
    await page.get_by_label("Tiles, with ?").fill("aegiru??")
    await visitor.press("Enter")
    await visitor.sees("8 letters")
    await choose(visitor, "Checker")
    await page.get_by_label("Word to check").fill("cœur")
    await visitor.press("Enter")
    await visitor.sees("COEUR is in the lexicon fr.")

    await visitor.go("duplicate/analysis")
    await enter(visitor, "du h5", "Enter")
    await square(visitor, "H7").click()
    await visitor.press("c", "x", "Backspace", "e")
    await expect(square(visitor, "H8")).to_have_attribute("aria-label", "H8 E")
    await page.get_by_label("Rack").fill("?aegiru")
    await visitor.press("Enter")
    await visitor.button("EgRUGEAI 8H 80").click()
    assert await serious_faults(page) == []
    await visitor.button("Place this move").click()
    await page.reload()
    await expect(square(visitor, "I8")).to_have_attribute("aria-label", "I8 blank as G")
    await page.go_back()
    await expect(square(visitor, "I8")).to_have_attribute("aria-label", "I8 empty")
    await expect(page.get_by_label("Rack")).to_have_value("?AEGIRU")


async def test_a_sheet_is_checked_and_played_against_its_tops(visit):
    visitor = await visit("duplicate/sheet")
    page = visitor.page
    visitor.expect_failures("400 (Bad Request)")
    await turns_of(visitor, 1)
    sheet = "Coup;Tirage;Mot;Réf;Points\r\n1;JOUERST;JOUER;H5;24\r\n2;ST+AEINX;XATE;8E;13\r\n"

    async def give(text):
        file = {"name": "club.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        await page.get_by_label("Choose a file").set_input_files(file)

    await give(sheet.replace("8E", "8Z"))
    await expect(page.get_by_role("alert")).to_contain_text("Line 3")
    await give(sheet)
    await visitor.sees("2 moves, 37 points.")
    await visitor.button("Show its moves and notes").click()
    await expect(page.get_by_role("list", name="Notes")).to_contain_text("XATE")
    assert await serious_faults(page) == []

    await start(visitor, "Play this game")
    await play(visitor, [{"word": "JOUER", "coord": "H4"}, {"word": "XATE", "coord": "8E"}])
    await visitor.sees("53 points out of")
    await expect(page.get_by_role("group", name="Placed on the board")).to_contain_text("XATE")
