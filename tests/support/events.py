"""A tournament played with no server: its real log, and games whose outcomes are made up."""

import base64
import hashlib
from dataclasses import replace

from ludolog.contracts.ids import game_id_for
from ludolog.contracts.packing import plain
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.runtime.plugins import installed_games
from ludolog.sdk.disciplines import Solo, Versus
from ludolog.sdk.outcome import Outcome
from ludolog.tournament import commands
from ludolog.tournament.bulletin import bulletin
from ludolog.tournament.plugin import with_tournaments
from ludolog.tournament.rules.course import next_events
from ludolog.tournament.rules.games import commission

NOON = 1_800_000_000_000


def player(number):
    return base64.b32encode(hashlib.sha256(b"%d" % number).digest()[:10]).decode().lower()


BOSS = player(-1)


def _games():
    """Beside the real disciplines, one that is a series of games, and a contest for points."""
    games = dict(installed_games())
    tetris = games["tetris"]
    series = Versus(name="series", players=range(2, 5), options=lambda n, _: {"capacity": n})
    solo = Solo(
        name="solo",
        board="tetris-ultra",
        opening=lambda *_: {"type": "open", "options": {"mode": "ultra"}},
        accepts=lambda command, _: command.options.mode == "ultra",
    )
    games["tetris"] = replace(tetris, disciplines=[*tetris.disciplines, series, solo])
    return with_tournaments(games)


GAMES = _games()


class Event:
    def __init__(self, stages, entrants=0, seed=0, start=True, **terms):
        plugin = GAMES["tournament"]
        self.id = game_id_for("tournament", BOSS, str(seed))
        self.log = Aggregate(self.id, plugin, plugin.rules[0], seed.to_bytes(32))
        self.t, self.now, self.records = self.log.state, NOON, []
        self.terms = {"game": "tetris", "starts_at": NOON + 3_600_000, "seeding": "hand"}
        self.terms |= {"stages": stages, "capacity": max(entrants, 16), **terms}
        self.send("open", tournament=self.id, terms=self.terms)
        for number in range(entrants):
            self.send("enter", by=player(number))
        if entrants and start:
            self.send("start")

    def send(self, type_, by=BOSS, **fields):
        return self.play(self.log.rules.command_types.parse({"type": type_, **fields}), by)

    def play(self, command, by=None):
        events = self.log.play(self.now, by, command)
        self.records.append(self.log.seal(self.now).data)
        return events

    def rule(self, type_, match, **fields):
        return self.send(type_, match=match, acts=self.t.acts, **fields)

    def wait(self, seconds):
        self.now += int(seconds * 1000)
        while next_events(GAMES, self.t, self.now):
            self.play(commands.Advance())

    def outcome(self, call, places=None, value=None):
        """`places` has the entrants who kept their seats. A place of None is an abandoned game."""
        asked = commission(GAMES, self.t, call)
        opening = GAMES["tetris"].rules_for("open").command_types.parse(asked.opening)
        score = None if value is None else Score(board="tetris-ultra", value=value)
        players = [
            Standing(player_id=self.t.entrants[it].player, bot=False, place=at, score=score)
            for it, at in places.items()
        ]
        status = "finished" if any(places.values()) else "abandoned"
        summary = Summary(mode="versus", status=status, public=True, capacity=2, players=players)
        return Outcome(call.game, asked.opener, plain(opening), self.now, "00" * 32, summary)

    def end(self, call, places, value=None):
        return self.play(commands.Credit(self.outcome(call, places, value)))

    def call(self, match):
        return self.t.calls[self.t.match(match).game]

    def win(self, match, winner):
        call = self.call(match)
        self.end(call, {it: 1 + (it != winner) for it in call.seats})

    def play_out(self):
        """The lowest number wins each game."""
        while call := next(iter(self.t.calls.values()), None):
            self.end(call, {it: 1 + sorted(call.seats).index(it) for it in call.seats})
        return self.t.standings

    def open_matches(self):
        return {it.match.id: it.match.players for it in self.t.calls.values() if not it.voided_at}

    def bulletin(self, after=0):
        return plain(bulletin(self.t, after))

    def as_log(self):
        return GameLog(self.id, self.records)
