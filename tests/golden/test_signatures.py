"""A real server's signed games, and the vectors of signing. None of these files may be changed."""

import json
from pathlib import Path

from nacl.signing import SigningKey

from ludolog.contracts.ids import kind_of
from ludolog.contracts.packing import pack
from ludolog.contracts.signing import NO_DIGEST, Statements, linked
from ludolog.log.record import command_hash
from ludolog.sdk.draws import commitment, mixed
from tests.support.exports import verified
from tests.support.games import BOARDS

HERE = Path(__file__).parent
EXPORT = HERE / "signed-2.ludolog"
VECTORS = json.loads((HERE / "signing-vectors.json").read_text())


def test_signed_games_of_every_kind_verify():
    report = verified(EXPORT.read_bytes())
    assert (report.problems, report.games, report.ongoing) == ([], 8, 1)
    assert (report.inputs, report.signed_inputs, len(report.tournaments)) == (1853, 1853, 1)
    assert {kind_of(each.ended.game) for each in report.results} == set(BOARDS)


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
