"""For a game's tests: given some events, when a command comes, then these events follow."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, Final

from ludolog.contracts.ids import GameId, PlayerId, new_player_id
from ludolog.contracts.refusal import Refusal
from ludolog.log import contract
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.verify import Problem, verify_game
from ludolog.sdk.draws import commitment
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.moves import Command, Event
from ludolog.sdk.plugin import GamePlugin
from ludolog.sdk.rules import Context, Rules
from ludolog.sdk.turns import contracts as room
from ludolog.sdk.turns.decide import MOST_MOVES, events_of
from ludolog.sdk.turns.game import TurnBasedGame

_UNRECOVERABLE: Final = (
    "After a crash the match would come back changed. Take all chance from Draws, read no clock,"
    " keep the state in self, and change it only in evolve."
)


class Scenario:
    def __init__(self, state: Any, decide: Callable[..., Any], evolve: Callable[..., None]) -> None:
        self.state = state
        self._decide, self._evolve = decide, evolve
        self._outcome: list[Event] | Refusal = []

    def when(self, command: Command, by: Any = None, now: int = 0) -> "Scenario":
        """`by` is a seat, and by default the one to move. For plain Rules it is a player's id."""
        if isinstance(self.state, TurnBasedGame):
            sender = self.state.to_move() if by is None else by
        else:
            sender = Context(now, by)
        self._outcome = events = list[Event]()
        try:
            for event in self._decide(self.state, command, sender):
                events.append(event)
                self._evolve(self.state, event)
        except Refusal as refusal:
            contract.check_refusal(refusal, after_an_event=bool(events))
            self._outcome = refusal
        return self

    def then(self, *events: Event) -> "Scenario":
        _expect(self._outcome == list(events), f"Expected {list(events)}, got {self._outcome!r}.")
        return self

    def then_refused(self, reason: str) -> "Scenario":
        found = self._outcome.detail if isinstance(self._outcome, Refusal) else None
        message = f"Expected a refusal for {reason}, got {self._outcome!r} {found or ''}"
        _expect(found is not None and found.get("reason") == reason, message)
        return self


def given(
    game: type[TurnBasedGame] | Rules[Any], *events: Event, players: int = 0, seed: int = 0
) -> Scenario:
    """A game after these events. It has the fewest players that it can, unless told."""
    if isinstance(game, Rules):
        state = game.start(_seed(seed))
    else:
        state = game(_seed(seed), players or game.players[0])
    for event in events:
        game.evolve(state, event)
    return Scenario(state, game.decide if isinstance(game, Rules) else events_of, game.evolve)


def play_out(
    plugin: GamePlugin, choose: Callable[[Any, int], Command], players: int = 0, seed: int = 0
) -> dict[str, Any]:
    """Play a turn-based match to its end as a server would, audit its log, and give the last view.

    `choose` gets the game and the seat to move. After each move, a game that is rebuilt from the
    log must show everyone the same view.
    """
    rules, game_id = plugin.rules_for("open"), GameId(f"{plugin.kind}-{'a' * 16}")
    game, recovered = (Aggregate(game_id, plugin, rules, _seed(seed)) for _ in range(2))
    match, records = game.state, []

    def play(player: PlayerId | None, command: Command) -> None:
        _expect(isinstance(command, Command), f"A move must be a Command, and not {command!r}.")
        game.play(game.time + 1000, player, command)
        records.append(game.seal(game.time).data)
        viewers = [None, *(seat.player for seat in match.seats)]
        live = [rules.view(match, each) for each in viewers]
        try:
            recovered.follow(records[-1])
        except BadRecord as error:
            raise AssertionError(_UNRECOVERABLE) from error
        again = [rules.view(deepcopy(recovered.state), each) for each in viewers]
        _expect(live == again, _UNRECOVERABLE)

    count = players or match.sort.players[0]
    entrants = [room.Entrant(new_player_id()) for number in range(count)]
    play(None, room.Arrange(room.Options(capacity=count, ready=True), False, entrants))
    while not game.ended:
        play(match.mover.player, choose(deepcopy(match.game), match.to_move))
    _expect(match.moves < MOST_MOVES, f"places gave None for {MOST_MOVES} moves.")
    verdict = verify_game(GameLog(game_id, records), {plugin.kind: plugin})
    _expect(not isinstance(verdict, Problem), f"The log does not verify: {verdict}")
    return rules.view(match, None)


def _seed(number: int) -> bytes:
    return commitment(str(number).encode())


def _expect(holds: bool, message: str) -> None:
    if not holds:
        raise AssertionError(message)
