"""What each command leads to."""

from collections.abc import Iterator
from typing import Final

from ludolog.contracts import dice
from ludolog.contracts.dice import DiceCommand, DiceEvent
from ludolog.contracts.refusal import Refusal
from ludolog.dice.run import GOAL, Run
from ludolog.dice.tables import CALLS, throw
from ludolog.eventlog.rules import Context

MOST_MOVES: Final = 20_000


def decide(run: Run, command: DiceCommand, context: Context) -> Iterator[DiceEvent]:
    match command:
        case dice.Open():
            yield dice.RunStarted(player=context.actor, table=command.options.table)
        case _ if context.actor != run.player:
            raise Refusal("forbidden", "This run is someone else's.")
        case dice.Quit():
            yield dice.RunEnded(status="quit")
        case _ if run.moves > MOST_MOVES:
            raise Refusal("wrong_state", f"A run has {MOST_MOVES:,} moves at most. Start another.")
        case dice.PlaceBet():
            yield _bet(run, command.number, command.stake)
        case dice.Roll():
            yield from _roll(run, command.client_seed_hash)
        case dice.ClearResults():
            yield dice.ResultsCleared()


def _bet(run: Run, number: int | None, stake: int | None) -> dice.BetPlaced:
    calls, score = CALLS[run.table], run.results.score
    if number is None:
        raise _bad_entry("the number is missing")
    if number not in calls:
        raise _bad_entry(f"the number must be from {min(calls)} to {max(calls)}")
    if stake is None:
        raise _bad_entry("the stake is missing")
    if not 1 <= stake <= score:
        raise _bad_entry(f"the stake must be from 1 to your score, {score}")
    if stake < (least := calls[number].least_stake):
        raise _bad_entry(f"the stake on {number} must be at least {least}, or a win pays nothing")
    return dice.BetPlaced(number=number, stake=stake)


def _bad_entry(why: str) -> Refusal:
    return Refusal("invalid", f"Check the entered data: {why}.")


def _roll(run: Run, client_seed_hash: str) -> Iterator[DiceEvent]:
    if (bet := run.results.bet) is None:
        raise Refusal("wrong_state", "Place a bet before you roll.")
    call, faces = CALLS[run.table][bet["number"]], throw(run.seed, run.all_rolls, client_seed_hash)
    outcome = call.outcome(sum(faces))
    change = min(call.payout(bet["stake"], outcome), GOAL - run.results.score)
    yield dice.DiceRolled(
        client_seed_hash=client_seed_hash, dice=faces, outcome=outcome, change=change
    )
    # The roll has been applied by now.
    if run.results.score in (0, GOAL):
        yield dice.RunEnded(status="won" if run.results.score else "lost")
