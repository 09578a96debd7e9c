"""The players of a saved game, as the table of slips that `duplicate arbitrate` reads."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Final

from ludolog.duplicate.contracts.roster import LONGEST_NAME
from ludolog.duplicate.contracts.slips import LAST_TABLE
from ludolog.duplicate.eliot.players import Play, Player
from ludolog.duplicate.lists.cells import name_key
from ludolog.duplicate.notation import read_coord, write_word
from ludolog.duplicate.position import Position
from ludolog.runtime.spreadsheets import as_csv
from ludolog.sdk import Refusal

_HEADER: Final = (
    "Player",
    "Table",
    "Move",
    "Word",
    "Square",
    "Score",
    "Warning",
    "Penalty",
    "Zero",
)
_TICK: Final = "x"


def distinct_names(players: Sequence[Player]) -> list[str]:
    """Slips go by name, and Eliot lets players share one or have none."""
    names = [it.name[: LONGEST_NAME - 10] or f"Table {it.table}" for it in players]
    counts = Counter(map(name_key, names))
    return [
        name if counts[name_key(name)] == 1 else f"{name} ({number})"
        for number, name in enumerate(names, 1)
    ]


def write_slips(
    players: Sequence[Player], positions: Sequence[Position], known: Container[str]
) -> bytes:
    rows = []
    for name, player in zip(distinct_names(players), players, strict=True):
        table = player.table if 0 < player.table <= LAST_TABLE else ""
        turns = enumerate(zip(player.plays, positions, strict=True), 1)
        slips = [(move, *_cells(play, at, known)) for move, (play, at) in turns if play != Play()]
        rows += [
            (name, table, *slip) for slip in slips or [(1, *_cells(Play(), positions[0], known))]
        ]
    return as_csv(_HEADER, rows)


def words_played(players: Sequence[Player], positions: Sequence[Position]) -> Iterator[str]:
    """All that Eliot's dictionary has accepted."""
    for player in players:
        for play, position in zip(player.plays, positions, strict=True):
            if play.is_valid:
                try:
                    move = position.lay(play.word, play.coord)
                except Refusal:
                    continue
                yield from position.words_formed(move.coord, move.word)


def _cells(play: Play, position: Position, known: Container[str]) -> list[object]:
    """A score stands only in place of a word, since the file has none that a player claimed."""
    score = 0 if play.word else sum(each for each in play.adjustments if each > 0)
    sanctions = [_TICK * bool(play.warnings), _TICK * any(each < 0 for each in play.adjustments)]
    zero = "" if play.is_valid or score else _zero(play, position, known)
    return [write_word(play.word), play.coord, score or "", *sanctions, zero]


def _zero(play: Play, position: Position, known: Container[str]) -> str:
    """Eliot does not say why a move is invalid. A word that the lexicon lacks needs no mark."""
    if not play.word:
        return "no_slip"
    try:
        if not (play.word.isascii() and play.word.isalpha() and play.word[1:]):
            return "unreadable"
        move = position.lay(play.word, read_coord(play.coord))
    except Refusal:
        return "misplaced"
    return "" if position.unknown_words(move, known) else _TICK
