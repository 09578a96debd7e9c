"""Games played straight on their rules, on a clock that the test turns."""

from ludolog.contracts.ids import game_id_for
from ludolog.contracts.packing import plain
from ludolog.dice.rules import DICE
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.verify import verify_game
from tests.support.games import GAMES, received

ADA, BOB, CY = "a" * 16, "b" * 16, "c" * 16
NOON = 1_800_000_000_000


class Played:
    def __init__(self, plugin, rules, seed=0, player=ADA, arrangement=None, **options):
        self.game = Aggregate(
            game_id_for(plugin.kind, player, str(seed)), plugin, rules, bytes([seed % 256]) * 32
        )
        self.now = NOON
        self.events, self.records = [], []
        if arrangement:
            self.send(None, "arrange", options=options, **arrangement)
        else:
            self.send(player, "open", options=options)
        self.seal()

    def send(self, actor, kind, /, **fields):
        return self.play(actor, received(self.game, {"type": kind, **fields}))

    def play(self, actor, command):
        play = self.game.play_input if actor and self.records else self.game.play
        events = plain(play(self.now, actor, command))
        self.events += events
        return events

    def seal(self):
        self.records.append(self.game.seal(self.now).data)

    def verified(self):
        if not self.game.ended:
            self.seal()
        return verify_game(
            GameLog(self.game.id, self.records), {self.game.plugin.kind: self.game.plugin}
        )

    def of_type(self, kind):
        return [event for event in self.events if event["type"] == kind]


def types(events):
    return [event["type"] for event in events]


def dice_run(seed=0, player=ADA, number=12, ended=True):
    """Stakes everything on one number until the run ends, or just once."""
    run = Played(GAMES["dice"], DICE, seed, player)
    while not run.game.ended:
        run.send(player, "bet", number=number, stake=run.game.state.results.score)
        run.seal()
        if not ended:
            break
        run.send(player, "roll")
        run.seal()
    return run
