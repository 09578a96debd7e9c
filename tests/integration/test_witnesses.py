"""A real server, the real litewitness, and a real `ludolog monitor` as a second witness."""

import asyncio
import html
import io
import json
import re
import signal
import socket

import pytest

from ludolog.audit.cosignatures import Quorum, WitnessKey
from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.witness_client import NotCosigned, WitnessClient
from ludolog.cli.monitoring.witness import Witness
from ludolog.cli.serving.network import usable_port
from ludolog.contracts.audit import Cosigned
from ludolog.log.export import ExportReader
from tests.support.exports import KEY, Operator, log_of, verified
from tests.support.players import exported, win_at_dice
from tests.support.runs import dice_run
from tests.support.server import ludolog
from tests.support.waiting import eventually
from tests.support.witnesses import Front, answering, litewitness, monitor_as_witness

MUTE = WitnessKey("mute.example", bytes(32))


@pytest.fixture
def lite():
    with litewitness("lite.example") as witness:
        yield witness


async def test_a_server_has_its_games_cosigned_whatever_its_witnesses_do(
    lite, start_server, stack, guest, http, tmp_path
):
    state, port = tmp_path / "state", usable_port("127.0.0.1")
    ours = Witness(state, KEY, "club.example").key
    mute = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    urls = {lite.key: lite.url, ours: f"http://127.0.0.1:{port}", MUTE: f"http://127.0.0.1:{mute}"}
    setting = ",".join(f"{key}={url}" for key, url in urls.items())
    server = start_server(LUDOLOG_WITNESSES=setting, LUDOLOG_PRIVATE="true")
    ada, both = await guest(server), Quorum((lite.key, ours), 2)

    async def text(path):
        return await (await http.get(server.url + path)).text()

    async def covered(quorum, **filters):
        report = verified(await exported(ada, **filters), key=key, quorum=quorum)
        return not report.problems and report

    key = Key.parse((await text("/api/v1/audit/key")).strip())
    await eventually(lambda: "It does not know the ledger" in server.log)
    lite.trust(key)
    watching = monitor_as_witness(server.url, key, state, "--token", ada.token, port=port)
    monitor = stack.enter_context(watching)
    first = (await win_at_dice(ada))["game_id"]
    assert (await eventually(lambda: covered(both))).games == 1
    assert (await eventually(lambda: covered(both, game=first))).games == 1
    assert (await text("/api/v1/audit/checkpoint")).count("—") == 1
    shown = json.loads(await text("/api/v1/audit/cosigned"))
    assert shown["witnesses"] == list(map(str, urls))
    [note] = (each["checkpoint"] for each in shown["cosigned"])
    assert all(
        each.cosignature(Checkpoint.parse(shown["checkpoint"]), note) for each in both.witnesses
    )

    # Through a rotation, and then with one witness gone and the audit process started anew.
    Keyring(server.data_dir).rotate()
    await win_at_dice(ada)
    assert (await eventually(lambda: covered(both))).games == 2
    doctor = await asyncio.to_thread(ludolog, "doctor", "--json", "--data-dir", server.data_dir)
    findings = [it for it in json.loads(doctor.stdout)["findings"] if it["check"] == "witness"]
    assert findings[2]["level"] == "warning"
    assert findings[2]["message"].startswith("mute.example has cosigned nothing. It ")
    assert findings[0]["message"].startswith("lite.example has cosigned 5 leaves.")
    lite.stop()
    killed = server.kill("audit", signal.SIGTERM)
    await eventually(lambda: set(server.pids("audit")) - {killed})
    third = (await win_at_dice(ada))["game_id"]
    await eventually(lambda: covered(Quorum(both.witnesses, 1)))
    export = await eventually(lambda: exported(ada))
    assert verified(export, quorum=both).witnessed.beyond == {third: 1}
    assert len(ExportReader(io.BytesIO(export)).header.cosigned) == 2

    async def lites_metrics():
        return re.findall(r'_witness_(up|behind_leaves){.*"lite.*} (.*)', await text("/metrics"))

    assert await eventually(lites_metrics) == [("up", "0.0"), ("behind_leaves", "2.0")]

    checked = 0
    while checked < 3:
        said = json.loads(await asyncio.to_thread(monitor.stdout.readline))
        assert said["status"] != 1
        checked += said["games"]
    monitor.kill()
    monitor.wait()
    once = ("monitor", "--url", server.url, "--key", key, "--once", "--state")
    again = await asyncio.to_thread(ludolog, *once, state, "--token", ada.token)
    assert (again.returncode, "OK: 0 new games" in again.stdout) == (0, True), again
    assert "The server offers a new key" in again.stdout
    stranger = await asyncio.to_thread(ludolog, *once, tmp_path / "stranger")
    assert (stranger.returncode, "--token" in stranger.stdout) == (2, True), stranger


async def test_two_histories_shown_to_two_witnesses_are_caught_and_named(
    lite, stack, http, tmp_path
):
    shared, won, lost, later = (log_of(dice_run(seed)) for seed in range(4))
    before, one, other = Operator(shared), Operator(shared, won), Operator(shared, lost, later)
    front, state = Front(before), tmp_path / "state"
    url = stack.enter_context(answering(front))
    ours = stack.enter_context(monitor_as_witness(url, KEY, state))
    lite.trust(KEY)
    assert str(lite.key) in html.unescape(await (await http.get(lite.url)).text())

    async def show(witness, operator, within=None):
        async def prove(old, new):
            return operator.tree.consistency(old, new)

        client = WitnessClient(http, witness.key, witness.url, prove)
        line = (await client.cosign(operator.receipt(), 0)).line
        sizes = len(operator.tree), len((within or operator).tree)
        proof = (within or operator).tree.consistency(*sizes)
        return Cosigned(checkpoint=operator.checkpoint() + line, proof=proof)

    def said(operator, *cosigned):
        export = operator.whole(cosigned=list(cosigned))
        report = verified(export, key=KEY, quorum=Quorum((lite.key, ours.key), 2))
        return {problem.game: problem.message for problem in report.problems}

    ours_before, lites_before = await show(ours, before, one), await show(lite, before, other)
    lites = await show(lite, one)
    front.operator = other
    our_other = await show(ours, other)
    with pytest.raises(NotCosigned, match="has cosigned another history"):
        await show(lite, other)
    assert f"beyond what {ours.key.name} cosigned" in said(one, lites, ours_before)[won.game]
    assert said(other, our_other, lites_before).keys() == {lost.game, later.game}
    assert "lite.example" in said(other, our_other, lites)[None]

    await eventually(
        lambda: (
            (state / "receipt.txt").exists()
            and (state / "receipt.txt").read_text() == other.checkpoint()
        )
    )
    front.operator = one
    assert await asyncio.to_thread(ours.wait, 60) == 1
    [finding] = json.loads(ours.stdout.readlines()[-1])["findings"]
    assert f"Leaf 2 was '{other.leaves[2]}', and is now '{one.leaves[2]}'" in finding["message"]
    proven = await asyncio.to_thread(ludolog, "verify-fork", finding["folder"], "--key", KEY)
    assert (proven.returncode, proven.stdout[:7]) == (0, "PROVEN:")
