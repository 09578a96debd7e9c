"""The racks and moves of a saved game, as a sheet.

Eliot saves each turn as the list of all that was done in it, so a later element replaces an
earlier one. Format 1 has no points, and only the players' racks, which it saves a turn early.
"""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Final, NamedTuple

from ludolog.duplicate.board import Start
from ludolog.duplicate.contracts.turns import MOST_MOVES, FormulaName
from ludolog.duplicate.eliot.document import child, damaged, root_of, text_of, whole_number
from ludolog.duplicate.notation import read_coord, read_rack
from ludolog.duplicate.sheets.notes import Note, note
from ludolog.duplicate.sheets.sheet import Sheet, SheetMove, Total, as_cause, bad_line
from ludolog.duplicate.tiles import BLANK
from ludolog.petri.formats.xml_tree import Element
from ludolog.sdk import Refusal

FORMATS: Final = ("1", "2")
LETTERS: Final = ascii_uppercase + BLANK
JOKER: Final = "bingo"
EIGHT_TILES: Final = "7among8"
VARIANTS: Final[dict[FormulaName, tuple[str, ...]]] = {
    "normal": (),
    "joker": (JOKER,),
    "7sur8": (EIGHT_TILES,),
    "joker-7sur8": (JOKER, EIGHT_TILES),
}
_EXPLOSIVE: Final = "explosive"
"""It only changes how racks are drawn, and those are in the file."""
_MODES: Final = ("training", "duplicate", "arbitration", "topping")


class SavedGame(NamedTuple):
    root: Element
    mode: str
    sheet: Sheet
    turns: list[Element]
    """The one that each move of the sheet comes from."""


def read_saved_game(data: bytes) -> SavedGame:
    root = root_of(data)
    if (version := root.attributes.get("format", FORMATS[-1])) not in FORMATS:
        cause = f"Eliot's formats 1 and 2 are read, and this file has format {version[:20]!r}."
        raise Refusal("bad_file", cause, reason="eliot_format", format=version[:20])
    game = child(root, "Game")
    mode, formula = _mode(child(game, "Mode")), _formula(game)
    _check_letters(root)
    turns, entries, notes = _history(child(root, "History"))
    if not entries:
        cause = "This game was saved before its first word was placed."
        raise Refusal("bad_file", cause, reason="eliot_unplayed")
    if mode == "training" and Start.of(entries[0].coord).down:
        entries = [entry._replace(coord=_mirrored(entry.coord)) for entry in entries]
        notes.append(note(entries[0].line, "mirrored"))
    return SavedGame(root, mode, Sheet("", None, entries, _total(root), notes, formula), turns)


def _mode(mode: Element) -> str:
    if mode.text == "freegame":
        cause = "This is a free game, where each player has their own rack. Only duplicate is read."
        raise Refusal("bad_file", cause, reason="eliot_free_game")
    if mode.text not in _MODES:
        raise _unknown(mode)
    return mode.text


def _formula(game: Element) -> FormulaName:
    for variant in game.each("Variant"):
        if variant.text not in (JOKER, EIGHT_TILES, _EXPLOSIVE, ""):
            raise _unknown(variant)
    named = {variant.text for variant in game.each("Variant")} & {JOKER, EIGHT_TILES}
    return next(formula for formula, variants in VARIANTS.items() if named == set(variants))


def _unknown(element: Element) -> Refusal:
    name = element.text[:20]
    cause = f"{name!r} is not a kind of game that Ludolog plays."
    return bad_line(element.line, cause, reason="eliot_variant", name=name)


def _check_letters(root: Element) -> None:
    dictionary = root.first("Dictionary")
    letters = text_of(dictionary, "Letters") if dictionary else ""
    if letters and sorted("".join(letters.split())) != sorted(LETTERS):
        cause = "This game was played with other tiles than A to Z and the blank."
        raise Refusal("bad_file", cause, reason="eliot_letters")


def _history(history: Element) -> tuple[list[Element], list[SheetMove], list[Note]]:
    turns: list[Element] = []
    entries: list[SheetMove] = []
    notes: list[Note] = []
    for turn, rack, move in _racks_and_moves(history):
        if move is None:
            if any(map(_has_word, turn.each("PlayerMove"))):
                notes.append(note(turn.line, "unfinished_turn"))
            continue
        if len(entries) == MOST_MOVES:
            cause = f"A game has {MOST_MOVES} moves at most."
            raise bad_line(move.line, cause, reason="sheet_moves", most=MOST_MOVES)
        turns.append(turn)
        entries.append(_entry(rack, move))
    return turns, entries, notes


def _has_word(move: Element) -> bool:
    return move.attributes.get("type") in ("valid", "invalid")


def _racks_and_moves(history: Element) -> Iterator[tuple[Element, Element | None, Element | None]]:
    """Each turn, with the word that was placed in it and the last rack before that."""
    is_shared = any(turn.first("GameRack") for turn in history.each("Turn"))
    rack_tag, rack = "GameRack" if is_shared else "PlayerRack", None
    for turn in history.each("Turn"):
        played_from, move = None, None
        for element in turn.each(rack_tag, "GameMove"):
            if element.tag == rack_tag:
                rack = element
            elif move:
                raise damaged(element.line, "A turn has one GameMove.")
            elif element.attributes.get("type") == "valid":
                played_from, move, rack = rack, element, None
            else:
                raise damaged(element.line, "A GameMove is a valid word.")
        yield turn, played_from, move


def _entry(rack: Element | None, move: Element) -> SheetMove:
    word, coord = word_and_coord(move)
    points = move.attributes.get("points")
    score = None if points is None else whole_number(points, move)
    if rack is None or not rack.text:
        return SheetMove(move.line, word, coord, score, None, move.line)
    try:
        return SheetMove(move.line, word, coord, score, read_rack(rack.text), rack.line)
    except Refusal as fault:
        raise bad_line(rack.line, str(fault), reason="sheet_cell", **as_cause(fault)) from None


def word_and_coord(move: Element) -> tuple[str, str]:
    """Every small letter is a blank, even in `Jeu`."""
    if not re.fullmatch("[A-Za-z]{2,15}", word := move.attributes.get("word", "")):
        cause = "A word has 2 to 15 letters, from A to Z."
        raise bad_line(move.line, cause, reason="sheet_cell", cause="spelling")
    try:
        return word, read_coord(move.attributes.get("coord", ""))
    except Refusal as fault:
        raise bad_line(move.line, str(fault), reason="sheet_cell", **as_cause(fault)) from None


def _mirrored(coord: str) -> str:
    """The board is the same on both sides of its diagonal, so no score changes."""
    down, row, column = Start.of(coord)
    return Start(not down, column, row).coord


def _total(root: Element) -> Total | None:
    statistics = root.first("Statistics")
    if stats := statistics and statistics.first("GameStats"):
        return Total(stats.line, whole_number(stats.attributes.get("totalScore", ""), stats))
    return None
