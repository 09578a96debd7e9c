"""The state of one game."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts.commands import TURNS_IN_A_DEAL, Options
from ludolog.duplicate.contracts.events import Result
from ludolog.duplicate.contracts.turns import Cue, LexiconId, Move, Script, Turn
from ludolog.duplicate.dealing import numbered_seed
from ludolog.duplicate.game.editions import Edition
from ludolog.duplicate.position import Position
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.sdk import PlayerId
from ludolog.sdk.draws import commitment

Status = Literal["waiting", "dealing", "thinking", "choosing", "review", "finished"]

MISS_MS: Final = 300_000
"""What a top that is not found costs in topping, whatever the clock."""
PASSED: Final = Result(None, 0, [], solo=False, ms=MISS_MS)
SOLO_BONUS: Final = 10


def new_stock(lexicon: LexiconId, options: Options) -> Stock:
    return Stock(TILES[lexicon.language], FORMULAS[options.played_formula])


def percent(total: int, tops: int) -> int:
    """In hundredths, rounded down, so that 100 % is never a near miss."""
    return total * 10_000 // tops if tops else 0


def is_top(result: Result, turn: Turn) -> bool:
    return result.move is not None and not result.unknown and result.score == turn.top


@dataclass
class Draft:
    """What a player has for the open move."""

    prepared: Move | None = None
    unknown: list[str] = field(default_factory=list)
    tried: Move | None = None
    tries: int = 0
    answered_ms: int | None = None


@dataclass
class Player:
    results: list[Result]
    """Empty at an arbitrated table, whose scorebook has them."""
    draft: Draft = field(default_factory=Draft)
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
        self.all_dealt = self.has_begun = False
        self.deals_singly = False
        """Whether each rack waits for the host, who may type it or choose the word before it."""
        self.asked_rack: str | None = None
        self.no_move: str | None = None
        self.finders: list[int] = []
        """For each move whose word is on the board."""
        self.began: int | None = None
        """When the first move opened."""
        self.opened = self.pauses = 0
        self.deadline: int | None = None
        self.paused: int | None = None
        self.quit = self.abandoned = self.handed_in = False
        self.allows_aids = True
        self.scorebook: Scorebook | None = None
        """Only an arbitrated table has one."""
        self.correctors: list[PlayerId] = []
        self.volunteers: list[PlayerId] = []
        self.dismissed: set[PlayerId] = set()
        self.barred: set[PlayerId] = set()
        self.rulings = 0
        self.played_out = False
        self.shown: dict[str, Any] = {}
        """What has been worked out for all viewers alike since the last public change."""

    @property
    def closed(self) -> list[Turn]:
        return self.turns[: len(self.finders)]

    @property
    def turn(self) -> Turn:
        return self.turns[len(self.finders)]

    @property
    def move(self) -> int:
        """The number of the open move, or else of the last."""
        return len(self.finders) + (self.status in ("thinking", "choosing"))

    def stock_after(self, moves: int) -> Stock:
        stock = new_stock(self.lexicon, self.options)
        for turn in self.turns[:moves]:
            stock.play(turn.rack, turn.placed, turn.stays)
        return stock

    def position_of(self, move: int) -> Position:
        if self.scorebook and move <= len(self.scorebook.positions):
            return self.scorebook.positions[move - 1]
        return self.stock_after(move - 1).position(self.turns[move - 1].rack)

    @property
    def placed_words(self) -> set[str]:
        """Where the host has no choice of them, also those that are still to come."""
        stock, words = self.stock_after(0), set()
        for turn in self.closed if self.has_secret_seed else self.turns:
            words.update(stock.follow(Cue(turn.rack, turn.placed.coord, turn.placed.word)))
        return words

    @property
    def rejected(self) -> set[str]:
        rulings = self.scorebook.rulings if self.scorebook else {}
        return {word for word, valid in rulings.items() if not valid}

    def is_valid(self, word: str, known: Container[str]) -> bool:
        return word in self.allowed or (word in known and word not in self.rejected)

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
        return player is not None and not player.left and player.draft.answered_ms is None

    @property
    def has_secret_seed(self) -> bool:
        return self.options.source in ("bag", "typed")

    @property
    def awaits_contributions(self) -> bool:
        """A table that draws its racks is dealt only when its first move is asked for."""
        return self.has_secret_seed and not (self.has_begun or self.turns or self.all_dealt)

    @property
    def script(self) -> Script | None:
        """What the solver has yet to deal."""
        options, dealt = self.options, len(self.turns)
        if self.all_dealt or (self.deals_singly and self.status != "dealing"):
            return None
        cues = [Cue(self.asked_rack)] if self.deals_singly else [Cue()] * TURNS_IN_A_DEAL
        return Script(
            self.lexicon,
            options.played_formula,
            numbered_seed(options.number) if options.number else self.seed,
            [Cue(turn.rack, turn.placed.coord, turn.placed.word) for turn in self.turns],
            options.sheet[dealt : dealt + TURNS_IN_A_DEAL] if options.sheet else cues,
            sorted(self.allowed),
        )
