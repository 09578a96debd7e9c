"""Tower defense on a real server. Its rounds run at 25 times their pace."""

import asyncio
import json
import re

import msgpack
import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.defense_tab import Tab, tour
from tests.support.exports import verified
from tests.support.players import bearer, events_in, exported, records_in, refusal_code
from tests.support.server import ludolog, serving
from tests.support.waiting import eventually

ALL = {f"t{number}" for number in range(1, 121)}


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    yield from serving(tmp_path_factory.mktemp("server"), LUDOLOG_DEFENSE_PACE=25)


@pytest.fixture
async def tab(quick, guest):
    return await Tab(await guest(quick)).register()


async def unfinished(tab):
    return (await tab.client.get("/me/games"))["games"]


async def test_scripted_play_fires_all_120_transitions_and_verifies(quick, tab, tmp_path):
    await tour(tab)
    file = tmp_path / "profile.ludolog"
    assert ludolog("export", "--url", quick.url, "--game", tab.id, "-o", file).returncode == 0
    report = json.loads(ludolog("verify", file, "--json").stdout)
    assert (report["problems"], report["ongoing"]) == ([], 1)
    assert report["games"] >= 4
    xes = ludolog("replay", file, "--xes").stdout
    assert set(re.findall('key="transition" value="(.*?)"', xes)) == ALL


async def test_a_hold_score_is_ranked_and_its_film_is_what_was_seen(tab, http):
    await tab.fire("t14 t18")
    game = await tab.start("t26")
    url, headers = f"{tab.client.url}/api/v1/games/{game}/film", bearer(tab.client.token)
    assert (await http.get(url, headers=headers)).status == 409
    result, frames = await tab.play(game, until=250)
    film = msgpack.unpackb(await (await http.get(url, headers=headers)).read())
    assert (film["events"], film["view"]["result"], film["next"]) == (frames, result, None)
    await tab.look_until("score")
    await tab.fire("t96")
    view = await tab.look_until("rank")
    board = await tab.client.get("/leaderboards/towerdefense-hold")
    [entry] = [each for each in board["entries"] if each["game_id"] == game]
    assert (view["new_record"], view["rank"], view["best"]) == (True, entry["rank"], entry["score"])
    assert entry["score"] == result["score"] > 0


async def test_a_round_is_private_and_is_credited_when_given_up_from_the_list(quick, tab, guest):
    await tab.fire("t14 t18")
    game, stranger = await tab.start("t26"), await guest(quick)
    invitation = (await tab.client.get(f"/games/{game}"))["view"]["invitation"]
    assert await refusal_code(stranger.get(f"/games/{game}")) == "forbidden"
    assert (await stranger.get(f"/games/{game}", invitation=invitation))["game_id"] == game
    profile = stranger.get(f"/games/{tab.id}", invitation=invitation)
    assert await refusal_code(profile) == "forbidden"

    [listed] = await eventually(lambda: unfinished(tab))
    assert (listed["game_id"], listed["mode"]) == (game, "hold")
    await tab.client.command(game, "give_up")
    assert (await tab.look())["result"]["outcome"] == "over"
    await tab.fire("t96")
    view = await tab.look_until("rank")
    assert (view["best"], view["new_record"], view["rank"]) == (0, False, None)
    board = await tab.client.get("/leaderboards/towerdefense-hold")
    assert tab.client.player_id not in [each["player_id"] for each in board["entries"]]
    assert await unfinished(tab) == []


async def test_two_tabs_share_one_profile_and_spend_a_coin_once(tab):
    other = await Tab(tab.client).open()
    assert await refusal_code(tab.client.open_game("towerdefense")) == "invalid"

    async def both(kind, **fields):
        orders = (each.order(kind, **fields) for each in (tab, other))
        outcomes = await asyncio.gather(*orders, return_exceptions=True)
        [refusal] = [each for each in outcomes if isinstance(each, Refusal)]
        assert refusal.code == "wrong_state"

    for transition in ("t14", "t16", "t20"):
        await both("fire", transition=transition)
    await both("upgrade", item="pistol", branch=0, tier=1)
    await tab.fire("t21")
    await both("fire", transition="t24")
    [game] = {view["round"] for view in await asyncio.gather(tab.look(), other.look())}
    await tab.client.command(game, "give_up")
    views = await asyncio.gather(tab.look(), other.look())
    assert [(view["marking"], view["coins"]) for view in views] == [(["p48"], 60)] * 2


async def test_a_lost_connection_pauses_the_round_and_a_refusal_says_why(server, guest, dial):
    tab = await Tab(await guest(server)).register()
    await tab.fire("t14 t16")
    game, socket = await tab.start("t24"), await dial(tab.client)
    await socket.watch(game)
    await socket.send("input", claim=socket.claim, command={"type": "resume"})
    await socket.event("frame")
    build = {"type": "build", "item": "wall", "tile": 0}
    await socket.send("input", claim=socket.claim, command=build)
    assert (await socket.next("refused"))["detail"] == {"reason": "unreachable"}
    await socket.socket.close()
    async with asyncio.timeout(60):
        while not (view := (await tab.client.get(f"/games/{game}"))["view"])["pause"]:
            await asyncio.sleep(0.05)
    assert (view["pause"], view["result"]) == ("away", None)


async def test_a_killed_service_resumes_the_round_with_no_coin_lost_or_doubled(quick, tab):
    await tab.fire("t14 t16")
    results, killed, resumed = [], [], False

    def kill_once(frame):
        if frame["kills"] and not killed:
            killed.append(quick.kill("towerdefense"))

    # A round is so short here that a slow test could see it only after its end.
    while not resumed:
        killed.clear()
        await tab.order("choose", level=1)
        game = await tab.start("t24")
        results.append((await tab.play(game, on_frame=kill_once))[0])
        await tab.look_until(outcome := results[-1]["outcome"])
        order = {"id": game, "type": "fire", "transition": "t66" if outcome == "victory" else "t70"}
        for _ in range(2):
            await tab.client.post(f"/games/{tab.id}/commands", order)
        export = await exported(tab.client)
        after = events_in(record for record in records_in(export)[game] if record.claim)
        resumed = any(event["type"] == "advanced" for event in after)
    assert (await tab.look())["coins"] == 100 + sum(each["coins"] for each in results) > 100
    returned = [each for each in events_in(records_in(export)[tab.id]) if "result" in each]
    assert [each["result"] for each in returned] == results
    assert verified(export).problems == []
