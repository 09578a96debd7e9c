"""Who may look at, watch, command and chat in a game."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.sdk.draws import Draws
from tests.support.defense_tab import Tab
from tests.support.players import exported, played_room


async def a_round(player):
    tab = await Tab(player).register()
    await tab.fire("t14 t16")
    return await player.get(f"/games/{await tab.start('t24')}")


# How a private game of each sort is opened, and the command that ends it.
PRIVATE = {
    "room": (lambda player: player.open_game("tetris"), "leave"),
    "sprint": (lambda player: player.open_game("tetris", mode="sprint"), "leave"),
    "dice": (lambda player: player.open_game("dice"), "quit"),
    "solo duplicate": (lambda player: player.open_game("duplicate"), "quit"),
    "table": (lambda player: player.open_game("duplicate", table=True), "quit"),
    "round": (a_round, "give_up"),
}


async def reason_for(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    assert refused.value.code == "forbidden"
    return refused.value.detail["reason"]


async def says(socket, text):
    """Returns once the gateway has passed it to all who will hear it."""
    await socket.send("chat", text=text)
    await socket.next("chat", lambda message: message["text"] == text)


async def all_heard(socket):
    await socket.send("ping", at=0)
    await socket.next("pong")
    return [message for message in socket.heard if message["type"] not in ("hello", "pong")]


async def is_shut_out(stranger, socket, inside, game, invitation=None):
    """The reason, once it is plain that nothing went in or out."""
    socket.heard.clear()
    await socket.send("watch", game=game, invitation=invitation)
    await socket.send("chat", text="from outside")
    refusal = await socket.next("refused", lambda message: message.get("ends_watch"))
    await says(inside, "between us")
    assert {message["type"] for message in await all_heard(socket)} == {"refused"}
    assert "from outside" not in str(await all_heard(inside))
    reasons = {
        refusal["detail"]["reason"],
        await reason_for(stranger.get(f"/games/{game}", invitation=invitation)),
    }
    [reason] = reasons
    return reason


@pytest.mark.parametrize("sort", PRIVATE)
async def test_an_id_grants_nothing_and_the_link_does_also_after_the_end(
    server, guest, dial, http, sort
):
    opening, ending = PRIVATE[sort]
    ada, friend, stranger = await guest(server), await guest(server), await guest(server)
    opened = await opening(ada)
    game, code = opened["game_id"], opened["view"]["invitation"]
    inside, outside = await dial(ada), await dial(stranger)
    await inside.watch(game)

    for guess in (None, code[:-1], "é" * 16):
        assert await is_shut_out(stranger, outside, inside, game, guess) == "private"
    assert await reason_for(stranger.command(game, ending)) == "private"

    await ada.command(game, ending)
    assert await is_shut_out(stranger, outside, inside, game) == "private_over"
    log = await exported(stranger, game=game)
    assert game.encode() in log
    assert code.encode() not in log
    if sort == "round":
        async with http.get(f"{server.url}/api/v1/games/{game}/film") as film:
            assert film.status == 200
            assert code.encode() not in await film.read()

    assert (await friend.get(f"/games/{game}", invitation=code))["seed"]
    invited = await dial(friend)
    await invited.send("watch", game=game, invitation=code)
    await says(invited, "well played")
    await inside.next("chat", lambda message: message["text"] == "well played")


async def test_a_profile_is_its_players_alone(server, guest):
    ada, stranger = await guest(server), await guest(server)
    tab = await Tab(ada).open()
    assert await reason_for(stranger.get(f"/games/{tab.id}")) == "private"


@pytest.mark.parametrize(("kind", "options"), [("tetris", {}), ("duplicate", {"table": True})])
async def test_a_seat_takes_the_link_which_the_log_does_not_give_away(server, guest, kind, options):
    ada, bob, stranger = await guest(server), await guest(server), await guest(server)
    opened = await ada.open_game(kind, **options)
    game, code = opened["game_id"], opened["view"]["invitation"]
    assert await reason_for(stranger.command(game, "join")) == "private"
    await bob.command(game, "join", invitation=code)
    await bob.command(game, "leave")
    ended = await ada.command(game, "leave" if kind == "tetris" else "quit")

    assert code.encode() not in await exported(stranger, game=game)
    draws = Draws(bytes.fromhex(ended["seed"]), "invitation")
    from_seed = f"{draws.below(2**32):08x}{draws.below(2**32):08x}"
    assert await reason_for(stranger.get(f"/games/{game}", invitation=from_seed)) == "private_over"


async def test_someone_removed_from_a_private_room_loses_it_despite_the_link(server, guest, dial):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.open_game("tetris", capacity=3)
    game, code = opened["game_id"], opened["view"]["invitation"]
    await bob.command(game, "join", invitation=code)
    inside, outside = await dial(ada), await dial(bob)
    await inside.watch(game)
    await outside.watch(game)
    await ada.command(game, "remove_player", player=bob.player_id)
    await outside.next("refused", lambda message: message.get("ends_watch"))
    assert await is_shut_out(bob, outside, inside, game, code) == "removed"


async def test_someone_removed_from_a_public_room_may_watch_but_is_not_heard(server, guest, dial):
    ada, bob = await guest(server), await guest(server)
    game = (await ada.open_game("tetris", capacity=3, public=True))["game_id"]
    await bob.command(game, "join")
    inside, before, after = await dial(ada), await dial(bob), await dial(bob)
    await inside.watch(game)
    await before.watch(game)
    await ada.command(game, "remove_player", player=bob.player_id)
    await before.next("snapshot")
    await after.send("watch", game=game)
    for socket in (after, before):
        await socket.send("chat", text="let me in")
        assert (await socket.next("refused"))["detail"]["reason"] == "removed"
    await says(inside, "peace")
    assert "let me in" not in str(await all_heard(inside))
    await ada.command(game, "leave")


async def test_a_large_private_room_is_closed_too(server, guest, dial):
    ada, stranger = await guest(server), await guest(server)
    game = (await ada.open_game("tetris", capacity=8, bots=["easy"] * 7, ready=True))["game_id"]
    inside = await dial(ada)
    assert (await inside.watch(game))["focus"]
    assert await is_shut_out(stranger, await dial(stranger), inside, game) == "private"
    await ada.command(game, "leave")


async def test_a_rematch_is_closed_to_those_who_did_not_play(server, guest):
    ada, bob, stranger = await guest(server), await guest(server), await guest(server)
    game = await played_room(ada, bob)
    following = (await ada.rematch(game))["game_id"]
    assert await reason_for(stranger.rematch(game)) == "private_over"
    assert await reason_for(stranger.get(f"/games/{following}")) == "private"
    assert (await bob.rematch(game))["game_id"] == following
