"""The auditor's page, and the receipt that a browser keeps."""

import base64
import shutil

from playwright.async_api import expect

from tests.browser.dice_table import sit_down, stake_all, stat
from tests.browser.visitor import eventually
from tests.support.server import ludolog

DROP = """encoded => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), character => character.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], 'dropped.ludolog'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""
KEPT_RECEIPT = "JSON.parse(localStorage['ludolog.receipt/'] ?? '{}').checkpoint"


async def download(visitor, name):
    async with visitor.page.expect_download() as started:
        await visitor.link(name).click()
    return await (await started.value).path()


async def test_an_auditor_finds_a_game_steps_through_it_and_checks_files(
    visit, pytestconfig, tmp_path
):
    player = await visit()
    await sit_down(player)
    await stake_all(player, 12)

    auditor = await visit("audit")
    page = auditor.page
    await page.get_by_label("Player’s name").fill("Nobody at all")
    await auditor.press("Enter")
    await auditor.sees("No player has that name or id.")
    await page.get_by_label("Player’s name").fill(player.name.upper())
    await page.get_by_role("combobox").select_option("Tetris")
    await auditor.button("Search").click()
    await auditor.sees("No finished game matches.")
    await page.get_by_role("combobox").select_option("Dice")
    await page.get_by_label("From (UTC)").fill("2020-01-01")
    await auditor.button("Search").click()
    await auditor.link("Records").click()

    await auditor.sees("No problem found in 1 game.")
    await auditor.sees("Signed with this server’s key")
    await auditor.sees("run_started")
    first_hash = await page.locator(".facts dd").nth(1).inner_text()
    await auditor.button("Next").click()
    await auditor.sees("bet_placed")
    await expect(page.locator(".facts dd").nth(2)).to_have_text(first_hash)
    await page.get_by_label("Record").press("End")
    await expect(stat(auditor, "score")).to_have_text("1000")
    log, receipt = await download(auditor, "the log"), await download(auditor, "a receipt")
    assert ludolog("verify", log).returncode == 0
    assert "\n\n— " in receipt.read_text()

    await auditor.link("Audit").click()
    await auditor.sees("Drop a log file")
    good = log.read_bytes()
    for content, words in [
        (good, "No problem found in 1 game."),
        (good.replace(b"bet_placed", b"bet_PLACED", 1), "· Record 1"),
        (good[:-50], "The log is cut short."),
        (b"", "The file is empty."),
        (b"<html>", "This is not a Ludolog log."),
    ]:
        await page.evaluate(DROP, base64.b64encode(content).decode())
        await auditor.sees(words)
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    await page.get_by_label("Choose a file").set_input_files(huge)
    await auditor.sees("The file is too large to check here.")

    golden = pytestconfig.rootpath / "tests/golden/export-1.ludolog"
    await page.get_by_label("Choose a file").set_input_files(golden)
    await auditor.sees("Signed only with the key that the file itself carries")
    filed = page.get_by_role("region", name="Check a log file").get_by_role("listitem")
    await filed.filter(has_text="tetris-").first.get_by_role("link", name="Replay").click()
    await auditor.press("End")
    await eventually(auditor.drawn, lambda rows: "#" in rows[0])


async def test_the_page_says_what_it_checks_of_a_tournament_and_what_not(visit, pytestconfig):
    auditor = await visit("audit")
    golden = pytestconfig.rootpath / "tests/golden/tournaments-1.ludolog"
    await auditor.page.get_by_label("Choose a file").set_input_files(golden)
    await auditor.sees("No problem found in 17 games.")
    await auditor.sees("Pairings and standings are not checked here")
    await auditor.button("And 11 more.").click()
    row = auditor.page.get_by_role("listitem").filter(has_text="tournament-").first
    await expect(row.get_by_role("link")).to_have_text(["Records"])
    await row.get_by_role("link").click()
    await auditor.sees("announced")


async def test_a_private_server_that_goes_back_to_a_backup_is_found_out(
    visit, start_server, tmp_path
):
    server = start_server(LUDOLOG_PRIVATE="true")
    server.stop()
    shutil.copytree(server.data_dir, tmp_path / "backup")
    server.start()

    visitor = await visit(url=server.url)
    page = visitor.page
    visitor.expect_failures("401", "409")
    await visitor.link("Audit").click()
    await visitor.sees("This server shows its games only to those who are signed in.")
    await visitor.link("Play").click()
    await sit_down(visitor)
    await stake_all(visitor, 12)
    kept = await eventually(lambda: page.evaluate(KEPT_RECEIPT), lambda note: "\n2\n" in str(note))
    await expect(page.get_by_role("alert")).to_have_count(0)

    await page.goto("about:blank")
    server.stop()
    shutil.rmtree(server.data_dir)
    shutil.copytree(tmp_path / "backup", server.data_dir)
    server.start()

    await visitor.go("")
    await visitor.sees("Its ledger is now shorter than the receipt")
    await page.reload()
    assert (await download(visitor, "Download the old receipt")).read_text() == kept
    await visitor.button("Accept the new history").click()
    await visitor.button("Forget the old receipt").click()
    await eventually(lambda: page.evaluate(KEPT_RECEIPT), lambda note: "\n0\n" in note)
    await expect(page.get_by_role("alert")).to_have_count(0)
