"""A real server's signed games, and the vectors of signing. None of these files may be changed."""

import json
from pathlib import Path

from nacl.signing import SigningKey

from ludolog.client.signing.key_file import key_for
from ludolog.contracts.ids import kind_of
from ludolog.contracts.packing import pack
from ludolog.contracts.signing import NO_DIGEST, Statements, linked
from ludolog.log.record import command_hash
from ludolog.sdk.draws import commitment, mixed
from tests.support.exports import verified
from tests.support.games import BOARDS
from tests.support.signed import Referee

HERE = Path(__file__).parent
EXPORT = HERE / "signed-2.ludolog"
VECTORS = json.loads((HERE / "signing-vectors.json").read_text())


def test_signed_games_of_every_kind_verify():
    report = verified(EXPORT.read_bytes())
    assert (report.problems, report.games, report.ongoing) == ([], 8, 1)
    assert (report.inputs, report.signed_inputs, len(report.tournaments)) == (1853, 1853, 1)
    assert {kind_of(each.ended.game) for each in report.results} == set(BOARDS)


def test_the_evidence_agrees_and_each_game_says_what_is_signed(tmp_path):
    evidence, names = HERE / "evidence-1.json", HERE / "signed-2-names.json"
    key = json.loads(evidence.read_bytes())["server_key"]
    given = EXPORT, "--key", key, "--evidence", evidence, "--names", names, "--jobs", 1
    outcome = Referee(tmp_path).run("verify", *given)
    assert outcome.stdout.endswith("OK: 1 tournament, 8 games and 1,853 key events checked out.\n")
    for said in (
        "1. Ada (tetris-versus 1), 2. Bob (tetris-versus 0)\n"
        "  All commands are signed. Ada and Bob contributed to the seed.\n",
        "  Unsigned: Cy. The rest is signed. Dee, Ada and Bob contributed to the seed. Dee did so"
        " without playing. Bob signed with several keys. A key of Bob was withdrawn on ",
        "The server opened it, and required signatures.",
        "paused the tournament. Signed, at tournament-wgq4jy45xwsim353@5.",
        "It required signatures in its games.\n  All entries are signed.",
        "was compared for 8 of its 8 games, and 1 of its 1 receipt.",
        "Players signed 960 of their 993 commands: all in 7 logs, some in 1 and none in 1.",
    ):
        assert said in outcome.stdout
    strict = json.loads(
        Referee(tmp_path).run("verify", *given, "--require-signatures", "--json").stdout
    )
    assert [(each["moment"], each["player"]) for each in strict["problems"]] == [
        ("dice-4m4vrcizxbm77hcf@1", "scb76t2myfzblkrj"),
        ("duplicate-f7u3dnlsclmzd4ea@4", "scb76t2myfzblkrj"),
    ]


def test_a_clients_key_file_gives_each_account_the_key_that_it_always_had():
    key = key_for("scb76t2myfzblkrj", HERE / "client-1.key").verify_key
    assert bytes(key).hex() == "c312b86b332348ec5333d50abd5ba5c6634d1e743c1b148992943f302644885f"


def test_the_vectors_of_signing():
    seed, game = bytes.fromhex(VECTORS["seed"]), VECTORS["game"]

    def check(case, sort, *words):
        statement = sort(Statements(game, commitment(seed), case["player"]), *words)
        keys = VECTORS["players"][case["player"]]
        key = SigningKey(bytes.fromhex(keys["private"]))
        assert (statement.decode(), bytes(key.verify_key).hex()) == (case["statement"], keys["key"])
        assert key.sign(statement).signature.hex() == case["signature"]

    def digests(cases):
        digest = NO_DIGEST
        for case in cases:
            digest = linked(digest, packed := pack(case["command"]))
            assert (packed.hex(), digest.hex()) == (case["packed"], case["digest"])
            yield case, digest

    contributions = {}
    assert mixed(seed, contributions).hex() == VECTORS["mixed"][0]
    for case, expected in zip(VECTORS["contributions"], VECTORS["mixed"][1:], strict=True):
        check(case, Statements.contribution, case["promise"])
        contributions[case["player"]] = bytes.fromhex(case["signature"])
        assert mixed(seed, contributions).hex() == expected
    for case, digest in digests(VECTORS["requests"]):
        check(case, Statements.request, command_hash(game, case["player"], case["id"]), digest)
    for case, digest in digests(VECTORS["inputs"]):
        check(case, Statements.inputs, case["first"], case["end"], digest)
