"""The checks that keep a fault in a game's code from spoiling its log. Each names its rule."""

from typing import Any, Final, NoReturn, get_args

from ludolog.contracts.packing import UNPACK_ERRORS, pack, unpack
from ludolog.contracts.refusal import Code, Refusal
from ludolog.contracts.summary import Summary
from ludolog.log.record import LARGEST_RECORD
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Abandon, Command, Event
from ludolog.sdk.plugin import GamePlugin
from ludolog.sdk.rules import Rules

LARGEST_STEP: Final = LARGEST_RECORD // 2


def blame(error: Exception, after_an_event: bool) -> NoReturn:
    """Raise what an error within a command means."""
    if isinstance(error, Refusal):
        check_refusal(error, after_an_event)
    if isinstance(error, Refusal | BrokenRule):
        raise error
    raise BrokenRule("decide, evolve and summary may raise nothing but a Refusal.") from error


def check_refusal(refusal: Refusal, after_an_event: bool) -> None:
    if refusal.code not in get_args(Code):
        rule = "A Refusal's code is one of the protocol's, such as bad_move. Yours goes in reason."
        raise BrokenRule(rule) from refusal
    if after_an_event:
        raise BrokenRule("A command can be refused only before its first event.") from refusal


def check_step(rules: Rules[Any], command: Command, events: list[Event]) -> None:
    """Structs check their fields only when they are read, which would be too late."""
    try:
        read_command, read_events = unpack(data := pack((command, events)))
        rules.command_types.parse(read_command)
        for each in read_events:
            rules.event_types.parse(each)
    except (Refusal, *UNPACK_ERRORS) as error:
        raise BrokenRule("Commands and events must hold what their types say.") from error
    if len(data) > LARGEST_STEP:
        raise BrokenRule(f"A command and its events must fit in {LARGEST_STEP // 1024} KiB.")


def check_summary(plugin: GamePlugin, command: Command, summary: Summary) -> None:
    if type(command) is Abandon and not summary.ended:
        raise BrokenRule("GameAbandoned must end the game.")
    boards = {each.score.board for each in summary.players if each.score}
    if boards and not summary.ended:
        raise BrokenRule("Only the summary of a game that has ended may hold a score.")
    if unknown := boards.difference(each.board for each in plugin.boards):
        raise BrokenRule(f"A score must name one of the game's boards, and not {min(unknown)}.")
