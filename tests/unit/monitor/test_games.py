"""A monitor finds in many rounds what `verify` finds in one whole export."""

from contextlib import closing
from pathlib import Path

import pytest

from ludolog.audit.credits import Dealings
from ludolog.audit.entries import Entry
from ludolog.cli.monitoring import games, report
from ludolog.cli.monitoring.dealings import DealingsRecorder, settle
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.contracts.leaves import KeyLeaf, Leaf, Ruling, parse_leaf
from ludolog.log.export import GameLog
from ludolog.log.verify import verify_game
from tests.support.exports import KEY, KINDS, Operator, log_of, verified
from tests.support.forgery import first_event, forged
from tests.support.runs import NOON, dice_run

GOLDEN = Path(__file__).parents[2] / "golden"
SIGNED = (GOLDEN / "signed-2.ludolog").read_bytes()


def with_leaves(leaves):
    (operator := Operator.of_export(SIGNED, 0)).add(*leaves)
    return operator


def test_each_game_is_checked_once_however_the_ledger_is_cut(look, front):
    everything = Operator.of_export(SIGNED)
    leaves = list(map(parse_leaf, everything.leaves))
    [player] = {it.player for it in leaves if isinstance(it, KeyLeaf) and it.withdrawn}
    counted, keys = 0, []
    for size in range(1, len(leaves) + 1):
        front.asked.clear()
        outcome = look(with_leaves(leaves[:size]), players=[player])
        assert (outcome.status, outcome.said) == (0, [])
        assert front.asked == [
            ("checkpoint",),
            ("leaves", size - 1, size),
            ("logs", size - 1, size),
        ]
        counted, keys = counted + outcome.games, keys + outcome.keys
    assert counted == verified(SIGNED).games
    assert look.checked == [it.game for it in leaves if isinstance(it, Leaf) and it.records]
    assert keys == [it for it in leaves if isinstance(it, KeyLeaf) and it.player == player]
    front.asked.clear()
    assert (look(players=[player]).keys, front.asked) == ([], [("checkpoint",)])
    swapped = look(everything.add(KeyLeaf(player, NOON, bytes(32))), players=[player])
    assert f"The key {'0' * 64} was entered for {player}" in next(report.news(swapped))


def test_a_changed_roll_is_named_shown_to_a_stranger_and_not_forgotten(look):
    def change(records):
        number, event = first_event(records, "dice_rolled")
        event["dice"][0] = event["dice"][0] % 6 + 1
        return number

    look(operator := Operator(log_of(dice_run(1))))
    operator.seal(bad := forged(dice_run(2), change)[0])
    operator.seal(log_of(dice_run(3)))
    outcome = look()
    [(folder, finding)] = outcome.findings
    assert (outcome.status, outcome.games, finding.game) == (1, 1, bad.game)
    [problem] = verified((folder / "game.ludolog").read_bytes(), key=KEY).problems
    assert problem.message in finding.message
    operator.seal(log_of(dice_run(4)))
    assert ((later := look()).status, later.games, later.said) == (1, 1, outcome.said)
    assert look(dismiss=True).status == 0


def test_no_game_of_the_ledger_can_be_hidden(look):
    operator = Operator(log_of(dice_run(1)), hidden := log_of(dice_run(2)))
    operator.items.remove(hidden)
    assert look(operator).said == [
        f"{hidden.game}: The ledger has its end, but its log is not here."
    ]


def test_a_game_that_cannot_be_judged_waits_for_a_run_that_can(look, front):
    operator = Operator.of_export(SIGNED)
    lacking = {kind: it for kind, it in KINDS.items() if kind not in ("dice", "towerdefense")}
    first = look(operator, kinds=lacking)
    assert (first.status, first.findings) == (2, [])
    assert {game.partition("-")[0] for game in first.unchecked} == {"dice", "towerdefense"}
    assert look(kinds=lacking).unchecked == first.unchecked
    front.asked.clear()
    last = look()
    assert (last.status, first.games + last.games) == (0, verified(SIGNED).games)
    assert front.asked == [("checkpoint",)]


def _sounds(operator):
    return [verify_game(it, KINDS) for it in operator.items if isinstance(it, GameLog)]


def _without_credited(kind):
    def change(operator):
        taker = next(it for it in _sounds(operator) if it.credited and kind in it.ended.game)
        return [leaf for leaf in operator.leaves if next(iter(taker.credited)) not in leaf]

    return change


def _without_keys(operator):
    return [leaf for leaf in operator.leaves if not leaf.startswith("key")]


def _ended_twice(operator):
    return [*operator.leaves, next(leaf for leaf in operator.leaves if leaf.startswith("ended"))]


def _profile_rewritten(operator):
    leaves = operator.leaves
    at = next(at for at, leaf in enumerate(leaves) if leaf.startswith("reached"))
    return [*leaves[:at], Leaf.parse(leaves[at])._replace(hash=bytes(32)), *leaves[at + 1 :]]


def _restored_while_running(*rulings):
    def change(operator):
        leaves = operator.leaves
        at = 1 + next(at for at, leaf in enumerate(leaves) if leaf.startswith("opened dice"))
        ruled = [Ruling(verdict, leaves[at - 1].split()[1], NOON) for verdict in rulings]
        return [*leaves[:at], with_leaves(leaves[:at]).restoration(), *ruled, *leaves[at:]]

    return change


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (_without_credited("tournament"), "It was credited with"),
        (_without_credited("towerdefense"), "It was credited with"),
        (_without_keys, "swapped"),
        (_ended_twice, "a second time"),
        (_profile_rewritten, "The log was rewritten"),
        (_restored_while_running(), "was still ranked"),
        (_restored_while_running("unranked", "voided"), "voided before it has ended"),
    ],
)
def test_what_spans_rounds_is_found(look, monkeypatch, change, said):
    monkeypatch.setattr(games, "LEAVES_AT_ONCE", 1)
    operator = with_leaves(change(Operator.of_export(SIGNED)))
    expected = verified(operator.span(0, len(operator.tree), whole=True)).problems
    found = look(operator)
    assert any(said in each.message for each in expected)
    assert {finding.game for _, finding in found.findings} == {each.game for each in expected}
    assert any(said in message for message in found.said)


def test_a_match_that_turns_up_rounds_after_its_tournament(tmp_path):
    cup, stray, late, early = "tournament-" + "a" * 16, *(f"dice-{it * 16}" for it in "bcd")
    lapsed = ((late, NOON), (early, NOON))
    said = []
    for log in (
        Dealings(cup, NOON, (), lapsed=lapsed, uncredited=(late, early)),
        Dealings(late, NOON + 1, (b"1",)),
        Dealings(early, NOON - 5, (b"2",)),
        Dealings(stray, NOON, (b"3",), fixture_of=cup),
    ):
        with closing(Mirror(tmp_path / "cache")) as mirror:
            mirror.ledger.add(
                Entry(
                    origin="a",
                    start=mirror.size,
                    leaves=[str(Leaf(log.game, log.time, 1, bytes(32)))],
                    cursors={},
                ),
                0,
                b"",
            )
            DealingsRecorder(mirror).record(log)
            said.append([problem.message for problem in settle(mirror)])
            mirror.commit()
    wronged = f"It gave up on {early}, which had ended in time, by 5 ms."
    never_called = f"{stray} was played as its match, but it never called that game."
    assert said == [[], [], [wronged], [wronged, never_called]]
