"""Our witness, held to C2SP's tlog-witness over HTTP."""

import asyncio
import hashlib
import time

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.notes import Checkpoint
from ludolog.audit.witness_protocol import AddCheckpoint
from ludolog.cli.monitoring import witness_server
from ludolog.cli.monitoring.folder import state_folder
from ludolog.cli.monitoring.monitor import Monitor
from ludolog.cli.monitoring.remote import Remote
from ludolog.cli.monitoring.witness import Witness
from ludolog.contracts.leaves import KeyLeaf, Restoration
from tests.support.exports import KEY, ORIGIN, SIGNER, Operator
from tests.support.runs import ADA, NOON

STRANGER = Ed25519PrivateKey.from_private_bytes(bytes(32))


def ledger(*times, **names):
    return Operator(**names).add(*(KeyLeaf(ADA, time, bytes(32)) for time in times))


def request(operator, old=0, note=None, proof=None):
    proof = operator.tree.consistency(old, len(operator.tree)) if proof is None else proof
    return bytes(AddCheckpoint(old, proof, note or operator.checkpoint()))


@pytest.fixture
def witness(state):
    return Witness(state, KEY, "witness.example")


@pytest.fixture
def url(witness):
    with witness_server.serving(witness, "127.0.0.1", 0) as port:
        yield f"http://127.0.0.1:{port}"


async def test_each_status_of_the_protocol(witness, url, http, state):
    async def post(body):
        async with http.post(f"{url}/add-checkpoint", data=body) as answer:
            return answer.status, await answer.text(), answer.headers["Content-Type"]

    three, five = ledger(1, 2, 3), ledger(1, 2, 3, 4, 5)
    latest = f"{url}/{hashlib.sha256(ORIGIN.encode()).hexdigest()}/checkpoint"
    assert (await http.get(latest)).status == 404
    false_empty = Checkpoint(ORIGIN, 0, bytes(32)).signed([SIGNER])
    assert (await post(request(ledger(), note=false_empty)))[0] == 422
    assert (await post(request(three, proof=[bytes(32)])))[0] == 422
    assert (await post(request(ledger())))[0] == 200
    status, line, _ = await post(request(three, note=three.checkpoint() + "— clé.example AAAA\n"))
    assert status == 200
    assert abs(witness.key.cosignature(three.receipt(), line).time - time.time()) < 600
    assert await post(request(five)) == (409, "3\n", "text/x.tlog.size")
    for status, body in (
        (400, b""),
        (400, b"\xff" + request(five, 3)),
        (400, request(five, 3).replace(b"old 3", b"old 03")),
        (400, request(five, 3, proof=[bytes(32)] * 64)),
        (400, request(five, 6, proof=[])),
        (400, b"old 3\n\nludolog/example\n"),
        (404, request(ledger(1, 2, 3, 4, origin="ludolog/another"))),
        (403, request(five, 3, note=five.checkpoint([STRANGER]))),
        (403, request(five, 3, note=five.checkpoint().replace("\n5\n", "\n6\n"))),
        (409, request(five, 4)),
        (422, request(five, 3, proof=[])),
        (422, request(ledger(1, 2, 9), 3)),
        (422, request(ledger(1, 2, 9, 4, 5), 3)),
        (200, request(three, 3)),
    ):
        assert (await post(body))[0] == status, body
    rivals = [request(five, 3), request(ledger(1, 2, 3, 9), 3)] * 5
    assert sorted(it[0] for it in await asyncio.gather(*map(post, rivals))) == [200] + [409] * 9
    note = await (await http.get(latest)).text()
    assert (kept := Checkpoint.parse(note)).is_signed_by(KEY)
    assert witness.key.cosignature(kept, note)
    again = Witness(state, KEY, None)
    assert (again.key, again.add_checkpoint(request(five))) == (
        witness.key,
        (409, f"{kept.size}\n"),
    )
    assert (state / "witness.json").stat().st_mode & 0o077 == 0


@pytest.mark.limit("Request to a monitor's witness")
async def test_the_limits_of_a_request(url, http, monkeypatch):
    async def status(body):
        return (await http.post(f"{url}/add-checkpoint", data=body)).status

    async def never_ends():
        yield b"old"
        await asyncio.Future()

    assert (await status(bytes(128 * 1024 - 1)), await status(bytes(128 * 1024 + 1))) == (400, 413)
    began, allowed = time.monotonic(), 2
    with monkeypatch.context() as patch:
        patch.setattr(witness_server, "BODY_SECONDS", 0.05)
        assert await status(never_ends()) == 408
    while await status(b"") != 429:
        allowed += 1
        assert allowed <= 100 + 10 * (time.monotonic() - began)
    assert allowed >= 99


@pytest.fixture
def round_(witness, front, state):
    def run(operator, dismiss=False):
        front.operator = operator
        with state_folder(state) as folder:
            monitor = Monitor(folder, Remote(front.url, None), KEY, list, [], witness)
            if dismiss:
                monitor.findings.dismiss()
            outcome = monitor.round()
        return [finding.kind for _, finding in outcome.findings]

    return run


@pytest.mark.parametrize("old", [None, 0, 3], ids=["cosigned", "conflict", "refused"])
def test_the_witness_cannot_be_shown_another_history_than_its_monitor(witness, round_, old):
    shown = ledger(1, 2, 3)
    if old is not None:
        witness.add_checkpoint(request(shown))
    assert round_(shown) == []
    witness.add_checkpoint(request(ledger(1, 2, 9), old or 0))
    assert round_(shown) == ["fork"]


def test_a_dismissed_fork_is_followed_but_never_cosigned(witness, round_):
    witness.add_checkpoint(request(first := ledger(1, 2, 3)))
    assert (round_(first), round_(ledger(1, 9))) == ([], ["fork"])
    assert round_(ledger(1, 9), dismiss=True) == round_(ledger(1, 9)) == []
    assert witness.add_checkpoint(request(longer := ledger(1, 9, 8, 7), 3)).status == 422
    assert round_(longer) == []


def test_a_stranger_cannot_frame_the_server_with_a_false_proof(witness, round_):
    witness.add_checkpoint(request(three := ledger(1, 2, 3)))
    assert witness.add_checkpoint(request(four := ledger(1, 2, 3, 4), 3, proof=[])).status == 422
    assert round_(four) == []
    assert witness.receipts() == [three.receipt()]


@pytest.mark.parametrize(
    ("kept", "found", "statuses"), [(3, [], [404, 200]), (2, ["lost"], [200, 404])]
)
def test_a_new_origin_is_cosigned_only_if_it_extends_the_old(
    witness, round_, kept, found, statuses
):
    witness.add_checkpoint(request(old := ledger(1, 2, 3)))
    new = ledger(*(1, 2, 3)[:kept], origin="ludolog/restored")
    new.add(Restoration(ORIGIN, NOON, kept, new.tree.root(kept)))
    assert witness.add_checkpoint(request(new)).status == 404
    assert round_(new) == found
    assert [witness.add_checkpoint(it).status for it in (request(old, 3), request(new))] == statuses
