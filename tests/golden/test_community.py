"""What a server has stored of rooms, chat, friends, reports and accounts. It may not be changed.

Much of it expires, so it is read with the services' own shapes, and not through a server.
"""

import base64
import json
from pathlib import Path

import msgspec

from ludolog.auth import casebook, preferences
from ludolog.auth.directory import StoredAccount
from ludolog.contracts.moderation import Act, Policy, Report
from ludolog.contracts.packing import as_message
from ludolog.log.aggregate import Aggregate
from ludolog.matchmaker.chat import StoredChat
from ludolog.matchmaker.relations import StoredPerson
from ludolog.matchmaker.rooms.state import StoredRoom, convening
from tests.support.games import GAMES

BUCKETS = json.loads((Path(__file__).parent / "community-1.json").read_text())


def values(bucket, prefix=""):
    stored = BUCKETS[f"ludolog_{bucket}"].items()
    return {key: base64.b64decode(data) for key, data in stored if key.startswith(prefix)}


def decoded(shape, *where):
    read = msgspec.msgpack.Decoder(shape, dec_hook=as_message).decode
    return {key: read(data) for key, data in values(*where).items()}


ACCOUNTS = {it.name: it for it in map(StoredAccount.read, values("accounts", "account.").values())}
ONE, THREE, FOUR = (ACCOUNTS[f"Player {name}"].player_id for name in ("One", "Three", "Four"))


def test_accounts_keep_their_roles_codes_and_settings():
    moderator, muted = ACCOUNTS["Player One"], ACCOUNTS["Player Four"]
    assert (moderator.moderator, list(moderator.codes)) == (True, ["recovery"])
    assert (muted.former_names, muted.muted_until > 0) == (["Player Two"], True)
    [settings] = decoded(preferences._Stored, "accounts", "settings.").values()
    assert json.loads(settings.json) == {"tetris.handling": {"version": 1, "das": 6.5}}


def test_a_room_keeps_its_score_and_can_convene_its_next_match():
    [(room_id, room)] = decoded(StoredRoom, "rooms").items()
    assert (room.name, room.scores, room.muted) == ("Mardi soir", {ONE: 1, FOUR: 0}, {THREE})
    assert room.game_of(room_id) == "tetris-iv5a7qre5r7lq45d"
    plugin = GAMES[room.game]
    game = Aggregate(room.game_of(room_id), plugin, rules := plugin.rules_for("convene"), bytes(32))
    command = convening(room.options, room.first_seats, room.host, room.is_restricted)
    game.play(0, None, rules.command_types.parse(command))
    assert (game.state.custom.hold, game.state.seats[0].handling.das) == (False, 6.5)
    assert [line.text for line in decoded(StoredChat, "chats")[room_id].lines] == ["Bien joué"]


def test_friends_reports_and_acts():
    people = decoded(StoredPerson, "people")
    assert (people[ONE].asked, people[ONE].blocked, people[FOUR].asked) == ({FOUR}, {THREE}, {ONE})

    def entries(shape, prefix):
        return [casebook._read(shape, data) for data in values("moderation", prefix).values()]

    [report] = entries(Report, "open.")
    assert (report.by, report.name, report.lines[0].text) == (ONE, "Player Two", "Bien joué")
    assert [it.type for it in entries(Act, "act.")] == ["appoint", "mute", "rename", "limit_chat"]
    assert entries(Policy, "policy") == [Policy(chat="registered")]
