"""The sheet page and the analysis board show only what holds for what is on them."""

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.duplicate_desk import choose, enter, square, start, wait_for_solver
from tests.browser.visitor import PHONE

SHEET = "1 AEKOSUW KAS H8\n"
"""The K is worth 10 points in French, and 5 in English."""


async def test_a_sheet_is_checked_again_whenever_its_check_could_change(visit, tmp_path):
    visitor = await visit("duplicate/sheet")
    page, notes = visitor.page, visitor.page.get_by_role("list", name="Notes")
    visitor.expect_failures("403 (Forbidden)")
    await wait_for_solver(visitor)
    await page.get_by_text("Or paste it").click()
    await page.get_by_label("Text of the sheet").fill(SHEET)
    await visitor.button("Read the sheet").click()
    await visitor.sees("1 move, 24 points.")
    await page.get_by_label("Text of the sheet").fill(SHEET + "2")
    await expect(visitor.button("Play this game")).to_have_count(0)

    (file := tmp_path / "club.txt").write_text(SHEET)
    await page.get_by_label("Choose a file").set_input_files(file)
    await visitor.button("Show its moves and notes").click()
    await expect(notes).to_contain_text("KAS scores 24 points")
    file.unlink()

    refusal = {"error": {"code": "forbidden", "message": ""}}
    await page.route("**/sheets?*", lambda it: it.fulfill(status=403, json=refusal), times=1)
    await choose(visitor, "English")
    await expect(page.get_by_role("alert")).to_be_visible()
    await expect(visitor.button("Play this game")).to_have_count(0)
    await visitor.button("Try again").click()
    await expect(notes).to_contain_text("KAS scores 14 points")

    await visitor.link("Analyse this position").click()
    await expect(page.get_by_label("Rack")).to_have_value("AEKOSUW")
    await page.go_back()
    await visitor.sees("1 move, 14 points.")
    await start(visitor, "Play this game")
    await enter(visitor, "Kas H8", "Control+Enter")
    await visitor.sees("14 points out of")


async def test_a_sheet_is_judged_in_french(visit):
    visitor = await visit("duplicate/sheet", device=PHONE, locale="fr-FR", color_scheme="dark")
    page = visitor.page
    visitor.expect_failures("400 (Bad Request)")
    await wait_for_solver(visitor)

    async def give(text):
        name = "Partie_du_mardi_17_novembre_2026_au_club_version_corrigée.csv"
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        await page.get_by_label("Choisir un fichier").set_input_files(file)

    for text, sentence in [
        ("%PDF-1.7", "C’est un document PDF."),
        (SHEET + "2 AEIMNST MAINS 8H", "Ligne 2 : MAINS ne peut pas se poser en 8H. La case H8"),
    ]:
        await give(text)
        await expect(page.get_by_role("alert")).to_contain_text(sentence)
    await give("1;?AEKOSW;(K)A;H8;2\n2;EIKOSWZ;KZ;8H;dix\n")
    await visitor.button("Voir les coups").tap()
    notes = page.get_by_role("list", name="Remarques")
    await expect(notes).to_contain_text("Ligne 2 : KZ n’est pas dans le lexique fr.")
    await expect(notes).to_contain_text("« dix » n’est pas un score. kZ rapporte 10 points.")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert await serious_faults(page) == []


async def test_the_analysis_board_keeps_no_result_or_error_of_another_position(visit):
    visitor = await visit("duplicate/analysis?board=JEU")
    page, alert = visitor.page, visitor.page.get_by_role("alert")
    moves = page.get_by_role("group", name="moves with AS")
    visitor.expect_failures("403 (Forbidden)")
    await wait_for_solver(visitor)
    await expect(alert).to_contain_text("cut short")
    await enter(visitor, "Jeu H8", "Enter")
    await expect(square(visitor, "H9")).to_have_attribute("aria-label", "H9 E")
    await enter(visitor, "MOT 8H", "Enter")
    await expect(alert).to_contain_text("H8 already holds J")
    await square(visitor, "H11").click()
    await visitor.press("x")
    await expect(alert).to_have_count(0)

    async def search(rack):
        await page.get_by_label("Rack").fill(rack)
        await visitor.press("Enter")

    await search("as")
    await expect(moves).to_be_visible()
    await search("as1")
    await expect(alert).to_contain_text("A rack has the letters")
    await expect(moves).to_have_count(0)
    refusal = {"error": {"code": "forbidden", "message": ""}}
    await page.route("**/solve?*", lambda it: it.fulfill(status=403, json=refusal), times=1)
    await search("as")
    await expect(alert).to_contain_text("not allowed")
    await expect(moves).to_have_count(0)
    await visitor.button("Clear the board").click()
    await expect(alert).to_have_count(0)
