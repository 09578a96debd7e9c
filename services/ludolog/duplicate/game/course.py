"""How a game goes from one move to the next: opening, dealing, the clock and closing."""

from collections.abc import Iterator
from typing import Final

from msgspec import UNSET
from msgspec.structs import replace

from ludolog.duplicate.contracts import arbitration, commands, events
from ludolog.duplicate.contracts.events import Result
from ludolog.duplicate.game.contest import MISS_MS, PASSED, Contest, Draft, is_top, new_stock
from ludolog.duplicate.game.seating import seat_phone
from ludolog.sdk import Context, Event, Refusal, malformed

LEAST_FOR_SOLOS: Final = 16
MOST_PAUSES: Final = 500
AFTER_OUTAGE_MS: Final = 20_000


def open_game(contest: Contest, command: commands.Open, host: Context) -> Iterator[Event]:
    options = command.options
    _check_options(options, contest.edition.has_arbiters)
    rehearsal = new_stock(command.lexicon, options)
    for number, cue in enumerate(options.sheet or (), 1):
        try:
            rehearsal.follow(cue)
        except Refusal as fault:
            cause = f"sheet: Move {number}: {fault}"
            raise Refusal("invalid", cause, reason="unplayable_sheet", move=number) from None
    yield events.GameOpened(host.actor, command.lexicon, options)
    if host.actor and options.host_plays:
        yield events.PlayerJoined(host.actor)
        if contest.scorebook:
            yield seat_phone(contest.scorebook, host.actor)
    if not options.table:
        yield events.MoveAsked(None)


def _check_options(options: commands.Options, has_arbiters: bool) -> None:
    faults = {
        "Choose one of number, sheet and typed.": (
            bool(options.number) + bool(options.sheet) + options.typed > 1
        ),
        f"This numbered game has the formula {options.played_formula}.": (
            options.formula not in (None, options.played_formula)
        ),
        "typed, public and host_plays are for tables.": (
            not options.table and (options.typed or options.public or not options.host_plays)
        ),
        "Topping must judge words at once, so it cannot be a competition.": (
            options.topping and options.competition
        ),
        "aids and arbitration are for tables.": (
            not (options.table and has_arbiters)
            and (options.arbitration or options.aids is not UNSET)
        ),
        "An arbitrated table is a competition, with no target.": (
            options.arbitration and (options.target or not options.judges_late)
        ),
    }
    for cause, applies in faults.items():
        if applies:
            raise malformed(f"options: {cause}")


def ask_move(contest: Contest, command: commands.Next, now: int) -> Iterator[Event]:
    rack = command.rack
    if contest.status not in ("waiting", "review"):
        raise Refusal("wrong_state", "The move has not closed yet.", reason="move_still_open")
    if contest.played_out:
        raise Refusal("wrong_state", "No rack is left to draw.", reason="played_out")
    if command.draw and not (rack and contest.edition.has_arbiters):
        raise malformed("draw: It goes with a typed rack.")
    if rack and not contest.options.typed:
        raise malformed("rack: The racks of this game are not typed.")
    if rack:
        contest.stock.check_has(rack)
        if contest.edition.checks_jokers:
            contest.stock.check_joker(rack)
        if contest.edition.has_arbiters and command.draw != "irregular":
            contest.stock.check_draw(rack, afresh=command.draw == "redraw")
    yield events.MoveAsked(rack)
    if contest.all_dealt:
        yield _open_or_end(contest, now)


def take_deal(contest: Contest, deal: commands.Deal, now: int) -> Iterator[Event]:
    if contest.script is None:
        raise Refusal("wrong_state", "No deal is due.", reason="malformed")
    if contest.asked_rack and not deal.turns:
        yield events.RackPassed()
        return
    yield events.Dealt(deal.turns)
    if contest.status == "dealing" and (contest.all_dealt or contest.deals_singly):
        yield _open_or_end(contest, now)


def _open_or_end(contest: Contest, now: int) -> Event:
    has_turn = len(contest.turns) > len(contest.finders)
    return events.MoveOpened(now) if has_turn else _end(contest)


def _end(contest: Contest) -> Event:
    return arbitration.PlayedOut() if contest.scorebook else events.GameEnded(quit=False)


def end_if_played_out(contest: Contest) -> Iterator[Event]:
    all_played = len(contest.turns) == len(contest.finders)
    if contest.stock.is_spent if contest.deals_singly else all_played:
        yield _end(contest)


def check_thinking(contest: Contest) -> None:
    if contest.status != "thinking":
        raise Refusal("wrong_state", "No move is open.", reason="move_closed")


def is_overdue(contest: Contest, now: int) -> bool:
    return contest.is_timed and now >= (contest.deadline or 0)


def pause(contest: Contest, now: int) -> Iterator[Event]:
    check_thinking(contest)
    if contest.paused or is_overdue(contest, now):
        raise Refusal("wrong_state", "The clock is not running.", reason="clock_not_running")
    if contest.pauses >= MOST_PAUSES:
        cause = f"A game can be paused {MOST_PAUSES} times."
        raise Refusal("too_frequent", cause, reason="too_many_table_pauses", most=MOST_PAUSES)
    buys_time = contest.is_timed and not contest.options.topping and contest.edition.pauses_count
    yield events.ClockPaused(now)
    host = contest.host
    if buys_time and host and contest.owes_a_move(host) and not contest.players[host].aided:
        yield events.AidsUsed(host)


def resume(contest: Contest, now: int) -> Iterator[Event]:
    if not contest.paused:
        raise Refusal("wrong_state", "The game is not paused.", reason="table_not_paused")
    yield events.ClockResumed(now)


def is_short_of_time(contest: Contest, now: int) -> bool:
    return is_overdue(contest, now + AFTER_OUTAGE_MS - 1)


def extend(contest: Contest, now: int) -> Iterator[Event]:
    """The rack stays on the screen through an outage, so only the time to answer is owed."""
    if not is_short_of_time(contest, now):
        raise Refusal("wrong_state", "No time is owed.", reason="malformed")
    yield events.ClockExtended(now + AFTER_OUTAGE_MS)


def close_if_all_answered(contest: Contest) -> Iterator[Event]:
    """Nobody can tell when those on paper have finished."""
    seats = contest.scorebook.seats.values() if contest.scorebook else ()
    if any(not seat.player and seat.absence(contest.move) == "missing" for seat in seats):
        return
    drafts = [player.draft for player in contest.players.values() if not player.left]
    if drafts and all(draft.answered_ms is not None for draft in drafts):
        yield from close(contest)


def close(contest: Contest) -> Iterator[Event]:
    check_thinking(contest)
    results = {who: _result(contest, player.draft) for who, player in contest.players.items()}
    if contest.scorebook:
        yield events.MoveClosed(results)
        return
    if sum(not player.left for player in contest.players.values()) >= LEAST_FOR_SOLOS:
        best = max(result.score for result in results.values())
        first, *others = [who for who, result in results.items() if result.score == best]
        results[first] = replace(results[first], solo=not others)
    yield events.MoveClosed(results)
    yield from end_if_played_out(contest)


def _result(contest: Contest, draft: Draft) -> Result:
    if draft.prepared is None:
        return PASSED
    score = 0 if draft.unknown else draft.prepared.score
    result = Result(draft.prepared, score, draft.unknown, solo=False, ms=MISS_MS)
    if draft.answered_ms is not None and is_top(result, contest.turn):
        return replace(result, ms=min(draft.answered_ms, MISS_MS))
    return result
