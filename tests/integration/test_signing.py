"""Keys, signed commands and mixed seeds, through the Python client and a real server."""

import asyncio
import contextlib
import hashlib
import os
import signal

import pytest
from nacl.signing import SigningKey

from ludolog.client import Client, Refusal
from ludolog.log.signing.notes import Contributed
from ludolog.tetris.dealing import bag
from tests.support.attempts import attempt
from tests.support.exports import verified
from tests.support.players import events_in, exported, records_in, start_duel, win_at_dice
from tests.support.tournaments import begin, bulletin_when, open_matches, play, status_is
from tests.support.waiting import eventually


@pytest.fixture
def device(stack, tmp_path):
    async def of(player, name="other", **settings):
        client = Client(player.url, player.token, key_file=tmp_path / name, **settings)
        return await stack.enter_async_context(client)

    return of


async def coverage_of(client, game):
    report = verified(await eventually(lambda: exported(client, game=game)))
    assert report.problems == []
    return report.results[0].coverage


async def reason_of(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.detail["reason"]


async def test_a_run_from_two_devices_and_an_unsigned_script_counts_each_for_what_it_is(
    server, guest, device
):
    ada = await guest(server)
    phone, script = await device(ada), await device(ada, signs=False)
    game = (await ada.open_game("dice"))["game_id"]
    for client in (phone, ada, script, phone):
        await client.command(game, "bet", number=7, stake=1)
    await asyncio.gather(*(it.command(game, "bet", number=8, stake=2) for it in (ada, phone) * 2))
    await ada.command(game, "roll", client_seed="free text")
    await ada.command(game, "quit")

    [coverage] = (await coverage_of(ada, game)).values()
    assert (coverage.commands, coverage.signed_commands, coverage.first_unsigned) == (11, 10, 4)
    keys = [bytes.fromhex(each["key"]) for each in (await ada.get("/me/keys"))["keys"]]
    assert coverage.keys == keys
    assert b"free text" not in await exported(ada, game=game)


async def test_many_devices_at_once_are_not_refused_for_their_signatures(server, guest, device):
    ada = await guest(server)
    devices = [await device(ada) for _ in range(12)]
    game = (await ada.open_game("dice"))["game_id"]
    await asyncio.gather(*(it.command(game, "bet", number=7, stake=1) for it in devices))
    await ada.command(game, "quit")
    [coverage] = (await coverage_of(ada, game)).values()
    assert coverage.commands == 14


async def test_a_key_signs_only_while_the_ledger_has_it_for_that_player(server, guest, device):
    ada, bob = await guest(server), await guest(server)
    await win_at_dice(bob)
    [bobs] = (await bob.get("/me/keys"))["keys"]
    body = {"game": "dice", "id": "x", "signature": {"key": bobs["key"], "value": "0" * 128}}
    assert await reason_of(ada.post("/games", body)) == "unknown_key"
    assert await reason_of(ada.post("/me/keys/withdraw", {"key": bobs["key"]})) == "unknown_key"
    assert await reason_of(bob.post("/games", body)) == "signature_mismatch"

    await (phone := await device(ada)).post("/me/keys", {"key": "1" * 64})
    await ada.post("/me/keys/withdraw", {"key": "1" * 64})
    [again] = (await phone.post("/me/keys", {"key": "1" * 64}))["keys"]
    assert again["withdrawn"] >= again["entered"]
    body["signature"]["key"] = "1" * 64
    assert await reason_of(ada.post("/games", body)) == "unknown_key"


async def test_both_players_of_a_duel_have_a_hand_in_its_pieces(server, guest):
    ada, bob = await guest(server), await guest(server)
    game = await start_duel(ada, bob)
    await bob.command(game, "leave")
    await ada.command(game, "leave")
    seed = bytes.fromhex((await ada.get(f"/games/{game}"))["seed"])

    assert [each.contributed for each in (await coverage_of(ada, game)).values()] == [True, True]
    records = records_in(await exported(ada, game=game))[game]
    values = [it.value for record in records for it in record.notes if isinstance(it, Contributed)]
    values = values if ada.player_id < bob.player_id else values[::-1]
    dealt = next(it["pieces"] for it in events_in(records) if it["type"] == "pieces_dealt")
    assert dealt == bag(hashlib.sha256(b"".join([seed, *values])).digest(), 0, coloured=False)


@pytest.mark.parametrize("public", [True, False])
async def test_a_contribution_that_its_seat_did_not_last_for_changes_nothing(server, guest, public):
    ada, bob, stranger = await guest(server), await guest(server, signs=False), await guest(server)
    opened = await ada.open_game("tetris", mode="versus", public=public)
    game, invitation = opened["game_id"], opened["view"]["invitation"] or ""
    await bob.command(game, "join", invitation=invitation)
    terms, key = await bob.get(f"/games/{game}/signing"), SigningKey.generate()
    await bob.post("/me/keys", {"key": (public_key := bytes(key.verify_key).hex())})
    line = f"ludolog/1 contribution {game} {terms['commitment']} {bob.player_id} 0"
    body = {"key": public_key, "promise": False, "value": key.sign(line.encode()).signature.hex()}
    path = f"/games/{game}/contribution"

    await bob.command(game, "leave")
    late = await bob.post(f"{path}?invitation={invitation}", body)
    assert (terms["seated"], late["seated"], late["contribution"]) == (True, False, None)
    await bob.command(game, "join", invitation=invitation)
    assert (await bob.post(path, body))["contribution"] == body["value"]

    await stranger.post("/me/keys", {"key": public_key})
    if public:
        assert (await stranger.post(path, body))["contribution"] is None
    else:
        assert await reason_of(stranger.post(path, body)) == "private"


async def test_a_table_is_dealt_after_its_players_have_contributed(server, guest):
    ada, bob, cy = [await guest(server) for _ in range(3)]
    game = (await ada.open_game("duplicate", table=True, public=True))["game_id"]
    await bob.command(game, "join")
    assert await reason_of(cy.command(game, "next")) == "not_the_arbiter"
    await ada.command(game, "next")

    async def is_dealt():
        return (await ada.get(f"/games/{game}"))["view"]["status"] == "thinking"

    await eventually(is_dealt)
    await cy.command(game, "join")
    await ada.command(game, "quit")
    coverage = await coverage_of(ada, game)
    assert [coverage[it.player_id].contributed for it in (ada, bob, cy)] == [True, True, False]
    assert all(each.signed_commands == each.commands for each in coverage.values())

    numbered = (await cy.open_game("duplicate", number=1))["game_id"]
    await cy.command(numbered, "quit")
    assert not (await coverage_of(cy, numbered))[cy.player_id].contributed


async def test_the_last_keys_of_a_run_are_signed_before_it_is_sealed(server, guest):
    ada = await guest(server)
    game = (await ada.open_game("tetris", mode="sprint"))["game_id"]
    socket, batch = ada.watch(game), {"type": "keys", "seat": 0, "checksums": [], "seen": 0}
    async with contextlib.aclosing(socket.messages()) as messages:
        await anext(messages), await anext(messages)
        await socket.send(batch | {"start": 0, "end": 1, "keys": [7]})
        await socket.send(batch | {"start": 5, "end": 6, "keys": [8]})
        await socket.send(batch | {"start": 1, "end": 2, "keys": [6] * 20})
        kinds = [message["type"] async for message in messages]
    assert ("refused" in kinds, "trail" in kinds) == (True, False)
    [coverage] = (await coverage_of(ada, game)).values()
    assert (coverage.contributed, coverage.inputs, coverage.signed_inputs) == (True, 21, 21)


async def test_a_tournament_can_require_signatures(server, guest, device):
    ada, bob = await guest(server), await guest(server)
    script = await device(bob, signs=False)
    cup = await begin(ada, [ada, bob], signed=True, appeal_seconds=0)
    [match] = open_matches(await bulletin_when(ada, cup, open_matches))
    game = match["game"]
    assert await reason_of(script.command(game, "ready")) == "signature_required"
    await play(game, ada, bob)
    await bulletin_when(ada, cup, status_is("finished"))
    assert verified(await exported(ada, tournament=cup)).problems == []

    contest = await begin(
        ada, [bob], {"format": "contest", "discipline": "classic"}, game="dice", signed=True
    )
    assert (
        await reason_of(script.command(await attempt(bob, contest), "quit")) == "signature_required"
    )


async def test_play_goes_on_unsigned_while_the_audit_service_is_away(start_server, guest, device):
    ada = await guest(server := start_server())
    phone = await device(ada, "phone")
    await phone.open_game("dice")
    [audit] = server.pids("audit")
    os.kill(audit, signal.SIGSTOP)
    try:
        game = (await ada.open_game("dice"))["game_id"]
        await ada.command(game, "bet", number=7, stake=1)
        await phone.command(game, "bet", number=8, stake=1)
    finally:
        os.kill(audit, signal.SIGCONT)
    await phone.command(game, "quit")
    [coverage] = (await coverage_of(ada, game)).values()
    assert (coverage.commands, coverage.first_unsigned) == (4, 1)
    assert coverage.signed_commands >= 1
