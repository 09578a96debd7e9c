"""An attempt at each solo game, from the tournament that opens it to its place in the table."""

import json

import pytest

from tests.support.attempts import attempt
from tests.support.defense_tab import Tab
from tests.support.duplicate import top_of
from tests.support.players import exported, win_at_dice
from tests.support.server import ludolog, serving
from tests.support.tournaments import begin, bulletin_when, command, open_matches
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    yield from serving(tmp_path_factory.mktemp("server"), LUDOLOG_DEFENSE_PACE=25)


async def view_when(player, game, holds):
    async def look():
        return holds(view := (await player.get(f"/games/{game}"))["view"]) and view

    return await eventually(look)


async def play_tetris(player, game, dial):
    socket = await dial(player)
    view = (await socket.watch(game))["view"]
    assert (view["status"], view["seats"][0]["handling"]["das"]) == ("waiting", 7.5)
    await player.command(game, "ready")
    await socket.top_out(0)
    return (await view_when(player, game, lambda it: it["results"]))["results"][0]["stats"]["score"]


async def play_dice(player, game, dial):
    await win_at_dice(player, await player.get(f"/games/{game}"))
    return 1


async def play_duplicate(player, game, dial):
    view = await view_when(player, game, lambda it: it["status"] == "thinking")
    assert view["deadline"]
    while view["status"] != "finished":
        order = ("validate", top_of(view)) if view["status"] == "thinking" else ("next", {})
        view = (await player.command(game, order[0], **order[1]))["view"]
    return 10_000


async def play_hold(player, game, dial):
    tab = await Tab(player).register()
    before = await tab.look()
    result, _ = await tab.play(game, until=250)
    assert await tab.look() == before
    return result["score"]


@pytest.mark.parametrize(
    ("kind", "discipline", "play", "preferences", "giving_up"),
    [
        ("tetris", "marathon", play_tetris, {"handling": {"das": 7.5}}, "leave"),
        ("dice", "classic", play_dice, {}, "quit"),
        ("duplicate", "normal", play_duplicate, {}, "quit"),
        ("towerdefense", "hold", play_hold, {}, "give_up"),
    ],
)
async def test_an_attempt_counts_by_its_score_and_one_that_is_given_up_does_not(
    quick, guest, dial, tmp_path, kind, discipline, play, preferences, giving_up
):
    ada, bob = await guest(quick), await guest(quick)
    contest = {"format": "contest", "discipline": discipline, "attempts": 1}
    tournament = await begin(ada, [bob, ada], contest, game=kind)
    await bob.command(await attempt(bob, tournament), giving_up)
    game = await attempt(ada, tournament, **preferences)
    score = await play(ada, game, dial)

    shown = await bulletin_when(ada, tournament, lambda it: not open_matches(it))
    assert [match["value"] for match in shown["matches"]] == [None, score]
    entrant, place, best, attempts, _, best_game = shown["tables"][0][0][0]
    assert (entrant, place, best, attempts, best_game) == (1, 1, score, 1, game)
    board = await ada.get(f"/leaderboards/{kind}-{discipline}", game=game)
    assert [(each["game_id"], each["score"]) for each in board["entries"]] == [(game, score)]

    await command(ada, tournament, "cancel")
    (file := tmp_path / "all.ludolog").write_bytes(await exported(ada))
    report = json.loads(ludolog("verify", file, "--json").stdout)
    assert (report["problems"], report["games"] >= 2) == ([], True)
