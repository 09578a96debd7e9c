"""What an operator might do to an export, and how it is caught."""

import gzip
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.audit.notes import Key
from ludolog.cli.auditing import cores
from ludolog.cli.auditing.words import caveats
from ludolog.contracts.boards import Standings
from ludolog.log.export import GameLog
from ludolog.log.frames import Unreadable
from ludolog.log.verify import Problem
from tests.support.exports import KEY, ORIGIN, Operator, log_of, report_page, verified
from tests.support.forgery import first_event, forged
from tests.support.network import networked_match
from tests.support.runs import ADA, BOB, dice_run

WIN, LOSS, LATER = dice_run(1), dice_run(2, BOB, number=2), dice_run(3, BOB)
RUNNING = dice_run(4, ended=False)


def operator_of(*played):
    return Operator(*map(log_of, played))


def messages(data, **trusted):
    return " ".join(problem.message for problem in verified(data, **trusted).problems)


@pytest.fixture(scope="module")
def match():
    return networked_match(seconds=8)[0]


@pytest.fixture(scope="module")
def sound():
    return operator_of(WIN, RUNNING, LOSS).whole()


def test_a_sound_export(sound):
    report = verified(sound)
    assert (report.games, report.problems, report.whole) == (2, [], True)
    assert [leaf.game for leaf in report.unfinished] == [RUNNING.game.id]
    assert (report.key, report.key_from_file) == (KEY, True)
    assert not verified(sound, key=KEY).key_from_file
    classic = next(board for board in report.leaderboards if board.board == "dice-classic")
    assert classic.entries == [(ADA, 1, WIN.game.id)]


def test_every_changed_byte_is_damage():
    data = operator_of(RUNNING, LOSS).whole()
    for at in range(len(data)):
        assert verified(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]).problems, at


@settings(max_examples=300)
@given(st.data())
def test_any_one_changed_byte_is_caught(sound, data):
    at, flip = data.draw(st.integers(0, len(sound) - 1)), data.draw(st.integers(1, 255))
    problems = verified(sound[:at] + bytes([sound[at] ^ flip]) + sound[at + 1 :]).problems
    assert any(not problem.unchecked for problem in problems)


@settings(max_examples=300)
@given(st.data())
def test_a_changed_byte_of_a_record_is_caught_though_the_file_is_wrapped_anew(data):
    operator, records = operator_of(WIN), list(WIN.records)
    number = data.draw(st.integers(0, len(records) - 1))
    changed = records[number] = bytearray(records[number])
    changed[data.draw(st.integers(0, len(changed) - 1))] ^= data.draw(st.integers(1, 255))
    operator.items[-1] = GameLog(WIN.game.id, list(map(bytes, records)))
    [problem] = verified(operator.whole()).problems
    assert problem.game == WIN.game.id
    assert problem.record in (number, number + 1)


def test_damage_names_the_game_and_the_record(sound):
    at = sound.index(WIN.records[3]) + 50
    [problem] = verified(sound[:at] + b"\xc1" + sound[at + 1 :]).problems
    assert problem[:2] == (WIN.game.id, 3)


@given(st.data())
def test_a_file_cut_anywhere(sound, data):
    assert messages(sound[: data.draw(st.integers(1, len(sound) - 1))]) == "The file is cut off."


def test_a_cut_tail_of_the_ledger():
    operator = operator_of(WIN, LOSS)
    del operator.items[3:]
    assert "covers 4 leaves; the file has 2" in messages(operator.whole())


@pytest.mark.parametrize(
    ("edit", "number"),
    [
        (lambda r: r[:-1], len(WIN.records) - 2),
        (lambda r: r[:2] + r[3:], 2),
        (lambda r: [r[0], r[2], r[1], *r[3:]], 1),
        (lambda r: r[:2] + r[1:], 2),
    ],
    ids=["cut", "removed", "reordered", "repeated"],
)
def test_a_broken_chain_is_named_and_the_other_games_hold(edit, number):
    operator = operator_of(WIN, LOSS)
    operator.items[2] = GameLog(WIN.game.id, edit(WIN.records))
    report = verified(operator.whole())
    assert (report.games, [p[:2] for p in report.problems]) == (1, [(WIN.game.id, number)])


@pytest.mark.parametrize("position", [2, 5], ids=["in the middle", "the last"])
def test_a_dropped_game(position):
    operator = operator_of(WIN, LOSS)
    dropped = operator.items.pop(position)
    [problem] = verified(operator.whole()).problems
    assert (problem.game, "its log is not here" in problem.message) == (dropped.game, True)


def test_a_game_dropped_with_its_leaves():
    operator = operator_of(WIN, LOSS, LATER)
    del operator.items[3:6]
    assert "Expected leaf 2, found 4" in messages(operator.whole())
    renumbered = operator_of(WIN, LATER).whole(checkpoint=operator_of(WIN, LOSS).checkpoint())
    assert "do not hash to the root" in messages(renumbered)


def test_a_game_that_was_never_sealed_or_is_sealed_twice():
    operator = operator_of(WIN)
    operator.items.append(log_of(LOSS))
    assert "the ledger has no such leaf" in messages(operator.whole())
    assert "a second time" in messages(operator_of(WIN, WIN).whole())


def test_a_game_played_again_under_the_same_id():
    operator, replayed = operator_of(WIN), dice_run(1, number=2)
    operator.items[-1] = log_of(replayed)
    [problem] = verified(operator.whole()).problems
    assert problem[:2] == (WIN.game.id, len(replayed.records) - 1)
    assert f"the ledger has 'ended {WIN.game.id}" in problem.message


def test_a_changed_roll_with_all_hashes_recomputed_and_the_ledger_signed_again():
    def change(records):
        number, roll = first_event(records, "dice_rolled")
        roll["dice"] = [7 - face for face in roll["dice"]]
        return number

    log, number = forged(WIN, change)
    [problem] = verified(Operator(log).whole(), key=KEY).problems
    assert problem[:2] == (WIN.game.id, number)
    face = WIN.of_type("dice_rolled")[0]["dice"][0]
    assert (problem.step, problem.message) == (
        3,
        f"The log departs from the rules. In dice_rolled.dice[0] it has {7 - face} and not {face}.",
    )


def test_an_invented_attack_with_all_hashes_recomputed_and_the_ledger_signed_again(match):
    def change(records):
        attack = {"seat": 0, "target": 1, "rows": 4, "hole": 0, "frame": 9, "arrival": 99}
        records[2]["steps"][0][3].append({"type": "garbage_sent", **attack})

    [problem] = verified(Operator(forged(match, change)[0]).whole(), key=KEY).problems
    assert problem[:2] == (match.game.id, 2)
    assert "garbage_sent" in problem.message


def test_a_rewritten_history_holds_by_itself_but_not_against_a_receipt():
    receipt, honest = operator_of(WIN, LOSS).receipt(), operator_of(WIN, LOSS, LATER)
    rewritten = operator_of(WIN, LATER, dice_run(5))
    assert messages(rewritten.whole(), key=KEY) == ""
    for operator, said in ((honest, ""), (rewritten, "History was rewritten")):
        for export in (operator.whole(), operator.part(WIN.game.id, extends=receipt.size)):
            assert messages(export, key=KEY, receipt=receipt).partition(":")[0] == said
    assert "cut short" in messages(operator_of(WIN).whole(), receipt=receipt)
    [unproven] = verified(honest.part(WIN.game.id), receipt=receipt).problems
    assert unproven.unchecked


def test_a_part_proves_that_its_game_is_in_the_ledger():
    operator = operator_of(WIN, LOSS, LATER)
    report = verified(operator.part(LOSS.game.id), key=KEY)
    assert (report.games, report.problems, report.whole) == (1, [], False)
    operator.items[3:6] = operator_of(WIN, dice_run(2, BOB, number=12)).items[3:6]
    assert "Leaf 3 is not in the signed ledger" in messages(operator.part(LOSS.game.id))


def test_a_part_may_hold_kinds_in_turn_but_no_game_twice_and_none_by_half(match):
    operator = operator_of(WIN, match)
    dice, tetris = operator.items[:3], operator.items[3:]
    for items, said in [
        (tetris + dice, ""),
        (dice + dice, "repeated"),
        (dice[:1], "neither its end"),
    ]:
        operator.items = items
        found = messages(operator.part(""))
        assert (said in found, bool(found)) == (True, bool(said))


def test_claiming_later_rules_hides_neither_a_change_nor_a_rewrite(monkeypatch):
    later = forged(WIN, lambda records: records[0]["opening"].update(rules=9))[0]
    assert [p.unchecked for p in verified(Operator(later).whole()).problems] == [True]
    for records in (later.records, [later.records[0], *WIN.records[1:]]):
        operator = operator_of(WIN)
        operator.items[-1] = GameLog(WIN.game.id, records)
        assert [p.unchecked for p in verified(operator.whole()).problems] == [False]
    monkeypatch.setattr("ludolog.audit.verify.MOST_LISTED", 1)
    receipt = operator_of(LOSS).receipt()
    assert "History was rewritten" in messages(Operator(later).whole(), receipt=receipt)


def test_the_report_says_what_it_could_not_hold_the_server_to():
    operator = operator_of(WIN, LOSS)
    unsigned = replace(operator.receipt(), signatures=())
    said = " ".join(caveats(verified(operator.whole(), receipt=unsigned)))
    assert "compared for 0 leaderboards" in said
    assert "receipt is not signed by this key" in said
    operator.items.insert(
        0, Standings(board="dice-classic", kind="dice", games=0, total=0, entries=[])
    )
    assert "leave out the last 2 games" in " ".join(caveats(verified(operator.whole())))


def test_another_key_or_a_false_signature(sound):
    stranger = Ed25519PrivateKey.generate()
    operator, key = operator_of(WIN), str(Key.of(ORIGIN, stranger))
    theirs = operator.whole(checkpoint=operator.checkpoint([stranger]), key=key)
    assert messages(theirs) == ""
    assert "not signed by the key" in messages(theirs, key=KEY)
    spliced = (
        operator.checkpoint().split("\n\n")[0] + "\n\n" + Operator().checkpoint().split("\n\n")[1]
    )
    assert "signature is false" in messages(operator.whole(checkpoint=spliced))
    assert "checkpoint or key is wrong" in messages(operator.whole(checkpoint="?"))


@pytest.mark.parametrize(
    ("games", "entries", "said"),
    [
        (0, [], ""),
        (2, [(ADA, 1, WIN.game.id)], ""),
        (2, [(BOB, 1, LOSS.game.id)], "at rank 1; the games give ('aaaa"),
        (3, [(ADA, 1, WIN.game.id)], "at rank 2"),
        (9, [], "counts 9 games"),
    ],
)
def test_leaderboards_are_recomputed_up_to_where_the_server_counted(games, entries, said):
    operator = operator_of(WIN, LOSS, LATER)
    claim = {"board": "dice-classic", "kind": "dice", "games": games, "total": len(entries)}
    unknown = Standings(board="later", kind="dice", games=0, total=0, entries=[])
    operator.items[:0] = [unknown, Standings(**claim, entries=entries)]
    found = " ".join(p.message for p in verified(operator.whole()).problems if not p.unchecked)
    assert (said in found, bool(found)) == (True, bool(said))


def test_several_cores_give_the_same_verdicts_in_the_same_order(match, monkeypatch, tmp_path):
    monkeypatch.setattr(cores, "_CHUNK_BYTES", 1)
    logs = [log_of(match), GameLog(WIN.game.id, WIN.records[:-1]), *map(log_of, (LOSS, LATER) * 4)]
    verdicts = list(cores.check_games(2, cores.Lexicons(tmp_path, ()), logs))
    assert verdicts == list(cores.check_games(1, cores.Lexicons(tmp_path, ()), logs))
    assert [isinstance(each, Problem) for each in verdicts] == [False, True] + [False] * 8


def test_a_files_text_stays_text_in_the_report():
    log, _ = forged(WIN, lambda records: records[0]["summary"].update(mode="<script>"))
    page = report_page("<b>.ludolog", verified(Operator(log).whole()), {})
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "<b>" not in page


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b'{"games": []}', "not a Ludolog export"),
        (gzip.compress, "gzip"),
        (lambda data: data.replace(b"\r\n", b"\n"), "saved as text"),
        (lambda data: data.decode("latin-1").encode("utf-16"), "saved as text"),
    ],
)
def test_other_files_get_a_plain_message(sound, spoil, message):
    with pytest.raises(Unreadable, match=message):
        verified(spoil(sound))
