from functools import partial
from typing import Final

from ludolog.duplicate.contracts.commands import Deal, DuplicateCommand, Open
from ludolog.duplicate.contracts.events import DuplicateEvent
from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.duplicate.dealing import deal
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.game.decide import decide
from ludolog.duplicate.game.editions import EDITIONS, Edition
from ludolog.duplicate.game.evolve import evolve
from ludolog.duplicate.game.reading import read_typed
from ludolog.duplicate.game.results import summary
from ludolog.duplicate.game.tally import scorebook
from ludolog.duplicate.game.view import clock_runs, common_view, narrate, own_view, picture, view
from ludolog.duplicate.solvers import solver_for
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.shelf import Shelf
from ludolog.sdk import Command, Rules
from ludolog.sdk.capabilities import (
    Details,
    Expiry,
    MixedSeed,
    Narration,
    Participation,
    RequestReader,
    SlowCheck,
    SplitView,
)
from ludolog.sdk.errors import BadRecord, NotCheckable

_TABLE_IDLE_MINUTES: Final = 6 * 60


def versions(shelf: Shelf) -> tuple[Rules[Contest], ...]:
    """A log names its lexicon by hash, so the rules are the same with any shelf that has it."""
    return tuple(_rules(edition, shelf) for edition in EDITIONS)


def _rules(edition: Edition, shelf: Shelf) -> Rules[Contest]:
    return Rules(
        version=edition.version,
        commands=DuplicateCommand,
        events=DuplicateEvent,
        start=partial(Contest, edition),
        decide=partial(decide, shelf),
        evolve=evolve,
        view=view,
        summary=summary,
        capabilities=(
            RequestReader(partial(read_typed, edition, shelf)),
            Expiry(_TABLE_IDLE_MINUTES, _is_saved),
            Participation(
                host=lambda it: it.host, barred=lambda it: it.barred, clock_runs=clock_runs
            ),
            MixedSeed(lambda it: it.awaits_contributions, is_used=lambda it: it.has_secret_seed),
            SplitView(common_view, own_view),
            Details(scorebook),
            SlowCheck(partial(_recheck, shelf)),
            Narration(picture, narrate),
        ),
    )


def _is_saved(contest: Contest) -> bool:
    """An arbiter may enter the last slips on another day."""
    return not contest.is_timed and (contest.scorebook is not None or not contest.options.table)


def _recheck(shelf: Shelf, contest: Contest, command: Command) -> None:
    if isinstance(command, Open):
        _needed(shelf, command.lexicon)
    elif isinstance(command, Deal) and (script := contest.script):
        turns = deal(script, solver_for(_needed(shelf, script.lexicon)))
        if turns != command.turns:
            pairs = enumerate(zip(turns, command.turns, strict=False))
            shorter = min(len(turns), len(command.turns))
            first = next((at for at, (ours, theirs) in pairs if ours != theirs), shorter)
            number = len(script.played) + first + 1
            raise BadRecord(f"Move {number} does not have the rack and tops that the rules give.")


def _needed(shelf: Shelf, wanted: LexiconId) -> Lexicon:
    if (lexicon := shelf.find(wanted)) is None:
        raise NotCheckable(
            f"The game needs the lexicon {wanted.name}, whose SHA-256 is {wanted.hash}."
            " Give its word list with --lexicon."
        )
    return lexicon
