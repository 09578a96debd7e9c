"""A monitor against an operator who holds the real key."""

import fcntl
import json
import shutil
from pathlib import Path

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.forks import ForkProof
from ludolog.audit.notes import Checkpoint, Key
from ludolog.cli.monitoring import remote, report
from ludolog.cli.monitoring.folder import LARGEST_FILE, read_json
from ludolog.cli.monitoring.witness import Witness
from ludolog.contracts.leaves import Restoration
from ludolog.runtime.fatal import Fatal
from tests.support.exports import KEY, ORIGIN, SIGNER, Operator, log_of
from tests.support.runs import NOON, dice_run

GOLDEN = Path(__file__).parents[2] / "golden" / "monitor-1"
NEW_SIGNER = Ed25519PrivateKey.from_private_bytes(bytes(32))
NEW_KEY = Key.of(ORIGIN, NEW_SIGNER)


def history(*seeds, **names):
    return Operator(*(log_of(dice_run(seed)) for seed in seeds), **names)


def restored(*seeds, origin="ludolog/restored"):
    operator = history(*seeds, origin=origin)
    size = len(operator.tree)
    return operator.add(Restoration(ORIGIN, NOON, size, operator.tree.root(size)))


def proof_in(outcome):
    return read_json(outcome.findings[-1][0] / "fork.json", ForkProof)


@pytest.mark.parametrize("other", [(1, 4), (1, 4, 5), (1, 4, 5, 6, 7)], ids=len)
@pytest.mark.parametrize("first", [(1, 2), (1, 2, 3)], ids=len)
def test_a_fork_is_proven_to_a_stranger_and_stands_until_it_is_dismissed(look, state, first, other):
    one, two = history(*first), history(*other)
    assert look(one).status == 0
    found = look(two)
    assert (found.status, found.kinds) == (1, ["fork"])
    assert f"Leaf 2 was '{one.leaves[2]}', and is now '{two.leaves[2]}'." in found.said[0]
    assert set(proof_in(found).check([KEY])) == {one.receipt(), two.receipt()}
    kept = {path.name: path.read_text() for path in found.findings[0][0].glob("*.txt")}
    assert kept == {"receipt.txt": one.checkpoint(), "checkpoint.txt": two.checkpoint()}
    assert (state / "receipt.txt").read_text() == one.checkpoint()
    assert look(two).kinds == look(one).kinds == ["fork"]
    assert look(two, dismiss=True).status == look(two).status == 0
    assert (state / "receipt.txt").read_text() == two.checkpoint()


def test_a_dismissal_excuses_no_later_fork(look, state):
    look(one := history(1, 2))
    look(two := history(1, 3))
    assert look(one, dismiss=True).status == 0
    assert look(two).kinds == ["fork"]
    assert len(list(state.glob("findings/*/fork.json"))) == 2


def test_nobody_can_make_the_proof_of_a_fork_from_one_history():
    short, long, other = history(1, 2), history(1, 2, 3), history(1, 4, 5)
    honest = ForkProof.of(short.receipt(), long.receipt(), long.tree)
    real = ForkProof.of(short.receipt(), other.receipt(), other.tree)
    renamed = history(1, 2, origin="ludolog/another").checkpoint()
    for proof, changes, cause in (
        (honest, {}, "extends the shorter"),
        (honest, {"root": real.root}, "proof does not hold"),
        (real, {"longer": honest.longer}, "proof does not hold"),
        (real, {"longer": other.checkpoint([NEW_SIGNER])}, "not signed"),
        (real, {"shorter": renamed}, "two ledgers"),
    ):
        with pytest.raises(ValueError, match=cause):
            msgspec.structs.replace(proof, **changes).check([KEY])


def test_a_history_that_is_cut_short_and_then_grows_another_way(look):
    look(history(1, 2, 3))
    assert look(history(1)).kinds == ["shortened"]
    assert proof_in(found := look(history(1, 4))).check([KEY])
    assert found.kinds == ["shortened", "fork"]


def test_a_checkpoint_counts_though_its_leaves_are_withheld(look, front):
    look(history(1))
    front.instead["leaves"] = 404, b""
    assert look(history(1, 2)).status == 2
    front.instead.clear()
    assert proof_in(look(history(1, 3, 4))).check([KEY])[0] == history(1, 2).receipt()


def test_leaves_that_are_not_the_signed_ones(look, front):
    look(history(1))
    front.instead["checkpoint"] = 200, history(1, 2).checkpoint().encode()
    assert look(history(1, 3)).kinds == ["false-leaves"]


def test_a_restore_that_loses_nothing_is_followed_and_the_old_origin_is_over(look):
    look(history(1, 2))
    (again := restored(1, 2)).seal(log_of(dice_run(3)))
    outcome = look(again)
    assert (outcome.status, outcome.games, len(look.checked)) == (0, 1, 3)
    assert f"with the first 4 leaves of {ORIGIN}" in next(report.news(outcome))
    assert look().restorations == []
    assert look(history(1, 2, 4)).kinds == ["replaced"]


@pytest.mark.parametrize(
    ("later", "kind"),
    [
        (lambda: restored(1), "lost"),
        (lambda: restored(1, 3), "replaced"),
        (lambda: history(1, 2, origin="ludolog/new"), "replaced"),
        (lambda: history(1, 2).add(Restoration("other", NOON, 4, bytes(32))), "false-restore"),
    ],
)
def test_a_restore_hides_no_loss(look, later, kind):
    look(first := history(1, 2))
    found = look(later())
    assert (found.status, found.kinds) == (1, [kind])
    if kind == "lost":
        lost = (found.findings[0][0] / "lost-leaves.txt").read_text()
        assert lost.splitlines() == first.leaves[2:]
    assert look(dismiss=True).status == look().status == 0


def test_a_new_key_is_reported_and_believed_only_from_the_user(look, front):
    look(history(1))
    front.signers = [SIGNER, NEW_SIGNER]
    outcome = look(history(1, 2, signer=NEW_SIGNER))
    assert (outcome.status, outcome.new_key) == (0, NEW_KEY)
    front.signers = None
    outcome = look(history(1, 2, 3, signer=NEW_SIGNER))
    assert (outcome.status, outcome.findings, outcome.checkpoint) == (1, [], None)
    assert (look(key=NEW_KEY).status, len(look.checked)) == (0, 3)
    assert look(history(1, 4, 3, signer=NEW_SIGNER), key=NEW_KEY).kinds == ["fork"]


def test_another_server_by_mistake_leaves_no_mark(look):
    look(history(1))
    outcome = look(history(2, 3, origin="ludolog/other", signer=NEW_SIGNER), key=NEW_KEY)
    assert (outcome.status, outcome.findings) == (1, [])
    assert "a folder of its own" in str(outcome.trouble)
    assert look(history(1)).status == 0


@pytest.mark.limit("Answer to a monitor")
def test_a_server_that_is_away_or_answers_garbage_accuses_nobody(look, front, monkeypatch):
    monkeypatch.setattr(remote, "_PATIENCE_SECONDS", 0)
    look(history(1))
    front.operator = operator = history(1, 2)
    for route, answer, cause in (
        ("checkpoint", (503, b""), "answered 503"),
        ("checkpoint", (200, b"<html>\xff"), "not a checkpoint"),
        ("checkpoint", (200, bytes(16 * 1024 + 1)), "over 16 KiB"),
        ("leaves", (200, b'{"leaves": []}'), "does not give the leaves"),
        ("leaves", (200, bytes(2 * 2**20 + 1)), "over 2,048 KiB"),
        ("logs", (200, operator.span(2, 4)[:-50]), "cut off"),
        ("logs", (200, operator.span(2, 3)), "not those of the ledger"),
    ):
        front.instead = {route: answer}
        outcome = look()
        assert (outcome.status, outcome.findings) == (2, [])
        assert cause in str(outcome.trouble)
    front.instead = {}
    assert ((outcome := look()).status, outcome.games) == (0, 1)


def test_a_damaged_or_missing_cache_is_rebuilt_and_the_receipt_still_binds(look, state):
    look(history(1, 2))
    for file in (state / "monitor-cache").iterdir():
        file.write_bytes(b"x" * 5000)
    assert ((outcome := look()).status, outcome.games) == (0, 2)
    shutil.rmtree(state / "monitor-cache")
    assert proof_in(look(history(1, 3, 4))).check([KEY])


@pytest.mark.limit("File in a monitor's folder")
def test_a_folder_that_is_in_use_or_damaged_is_refused_and_left_alone(look, state):
    look(history(1))
    with (state / "monitor.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with pytest.raises(Fatal, match="Another monitor is running"):
            look()
    for name, text, cause in (
        ("monitor.json", '{"format": 2}', "from a newer Ludolog"),
        ("monitor.json", " " * (LARGEST_FILE + 1), "too large"),
        ("receipt.txt", history(1).checkpoint().replace("\n2\n", "\n1\n"), "signature is false"),
        ("receipt.txt", "", "not a receipt"),
    ):
        good = (state / name).read_text()
        (state / name).write_text(text)
        with pytest.raises(Fatal, match=cause):
            look()
        assert (state / name).read_text() == text
        (state / name).write_text(good)


def test_the_golden_folder_opens_whole(look, state):
    shutil.copytree(GOLDEN, state)
    witness = Witness(state, KEY, None)
    [note] = json.loads((state / "witness.json").read_text())["cosigned"].values()
    assert witness.key.cosignature(Checkpoint.parse(note), note)
    assert witness.receipts() == [history(1, 2).receipt(), history(1, 3).receipt()]
    outcome = look(history(1, 2, 5, 6))
    assert (outcome.status, outcome.kinds, outcome.games) == (1, ["fork"], 4)
    assert proof_in(outcome).check([KEY]) == (history(1, 2).receipt(), history(1, 3, 4).receipt())
