import io

import pytest

from ludolog.contracts.ids import game_id_for
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.verify import verify_game
from ludolog.towerdefense.contracts.terms import Terms
from ludolog.towerdefense.kit import hold_items
from tests.support.defense import PlayedProfile, PlayedRound
from tests.support.exports import Operator, log_of, verified
from tests.support.forgery import first_event, first_step, forged
from tests.support.games import GAMES
from tests.support.runs import ADA


def career(terms=None, **forgery):
    """A victory, and a purchase with its coins. The round may be on other `terms` than the due."""
    profile = PlayedProfile().register().fire("t14", "t16", "t24")
    profile.rounds.append(PlayedRound(terms or profile.state.terms).defend())
    profile.take_back(**forgery)
    profile.fire("t66", "t22", "t105").order("buy", item="repeater")
    return profile


@pytest.fixture(scope="module")
def honest():
    return career()


def published(profile):
    return Operator(*map(log_of, [*profile.rounds, profile]))


def messages(report):
    return " ".join(problem.message for problem in report.problems)


def test_a_profile_is_audited_up_to_its_latest_leaf_without_being_ended(honest):
    honest.fire("t120")
    export = published(honest).whole()
    report = verified(export)
    assert (report.problems, report.games, report.ongoing, report.unfinished) == ([], 1, 1, [])
    *_, profile = ExportReader(io.BytesIO(export)).games()
    assert profile.records == honest.records[:-1]


def test_a_profile_that_was_paid_more_than_its_round_earned_is_exposed():
    assert "another result" in messages(verified(published(career(coins=5000)).whole()))


def test_a_round_played_with_items_that_were_never_bought_is_exposed():
    generous = Terms(ADA, 2, "campaign", 1, "normal", hold_items())
    assert "other terms" in messages(verified(published(career(generous)).whole()))


def test_a_credit_without_its_round_is_wrong_in_a_whole_export_and_unchecked_in_a_part(honest):
    [wrong] = verified(Operator(log_of(honest)).whole()).problems
    [unsure] = verified(published(honest).part(honest.game.id)).problems
    assert honest.rounds[0].game.id in wrong.message
    assert (wrong.unchecked, unsure.unchecked) == (False, True)


def test_a_profile_cannot_be_left_out(honest):
    operator = published(honest)
    operator.items.pop()
    assert "its log is not here" in messages(verified(operator.whole()))


def test_a_profile_cannot_be_rewritten_under_its_earlier_leaves():
    before, after = PlayedProfile().register(), PlayedProfile()
    after.fire("t1").order("register", colour=5)
    after.fire("t14", "t16", "t20").order("upgrade", item="pistol", branch=1, tier=1)
    operator = Operator(log_of(before))
    operator.items.pop()
    operator.seal(log_of(after), start=len(before.records))
    assert "was rewritten" in messages(verified(operator.whole()))


def test_a_second_profile_cannot_collect_the_same_rounds(honest):
    other = game_id_for("towerdefense", ADA, "another")
    log, _ = forged(honest, lambda records: [each.update(game=other) for each in records])
    assert "one such game" in verify_game(GameLog(other, log.records), GAMES).message


def fire_out_of_turn(records):
    number, step = first_step(records, lambda step: step[2].get("transition") == "t14")
    step[2]["transition"] = step[3][0]["transition"] = "t24"
    return number


def buy_beyond_the_purse(records):
    number, step = first_step(records, lambda step: step[2]["type"] == "buy")
    step[2]["item"] = step[3][0]["item"] = "railgun"
    return number


@pytest.mark.parametrize(
    ("change", "cause"), [(fire_out_of_turn, "t24 is not enabled"), (buy_beyond_the_purse, "380")]
)
def test_a_forged_profile_fails_at_its_record(honest, change, cause):
    log, number = forged(honest, change)
    problem = verify_game(log, GAMES)
    assert (problem.record, cause in problem.message) == (number, True)


def test_a_changed_input_fails_at_the_next_digest(honest):
    def sidestep(records):
        number, step = first_step(records, lambda step: step[2].get("steps"))
        step[2]["steps"] = step[3][0]["steps"] = "2"
        return number

    log, number = forged(honest.rounds[0], sidestep)
    problem = verify_game(log, GAMES)
    assert (problem.record, "digested" in problem.message) == (number, True)


def test_a_raised_score_fails(honest):
    def raise_score(records):
        number, event = first_event(records, "round_ended")
        event["result"]["score"] += 1
        return number

    log, number = forged(honest.rounds[0], raise_score)
    assert verify_game(log, GAMES).record == number
