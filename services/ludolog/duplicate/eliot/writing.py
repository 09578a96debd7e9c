"""A game in Eliot's format 2.

Eliot loads a file by doing again what each element says, so their order matters: racks, then each
player's move with its sanctions, then the word on the board. It scores every word anew.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from ludolog.duplicate.arbitration.marking import Mark
from ludolog.duplicate.board import Board, Start
from ludolog.duplicate.contracts.turns import FormulaName, LexiconId, Move
from ludolog.duplicate.eliot.players import FREE_WARNINGS, PENALTY, Play, Player
from ludolog.duplicate.eliot.reading import LETTERS, VARIANTS
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES, spelt
from ludolog.petri.formats.xml_tree import legal_in_xml
from ludolog.sdk import Refusal


class Placed(NamedTuple):
    draw: str
    move: Move


def player_of(table: int, name: str, marks: Sequence[Mark]) -> Player:
    """Points that Eliot would not find by itself become adjustments, so that totals agree."""
    plays, warnings = [], 0
    for mark in marks:
        play = Play(warnings=int(bool(mark.warning)))
        play.solo = mark.points + mark.deduction - mark.score
        if mark.move:
            play.word, play.coord = mark.move.word, mark.move.coord
            play.is_valid = not (mark.zero or mark.unknown)
        play.points = mark.score if play.is_valid else 0
        warnings += play.warnings
        taken_by_eliot = PENALTY * play.warnings * (warnings > FREE_WARNINGS)
        adjustments = (mark.score - play.points, taken_by_eliot - mark.deduction)
        play.adjustments = list(filter(None, adjustments))
        plays.append(play)
    return Player(table, name, plays)


def write_saved_game(
    lexicon: LexiconId, formula: FormulaName, turns: Sequence[Placed], players: Sequence[Player]
) -> str:
    """With players it is an arbitration, and without them a game of training."""
    if formula not in VARIANTS:
        cause = "Eliot has no 7 et 8, so this game cannot be saved for it."
        raise Refusal("wrong_state", cause, reason="not_for_eliot")
    is_arbitrated = bool(players)
    if not is_arbitrated:
        plays = [Play(move.word, move.coord, True, move.score) for _, move in turns]
        players = [Player(1, "Ludolog", plays)]
    stock = Stock(TILES[lexicon.language], FORMULAS[formula])
    history: list[str] = []
    for at, (draw, move) in enumerate(turns):
        placed = _spelt_on(stock.board, Play(move.word, move.coord, True, move.score))
        plays = [_spelt_on(stock.board, it.plays[at]) for it in players]
        history += _within("Turn", _turn(draw, placed, plays, is_arbitrated))
        rack = draw.lstrip("-").replace("+", "")
        stock.play(rack, move, stock.staying(rack, move))
    history += _within("Turn", _next_turn(spelt(stock.kept), len(players), is_arbitrated))
    # With a WordNb, Eliot would refuse every dictionary that has another number of words.
    dictionary = [_text("Name", lexicon.name), _text("Letters", " ".join(LETTERS))]
    parts = [
        *_within("Dictionary", dictionary),
        *_within("Game", _header(formula, players, len(turns) + 1, is_arbitrated)),
        *_within("History", history),
        *_within("Statistics", _statistics(turns, players)),
    ]
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', *_within("EliotGame", parts, format=2)]
    return "\n".join(lines) + "\n"


def _header(
    formula: FormulaName, players: Sequence[Player], turns: int, is_arbitrated: bool
) -> Iterator[str]:
    yield _text("Mode", "arbitration" if is_arbitrated else "training")
    yield from (_text("Variant", variant) for variant in VARIANTS[formula])
    for key, player in enumerate(players):
        facts = [_text("Name", player.name), _text("Type", "human"), _text("TableNb", player.table)]
        yield from _within("Player", facts, id=key)
    yield _text("Turns", turns)


def _racks(draw: str, players: int) -> Iterator[str]:
    yield _text("GameRack", draw)
    yield from (_text("PlayerRack", draw, playerId=key) for key in range(players))


def _turn(draw: str, placed: Play, plays: list[Play], is_arbitrated: bool) -> Iterator[str]:
    yield from _racks(draw, len(plays))
    for key, play in enumerate(plays):
        yield _move("PlayerMove", play, playerId=key)
        yield from [_empty("Warning", playerId=key)] * play.warnings
        yield from (_empty("Penalty", playerId=key, points=each) for each in play.adjustments)
        if play.solo:
            yield _empty("Solo", playerId=key, points=play.solo)
    if is_arbitrated:
        yield _move("MasterMove", placed)
    yield _move("GameMove", placed)


def _next_turn(kept: str, players: int, is_arbitrated: bool) -> Iterator[str]:
    """The game can go on in Eliot from the tiles that were kept."""
    yield from _racks(kept, players)
    if is_arbitrated:
        yield from (_move("PlayerMove", Play(), playerId=key) for key in range(players))
        yield _move("MasterMove", Play())


def _spelt_on(board: Board, play: Play) -> Play:
    """Eliot refuses a small letter for a blank that is on the board already."""
    if not play.is_valid or play.word.isupper():
        return play
    laid = board.laid_by(play.coord, play.word)
    squares = zip(Start.of(play.coord).squares(len(play.word)), play.word.upper(), strict=True)
    return replace(play, word="".join(laid.get(square, letter) for square, letter in squares))


def _statistics(turns: Sequence[Placed], players: Sequence[Player]) -> Iterator[str]:
    yield _empty("GameStats", totalScore=sum(move.score for _, move in turns))
    for key, player in enumerate(players):
        yield _empty("PlayerStats", playerId=key, totalScore=player.total)


def _move(tag: str, play: Play, **whose: int) -> str:
    if not play.word:
        return _empty(tag, **whose, points=0, type="none")
    kind = "valid" if play.is_valid else "invalid"
    return _empty(tag, **whose, points=play.points, type=kind, word=play.word, coord=play.coord)


def _opening(tag: str, attributes: dict[str, object]) -> str:
    return "<" + tag + "".join(f" {key}={quoteattr(str(it))}" for key, it in attributes.items())


def _empty(tag: str, **attributes: object) -> str:
    return f"{_opening(tag, attributes)} />"


def _text(tag: str, text: object, **attributes: object) -> str:
    return f"{_opening(tag, attributes)}>{escape(legal_in_xml(str(text)))}</{tag}>"


def _within(tag: str, lines: Iterable[str], **attributes: object) -> list[str]:
    return [f"{_opening(tag, attributes)}>", *(f"  {line}" for line in lines), f"</{tag}>"]
