"""An operator adds the club's word list, and opens a game that Eliot saved."""

from playwright.async_api import expect

from ludolog.duplicate.sheets.reading import read_sheet
from tests.browser.accessibility import serious_faults
from tests.browser.duplicate_desk import choose, enter, wait_for_solver
from tests.browser.visitor import PHONE
from tests.support.eliot import ARBITRATION


def file_of(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode("cp1252")}


async def test_a_moderator_adds_a_list_and_checks_eliots_game_with_it(visit, server, moderator):
    mod, visitor = await moderator(server), await visit("duplicate/lexicons", device=PHONE)
    page = visitor.page
    await visitor.sees("ludolog admin moderator NAME")
    await visitor.go("account")
    form = page.get_by_role("region", name="Sign in")
    await form.get_by_label("Name").fill(mod.name)
    await form.get_by_label("Password", exact=True).fill("a long password")
    await visitor.press("Enter")
    await expect(visitor.link("Moderation")).to_be_visible()
    await visitor.go("duplicate/lexicons")
    try:
        chooser = page.get_by_label("Choose a file")
        await chooser.set_input_files(file_of("ODS 9.txt", "jouer\r\nporte-clés\r\n<b>\r\n"))
        await visitor.button("Add the list").dblclick()
        await visitor.sees("ods9 has been added, with 1 word.")
        await visitor.sees("Dropped 1 as hyphenated: “porte-clés” (line 2)")
        await visitor.sees("“<b>” (line 3)")
        assert await serious_faults(page) == []

        await chooser.set_input_files(file_of("ods9.txt", "jouer\njeu\n"))
        await visitor.button("Add the list").click()
        await visitor.sees("There is already a list called ods9, with 1 word.")
        await visitor.button("Replace the list").click()
        await expect(page.get_by_role("row", name="ods9 French 2")).to_be_visible()
        await visitor.go("moderation?tab=record")
        await expect(page.get_by_text(f"{mod.name} added a word list (ods9")).to_have_count(2)

        await wait_for_solver(visitor)
        await visitor.go("duplicate/sheet")
        await expect(page.get_by_role("radio", name="ods9")).to_be_checked()
        await chooser.set_input_files(file_of("game.xml", ARBITRATION + " " * 100_000))
        await visitor.sees("2 moves, 48 points.")
        await visitor.button("Play this game").click()
        await enter(visitor, "JOUER H4", "Control+Enter")
        await expect(page.get_by_role("radio", name="Tops")).to_be_checked()
        await choose(visitor, "Score")
        async with page.expect_download() as saving:
            await visitor.button("Save for Eliot").click()
        saved = read_sheet((await (await saving.value).path()).read_bytes())
        assert [(it.rack, it.word) for it in saved.entries] == [("EJORUXZ", "JOUER")]
    finally:
        (server.data_dir / "lexicons" / "ods9.json").unlink(missing_ok=True)
