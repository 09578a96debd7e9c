"""Rooms that go on from match to match."""

import asyncio

from ludolog.client import Client
from tests.support.community import (
    open_room,
    order,
    play_match,
    reason_for,
    room_when,
    say,
    seated,
    win,
)
from tests.support.exports import verified
from tests.support.players import (
    events_in,
    exported,
    finished,
    played_room,
    records_in,
    refusal_code,
)

HOSTS_ALONE = ("start", "reset_scores", "close", "configure")
HOSTS_ON_A_PLAYER = ("seat", "unseat", "pass_host", "remove", "mute", "bar")


async def test_matches_follow_each_other_under_the_rules_of_their_day(server, guest, tune_in):
    host, ada, bob = [await guest(server) for _ in range(3)]
    terms = {"name": "Tuesday", "game": "tetris", "options": {"capacity": 3}}
    opened, repeated = [await host.post("/rooms", terms | {"id": "once"}) for _ in range(2)]
    assert opened == repeated
    assert opened.items() >= terms.items()
    room = opened["room_id"]
    for player in (host, ada, bob):
        await tune_in(player, room)
    await ada.join(f"{server.url}/r/{room}", handling={"das": 6.5})
    await order(bob, room, "join")

    first, shown = await play_match(host, room, ada, bob)
    assert (seated(shown), shown["match"]["ready"]) == ([ada.player_id, bob.player_id], [])
    rules = {"capacity": 3, "custom": {"previews": 1, "hold": False}}
    await order(host, room, "configure", options=rules)
    second, shown = await play_match(host, room, ada, bob)
    assert (shown["matches"], shown["scores"]) == (2, {ada.player_id: 2, bob.player_id: 0})

    export = await exported(host, player=ada.player_id)
    assert verified(export).problems == []
    assert "Tuesday" not in repr(records_in(export))
    logs = {game: events_in(records) for game, records in records_in(export).items()}
    assert [logs[game][0].get("custom") for game in (first, second)] == [None, rules["custom"]]
    assert [each["unranked"] for each in logs[second][-1]["results"]] == ["custom"] * 2
    [seat] = [it for it in logs[second] if it.get("player") == ada.player_id]
    assert seat["handling"]["das"] == 6.5
    assert (await order(host, room, "reset_scores"))["scores"] == {}


async def test_the_winner_stays_on_and_the_loser_goes_to_the_back(server, guest, tune_in):
    players = [await guest(server) for _ in range(4)]
    (ada, bob, cy, dan), ids = players, [each.player_id for each in players]
    room = await open_room(ada, mode="winner_stays")
    for player in players:
        await tune_in(player, room)
        shown = await order(player, room, "join")
    assert (seated(shown), shown["line"]) == (ids[:2], ids[2:])
    jumping = dan.join(shown["match"]["game_id"], invitation=shown["invitation"])
    assert await reason_for(jumping) == "seats_closed"

    _, shown = await play_match(ada, room, bob, ada)
    assert (seated(shown), shown["line"]) == ([ids[1], ids[2]], [ids[3], ids[0]])
    await order(dan, room, "leave")
    _, shown = await play_match(ada, room, bob, cy)
    assert (seated(shown), shown["line"]) == ([bob.player_id, ada.player_id], [cy.player_id])
    assert shown["scores"][bob.player_id] == 2


async def test_teams_and_bots_pass_into_a_rematch_and_its_chat_with_them(server, guest, dial):
    ada, bob = await guest(server), await guest(server)
    game = await ada.open_game("tetris", capacity=4, teams=2, bots=["easy"])
    old = game["game_id"]
    await bob.join(old, invitation=game["view"]["invitation"])
    await ada.command(old, "set_team", seat=0, team=1)
    await ada.command(old, "start")
    teams = {it["player"]: it["team"] for it in (await ada.get(f"/games/{old}"))["view"]["seats"]}
    watcher = await dial(bob)
    await watcher.watch(old)
    await say(watcher, "Again?")
    for player in (bob, ada):
        await player.command(old, "leave")
    await finished(ada, old)

    await bob.rematch(old)
    again = await ada.rematch(old)
    assert {it["player"]: it["team"] for it in again["view"]["seats"]} == teams
    news = await dial(ada, "news")
    await news.send("at", room=again["room_id"])
    assert [line["text"] for line in (await news.next("lines"))["lines"]] == ["Again?"]
    await say(news, "Yes")
    await watcher.next("chat", lambda line: line["text"] == "Yes")
    await order(ada, again["room_id"], "leave")
    assert (await watcher.next("no_rematch"))["player_id"] == ada.player_id


async def test_however_brief_their_visit_someone_who_has_left_is_not_ready(server, guest, dial):
    ada = await guest(server)
    room = await open_room(ada)
    game = (await order(ada, room, "join", ready=True))["match"]["game_id"]
    socket = await dial(ada)
    await socket.watch(game)
    await socket.socket.close()
    shown = await room_when(ada, room, lambda shown: not shown["match"]["ready"])
    assert seated(shown) == [ada.player_id]


async def test_a_newcomer_evens_out_the_teams_that_bots_have_already(server, guest):
    ada = await guest(server)
    room = await open_room(ada, options={"capacity": 4, "teams": 2, "bots": ["easy"] * 3})
    seats = (await ada.join(f"{server.url}/r/{room}"))["view"]["seats"]
    assert [each["team"] for each in seats] == [1, 0, 1, 0]


async def test_only_the_host_rules_a_room_until_the_role_is_passed_on(server, guest, tune_in):
    host, ada = await guest(server), await guest(server)
    room = await open_room(host)
    await tune_in(ada, room)
    await tune_in(host, room)
    game = (await order(ada, room, "join"))["match"]["game_id"]

    async def is_powerless(player, other):
        attempts = [order(player, room, kind) for kind in HOSTS_ALONE]
        attempts += [order(player, room, kind, other) for kind in HOSTS_ON_A_PLAYER]
        attempts += [player.command(game, kind) for kind in ("start", "add_bot")]
        attempts.append(player.command(game, "set_handicap", occupant=0, handicap={"rows": 1}))
        assert {await reason_for(each) for each in attempts} == {"room_host_only"}

    await is_powerless(ada, host)
    for kind, fields in [
        ("admit", {"seat": {"player": host.player_id}}),
        ("govern", {"host": ada.player_id, "closed": True}),
        ("dismiss", {"player": ada.player_id}),
        ("stand_down", {"seat": 0}),
        ("call_off", {}),
    ]:
        assert await refusal_code(ada.command(game, kind, **fields)) == "forbidden"
    assert await reason_for(order(host, room, "bar", host)) == "is_the_host"
    await order(host, room, "pass_host", ada)
    await order(host, room, "join")
    await is_powerless(host, ada)
    await order(ada, room, "close")
    assert await reason_for(host.get(f"/rooms/{room}")) == "no_such_room"
    assert (await ada.get(f"/games/{game}"))["view"]["status"] == "abandoned"


async def test_a_host_mutes_removes_bars_and_locks(server, guest, member, tune_in, dial):
    host, pest, late = [await guest(server) for _ in range(3)]
    regular, room = await member(server.url), await open_room(host, options={"capacity": 4})
    hosts, pests, regulars = [await tune_in(each, room) for each in (host, pest, regular)]
    game = (await pest.join(f"{server.url}/r/{room}"))["game_id"]
    in_game = await dial(pest)
    await in_game.watch(game)

    await order(host, room, "mute", pest)
    assert [await say(each, "Boo") for each in (pests, in_game)] == ["muted_by_host"] * 2
    await order(host, room, "mute", pest, muted=False)
    await order(host, room, "configure", chat="registered")
    assert await say(pests, "Boo") == "chat_needs_password"
    assert (await say(regulars, "Hello"))["room_id"] == room
    await order(host, room, "configure", chat="players")
    assert await say(regulars, "Hello?") == "chat_needs_seat"
    assert (await say(pests, "Boo"))["player_id"] == pest.player_id

    assert seated(await order(host, room, "remove", pest)) == []
    assert (await pests.next("turned_away"))["detail"]["reason"] == "shown_out"
    assert seated(await order(pest, room, "join")) == [pest.player_id]
    assert seated(await order(host, room, "bar", pest)) == []
    assert await reason_for(order(pest, room, "join")) == "barred"
    assert await reason_for(pest.command(game, "join")) == "seats_closed"
    assert await say(in_game, "Still here") == "barred"
    await say(hosts, "Good riddance")
    await in_game.send("ping", at=0)
    await in_game.next("pong")
    assert "Good riddance" not in [each.get("text") for each in in_game.heard]

    await order(host, room, "configure", locked=True)
    assert await reason_for(late.get(f"/rooms/{room}")) == "room_locked"
    assert await reason_for(order(regular, room, "invite", late)) == "room_host_only"
    assert seated(await order(host, room, "seat", regular)) == [regular.player_id]


async def test_only_a_public_room_is_listed_or_found_by_its_match(server, guest, tune_in):
    host, stranger = await guest(server), await guest(server)
    rooms = [await open_room(host, name="Club", public=public) for public in (True, False)]
    games = [(await order(host, room, "join"))["match"]["game_id"] for room in rooms]
    listed = {each["room_id"]: each for each in (await stranger.get("/lobby"))["rooms"]}
    assert [room in listed for room in rooms] == [True, False]
    found = [(await stranger.get(f"/games/{game}/room"))["room_id"] for game in games]
    assert found == [rooms[0], None]
    assert await reason_for(stranger.get(f"/games/{games[1]}")) == "private"
    assert {each["room_id"] for each in (await host.get("/me/rooms"))["rooms"]} == set(rooms)
    for room in rooms:
        await order(host, room, "close")


async def test_a_link_has_a_preview_in_which_a_name_stays_text(server, guest, http):
    room = await open_room(await guest(server), name='"><script>Ça</script>')
    page = await (await http.get(f"{server.url}/r/{room}")).text()
    assert 'og:title" content="&quot;&gt;&lt;script&gt;Ça&lt;/script&gt;">' in page
    assert f"url=../#/room/{room}/join" in page
    assert (await http.get(f"{server.url}/icon.png")).content_type == "image/png"


async def test_terms_that_cannot_be_played_are_refused_by_name(server, guest):
    ada = await guest(server)
    for terms, reason in [
        ({"game": "dice"}, "malformed"),
        ({"options": {"mode": "sprint"}}, "solo_in_a_room"),
        ({"options": {"mode": "race", "custom": {"hold": False}}}, "versus_only"),
        ({"options": {"bots": ["easy"] * 2}}, "bots_outnumber_seats"),
    ]:
        assert await reason_for(open_room(ada, **terms)) == reason
    assert (await ada.get("/me/rooms"))["rooms"] == []


async def test_rooms_and_presence_span_gateways_and_outlive_the_matchmaker(
    start_server, another_gateway, guest, stack, tune_in
):
    server = start_server(LUDOLOG_WORKERS="matchmaker=2")
    ada, bob = await guest(server), await guest(server)
    far = await stack.enter_async_context(Client(await another_gateway(server), bob.token))
    room = (await ada.rematch(await played_room(ada, bob), ready=False))["room_id"]
    adas, bobs = await tune_in(ada, room), await tune_in(far, room)
    await order(far, room, "join")
    await say(adas, "Before")
    await bobs.next("chat")
    game = (await order(ada, room, "start"))["match"]["game_id"]

    for _ in range(2):
        await asyncio.to_thread(server.kill, "matchmaker")
    await win(game, 0, ada, bob)
    shown = await room_when(far, room, lambda it: it["last"] == game and len(it["people"]) == 2)
    assert (shown["matches"], shown["scores"][ada.player_id]) == (2, 1)
    assert seated(shown) == [ada.player_id, bob.player_id]
    assert [line["text"] for line in (await bobs.next("lines"))["lines"]] == ["Before"]
    await say(bobs, "After")
    await adas.next("chat", lambda line: line["text"] == "After")
