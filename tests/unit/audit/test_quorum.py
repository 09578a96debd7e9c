"""What `verify` makes of cosignatures, and what the server makes of its witnesses' answers."""

import threading
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from pydantic import ValidationError

from ludolog.audit import witness_client
from ludolog.audit.cosignature_store import Kept
from ludolog.audit.cosignatures import Quorum, WitnessKey, cosign, witnesses_of
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.witness_client import NotCosigned, WitnessClient
from ludolog.contracts.audit import Cosigned
from ludolog.contracts.leaves import Ruling
from ludolog.runtime.settings import Settings
from tests.support.exports import KEY, Operator, log_of, verified
from tests.support.runs import NOON, dice_run
from tests.support.witnesses import answering

PRIVATE = {name: Ed25519PrivateKey.from_private_bytes(name.encode() * 32) for name in "abc"}
A, B, C = (WitnessKey.of(name, private) for name, private in PRIVATE.items())
LOGS = [log_of(dice_run(seed)) for seed in range(3)]
LATEST = Operator(*LOGS)


def cosigned(names, games=3, by=None, operator=None):
    earlier = (operator or Operator(*LOGS[:games])).receipt()
    lines = "".join(cosign(earlier, name, PRIVATE[by or name], 7) for name in names)
    proof = LATEST.tree.consistency(earlier.size, len(LATEST.tree))
    return Cosigned(checkpoint=earlier.note + lines, proof=proof)


def check(needed, *offered, operator=LATEST):
    return verified(operator.whole(cosigned=list(offered)), quorum=Quorum((A, B, C), needed))


def test_a_quorum_covers_what_enough_witnesses_have_seen():
    offered = cosigned("a"), cosigned("b", 2), cosigned("c", 1)
    assert (check(1, *offered).problems, check(1, *offered).witnessed.size) == ([], 6)
    report = check(2, *offered)
    assert (report.witnessed.size, report.witnessed.beyond) == (4, {LOGS[2].game: 1})
    assert [(it.game, it.unchecked) for it in report.problems] == [(LOGS[2].game, False)]
    assert "beyond what b, c cosigned" in report.problems[0].message
    assert check(3, *offered).witnessed.beyond == {LOGS[1].game: 2, LOGS[2].game: 1}
    assert check(3, cosigned("abc")).problems == check(0).problems == []


def test_a_ruling_needs_the_quorum_and_a_running_game_does_not():
    operator = Operator(*LOGS, log_of(dice_run(9, ended=False)))
    for beyond in ({}, {LOGS[0].game: 0}):
        proof = operator.tree.consistency(6, len(operator.tree))
        report = check(1, cosigned("a").model_copy(update={"proof": proof}), operator=operator)
        assert (report.witnessed.beyond, len(report.problems)) == (beyond, len(beyond))
        operator.add(Ruling("voided", LOGS[0].game, NOON))


def test_too_few_a_false_one_or_another_history_fails():
    def said(*arguments):
        return " ".join(each.message for each in check(*arguments).problems)

    assert "0 of the 1 needed" in said(1)
    assert "1 of the 2 needed" in said(2, cosigned("aa"), cosigned("a", 2))
    later = cosigned("b").checkpoint.splitlines(keepends=True)[-1]
    moved = cosigned("a", 2).model_copy(update={"checkpoint": cosigned("a", 2).checkpoint + later})
    assert said(1, cosigned("a"), moved) == "The cosignature of b is false."
    assert "0 of the 1 needed" in said(1, cosigned("a", by="b"))
    for other in (Operator(LOGS[1]), Operator(*LOGS[::-1]), Operator(*LOGS, origin="another")):
        shown = cosigned("b", operator=other)
        assert said(1, cosigned("a"), shown).startswith("The witness b was shown another history")


def test_a_key_of_the_wrong_sort_or_given_twice_is_refused():
    assert WitnessKey.parse(str(A)) == A
    for parse, text, cause in (
        (WitnessKey.parse, str(KEY), "may be a server's"),
        (Key.parse, str(A), "may be a witness's"),
        (WitnessKey.parse, "x" + str(A), "mistyped"),
    ):
        with pytest.raises(ValueError, match=cause):
            parse(text)
    with pytest.raises(ValueError, match="twice"):
        Quorum((A, WitnessKey("alias", A.public)), 2)
    with pytest.raises(ValueError, match="a quorum of 2"):
        Quorum((A,), 2)


@pytest.mark.limit("Witnesses of a server")
def test_the_setting_as_people_type_it():
    wanted = {A: "http://127.0.0.1:1", B: "https://b.example/w/"}
    one, two = (f"{key}={url}" for key, url in wanted.items())
    for typed in (
        [one, two],
        f"{one},{two}",
        f" {one.replace('=', ' ')},\n{two.replace('=', ' = ')} ",
    ):
        assert witnesses_of(Settings(witnesses=typed).witnesses) == wanted
    many = [f"{WitnessKey(str(number), A.public)}=http://w.example" for number in range(33)]
    assert len(Settings(witnesses=many[:32]).witnesses) == 32
    for typed, cause in ((many, "32 witnesses"), ([one, one], "twice"), (str(A), "not KEY=URL")):
        with pytest.raises(ValidationError, match=cause):
            Settings(witnesses=typed)
    with pytest.raises(ValueError, match="may be a server's"):
        witnesses_of({str(KEY): "http://w.example"})


def test_the_golden_cosignature_is_read():
    data = (Path(__file__).parents[2] / "golden" / "cosignature-1.json").read_bytes()
    key = WitnessKey.parse("witness.example+1910557a+BM9Ls58U3HPi42Cp2otlzbWVrOL6D/LG4E6I3ElrYnbo")
    assert Kept.unpack(data, key).checkpoint == Operator(*LOGS[1:]).receipt()
    assert Kept.unpack(data, A) is None


@pytest.mark.limit("Answer of a witness")
async def test_a_witness_that_misbehaves_gives_a_cause_and_no_cosignature(http, monkeypatch):
    checkpoint, released = LATEST.receipt(), threading.Event()
    good = cosign(checkpoint, "a", PRIVATE["a"], 7)
    false = cosign(Checkpoint(KEY.origin, 1, bytes(32)), "a", PRIVATE["a"], 7)

    async def prove(old, new):
        return LATEST.tree.consistency(old, new)

    async def ask(*answers):
        given = iter(answers)
        with answering(lambda *_: next(given, None) or (released.wait(60) and (500, b""))) as url:
            try:
                return await WitnessClient(http, A, url, prove).cosign(checkpoint, 0)
            finally:
                if not answers:
                    released.set()

    others = cosign(checkpoint, "b", PRIVATE["b"], 7) + "— a !\n"
    assert (await ask((409, b"2\n"), (200, (others + good).encode()))).line == good
    for cause, *answers in (
        ("is false", (200, false.encode())),
        ("no cosignature by the key", (200, b"\xff\x00<html>")),
        ("over 128 KiB", (200, good.encode() + bytes(128 * 1024))),
        ("status 409", (409, b"many")),
        ("status 302", (302, b"")),
        ("has only 6", (409, b"7\n")),
        ("keeps changing", (409, b"1\n"), (409, b"2\n"), (409, b"3\n")),
        ("does not trust", (403, b"")),
    ):
        with pytest.raises(NotCosigned, match=cause):
            await ask(*answers)
    monkeypatch.setattr(witness_client, "ANSWER_SECONDS", 0.05)
    with pytest.raises(NotCosigned, match="did not answer"):
        await ask()
