import pytest

from ludolog.towerdefense.content import LEVELS
from tests.support.defense import PlayedProfile, PlayedRound, campaign

MOST_ROUNDS = 10
LATER_LEVELS = (6, 7, 8)


@pytest.fixture(scope="module")
def veteran():
    """Has played the campaign on normal, shopping between rounds and trying lost ones again."""
    profile = PlayedProfile().register().fire("t14", "t16")
    while not any(profile.state.stars[-1]) and len(profile.rounds) < MOST_ROUNDS:
        profile.go_shopping()
        profile.play_level()
    return profile


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_doing_nothing_loses_level_one(difficulty):
    idle = PlayedRound(campaign(difficulty=difficulty)).wait(LEVELS[0].ticks)
    assert (idle.state.result.outcome, idle.state.result.coins) == ("defeat", 0)


def test_a_competent_bot_finishes_the_campaign_on_the_coins_that_it_earns(veteran):
    assert [any(stars) for stars in veteran.state.stars] == [True] * 8


@pytest.mark.parametrize("level", LATER_LEVELS)
def test_shooting_and_building_together_beat_either_alone(veteran, level):
    together = [each.state for each in veteran.rounds if each.state.terms.level == level][-1]
    only_shooting = PlayedRound(together.terms).defend(builds=False).state
    only_building = PlayedRound(together.terms).defend(shoots=False).state
    outcomes = [each.result.outcome for each in (together, only_shooting, only_building)]
    assert outcomes == ["victory", "defeat", "defeat"]
