import hashlib
import itertools
from collections import Counter

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Score
from ludolog.dice.decide import MOST_MOVES
from ludolog.dice.plugin import PLUGIN
from ludolog.dice.rules import DICE, VERSIONS
from ludolog.dice.tables import CALLS, throw
from ludolog.sdk.moves import Abandon
from tests.support.games import answer_of
from tests.support.runs import ADA, BOB, Played, dice_run, types


def view(run):
    return answer_of(run.game, ADA).view


def roll(run, number, stake, faces):
    """Only a test knows the seed, and so can look for a client seed that gives these faces."""
    run.send(ADA, "bet", number=number, stake=stake)
    for client_seed in map(str, itertools.count()):
        hashed = hashlib.sha256(client_seed.encode()).hexdigest()
        if throw(run.game.seed, run.game.state.all_rolls, hashed) == faces:
            return run.send(ADA, "roll", client_seed=client_seed)
    return None


@pytest.fixture
def run():
    return Played(PLUGIN, DICE)


def test_the_worked_example(run):
    turns = [(3, 10, [3, 1]), (5, 5, [4, 1]), (7, 15, [4, 2])]
    seen = [
        (roll(run, *turn)[0]["outcome"], *map(view(run).get, ("score", "wins", "losses")))
        for turn in turns
    ]
    assert seen == [("loss", 90, 0, 1), ("exact", 110, 1, 1), ("win", 125, 2, 1)]
    assert (view(run)["rolls"], view(run)["dice"], view(run)["status"]) == (3, [4, 2], "playing")


@pytest.mark.parametrize(
    ("table", "bet", "why"),
    [
        ("classic", {"number": 0, "stake": 1}, "the number must be from 2 to 12"),
        ("classic", {"number": 15, "stake": 1}, "the number must be from 2 to 12"),
        ("classic", {"stake": 1}, "the number is missing"),
        ("classic", {"number": 7}, "the stake is missing"),
        ("classic", {"number": 7, "stake": 0}, "the stake must be from 1 to your score, 100"),
        ("classic", {"number": 7, "stake": 101}, "the stake must be from 1 to your score, 100"),
        ("fair", {"number": 12, "stake": 1}, "the number must be from 2 to 11"),
        ("fair", {"number": 11, "stake": 40}, "the stake on 11 must be at least 41"),
    ],
)
def test_a_bad_bet_names_its_field_and_changes_nothing(table, bet, why):
    run = Played(PLUGIN, DICE, table=table)
    before = answer_of(run.game, ADA)
    with pytest.raises(Refusal, match=f"^Check the entered data: {why}"):
        run.send(ADA, "bet", **bet)
    assert answer_of(run.game, ADA) == before


def test_each_roll_needs_a_bet_of_its_own(run):
    roll(run, 7, 1, [1, 1])
    with pytest.raises(Refusal, match="Place a bet"):
        run.send(ADA, "roll")


def test_a_roll_that_names_another_bet_is_refused(run):
    run.send(ADA, "bet", number=7, stake=50)
    with pytest.raises(Refusal) as refusal:
        run.send(ADA, "roll", bet={"number": 7, "stake": 5})
    assert refusal.value.detail == {"reason": "other_bet", "number": "7", "stake": "50"}
    assert view(run)["rolls"] == 0
    assert types(run.send(ADA, "roll", bet={"number": 7, "stake": 50})) == ["dice_rolled"]


@pytest.mark.parametrize("rules", VERSIONS, ids=lambda rules: rules.version)
def test_a_run_waits_once_it_has_been_rolled(rules):
    run, days_later = Played(PLUGIN, rules), 3 * 24 * 60 * 60_000
    assert run.game.is_idle(run.now + days_later)
    roll(run, 7, 1, [1, 1])
    assert not run.game.is_idle(run.now + days_later)


def test_a_new_log_may_not_abandon_a_run_that_was_rolled(run):
    roll(run, 7, 1, [1, 1])
    run.now += 121 * 60_000
    with pytest.raises(Refusal, match="not been idle"):
        run.play(None, Abandon())


def test_a_run_takes_commands_from_its_player_alone(run):
    with pytest.raises(Refusal, match="someone else's"):
        run.send(BOB, "quit")


def test_the_score_stops_at_1000_and_at_0():
    won, lost = dice_run(), Played(PLUGIN, DICE)
    assert (view(won)["status"], view(won)["score"]) == ("won", 1000)
    assert types(roll(lost, 2, 100, [6, 6])) == ["dice_rolled", "run_ended"]
    assert (view(lost)["status"], view(lost)["score"]) == ("lost", 0)


def test_clearing_starts_again_but_the_log_the_draws_and_the_board_go_on(run):
    fresh = view(run)
    roll(run, 2, 50, [6, 6])
    run.send(ADA, "bet", number=7, stake=5)
    run.send(ADA, "clear")
    assert view(run) == fresh
    for stake in (100, 500):
        roll(run, 12, stake, [6, 6])
    run.seal()
    assert run.game.summary.players[0].score == Score(board="dice-classic", value=1, cost=3)


@pytest.mark.limit("Client seed")
def test_the_log_holds_the_hash_of_a_client_seed_and_never_its_text(run):
    run.send(ADA, "bet", number=7, stake=1)
    with pytest.raises(Refusal, match="up to 128 characters"):
        run.send(ADA, "roll", client_seed="x" * 129)
    [rolled] = run.send(ADA, "roll", client_seed="Zoë's lucky words")
    run.seal()
    assert rolled["client_seed_hash"] == hashlib.sha256("Zoë's lucky words".encode()).hexdigest()
    assert b"lucky" not in run.records[-1]


@pytest.mark.limit("Moves in a dice run")
def test_a_run_cannot_go_on_for_ever(run):
    for _ in range(MOST_MOVES):
        run.send(ADA, "clear")
    with pytest.raises(Refusal, match="Start another"):
        run.send(ADA, "clear")
    assert types(run.send(ADA, "quit")) == ["run_ended"]


def test_no_fair_call_gains_on_average_and_a_classic_12_cannot_lose():
    def gain(call, stake):
        sums = map(sum, itertools.product(range(1, 7), repeat=2))
        return sum(call.payout(stake, call.outcome(total)) for total in sums)

    for call in CALLS["fair"].values():
        assert all(-36 < gain(call, stake) <= 0 for stake in range(call.least_stake, 1000))
    assert CALLS["fair"][7].payout(100, "win") == 100 * 15 // (15 + 4 * 6)
    assert CALLS["classic"][12].above == 0


def test_600_000_rolls_pass_a_chi_square_test():
    client = hashlib.sha256(b"").hexdigest()
    seeds = [hashlib.sha256(b"%d" % number).digest() for number in range(600)]
    counts = Counter(tuple(throw(seed, n, client)) for seed in seeds for n in range(1000))
    expected = 600_000 / 36
    assert len(counts) == 36
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert 13.8 < chi_square < 66.6, "each passed once in a thousand, with 35 degrees of freedom"
