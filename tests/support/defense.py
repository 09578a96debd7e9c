"""Tower defense played straight on its rules: rounds, and a profile that lends them its token."""

import contextlib

import msgspec
import pytest
from msgspec.structs import asdict

from ludolog.contracts.packing import pack, plain
from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Aggregate
from ludolog.towerdefense.content import ITEMS
from ludolog.towerdefense.contracts.round import Advance, Arrange, Resume
from ludolog.towerdefense.contracts.terms import Terms, profile_id, round_id
from ludolog.towerdefense.kit import first_items, hold_items
from ludolog.towerdefense.plugin import PLUGIN
from ludolog.towerdefense.profile.rules import PROFILE_RULES
from ludolog.towerdefense.round.frames import frame
from ludolog.towerdefense.round.rules import VERSIONS
from tests.support.defenders import SHOPPING, Defender
from tests.support.games import answer_of
from tests.support.runs import ADA, NOON, Played

SHELVES = {"weapon": ("t105", "t106"), "building": ("t107", "t108"), "turret": ("t109", "t110")}
"""The way to each, and back."""


class _Log(Played):
    def __init__(self, game_id, seed, player, rules=PROFILE_RULES):
        self.game = Aggregate(game_id, PLUGIN, rules, bytes([seed]) * 32)
        self.player, self.now = player, NOON
        self.events, self.records = [], []

    def order(self, kind, /, **fields):
        return self.send(self.player, kind, **fields)

    @property
    def view(self):
        return answer_of(self.game, self.player).view


def refused(log, kind, /, **fields):
    """The reason for which a command is refused, which must change nothing."""
    before = pack(log.game.state), log.game.version
    with pytest.raises(Refusal) as refusal:
        log.order(kind, **fields)
    assert (pack(log.game.state), log.game.version) == before
    return refusal.value.detail["reason"]


def campaign(level=1, owned=None, difficulty="normal"):
    return Terms(ADA, 0, "campaign", level, difficulty, owned or first_items())


def hold():
    return Terms(ADA, 0, "hold", 0, "normal", hold_items())


class PlayedRound(_Log):
    def __init__(self, terms, seed=0, number=1, rules=VERSIONS[-1]):
        super().__init__(round_id(terms.player, number), seed, terms.player, rules)
        self.play(None, Arrange(terms))
        self.seal()
        self.state = self.game.state
        self.fired = list(self.state.fired)
        self.play(None, Resume())

    @property
    def frame(self):
        return asdict(frame(self.state))

    def wait(self, ticks=2):
        """In advances and records of the size that a server makes."""
        end = self.state.tick + ticks
        while self.state.tick < end and not self.state.result:
            self.now += 100
            self.play(None, Advance(min(2, end - self.state.tick)))
            self.fired += self.state.fired
            if self.state.tick % 20 == 0 and not self.state.result:
                self.seal()
        return self

    def defend(self, ticks=10**6, **style):
        bot, end = Defender(self.view, **style), self.state.tick + ticks
        while self.state.tick < end and not self.state.result:
            for command in bot.answer(self.frame):
                with contextlib.suppress(Refusal):
                    self.order(command.pop("type"), **command)
            self.wait()
        return self


class PlayedProfile(_Log):
    def __init__(self, player=ADA, seed=0):
        super().__init__(profile_id(player), seed, player)
        self.order("open")
        self.state = self.game.state
        self.rounds, self._seed = [], seed

    def send(self, actor, kind, /, **fields):
        events = super().send(actor, kind, **fields)
        self.seal()
        return events

    def fire(self, *transitions):
        for transition in transitions:
            self.order("fire", transition=transition)
        return self

    def register(self):
        self.fire("t1").order("register", colour=2)
        return self

    def start(self, transition):
        self.fire(transition)
        self.rounds.append(PlayedRound(self.state.terms, self._seed, self.state.rounds))
        return self.rounds[-1]

    def take_back(self, **forged):
        played = self.rounds[-1]
        played.seal()
        result = msgspec.structs.replace(played.state.result, **forged)
        self.send(None, "return_round", round=played.game.id, result=plain(result))

    def play_level(self, **style):
        """From the campaign menu and back to it."""
        result = self.start("t24").defend(**style).state.result
        self.take_back()
        self.fire("t66" if result.outcome == "victory" else "t70")
        return result

    def go_shopping(self):
        """Down the list, for as long as the coins last."""
        for line, wish in enumerate(SHOPPING):
            item, *branch = wish.split()
            tier = SHOPPING[: line + 1].count(wish)
            if branch and self.state.owned[item][int(branch[0])] < tier:
                if ITEMS[item].branches[int(branch[0])].prices[tier - 1] > self.state.coins:
                    return
                self.fire("t20").order("upgrade", item=item, branch=int(branch[0]), tier=tier)
                self.fire("t21")
            elif item not in self.state.owned:
                if ITEMS[item].price > self.state.coins:
                    return
                self.fire("t22", SHELVES[ITEMS[item].sort][0]).order("buy", item=item)
                self.fire("t120", "t23")
