"""What version 2 of the rules changes: a paused round waits, and doing nothing scores nothing."""

import pytest

from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal
from ludolog.sdk.capabilities import Snapshots
from ludolog.sdk.moves import Abandon
from ludolog.towerdefense.contracts.round import Pause
from ludolog.towerdefense.round.decide import MOST_PAUSES
from ludolog.towerdefense.round.referee import COUNTDOWN_MS, Clock
from ludolog.towerdefense.round.rules import VERSIONS
from tests.support.defense import PlayedRound, campaign, hold, refused
from tests.support.runs import ADA

FIRST, SECOND = VERSIONS
WEEK_MS = 7 * 24 * 60 * 60_000


def ranked_score(played):
    score = played.verified().summary.players[0].score
    return score and score.value


@pytest.mark.parametrize("rules", VERSIONS, ids=lambda rules: rules.version)
@pytest.mark.parametrize("pauser", [ADA, None])
def test_a_paused_round_is_never_idle_and_goes_on(rules, pauser):
    played = PlayedRound(hold(), rules=rules).wait(20)
    played.play(pauser, Pause())
    played.now += WEEK_MS
    assert not played.game.is_idle(played.now)
    played.order("resume")
    played.wait(20).order("give_up")
    assert (played.verified().summary.status, played.view["result"]["ticks"]) == ("finished", 41)


def test_only_a_log_of_version_1_may_abandon_a_paused_round():
    old, new = (PlayedRound(campaign(), rules=rules).defend(600) for rules in VERSIONS)
    for played in (old, new):
        played.order("pause")
        played.now += 31 * 60_000
    with pytest.raises(Refusal, match="not been idle"):
        new.play(None, Abandon())
    old.play(None, Abandon())
    assert old.view["result"]["coins"] == old.state.kills > 0
    assert old.verified().summary.status == "abandoned"


@pytest.mark.parametrize(("ticks", "before"), [(0, 0), (400, 100)])
def test_a_hold_with_no_kill_and_no_structure_is_not_ranked(ticks, before):
    old, new = (PlayedRound(hold(), rules=rules).wait(ticks) for rules in VERSIONS)
    for played in (old, new):
        played.order("give_up")
    assert (ranked_score(old), old.view["result"]["score"]) == (before, before)
    assert (ranked_score(new), new.view["result"]["score"]) == (None, 0)


@pytest.mark.parametrize("style", [{"shoots": False}, {"builds": False}])
def test_a_hold_that_is_played_scores_as_under_version_1(style):
    old, new = (PlayedRound(hold(), rules=rules).defend(500, **style) for rules in VERSIONS)
    for played in (old, new):
        played.order("give_up")
    assert ranked_score(new) == ranked_score(old) > 0


def test_a_snapshot_from_before_version_2_goes_on_under_version_1():
    old, new = (plain(PlayedRound(hold(), rules=it).wait(40).game.state) for it in VERSIONS)
    del old["ranks_idlers"], old["has_built"]
    for rules, state, score in ((FIRST, old, 10), (SECOND, new, 0)):
        loaded = rules.capability(Snapshots).load({"seed": b"", "profile": None, "round": state})
        assert rules.view(loaded, ADA)["frame"]["score"] == score


def test_the_clock_does_not_resume_a_round_that_was_paused_too_often():
    played, clock = PlayedRound(hold()), Clock()
    played.play(None, Pause())
    played.state.pauses = MOST_PAUSES + 1
    due = [list(clock.due(played.game.state, now, {ADA})) for now in (1, 1 + COUNTDOWN_MS)]
    assert (due, refused(played, "resume")) == ([[], []], "too_many_pauses")
