import pytest

from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.log import snapshot
from ludolog.towerdefense.content import BREEDS
from ludolog.towerdefense.contracts.round import Advance, Pause, Resume
from ludolog.towerdefense.grid import CENTRES
from ludolog.towerdefense.kit import hold_items
from ludolog.towerdefense.round.referee import COUNTDOWN_MS, Clock
from ludolog.towerdefense.round.state import Enemy
from tests.support.defense import PlayedRound, campaign, hold, refused
from tests.support.games import GAMES, answer_of
from tests.support.runs import ADA, BOB

CORE = 116
"""On level 1, where the player starts two tiles to the west of it."""
WEST = [0, CENTRES[CORE][1]]


@pytest.fixture
def played():
    """Level 1 with every item, and no enemy but those that a test brings."""
    level = PlayedRound(campaign(owned=hold_items()))
    level.state.spawn_at, level.state.scrap = None, 1000
    return level


def bring(played, name, *tiles, health=None):
    index, breed = next((n, each) for n, each in enumerate(BREEDS) if each.id == name)
    health, enemies = health or breed.health, played.state.enemies
    for tile in tiles:
        number = 100 + len(enemies)
        enemies[number] = Enemy(number, index, breed.flies, health, 1000, *CENTRES[tile], tile)
    return list(enemies.values())[-len(tiles) :]


def steer(played, steps="", hand="rest"):
    played.order("steer", seq=played.state.hero.seq + 1, steps=steps, aim=WEST, hand=hand)


def test_the_player_steps_as_the_protocol_says_and_slides_along_rock(played):
    x, y = played.frame["x"], played.frame["y"]
    steer(played, "0017")
    assert (played.frame["x"], played.frame["y"], played.frame["seq"]) == (x + 62, y, 1)
    for _ in range(4):
        steer(played.wait(10), "1" * 30)
    assert (played.frame["x"] // 256, played.frame["y"] // 256) == (17, 8)


@pytest.mark.limit("Steps of the player")
def test_the_player_cannot_outrun_the_clock(played):
    x = played.frame["x"]
    for _ in range(5):
        steer(played, "4" * 30)
    steer(played.wait(2), "4" * 30)
    assert x - played.frame["x"] == (60 + 6) * 18


def test_an_empty_magazine_refuses_a_shot_and_reloads_by_itself(played):
    assert refused(played, "reload") == "full"
    steer(played, hand="fire")
    while played.frame["ammo"]:
        played.wait(1)
    steer(played)
    assert refused(played, "shoot", aim=WEST) == "empty"
    assert played.wait(2).frame["marking"] == ("p33", "p39")
    assert refused(played, "equip", item="railgun") == "reloading"
    assert played.wait(22).frame["ammo"] == 8


@pytest.mark.parametrize(
    ("weapon", "aimed", "damage"),
    [
        ("pistol", 0, [6, 0, 0]),
        ("pistol", 16, [12, 0, 0]),
        ("launcher", 0, [22, 22, 0]),
        ("railgun", 0, [70, 70, 70]),
    ],
)
def test_what_a_shot_does_to_a_line_of_armoured_enemies(played, weapon, aimed, damage):
    played.order("equip", item=weapon)
    steer(played, hand="aim")
    played.wait(aimed)
    brutes = bring(played, "brute", CORE - 4, CORE - 5, CORE - 7)
    played.order("shoot", aim=WEST)
    played.wait(2)
    assert [130 - brute.health for brute in brutes] == damage


def test_a_named_target_is_hit_where_it_really_is(played):
    [wasp] = bring(played, "wasp", CORE - 62)
    played.order("shoot", aim=WEST, target=wasp.id)
    played.wait(2)
    assert wasp.health == 34 - 12


@pytest.mark.parametrize(
    ("turret", "hurts"),
    [("gun", {"grunt", "wasp"}), ("mortar", {"grunt"}), ("flak", {"wasp"})],
)
@pytest.mark.parametrize("breed", ["grunt", "wasp"])
def test_each_turret_has_its_prey(played, turret, hurts, breed):
    played.order("build", item=turret, tile=CORE - 24)
    [enemy] = bring(played, breed, CORE - 5, health=500)
    played.wait(2)
    assert (enemy.health < 500) == (breed in hurts)


def test_tar_slows_menders_heal_and_a_post_repairs_what_spitters_break(played):
    played.order("build", item="tar", tile=CORE - 6)
    slowed, free = bring(played, "grunt", CORE - 7, CORE - 12, health=500)
    bring(played, "mender", CORE - 13)
    played.wait(8)
    assert (slowed.x - CENTRES[CORE - 7][0], slowed.health, free.health) == (48, 500, 514)
    played.state.enemies.clear()
    played.order("build", item="post", tile=CORE - 44)
    bring(played, "spitter", CORE - 47)
    assert played.wait(2).state.structures[CORE - 44].health == 140 - 9
    assert played.wait(4).state.structures[CORE - 44].health == 140 - 9 + 8


def test_a_structure_needs_a_free_tile_in_reach_and_scrap(played):
    played.order("build", item="wall", tile=CORE - 1)
    bring(played, "grunt", CORE - 4)
    reasons = {CORE: "taken", CORE - 1: "taken", 53: "unreachable", 101: "unreachable"}
    for tile, reason in (reasons | {CORE - 4: "occupied"}).items():
        assert refused(played, "build", item="gun", tile=tile) == reason
    assert refused(played, "build", item="pistol", tile=CORE - 3) == "not_owned"
    assert refused(played, "sell", tile=CORE - 3) == "nothing_there"
    played.state.scrap = 49
    assert refused(played, "build", item="gun", tile=CORE - 3) == "scrap"
    played.order("sell", tile=CORE - 1)
    assert played.state.scrap == 53
    assert refused(PlayedRound(campaign()), "build", item="tesla", tile=CORE - 3) == "not_owned"


@pytest.mark.parametrize(("walls", "battered"), [((-1, -20, 20), 0), ((-1, -20, 20, 1), 1)])
def test_enemies_go_round_walls_unless_they_are_sealed_out(played, walls, battered):
    for offset in walls:
        played.order("build", item="wall", tile=CORE + offset)
    bring(played, "grunt", CORE - 5)
    played.wait(300)
    assert sum(wall.health < 240 for wall in played.state.structures.values()) == battered
    assert (played.state.core == 300) == bool(battered)


@pytest.mark.parametrize(
    ("terms", "last"), [(campaign(), [62, 49, 53, 64]), (hold(), [93, 77, 81, 95])]
)
def test_a_player_who_holds_aim_for_ever_still_loses(terms, last):
    played = PlayedRound(terms)
    steer(played, hand="aim")
    played.wait(10_000)
    assert played.state.result.outcome in ("defeat", "over")
    assert (played.fired[-4:], played.frame["ammo"]) == (last, 8)


def test_giving_up_is_fatal_damage_and_a_pending_shot_misses(played):
    [mite] = bring(played, "mite", CORE - 6)
    played.order("shoot", aim=WEST)
    played.wait(1).state.shot.lands_at += 1
    played.order("give_up")
    assert (played.state.fired, mite.health) == ([59, 61, 62, 53, 64], 12)
    assert played.view["result"]["outcome"] == "defeat"


def test_only_the_player_commands_and_only_the_server_turns_the_clock(played):
    with pytest.raises(Refusal, match="someone else's"):
        played.send(BOB, "give_up")
    with pytest.raises(Refusal, match="Only the server"):
        played.order("advance", ticks=1)
    played.order("pause")
    assert refused(played, "build", item="wall", tile=CORE - 1) == "paused"


def test_the_clock_runs_only_while_the_player_is_there(played):
    clock, log = Clock(), played.game.state

    def due(now, *present):
        commands = list(clock.due(log, now, set(present)))
        for command in commands:
            played.play(None, command)
        return commands

    assert [due(now, ADA) for now in (1000, 1120, 1200, 9000)] == [
        [], [Advance(2)], [Advance(2)], [Advance(10)]
    ]  # fmt: skip
    assert (due(9100, BOB), played.view["pause"]) == ([Pause()], "away")
    assert [due(20_000 + wait, ADA) for wait in (0, COUNTDOWN_MS)] == [[], [Resume()]]
    played.order("pause")
    assert [due(now, ADA) for now in (30_000, 40_000)] == [[], []]


def test_a_round_goes_on_from_a_snapshot_as_from_its_log():
    played = PlayedRound(hold()).defend(1500)
    restored = snapshot.restore(snapshot.take(played.game), played.records, GAMES["towerdefense"])
    assert restored.state.enemies
    known = len(played.records)
    played.defend(600)
    for data in played.records[known:]:
        restored.follow(data)
    assert pack(answer_of(restored, None).view) == pack(played.view)
