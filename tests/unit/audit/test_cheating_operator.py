"""An operator holds the real key, plays a changed log through the rules, and signs it all again."""

import pytest
from msgspec.structs import replace

from ludolog.contracts.packing import pack
from ludolog.log.record import decode
from ludolog.log.signing.notes import Contributed, Required, SignedInputs, SignedRequest, Signer
from ludolog.log.verify import verify_game
from ludolog.sdk.draws import mixed
from ludolog.tetris.engine.keys import KEY_BITS
from tests.support.exports import KINDS, log_of
from tests.support.forgery import rewritten
from tests.support.runs import ADA, BOB, CY
from tests.support.signed import evidence_of, key_of, published, signer_of
from tests.support.signed_games import TURN, dice, duel, played_duel, sprint, table


def sent(records, player, kind):
    """That player's commands of one type, each after the number of its step."""
    steps = enumerate((step for record in records for step in record.steps), 1)
    return [(n, it) for n, (_, actor, it, _) in steps if (actor, it["type"]) == (player, kind)]


def strip(records, *sorts):
    for record in records:
        record.notes = [note for note in record.notes if sorts and not isinstance(note, sorts)]


def forge(played, change=lambda records: None, then=lambda records: None, seed=None):
    """The new log, and what `change` returned: the step that it touched."""
    touched = []
    log = rewritten(log_of(played), KINDS, lambda it: (touched.append(change(it)), then(it)), seed)
    return log, touched[0]


def named(found):
    return [(each["game"], each["player"], each["step"]) for each in found]


def delay_the_last_key(records):
    step, batch = sent(records, ADA, "keys")[-1]
    batch["keys"][-1] += 10 << KEY_BITS
    batch["end"] += 10
    records[-1].steps[-1][0] += 167
    return step


def drop_a_key(records):
    step, batch = sent(records, ADA, "keys")[1]
    batch["keys"].remove(TURN)
    return step


def add_a_key(records):
    step, batch = sent(records, ADA, "keys")[1]
    batch["keys"].append(TURN)
    return step


def move_a_key_to_the_other_seat(records):
    sent(records, BOB, "keys")[1][1]["keys"].append(TURN)
    return drop_a_key(records)


def take_a_move_away(records):
    [(step, move)] = sent(records, ADA, "validate")
    move.update(word=None, coord=None)
    return step


def raise_a_stake(records):
    [(step, bet)] = sent(records, ADA, "bet")
    bet["stake"] += 40
    return step


def raise_a_stake_in_its_note_too(records):
    step = raise_a_stake(records)
    [note] = records[step - 1].notes
    records[step - 1].notes = [replace(note, sent=pack(records[step - 1].steps[0][2]))]
    return step


FORGERIES = [
    (sprint, delay_the_last_key),
    (duel, drop_a_key),
    (duel, add_a_key),
    (duel, move_a_key_to_the_other_seat),
    (table, take_a_move_away),
    (dice, raise_a_stake),
    (dice, raise_a_stake_in_its_note_too),
]


@pytest.mark.parametrize("game", [sprint, duel, table, dice])
def test_an_honest_game_raises_no_alarm(referee, game):
    played, log = game(), log_of(game())
    assert forge(played)[0] == log
    operator = published(log)
    files = [it for who in played.kept for it in ("--evidence", evidence_of(who, played, operator))]
    for export in (operator.whole(), operator.part(log.game, "key ")):
        report = referee.verify(export, "--require-signatures", *files)
        assert (report.status, report.problems, report.disputes) == (0, [], [])
        assert (report.verdict, report.signatures["games"][0]["signed"]) == ("ok", "all")
        assert {each["games_compared"] for each in report.evidence} == {1}


@pytest.mark.parametrize(("game", "change"), FORGERIES)
def test_a_changed_command_fails_its_signature(referee, game, change):
    log, step = forge(played := game(), change)
    report = referee.verify(export := published(log).whole())
    [(where, who, first)] = named(report.problems)
    assert (report.status, where, who) == (1, log.game, ADA)
    assert report.problems[0]["moment"] == f"{log.game}@{first}"
    # One signature covers many inputs. The player's evidence tells which of them it was.
    assert first == step or (first < step and "The inputs of" in report.problems[0]["message"])
    report = referee.verify(export, "--evidence", evidence_of(ADA, played))
    assert (report.status, named(report.disputes)) == (1, [(log.game, ADA, step)])


def test_the_delay_makes_the_sprint_slower():
    def frames(log):
        return decode(log.records[-1]).summary.players[0].stats["frames"]

    assert frames(forge(sprint(), delay_the_last_key)[0]) == frames(log_of(sprint())) + 10


def test_signatures_that_were_promised_cannot_be_taken_out(referee):
    log, _ = forge(duel(), drop_a_key, lambda records: strip(records, SignedInputs))
    report = referee.verify(published(log).whole())
    first = sent(map(decode, log.records), ADA, "keys")[0][0]
    assert (report.status, named(report.problems)) == (1, [(log.game, ADA, first)])
    assert "were taken out" in report.problems[0]["message"]


def strip_inputs(records):
    strip(records, SignedInputs)


def strip_requests(records):
    strip(records, SignedRequest)


def strip_the_last_signature(records):
    records[-1].notes.pop()


@pytest.mark.parametrize(
    ("game", "change", "stripping", "said"),
    [
        (lambda: duel(promise=False), drop_a_key, strip_inputs, "has an unsigned tail of"),
        (sprint, delay_the_last_key, strip_the_last_signature, "has an unsigned tail of"),
        (table, take_a_move_away, strip_requests, "Unsigned: "),
        (dice, raise_a_stake, strip, "Unsigned: "),
    ],
)
def test_other_stripped_signatures_show_and_evidence_proves_the_change(
    referee, game, change, stripping, said
):
    log, step = forge(played := game(), change, stripping)
    report = referee.verify(export := published(log).whole())
    [signatures] = report.signatures["games"]
    assert (report.status, said in signatures["statement"]) == (0, True)
    assert report.signatures["signed_commands"] < report.signatures["commands"]

    strict = referee.verify(export, "--require-signatures")
    where, who, first = named(strict.problems)[0]
    assert (strict.status, where, who, first <= step) == (1, log.game, ADA, True)
    assert signatures["players"][0]["first_unsigned"] == f"{log.game}@{first}"

    word = referee.verify(export, "--evidence", evidence_of(ADA, played))
    assert (word.status, word.verdict, word.problems) == (2, "disputed", [])
    assert (log.game, ADA, step) in named(word.disputes)

    evidence = evidence_of(ADA, played, published(log_of(played)))
    for file in (export, published(log).part(log.game, "key ")):
        proof = referee.verify(file, "--evidence", evidence)
        assert (proof.status, named(proof.problems)[0]) == (1, (log.game, ADA, step))


def test_a_command_cannot_hide_from_the_count_in_the_first_record():
    def fold_into_the_opening(records):
        records[0].steps += [step for record in records[1:] for step in record.steps]
        records[0].command_id, records[0].notes, records[1:] = None, [], []

    problem = verify_game(forge(dice(), fold_into_the_opening)[0], KINDS)
    assert (problem.player, problem.step, "first record" in problem.message) == (ADA, 2, True)


def test_a_request_cannot_pass_for_an_input_where_signatures_are_required(referee):
    def require(records):
        records[0].notes.insert(0, Required())

    def disguise_the_last(records):
        records[-1].command_id, records[-1].notes = None, []

    assert referee.verify(published(forge(dice(), require)[0]).whole()).status == 0
    log, _ = forge(dice(), require, disguise_the_last)
    assert named(referee.verify(published(log).whole()).problems) == [(log.game, ADA, 4)]


def test_promised_keys_cannot_pass_for_unsigned_requests(referee):
    def disguise(records):
        strip_inputs(records)
        first, *later = records
        apart = []
        for record in later:
            steps = [] if record.command_id else record.steps
            for step in steps:
                command_id = len(apart).to_bytes(32) if step[1] else None
                apart.append(replace(record, time=step[0], steps=[step], command_id=command_id))
            apart += [] if steps else [record]
        records[:] = [first, *apart]

    log, _ = forge(sprint(), delay_the_last_key, disguise)
    step = next(n for n, it in sent(map(decode, log.records), ADA, "keys") if it["keys"])
    report = referee.verify(published(log).whole())
    assert (report.status, named(report.problems)) == (1, [(log.game, ADA, step)])


@pytest.fixture(scope="module")
def impersonated():
    """The same duel, with a key of the operator's own in place of Bob's."""
    return log_of(played_duel(keys={BOB: key_of(CY)})), Signer(BOB, signer_of(CY).key)


def test_a_key_swapped_in_the_log_alone(referee, impersonated):
    log, _ = impersonated
    report = referee.verify(published(log).whole())
    assert (report.status, named(report.problems)) == (1, [(log.game, BOB, 2)])
    assert "swapped" in report.problems[0]["message"]


def test_a_key_swapped_in_the_ledger_too(referee, impersonated):
    log, false_key = impersonated
    export = published(log, signers=[signer_of(ADA), false_key]).whole()
    assert referee.verify(export).status == 0
    receipt = published().checkpoint()
    report = referee.verify(export, "--receipt", receipt.encode())
    assert (report.status, "History was rewritten" in report.problems[0]["message"]) == (1, True)
    report = referee.verify(
        export, "--evidence", evidence_of(BOB, duel()) | {"receipts": [receipt]}
    )
    assert (report.status, named(report.problems)) == (1, [(None, BOB, None)])
    assert (log.game, BOB, 2) in named(report.disputes)


def test_a_second_key_in_a_players_name(referee, impersonated):
    log, false_key = impersonated
    signers = [signer_of(ADA), signer_of(BOB), false_key]
    export = published(log, signers=signers).whole()
    assert referee.verify(export, "--receipt", published().checkpoint().encode()).status == 0
    report = referee.verify(export, "--evidence", evidence_of(BOB, duel()))
    [key] = [each for each in report.disputes if false_key.key.hex()[:16] in each["message"]]
    assert (report.status, report.problems, named([key])) == (2, [], [(log.game, BOB, 2)])
    sealed = evidence_of(BOB, duel(), published(log_of(duel())))
    report = referee.verify(export, "--evidence", sealed)
    assert (report.status, named(report.problems)[0]) == (1, (log.game, BOB, 2))
    unused = referee.verify(
        published(log_of(duel()), signers=signers).whole(),
        *("--evidence", evidence_of(BOB, duel())),
    )
    assert (unused.status, named(unused.disputes)) == (2, [(None, BOB, None)])


def test_a_seed_chosen_after_the_contributions(referee):
    log, _ = forge(duel(), seed=b"x" * 32)
    report = referee.verify(published(log).whole())
    assert (report.status, named(report.problems)) == (1, [(log.game, ADA, 1)])
    assert "did not contribute to this seed" in report.problems[0]["message"]
    log, _ = forge(duel(), lambda records: strip(records, Contributed), seed=b"x" * 32)
    report = referee.verify(published(log).whole())
    assert (report.status, named(report.problems)) == (1, [(log.game, ADA, 1)])


@pytest.mark.parametrize("deals_the_same", [False, True])
def test_a_seed_chosen_with_every_note_removed(referee, deals_the_same):
    """The mixed seed can pass for the server's own, and then only the commitment differs."""
    game = duel().game
    seed = mixed(game.seed, game.signing.contributions) if deals_the_same else b"x" * 32
    export = published(forge(duel(), strip, seed=seed)[0]).whole()
    [signatures] = referee.verify(export).signatures["games"]
    assert signatures["statement"] == f"Unsigned: {ADA} and {BOB}. Nobody contributed to the seed."
    assert referee.verify(export, "--require-signatures").status == 1
    report = referee.verify(
        export, "--evidence", evidence_of(BOB, duel(), published(log_of(duel())))
    )
    assert (report.status, named(report.problems)[0]) == (1, (game.id, BOB, 1))
    assert "had committed to another seed" in report.disputes[0]["message"]


def test_one_contribution_left_out(referee):
    def leave_bobs_out(records):
        strip(records[1:], Contributed)

    export = published(forge(duel(), leave_bobs_out)[0]).whole()
    [signatures] = referee.verify(export).signatures["games"]
    assert signatures["statement"] == f"All commands are signed. {ADA} contributed to the seed."
    report = referee.verify(export, "--evidence", evidence_of(BOB, duel()))
    assert (report.status, named(report.disputes)) == (2, [(duel().game.id, BOB, 1)])
