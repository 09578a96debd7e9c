"""A player's evidence proves what the server signed, and nothing that the player made up."""

import base64
import json
import subprocess
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.audit import evidence as format_
from ludolog.audit.disputes import LogComparison
from ludolog.audit.notes import Key
from ludolog.cli.auditing import files
from ludolog.contracts.ids import TOURNAMENT, kind_of
from ludolog.contracts.leaves import Restoration
from ludolog.contracts.packing import pack
from ludolog.contracts.signing import MOST_UNSIGNED
from ludolog.log.authorship import Authored, Authorship
from ludolog.log.signing.notes import SignedInputs, Signer
from ludolog.runtime.fatal import Fatal
from tests.fuzz.samples import GOLDEN
from tests.support.exports import KINDS, ORIGIN, log_of
from tests.support.forgery import rewritten
from tests.support.players import records_in
from tests.support.runs import ADA, BOB, CY, NOON, dice_run
from tests.support.server import LUDOLOG
from tests.support.signed import evidence_of, published, signer_of
from tests.support.signed_games import dice, duel, sprint

STRANGER = Ed25519PrivateKey.from_private_bytes(bytes(32))


def packed(**command):
    return base64.b64encode(pack(command)).decode()


def said(found):
    return " ".join(each["message"] for each in found)


def with_game(evidence, **changes):
    return evidence | {"games": [evidence["games"][0] | changes]}


def with_an_unsigned_tail():
    """As after a disconnection."""

    def cut(records):
        records[-1].notes = [it for it in records[-1].notes if not isinstance(it, SignedInputs)]

    return rewritten(log_of(sprint()), KINDS, cut)


def test_what_is_normal_is_no_dispute(referee):
    """Inputs that were refused or lost, an unsigned tail, and commands from a second device."""
    honest = evidence_of(ADA, sprint())
    inputs = honest["games"][0]["inputs"]
    sent_again = with_game(honest, inputs=[*inputs[:9], packed(type="pause"), *inputs[5:], *inputs])
    late_device = with_game(honest, contribution=None, requests=[], inputs=inputs[3:])
    export = published(with_an_unsigned_tail()).whole()
    report = referee.verify(export, "--evidence", sent_again, "--evidence", late_device)
    assert (report.status, [each["games_compared"] for each in report.evidence]) == (0, [1, 1])


def test_a_request_that_the_browser_could_not_sign_has_lost_no_signature(referee):
    def unsign(records):
        records[-1].notes = []

    export = published(rewritten(log_of(dice()), KINDS, unsign)).whole()
    signed = evidence_of(ADA, dice())
    *earlier, last = signed["games"][0]["requests"]
    unsigned = with_game(signed, requests=[*earlier, last | {"unsigned": True}])
    assert "they signed what" in said(referee.verify(export, "--evidence", signed).disputes)
    assert referee.verify(export, "--evidence", unsigned).status == 0


@pytest.mark.parametrize(("stretches", "disputed"), [([4, 4, 4], []), ([4, 5, 4], [7])])
def test_unsigned_stretches_are_weighed_apart(stretches, disputed):
    """Each disconnection may leave one, however many came before."""
    key, log = signer_of(ADA).key, Authorship([])
    batch = {"type": "keys", "seat": 0, "start": 0, "end": 1, "checksums": [], "seen": 0}
    batch["keys"] = [6] * (MOST_UNSIGNED // 4)
    signers = [each for length in stretches for each in (key, *[None] * length)]
    for step, signer in enumerate(signers, 1):
        log.commands.append(Authored(step, ADA, pack(batch), b"", key=signer))
    kept = SimpleNamespace(game=None, contribution=None, requests=[])
    kept.inputs = [pack(batch)] * len(signers)
    comparison = LogComparison(kept, ADA, {key}, log, sprint().game.rules, is_sound=True)
    assert [each.step for each in comparison.disputes()] == disputed


def test_each_devices_file_vouches_for_its_own_key(referee):
    export = published(
        log_of(dice()), signers=[signer_of(ADA), Signer(ADA, signer_of(CY).key)]
    ).whole()
    one = evidence_of(ADA, dice())
    other = one | {"keys": [signer_of(CY).key.hex()], "games": []}
    assert referee.verify(export, "--evidence", one).status == 2
    assert referee.verify(export, "--evidence", one, "--evidence", other).status == 0


def test_an_accepted_request_that_is_missing_and_a_game_that_is(referee):
    honest = evidence_of(ADA, dice())
    requests = list(honest["games"][0]["requests"])
    requests.insert(2, {"command_id": "0" * 64, "sent": packed(type="bet", number=2, stake=1)})
    report = referee.verify(
        published(log_of(dice())).whole(), "--evidence", with_game(honest, requests=requests)
    )
    [dispute] = report.disputes
    assert (report.status, report.ok, dispute["moment"]) == (2, False, f"{dice().game.id}@3")
    assert "the server accepted their {'number': 2" in dispute["message"]
    report = referee.verify(published(log_of(duel())).whole(), "--evidence", honest)
    assert (report.status, "The ledger lacks it" in said(report.disputes)) == (2, True)


def test_an_organiser_does_not_dispute_the_opening_that_the_server_sent_for_them(referee):
    export = GOLDEN / "signed-2.ludolog"
    records = records_in(export.read_bytes())
    first, *later = next(it for game, it in records.items() if kind_of(game) == TOURNAMENT)
    organiser = first.steps[0][1]
    notes = [note for log in records.values() for record in log for note in record.notes]
    keys = {it.key.hex() for it in notes if isinstance(it, Signer) and it.player == organiser}
    game = {"game": first.game, "commitment": first.opening.commitment.hex(), "sealed": None}
    game |= {"contribution": None, "requests": [], "inputs": []}
    evidence = {"format": 1, "player": organiser, "keys": list(keys), "server_key": None}
    outcome = referee.run(
        "verify", export, "--json", "--evidence", evidence | {"receipts": [], "games": [game]}
    )
    assert any(record.steps and record.steps[-1][1] == organiser for record in later)
    assert (json.loads(outcome.stdout)["disputes"], outcome.exit_code) == ([], 0)


def test_a_profile_may_lack_its_latest_requests_and_no_others(referee):
    evidence = json.loads((GOLDEN / "evidence-1.json").read_bytes())
    profile = next(it for it in evidence["games"] if it["sealed"]["leaf"].startswith("reached"))
    one_more = {"command_id": "0" * 64, "sent": packed(type="restart")}
    never_opened = profile | {"game": dice().game.id, "requests": [], "sealed": None}
    for requests, status in (
        ([*profile["requests"], one_more], 0),
        ([one_more, *profile["requests"]], 2),
    ):
        kept = evidence | {"games": [profile | {"requests": requests}, never_opened]}
        outcome = referee.run("verify", GOLDEN / "signed-2.ludolog", "--evidence", kept)
        assert (outcome.exit_code, "which the log lacks" in outcome.stdout) == (
            status,
            bool(status),
        )


def test_a_sealed_game_that_was_taken_out_or_moved(referee):
    evidence = evidence_of(ADA, dice(), published(log_of(dice())))
    other = log_of(dice_run(1))
    for logs, cause in [([other], "taken that leaf out"), ([other, log_of(dice())], "as leaf 5")]:
        report = referee.verify(published(*logs).whole(), "--evidence", evidence)
        assert (report.status, report.problems[0]["game"]) == (1, dice().game.id)
        assert cause in report.problems[0]["message"]


def test_a_restore_is_told_as_such_and_only_if_it_lost_something(referee):
    before = published(log_of(dice()))
    cited = Restoration(ORIGIN, NOON, size := len(before.tree), before.tree.root(size))
    kept = evidence_of(ADA, dice(), before)
    before.seal(log_of(duel()))
    after = published(log_of(dice())).add(cited)
    after.origin = "ludolog/restored"
    assert referee.verify(after.whole(), "--evidence", kept).status == 0
    report = referee.verify(after.whole(), "--evidence", evidence_of(ADA, duel(), before))
    assert (report.status, said(report.problems).count("in a restore")) == (1, 2)


def test_an_older_export_or_another_part_accuses_nobody(referee):
    operator = published(log_of(dice()))
    older = operator.whole()
    operator.seal(log_of(duel()))
    evidence = evidence_of(ADA, duel(), operator)
    for export, cause in [
        (older, "Export again"),
        (operator.part(dice().game.id, "key "), "No game in the evidence"),
    ]:
        report = referee.verify(export, "--evidence", evidence)
        assert (report.status, report.verdict, report.disputes) == (2, "incomplete", [])
        assert cause in said(report.problems)


def test_a_seal_or_a_receipt_that_the_server_did_not_sign_is_only_a_dispute(referee):
    honest, invented = published(log_of(sprint())), published(with_an_unsigned_tail())
    real = evidence_of(ADA, sprint(), honest)["games"][0]["sealed"]
    invented.signer = STRANGER
    signed_by_another = evidence_of(ADA, sprint(), invented)
    false_seal = signed_by_another["games"][0]["sealed"]
    body, signature = false_seal["checkpoint"].split("\n\n")[0], real["checkpoint"].split("\n\n")[1]
    for evidence in (
        signed_by_another | {"server_key": str(Key.of(ORIGIN, STRANGER))},
        with_game(signed_by_another, sealed=false_seal | {"checkpoint": real["checkpoint"]}),
        with_game(signed_by_another, sealed=false_seal | {"checkpoint": f"{body}\n\n{signature}"}),
        with_game(signed_by_another, sealed=real | {"index": 1}),
        with_game(signed_by_another, sealed=None) | {"receipts": [invented.checkpoint()]},
    ):
        report = referee.verify(honest.whole(), "--evidence", evidence)
        assert (report.status, report.verdict, report.problems) == (2, "disputed", [])


_VALUES = st.recursive(
    st.none() | st.integers(-1, 300) | st.text(max_size=3) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("mode"), inner),
    max_leaves=3,
)
_COMMANDS = st.builds(
    lambda kind, fields: packed(type=kind, **fields),
    st.sampled_from(["open", "bet", "roll", "keys", "\x1b"]),
    st.dictionaries(st.sampled_from(["options", "stake", "keys", "client_seed"]), _VALUES),
)


@settings(max_examples=40)
@given(data=st.data())
def test_no_account_that_a_player_makes_up_fails_an_honest_export(referee, data):
    played, log = data.draw(
        st.sampled_from([(sprint(), with_an_unsigned_tail()), (dice(), log_of(dice()))])
    )
    honest = evidence_of(ADA, played, operator := published(log))
    requests = [each | {"sent": data.draw(_COMMANDS)} for each in honest["games"][0]["requests"]]
    invented = with_game(
        honest,
        commitment=data.draw(st.sampled_from([honest["games"][0]["commitment"], "0" * 64])),
        contribution=data.draw(st.sampled_from([None, "0" * 128])),
        requests=requests[: data.draw(st.integers(0, 4))],
        inputs=data.draw(st.lists(_COMMANDS, max_size=3)),
    ) | {"keys": [], "player": data.draw(st.sampled_from([ADA, BOB]))}
    report = referee.verify(operator.whole(), "--evidence", invented)
    assert (report.status, report.problems) == (2, [])


def test_an_export_from_a_pipe_is_read_twice_all_the_same(tmp_path):
    (evidence := tmp_path / "evidence").write_text(json.dumps(evidence_of(ADA, dice())))
    outcome = subprocess.run(
        [LUDOLOG, "verify", "-", "--evidence", evidence],
        input=published(log_of(dice())).whole(),
        capture_output=True,
    )
    assert (outcome.returncode, b"compared for 1 of its 1 game" in outcome.stdout) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_evidence_that_an_editor_saved_reads_the_same(tmp_path, encoding):
    sample = GOLDEN / "evidence-1.json"
    (file := tmp_path / "saved").write_text(sample.read_text("utf-8"), encoding, newline="\r\n")
    assert files.read_evidence(file) == files.read_evidence(sample)


@pytest.mark.limit("File of evidence")
def test_evidence_that_cannot_be_read_is_refused_with_the_cause(tmp_path):
    honest, file = evidence_of(ADA, dice(), published(log_of(dice()))), tmp_path / "evidence"
    seal = honest["games"][0]["sealed"]
    for wrong, cause in [
        (honest | {"format": 2, "games": 0}, "it has format 2"),
        (honest | {"player": "Ada"}, "player: "),
        (honest | {"server_key": "key"}, "server_key: "),
        (honest | {"receipts": ["?"]}, "a checkpoint is wrong"),
        (honest | {"games": honest["games"] * 2}, "a game twice"),
        (honest | {"receipts": [""] * (format_.MOST_RECEIPTS + 1)}, "receipts: .*10000"),
        (with_game(honest, inputs=["wQ=="]), r"games\[0\]: a command is not"),
        (with_game(honest, game=duel().game.id, sealed=seal), "another game's"),
        (
            honest
            | {
                "games": [honest["games"][0] | {"requests": [], "sealed": None}]
                * (format_.MOST_GAMES + 1)
            },
            "games: .*10000",
        ),
    ]:
        file.write_text(json.dumps(wrong))
        with pytest.raises(Fatal, match=f"not a player's evidence: .*{cause}"):
            files.read_evidence(file)
    file.write_text('{"extra": ' + "[" * 100_000)
    with pytest.raises(Fatal, match="nested too deeply"):
        files.read_evidence(file)
    with file.open("wb") as opened:
        opened.truncate(format_.LARGEST_EVIDENCE + 1)
    with pytest.raises(Fatal, match="too large for evidence"):
        files.read_evidence(file)
