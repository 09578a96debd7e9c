"""The state of one game, and how each event changes it."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from ludolog.duplicate.contracts import events
from ludolog.duplicate.contracts.commands import TURNS_IN_A_DEAL, Options
from ludolog.duplicate.contracts.events import Result
from ludolog.duplicate.contracts.turns import Cue, LexiconId, Move, Script, Turn
from ludolog.duplicate.dealing import numbered_seed
from ludolog.duplicate.game.editions import Edition
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.sdk import Event, GameAbandoned, PlayerId, Relay
from ludolog.sdk.draws import commitment

Status = Literal["waiting", "dealing", "thinking", "review", "finished"]

MISS_MS: Final = 300_000
"""What a top that is not found costs in topping, whatever the clock."""
PASSED: Final = Result(None, 0, [], solo=False, ms=MISS_MS)
SOLO_BONUS: Final = 10


def new_stock(lexicon: LexiconId, options: Options) -> Stock:
    return Stock(TILES[lexicon.language], FORMULAS[options.played_formula])


@dataclass
class Slip:
    """What a player has for the open move."""

    prepared: Move | None = None
    unknown: list[str] = field(default_factory=list)
    tried: Move | None = None
    tries: int = 0
    answered_ms: int | None = None


@dataclass
class Player:
    results: list[Result]
    slip: Slip = field(default_factory=Slip)
    aided: bool = False
    left: bool = False
    joins_and_aids: int = 0
    """Commands other than moves, which are counted so that a log has a bound."""

    @property
    def points(self) -> int:
        return sum(each.score for each in self.results)

    @property
    def solos(self) -> int:
        return sum(each.solo for each in self.results)

    @property
    def total(self) -> int:
        return self.points + SOLO_BONUS * self.solos

    @property
    def ms(self) -> int:
        return sum(each.ms for each in self.results)


class Contest:
    lexicon: LexiconId
    stock: Stock
    """As of the last closed move."""

    def __init__(self, edition: Edition, seed: bytes) -> None:
        self.edition = edition
        self.seed = seed
        self.commitment = commitment(seed).hex()
        """To the server's own seed, before anything is mixed in."""
        self.options = Options()
        self.host: PlayerId | None = None
        self.players: dict[PlayerId, Player] = {}
        self.status: Status = "waiting"
        self.allowed: set[str] = set()
        self.turns: list[Turn] = []
        """Also those to come, which are secret."""
        self.all_dealt = False
        self.asked_rack: str | None = None
        self.no_move: str | None = None
        self.finders: list[int] = []
        """For each closed move."""
        self.opened = self.pauses = 0
        self.deadline: int | None = None
        self.paused: int | None = None
        self.quit = self.abandoned = self.handed_in = False
        self.shown: dict[str, Any] = {}
        """What has been worked out for all viewers alike since the last public change."""

    @property
    def closed(self) -> list[Turn]:
        return self.turns[: len(self.finders)]

    @property
    def turn(self) -> Turn:
        return self.turns[len(self.finders)]

    @property
    def tops(self) -> int:
        return sum(turn.top for turn in self.closed)

    @property
    def is_timed(self) -> bool:
        """Whether a clock is running."""
        return self.deadline is not None and self.paused is None

    @property
    def counts_pauses(self) -> bool:
        return self.options.topping and self.edition.pauses_count

    def owes_a_move(self, who: PlayerId | None) -> bool:
        player = self.players.get(who) if who and self.status == "thinking" else None
        return player is not None and not player.left and player.slip.answered_ms is None

    @property
    def has_secret_seed(self) -> bool:
        return self.options.source in ("bag", "typed")

    @property
    def awaits_contributions(self) -> bool:
        """A table that draws its racks is dealt only when its first move is asked for."""
        is_undealt = self.status == "waiting" and not (self.turns or self.all_dealt)
        return self.has_secret_seed and is_undealt

    @property
    def script(self) -> Script | None:
        """What the solver has yet to deal."""
        options, dealt = self.options, len(self.turns)
        if self.all_dealt or (options.typed and self.status != "dealing"):
            return None
        cues = [Cue(self.asked_rack)] if options.typed else [Cue()] * TURNS_IN_A_DEAL
        return Script(
            self.lexicon,
            options.played_formula,
            numbered_seed(options.number) if options.number else self.seed,
            [Cue(turn.rack, turn.placed.coord, turn.placed.word) for turn in self.turns],
            options.sheet[dealt : dealt + TURNS_IN_A_DEAL] if options.sheet else cues,
            sorted(self.allowed),
        )


def evolve(contest: Contest, event: Event) -> None:
    if event.relay is Relay.AS_VIEW:
        contest.shown = {}
    for part in (_evolve_course, _evolve_clock, _evolve_players):
        part(contest, event)


def _evolve_course(contest: Contest, event: Event) -> None:
    match event:
        case events.GameOpened(host, lexicon, options):
            contest.host, contest.lexicon, contest.options = host, lexicon, options
            contest.stock, rehearsal = new_stock(lexicon, options), new_stock(lexicon, options)
            for cue in options.sheet or ():
                contest.allowed.update(rehearsal.follow(cue))
        case events.MoveAsked(rack):
            contest.status, contest.asked_rack, contest.no_move = "dealing", rack, None
        case events.Dealt(turns):
            contest.turns += turns
            contest.all_dealt = not contest.options.typed and len(turns) < TURNS_IN_A_DEAL
        case events.RackPassed():
            contest.status = "review" if contest.finders else "waiting"
            contest.no_move = contest.asked_rack
        case events.MoveOpened():
            contest.status = "thinking"
        case events.MoveClosed(results):
            turn, contest.status = contest.turn, "review"
            contest.stock.play(turn.rack, turn.placed, turn.stays)
            contest.finders.append(sum(is_top(each, turn) for each in results.values()))
        case events.HandedIn():
            contest.handed_in = True
        case events.GameEnded():
            contest.status, contest.quit = "finished", event.quit
        case GameAbandoned():
            contest.status, contest.quit, contest.abandoned = "finished", True, True


def is_top(result: Result, turn: Turn) -> bool:
    return result.move is not None and not result.unknown and result.score == turn.top


def _evolve_clock(contest: Contest, event: Event) -> None:
    match event:
        case events.MoveOpened(time):
            seconds, contest.opened = contest.options.seconds, time
            contest.deadline = seconds and time + 1000 * seconds
        case events.ClockPaused(time):
            contest.paused = time
            contest.pauses += 1
        case events.ClockResumed(time):
            pause, contest.paused = time - (contest.paused or time), None
            contest.opened += 0 if contest.counts_pauses else pause
            contest.deadline = contest.deadline and contest.deadline + pause
        case events.ClockExtended(deadline):
            contest.deadline = deadline
        case events.MoveClosed() | events.GameEnded() | GameAbandoned():
            contest.deadline = contest.paused = None


def _evolve_players(contest: Contest, event: Event) -> None:
    players = contest.players
    match event:
        case events.PlayerJoined(who):
            players.setdefault(who, Player([PASSED] * len(contest.finders))).left = False
            players[who].joins_and_aids += 1
        case events.PlayerLeft(who):
            players[who].left = True
        case events.AidsUsed(who):
            players[who].aided = True
            players[who].joins_and_aids += 1
        case events.MovePrepared(who, move, unknown, kept):
            slip = players[who].slip
            slip.tried, slip.tries = move, slip.tries + 1
            if kept:
                slip.prepared, slip.unknown = move, unknown
        case events.Answered(who, ms):
            players[who].slip.answered_ms = ms
        case events.MoveClosed(results):
            for who, player in players.items():
                player.results.append(results[who])
                player.slip = Slip()
