import copy

import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.defense import PlayedProfile, refused
from tests.support.runs import BOB


@pytest.fixture
def profile():
    return PlayedProfile().register()


def test_a_newcomer_registers_and_is_known_on_the_next_visit():
    profile = PlayedProfile()
    assert profile.fire("t1").view["screen"] == "registration"
    profile.order("register", colour=4)
    assert profile.view["fired"] == ["t4", "t5", "t6", "t7", "t9", "t10", "t11", "t12", "t13"]
    profile.order("restart")
    view = profile.fire("t1").view
    assert (view["screen"], view["colour"], view["coins"]) == ("main", 4, 100)
    assert view["fired"][:3] == ["t1", "t2", "t8"]


def test_a_transition_that_is_not_enabled_is_refused_with_where_the_token_is(profile):
    with pytest.raises(Refusal, match=r"t24 is not enabled: the token is in p13 \(Main menu\)"):
        profile.order("fire", transition="t24")
    assert refused(profile, "fire", transition="t999") == "not_enabled"
    assert refused(profile, "shoot", aim=[0, 0]) == "malformed"


def test_a_transition_that_needs_data_or_a_round_cannot_be_fired_bare(profile):
    assert refused(profile.fire("t14", "t16", "t22", "t105"), "fire", transition="t111")
    assert refused(profile.fire("t106", "t23", "t24"), "fire", transition="t41")
    assert refused(profile, "restart") == "not_enabled"


def test_a_profile_is_its_players_alone_and_results_are_the_servers(profile):
    with pytest.raises(Refusal, match="someone else's"):
        profile.send(BOB, "fire", transition="t14")
    with pytest.raises(Refusal, match="Only the server"):
        profile.order("tell_rank", rank=1)


def test_settings_are_saved_or_discarded(profile):
    before = copy.deepcopy(profile.view["settings"])
    profile.fire("t27", "t29").order("change", settings={"volume": 10})
    profile.order("change", settings={"shots": False})
    assert refused(profile, "change", settings={"shake": False}) == "other_page"
    view = profile.view
    assert (view["screen"], view["page"], view["settings"]) == ("unsaved", "sound", before)
    assert view["draft"] == before | {"volume": 10, "shots": False}
    assert (profile.fire("t39").view["settings"], profile.view["draft"]) == (before, None)
    profile.fire("t33").order("change", settings={"keys": "arrows"})
    assert profile.fire("t38").view["settings"] == before | {"keys": "arrows"}


def test_an_order_is_paid_once_and_only_if_it_can_be(profile):
    profile.fire("t14", "t16", "t22", "t109")
    assert refused(profile, "buy", item="tesla") == "coins"
    assert refused(profile, "buy", item="tar") == "not_enabled"
    assert refused(profile, "buy", item="dragon") == "no_such_item"
    profile.order("buy", item="mortar")
    view = profile.view
    assert (view["screen"], view["coins"], view["owned"]["mortar"]) == ("bought", 0, [0, 0])
    assert refused(profile.fire("t120", "t109"), "buy", item="mortar") == "owned"


def test_upgrades_go_tier_by_tier_and_far_on_one_branch_only(profile):
    profile.fire("t14", "t16", "t20").state.coins = 200
    assert refused(profile, "upgrade", item="pistol", branch=0, tier=2) == "tier"
    assert refused(profile, "upgrade", item="tesla", branch=0, tier=1) == "not_owned"
    assert refused(profile, "upgrade", item="wall", branch=0, tier=1) == "not_owned"
    for branch, tier in ((0, 1), (0, 2), (1, 1)):
        profile.order("upgrade", item="pistol", branch=branch, tier=tier)
    assert refused(profile, "upgrade", item="pistol", branch=1, tier=1) == "tier"
    assert refused(profile, "upgrade", item="pistol", branch=1, tier=2) == "branch"
    assert refused(profile, "upgrade", item="pistol", branch=0, tier=3) == "coins"
    pistol = profile.view["kit"]["pistol"]
    assert (profile.view["coins"], pistol["damage"], pistol["magazine"]) == (45, 18, 12)


def test_a_victory_pays_once_and_unlocks_the_next_level(profile):
    assert refused(profile.fire("t14", "t16"), "choose", level=2) == "locked"
    result = profile.start("t24").defend().state.result
    profile.take_back()
    with pytest.raises(Refusal, match="not enabled"):
        profile.take_back()
    view = profile.fire("t66").view
    assert (view["coins"], view["stars"][0]) == (100 + result.coins, [0, result.stars, 0])
    assert (view["unlocked"], view["choice"]["level"]) == (2, 2)


def test_hold_gives_everyone_the_same_kit_and_knows_a_record(profile):
    profile.fire("t14", "t16", "t20").order("upgrade", item="pistol", branch=0, tier=1)
    profile.fire("t21", "t17", "t18")
    notices = []
    for ticks in (40, 20, 80):
        played = profile.start("t26").wait(ticks)
        played.order("build", item="wall", tile=88)
        played.order("give_up")
        profile.take_back()
        profile.fire("t96").send(None, "tell_rank", rank=7)
        notices.append((profile.view["new_record"], profile.view["best"]))
        profile.fire("t99")
    assert notices == [(True, 10), (False, 10), (True, 20)]
    assert (len(played.view["kit"]), played.view["kit"][0]["damage"]) == (11, 12)
