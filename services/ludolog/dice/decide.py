"""What each command leads to."""

from collections.abc import Iterator
from typing import Final

from ludolog.dice import contracts
from ludolog.dice.contracts import DiceCommand, DiceEvent
from ludolog.dice.run import GOAL, Run
from ludolog.dice.tables import CALLS, throw
from ludolog.sdk import Context, Refusal, plain

MOST_MOVES: Final = 20_000


def decide(run: Run, command: DiceCommand, context: Context) -> Iterator[DiceEvent]:
    match command:
        case contracts.Open():
            yield contracts.RunStarted(player=context.actor, table=command.options.table)
        case _ if context.actor != run.player:
            raise Refusal("forbidden", "This run is someone else's.", reason="not_your_run")
        case contracts.Quit():
            yield contracts.RunEnded(status="quit")
        case _ if run.moves > MOST_MOVES:
            cause = f"A run has {MOST_MOVES:,} moves at most. Start another."
            raise Refusal("wrong_state", cause, reason="long_run")
        case contracts.PlaceBet():
            yield _bet(run, command.number, command.stake)
        case contracts.Roll():
            yield from _roll(run, command)
        case contracts.ClearResults():
            yield contracts.ResultsCleared()


def _bet(run: Run, number: int | None, stake: int | None) -> contracts.BetPlaced:
    calls, score = CALLS[run.table], run.results.score
    if number is None or number not in calls:
        why = "is missing" if number is None else f"must be from {min(calls)} to {max(calls)}"
        raise Refusal("invalid", _check(f"the number {why}"), reason="bad_call", most=max(calls))
    if stake is None or not 1 <= stake <= score:
        why = "is missing" if stake is None else f"must be from 1 to your score, {score}"
        raise Refusal("invalid", _check(f"the stake {why}"), reason="bad_stake", most=score)
    if stake < (least := calls[number].least_stake):
        cause = _check(f"the stake on {number} must be at least {least}, or a win pays nothing")
        raise Refusal("invalid", cause, reason="small_stake", least=least)
    return contracts.BetPlaced(number=number, stake=stake)


def _check(mistake: str) -> str:
    return f"Check the entered data: {mistake}."


def _roll(run: Run, roll: contracts.Roll) -> Iterator[DiceEvent]:
    if (bet := run.results.bet) is None:
        raise Refusal("wrong_state", "Place a bet before you roll.", reason="no_bet")
    if roll.bet and plain(roll.bet) != bet:
        cause = f"The bet is now {bet['stake']} on {bet['number']}."
        raise Refusal("wrong_state", cause, reason="other_bet", **bet)
    client_seed_hash = roll.client_seed_hash
    call, faces = CALLS[run.table][bet["number"]], throw(run.seed, run.all_rolls, client_seed_hash)
    outcome = call.outcome(sum(faces))
    change = min(call.payout(bet["stake"], outcome), GOAL - run.results.score)
    yield contracts.DiceRolled(
        client_seed_hash=client_seed_hash, dice=faces, outcome=outcome, change=change
    )
    # The roll has been applied by now.
    if run.results.score in (0, GOAL):
        yield contracts.RunEnded(status="won" if run.results.score else "lost")
