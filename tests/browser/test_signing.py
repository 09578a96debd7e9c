"""A browser's keys and evidence: against a second device, and against the operator."""

import asyncio
import io
import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.contracts.audit import ProvenLeaf
from ludolog.log.export import ExportReader
from ludolog.log.signing.notes import SignedInputs
from tests.browser.accessibility import serious_faults
from tests.browser.dice_table import sit_down, stake_all, stat, turn
from tests.browser.proof import fetched, has_signed_all, line, log_of, own_coverage
from tests.browser.rooms import answer, meet
from tests.browser.visitor import LAN_HOST, PHONE, Visitor, eventually, fresh_name
from tests.support.exports import KINDS, Operator, verified
from tests.support.forgery import rewritten
from tests.support.server import ludolog

GOLDEN = Path(__file__).parents[1] / "golden"
SOFT_DROP_UP = 5
STORED = """async name => {
    const answer = request => new Promise(done => request.onsuccess = () => done(request.result));
    const database = await answer(indexedDB.open(`ludolog.signing.${name}/`));
    const store = database.transaction(name).objectStore(name);
    const values = await answer(name === 'journal' ? store.getAllKeys() : store.getAll());
    database.close();
    return values;
}"""
# Bytes are written as {"bytes": [...]}.
STORE = """async ({ secrets, journal, as_saved, ...settings }) => {
    const { you } = await (await fetch('api/v1/server')).json();
    const revive = it => JSON.parse(
        JSON.stringify(it), (_, each) => each?.bytes ? Uint8Array.from(each.bytes) : each);
    const entries = journal.map(([key, entry]) => [[you.player_id, ...key], revive(entry)]);
    for (const [name, all] of [['secrets', [[you.player_id, secrets]]], ['journal', entries]]) {
        const opening = indexedDB.open(`ludolog.signing.${name}/`);
        opening.onupgradeneeded = () => opening.result.createObjectStore(name);
        await new Promise(done => opening.onsuccess = done);
        const store = opening.result.transaction(name, 'readwrite').objectStore(name);
        for (const [key, value] of all) store.put(value, key);
        await new Promise(done => store.transaction.oncomplete = done);
    }
    for (const [key, value] of Object.entries(settings)) localStorage[key] = JSON.stringify(value);
}"""


async def saved(visitor, button, path):
    async with visitor.page.expect_download() as coming:
        await visitor.button(button).click()
    await (await coming.value).save_as(path)
    return path


async def another_tab(visitor, address):
    tab = Visitor(await visitor.page.context.new_page(), visitor.url)
    tab.errors = visitor.errors
    await tab.go(address)
    return tab


def key_row(visitor, standing):
    return visitor.page.locator(".account-key").filter(has_text=standing)


def with_a_key_added(records):
    """Few enough inputs for the promise to let them go unsigned."""
    steps = (step for record in records for step in record.steps)
    next(step[2] for step in steps if step[2]["type"] == "keys")["keys"].insert(0, SOFT_DROP_UP)
    for record in records:
        record.notes = [note for note in record.notes if not isinstance(note, SignedInputs)]


async def forged_export(visitor, server, game):
    """It is signed with the server's own key, and passes `verify`."""
    reader = ExportReader(io.BytesIO(await fetched(visitor, f"games/{game}/log")))
    key = Key.parse(reader.header.key)
    leaves = [item.leaf for item in reader.items() if isinstance(item, ProvenLeaf)]
    operator = Operator(origin=key.origin, signer=Keyring(server.data_dir).read()[-1])
    operator.add(*[leaf for leaf in leaves if leaf.startswith("key ")])
    operator.seal(rewritten(await log_of(visitor, game), KINDS, with_a_key_added))
    export = operator.part(game, "key ")
    assert verified(export, key=key).problems == []
    return export


async def test_evidence_bears_out_honest_games_and_exposes_a_forged_one(visit, server, tmp_path):
    host, guest = await meet(visit, url=server.url.replace("127.0.0.1", LAN_HOST))
    await guest.press("ArrowLeft", "Space")
    await guest.board_when(lambda board: board["placed"] == 1, seat=1)
    await guest.page.reload()
    await guest.wait_until_running(after_frame=(await guest.board(1))["frame"] + 24)
    await guest.top_out()
    await has_signed_all(host)
    own = await own_coverage(guest)
    assert (own.signed_commands, own.contributed) == (own.commands, True)
    # What a page notes as it is closed may not reach the disk.
    await expect(line(guest)).to_contain_text(f"your {own.inputs} moves, signed by you, and you")

    # The rematch ends while the host's page is elsewhere, and is checked all the same.
    duel = host.game_id
    await host.button("Rematch").click()
    await guest.button("Join the rematch").click()
    await expect(host.page.locator(".curtain")).to_be_hidden()
    await host.wait_until_running()
    rematch = await host.shown_game()
    await host.page.goto("about:blank")
    await guest.wait_until_running()
    await guest.top_out()
    await has_signed_all(guest)
    async with host.page.expect_response(f"**/games/{rematch}/log"):
        await host.go("account")

    async def evidence():
        path = await saved(host, "Save the evidence", tmp_path / "evidence.json")
        return {each["game"]: each for each in json.loads(path.read_text())["games"]}

    games = await eventually(evidence, lambda games: games[rematch]["sealed"])
    for game in (duel, rematch):
        assert all(games[game][part] for part in ("contribution", "requests", "inputs", "sealed"))
    (export := tmp_path / "all.ludolog").write_bytes(await fetched(host, "export"))
    checking = ("--evidence", tmp_path / "evidence.json")
    checked = await asyncio.to_thread(ludolog, "verify", export, *checking)
    assert checked.returncode == 0, checked.stdout + checked.stderr

    async def forge(route):
        await route.fulfill(body=await forged_export(host, server, host.game_id))

    await host.go("")
    await host.page.route("**/games/*/log", forge)
    await host.button("Sprint").click()
    await host.wait_until_running()
    await host.top_out()
    alarm = host.page.locator(".proof").get_by_role("alert")
    await expect(alarm).to_contain_text("not those that the server showed you when the game ended")
    await host.go("help")
    await host.page.reload()
    await host.sees("contradicts what this browser saw")
    assert await serious_faults(host.page) == []
    await host.button("Hide this warning").click()
    await expect(host.page.get_by_role("alert")).to_have_count(0)


async def test_tabs_share_a_key_and_another_devices_is_asked_about(visit, tmp_path):
    first = await visit()
    await sit_down(first)
    tab = await another_tab(first, game := first.page.url.partition("#/")[2])
    await turn(tab, 12, 1)
    await first.page.bring_to_front()
    await first.page.reload()
    await turn(first, 12, 1)
    await tab.button("Clear results").click()
    await answer(tab, "Clear results")
    await expect(stat(tab, "rolls")).to_have_text("0")
    await stake_all(tab, 12)
    await has_signed_all(tab, seed="")
    assert len((await own_coverage(tab)).keys) == 1
    await tab.page.close()

    # A device that only looks enters no key, and takes the older one calmly.
    await first.go("")
    await first.button("Classic table").click()
    await turn(first, 12, 1)
    shared = first.page.url.partition("#/")[2]
    phone = await visit("help", device=PHONE)
    await phone.page.context.add_cookies(await first.page.context.cookies())
    await phone.page.reload()
    await phone.go(game)
    await phone.button("Check its log").click()
    await expect(line(phone)).to_contain_text("with another device’s key")
    await phone.go("account")
    await expect(phone.page.locator(".account-key b")).to_have_text(["From before this device"])

    await phone.go(shared)
    await stake_all(phone, 12)
    await expect(line(phone)).to_contain_text("signed by you, with another device’s key")
    await phone.go("help")
    await phone.link("Was that you?").click()
    await phone.button("That was me").click()
    await expect(phone.page.locator(".account-key b")).to_have_text(["This device", "Yours"])

    await first.go("help")
    await first.link("Was that you?").click()
    assert await serious_faults(first.page) == []
    await key_row(first, "Unknown here").get_by_role("button", name="Withdraw").click()
    await answer(first, "Withdraw the key")
    await expect(key_row(first, "Not yours")).to_contain_text("Withdrawn")

    # A withdrawn key is replaced at its next use, and a saved one can take its place.
    withdrawn = await saved(phone, "Save the secret key", tmp_path / "withdrawn.json")
    await phone.go("")
    await phone.page.reload()
    await phone.button("Classic table").click()
    await stake_all(phone, 12)
    await expect(line(phone)).to_contain_text("signed by you")
    await phone.go("account")
    await expect(phone.page.locator(".account-key")).to_have_count(3)
    chooser = phone.page.get_by_label("Load a secret key")
    await chooser.set_input_files(withdrawn)
    await phone.sees("This key has been withdrawn")
    await chooser.set_input_files(await saved(first, "Save the evidence", tmp_path / "other.json"))
    await phone.sees("Choose the file that “Save the secret key” made.")
    await chooser.set_input_files(await saved(first, "Save the secret key", tmp_path / "key.json"))
    await expect(phone.page.locator(".account-key").last).to_contain_text("This device")

    [secret] = await first.page.evaluate(STORED, "secrets")
    in_file = json.loads((tmp_path / "key.json").read_text())["secret"]
    assert secret == {"version": 1, "locker": "", "secret": in_file}
    assert await first.page.evaluate(STORED, "journal")
    await phone.page.close()
    await first.button("Delete").click()
    await first.page.get_by_role("dialog").get_by_role("button", name="for good").click()
    await eventually(lambda: first.page.evaluate(STORED, "secrets"), [].__eq__)
    assert await first.page.evaluate(STORED, "journal") == []


async def block_storage(visitor):
    await visitor.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    await visitor.page.reload()


async def keep_the_ledger_away(visitor):
    visitor.expect_failures("503")
    away = {"error": {"code": "unavailable", "message": ""}}
    await visitor.page.route("**/me/keys", lambda route: route.fulfill(status=503, json=away))


async def lose_the_first_entry(visitor):
    """As a restore from a backup does."""

    async def pretend(route):
        entered = route.request.post_data_json | {"entered": 1, "withdrawn": None}
        await route.fulfill(json={"keys": [entered]})

    visitor.expect_failures("403")
    await visitor.page.route("**/me/keys", pretend, times=1)


@pytest.mark.parametrize(
    ("hinder", "ending"),
    [
        (block_storage, "signed by you"),
        (keep_the_ledger_away, "though not all are signed"),
        (lose_the_first_entry, "signed by you"),
    ],
)
async def test_a_game_is_played_whatever_hinders_its_signing(visit, hinder, ending):
    await hinder(visitor := await visit())
    await sit_down(visitor)
    await stake_all(visitor, 12)
    await expect(line(visitor)).to_have_text(re.compile(rf"exactly your \d+ moves, {ending}\.$"))


async def test_what_the_first_release_stored_is_read_whole(visit, tmp_path):
    stored, visitor = json.loads((GOLDEN / "signing-storage-1.json").read_text()), await visit()
    guest = {"data": {"name": fresh_name("Keeper")}, "headers": {"Origin": visitor.url}}
    assert (await visitor.page.request.post(f"{visitor.url}/api/v1/auth/guest", **guest)).ok
    await visitor.go("account")
    await visitor.page.reload()
    await visitor.sees("You have no key yet.")
    await visitor.page.evaluate(STORE, stored)
    await visitor.page.reload()
    key = json.loads((await saved(visitor, "Save the secret key", tmp_path / "key")).read_text())
    file = json.loads((await saved(visitor, "Save the evidence", tmp_path / "file")).read_text())
    assert file["keys"] == [key["key"], *stored["ludolog.keys/@"]["vouched"]]
    assert file["games"] == stored["as_saved"]
    await visitor.sees("contradicts what this browser saw")
    await visitor.go("audit")
    await visitor.sees("Witnesses: 1 of 2 required")

    # The oldest of too many games is forgotten, but not an older one that was contradicted.
    newer = [[[f"dice-{age}", 1000 - age, "checked"], {"version": 1}] for age in range(201)]
    await visitor.page.evaluate(STORE, stored | {"journal": newer})
    await visitor.go("help")
    kept = await eventually(
        lambda: visitor.page.evaluate(STORED, "journal"), lambda keys: "dice-200" not in str(keys)
    )
    assert {key[1] for key in kept} == {key[0] for key, _ in (*stored["journal"], *newer[:200])}


async def test_evidence_claims_no_signature_that_could_not_be_made(visit, tmp_path):
    await keep_the_ledger_away(visitor := await visit())
    await sit_down(visitor)
    await turn(visitor, 12, 1)
    await visitor.go("account")
    file = json.loads((await saved(visitor, "Save the evidence", tmp_path / "file")).read_text())
    assert {each["unsigned"] for each in file["games"][0]["requests"]} == {True}
