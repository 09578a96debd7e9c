"""The auditor's page, and the receipt that a browser keeps."""

import base64
import io
import json
import re
import shutil
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from playwright.async_api import expect

from ludolog.audit.cosignatures import WitnessKey, cosign
from ludolog.contracts.audit import Cosigned
from ludolog.contracts.leaves import Ruling
from ludolog.log.export import ExportReader
from ludolog.tetris.engine.keys import Key
from tests.browser.accessibility import serious_faults
from tests.browser.dice_table import sit_down, stake_all, stat
from tests.browser.entrants import SPARE_WIDTH
from tests.browser.visitor import PHONE, eventually
from tests.support.defense_tab import Tab
from tests.support.exports import KEY, Operator, log_of
from tests.support.forgery import first_step, forged
from tests.support.players import exported, records_in, win_at_dice
from tests.support.runs import ADA, NOON
from tests.support.server import ludolog
from tests.support.signed import SignedRoom, published

DROP = """encoded => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), character => character.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], 'dropped.ludolog'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""
WATCH_COPYING = """() => addEventListener('copy', event => {
    window.copied = event.clipboardData.getData('text/plain');
})"""
SIGNER_OF = {name: Ed25519PrivateKey.generate() for name in ("north", "south")}
KEPT_RECEIPT = "JSON.parse(localStorage['ludolog.receipt/'] ?? '{}').checkpoint"


async def download(visitor, name):
    async with visitor.page.expect_download() as started:
        await visitor.link(name).click()
    return await (await started.value).path()


async def drop(visitor, content):
    await visitor.sees("Drop a log file")
    await visitor.page.evaluate(DROP, base64.b64encode(content).decode())


def signatures(visitor):
    return visitor.page.get_by_role("region", name="Signatures")


async def copied(visitor, within):
    """The link that a moment's button copies."""
    await visitor.page.evaluate(WATCH_COPYING)
    await within.get_by_label("Copy the link to this moment").click()
    await expect(within.get_by_label("Copied")).to_be_visible()
    return await visitor.page.evaluate("window.copied")


def steps_of(records):
    return [step for record in records for step in record.steps]


async def search(visitor, text):
    await visitor.page.get_by_label("or a moment").fill(text)
    await visitor.press("Enter")


def signed_sprint():
    """Its handling has a whole float, which a script cannot tell from an integer."""
    room = SignedRoom.solo("sprint", handling={"das": 6.0})
    for start in range(0, 90, 30):
        room.reach(start + 30)
        keys = {"keys": [int(Key.HARD_DROP)], "checksums": [], "seen": 0}
        room.send(ADA, "keys", seat=0, start=start, end=start + 30, **keys)
    room.send(ADA, "leave")
    return room


async def test_an_auditor_finds_a_game_steps_through_it_and_checks_files(
    visit, pytestconfig, tmp_path
):
    # A zone in which it is not the same day as in UTC, and will not be for an hour.
    zone = "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Etc/GMT-14"
    day = datetime.now(ZoneInfo(zone)).date()
    player = await visit()
    await sit_down(player)
    await stake_all(player, 12)

    auditor = await visit("audit", timezone_id=zone)
    page = auditor.page
    await page.get_by_label("Player’s name").fill("Nobody at all")
    await auditor.press("Enter")
    await auditor.sees("No player has that name or id.")
    await page.get_by_label("Player’s name").fill(player.name.upper())
    await page.get_by_role("combobox").select_option("Tetris")
    await auditor.button("Search").click()
    await auditor.sees("No finished game matches.")
    await page.get_by_role("combobox").select_option("Dice")
    today = datetime.now(ZoneInfo(zone)).date()
    await page.get_by_label("From", exact=True).fill(str(day))
    await page.get_by_label("To", exact=True).fill(str(today))
    await auditor.button("Search").click()
    await auditor.link("Records").click()

    await expect(page.locator(".judgement.good")).to_have_text("No problem found in 1 game.")
    await auditor.sees("Signed with this server’s key")
    await expect(signatures(auditor)).to_contain_text(player.name)
    await auditor.sees("run_started")
    first_hash = await page.locator(".facts dd").nth(1).inner_text()
    await auditor.button("Next").click()
    await auditor.sees("bet_placed")
    await expect(page.locator(".facts dd").nth(2)).to_have_text(first_hash)
    await page.get_by_label("Record", exact=True).press("End")
    await expect(stat(auditor, "score")).to_have_text("1000")
    log, receipt = await download(auditor, "the log"), await download(auditor, "a receipt")
    assert ludolog("verify", log).returncode == 0
    assert "\n\n— " in receipt.read_text()

    await auditor.link("Audit").click()
    good = log.read_bytes()
    for content, words in [
        (good, "No problem found in 1 game."),
        (good.replace(b"bet_placed", b"bet_PLACED", 1), "· Record 1"),
        (good, "No problem found in 1 game."),
        (
            ExportReader(io.BytesIO(good)).header.checkpoint.encode(),
            "It extends the receipt that you gave.",
        ),
        (good[:-50], "The log is cut short."),
        (b"", "The file is empty."),
        (b"<html>", "This is not a Ludolog log."),
    ]:
        await drop(auditor, content)
        await auditor.sees(words)
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    await page.get_by_label("Choose a file").set_input_files(huge)
    await auditor.sees("The file is too large to check here.")

    await auditor.button("Forget the receipt").click()
    golden = pytestconfig.rootpath / "tests/golden/export-1.ludolog"
    await page.get_by_label("Choose a file").set_input_files(golden)
    await auditor.sees("Signed only with the key that the file itself carries")
    filed = page.get_by_role("region", name="Check a log file").get_by_role("listitem")
    await filed.filter(has_text="tetris-").first.get_by_role("link", name="Replay").click()
    await auditor.press("End")
    await eventually(auditor.drawn, lambda rows: "#" in rows[0])


async def test_green_takes_a_trusted_key_and_the_quorum_and_a_forgery_is_marked(visit):
    sprint = signed_sprint()
    game, operator = sprint.game.id, published(log_of(sprint))
    operator.add(Ruling("voided", game, NOON))
    north, south = (str(WitnessKey.of(name, SIGNER_OF[name])) for name in SIGNER_OF)
    note = operator.checkpoint() + cosign(operator.receipt(), "north", SIGNER_OF["north"], 1)
    honest = operator.whole(cosigned=[Cosigned(checkpoint=note, proof=[])])

    auditor = await visit("audit", device=PHONE)
    page = auditor.page
    verdict = page.locator(".judgement")
    row = page.get_by_role("listitem").filter(has=auditor.link("Records")).filter(has_text=game)

    async def is_judged(tone, words):
        await expect(verdict).to_contain_text(words)
        await expect(verdict).to_have_class(f"judgement {tone}")

    await drop(auditor, honest)
    await is_judged("undecided", "you have not trusted the key")
    await expect(row).to_contain_text(re.compile(f"Voided.*Signed: {ADA}.*to the seed: {ADA}"))
    await auditor.sees("also claims cosignatures by north")
    await auditor.sees("In Tetris: who may take a seat")
    await page.get_by_label("The key of the file’s server").fill(north)
    await auditor.press("Enter")
    await auditor.sees("That is the key of a witness.")
    await page.get_by_label("The key of the file’s server").fill(f" {KEY} ")
    await auditor.press("Enter")
    await is_judged("good", "No problem found in 1 game.")
    await drop(auditor, json.dumps({ADA: "<b>Zoë</b>"}).encode("utf-16"))
    await expect(row).to_contain_text("Signed: <b>Zoë</b>.")
    await drop(auditor, Operator().whole())
    await is_judged("undecided", "the file holds no game")

    def delay_a_key(records):
        _, step = first_step(records, lambda step: step[2]["type"] == "keys")
        step[2]["keys"][0] += 16

    await drop(auditor, published(forged(sprint, delay_a_key)[0]).whole())
    await is_judged("bad", "1 problem found.")
    await page.locator(".findings").get_by_role("link", name=f"{game}@").click()
    marked = page.locator(".steps > [aria-current].forged")
    await expect(marked).to_contain_text("<b>Zoë</b> · This player’s inputs")
    await expect(marked.locator(".moment")).to_be_in_viewport()
    assert await serious_faults(page) == []
    assert await page.evaluate(SPARE_WIDTH) >= 0

    await auditor.link("dropped.ludolog").click()
    await drop(auditor, honest)
    await page.get_by_text("Witnesses: none required").click()
    for keys, words in [
        (f"{north}\n{north}", "Key 2 is given twice"),
        (f"{north}\n{south}", "2 of 2"),
    ]:
        await page.get_by_label("Keys of witnesses").fill(keys)
        await auditor.button("Remember").click()
        await auditor.sees(words)
    await auditor.sees("Too few of your witnesses have cosigned")
    await page.get_by_label("How many must cosign").fill("1")
    await auditor.press("Enter")
    await is_judged("good", "No problem found in 1 game.")
    assert await serious_faults(page) == []
    assert await page.evaluate(SPARE_WIDTH) >= 0

    await page.reload()
    await auditor.sees("Witnesses: 1 of 2 required")
    await drop(auditor, honest)
    await expect(page.get_by_role("list", name="Witnesses").get_by_role("listitem")).to_have_text(
        [re.compile("north cosigned the ledger up to leaf 5"), re.compile("south has not")]
    )
    await is_judged("undecided", "you have not trusted the key")


async def test_a_moment_opens_in_the_audit_and_in_each_replay(visit, server, guest, pytestconfig):
    ada = await guest(server)
    run = (await win_at_dice(ada))["game_id"]
    auditor = await visit("audit")
    page = auditor.page
    marked, shown = page.locator(".steps > [aria-current]"), page.locator(".transport .moment")

    await eventually(lambda: page.evaluate(KEPT_RECEIPT))
    assert ludolog("admin", "void", run, "--yes", "--data-dir", server.data_dir).returncode == 0

    async def rulings():
        return [it["ruling"] for it in (await ada.get(f"/players/{ada.player_id}"))["games"]]

    await eventually(rulings, ["voided"].__eq__)
    await search(auditor, ada.player_id)
    await expect(page.locator(".rows > li")).to_contain_text(["Voided"])
    await search(auditor, f"{run}@two")
    await auditor.sees("That is not a moment.")
    await search(auditor, f"<https://elsewhere.example/#/game/{run}/at/3>")
    await expect(marked).to_contain_text("dice_rolled")
    # The browser's receipt is from before the game was voided, so this takes a proof.
    await auditor.sees("It agrees with the receipt that this browser keeps.")
    await expect(marked.locator(".moment")).to_be_in_viewport()
    assert (await copied(auditor, marked)).endswith(f"/#/audit/{run}@3")
    await marked.get_by_label("Replay from this moment").click()
    await expect(shown).to_have_text(f"{run}@3")
    await expect(page.get_by_label("Position")).to_have_value("1")
    await auditor.press(".")
    await expect(shown).to_have_text(f"{run}@5")
    assert (await copied(auditor, shown)).endswith(f"/#/game/{run}/at/5")
    for address in (f"game/{run}/at/", f"audit/{run}@"):
        await auditor.go(f"{address}0")
        await auditor.sees("That is not a moment.")
        await auditor.go(f"{address}99999")
        await auditor.link("Go to the last step").click()
        await expect(marked.or_(shown)).to_contain_text(re.compile(rf"{run}@\d"))

    tab = await Tab(ada).register()
    await tab.fire("t14 t18")
    await tab.play(held := await tab.start("t26"), until=5)
    steps = steps_of(records_in(await exported(ada, game=held))[held])
    step, ticks = next((n, it[2]["ticks"]) for n, it in enumerate(steps, 1) if "ticks" in it[2])
    await auditor.go(f"game/{held}/at/{step}")
    await expect(shown).to_have_text(f"{held}@{step}")
    await expect(page.get_by_label("Position")).to_have_value(str(ticks))

    golden = pytestconfig.rootpath / "tests/golden/signed-2.ludolog"
    logs = {game: steps_of(records) for game, records in records_in(golden.read_bytes()).items()}
    duel, table = (next(it for it in logs if it.startswith(kind)) for kind in ("tetris", "dup"))
    await auditor.go(f"audit/file/{table}@2")
    await page.get_by_label("Choose a file").set_input_files(golden)
    await expect(marked).to_contain_text("player_joined")
    await expect(signatures(auditor)).to_contain_text("is unsigned")
    await expect(page.get_by_text("Deleted player")).to_have_count(0)

    batch = logs[duel][99][2]
    answer = [n for n, step in enumerate(logs[table], 1) if step[2]["type"] == "validate"][-1]
    closed = sum(it["type"] == "move_closed" for step in logs[table] for it in step[3])
    for moment, frame in [(f"{duel}@100", batch["end"]), (f"{table}@{answer}", closed - 1)]:
        await auditor.go("audit")
        await search(auditor, moment)
        await marked.get_by_label("Replay from this moment").click()
        await expect(shown).to_have_text(moment)
        await expect(page.get_by_label("Position")).to_have_value(str(frame))


async def test_the_page_says_what_it_checks_of_a_tournament_and_what_not(visit, pytestconfig):
    auditor = await visit("audit")
    golden = pytestconfig.rootpath / "tests/golden/tournaments-1.ludolog"
    await auditor.page.get_by_label("Choose a file").set_input_files(golden)
    await auditor.sees("No problem found in 17 games.")
    await auditor.sees("In a tournament: the draw, the pairings, the rulings and the standings.")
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
    kept = await eventually(lambda: page.evaluate(KEPT_RECEIPT), lambda note: "\n3\n" in str(note))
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
