"""The players of a saved game: what each played, and what the arbiter gave or took."""

from dataclasses import dataclass, field
from typing import Final

from ludolog.duplicate.eliot.document import child, damaged, text_of, whole_number
from ludolog.duplicate.eliot.reading import SavedGame, word_and_coord
from ludolog.petri.formats.xml_tree import Element

MOST_PLAYERS: Final = 500
# Eliot's default preferences. A saved game does not hold them.
FREE_WARNINGS: Final = 3
PENALTY: Final = 5


@dataclass
class Play:
    """One player's turn. It has no word if they handed in nothing."""

    word: str = ""
    coord: str = ""
    is_valid: bool = False
    points: int | None = 0
    """Of the word. None in format 1."""
    warnings: int = 0
    solo: int = 0
    adjustments: list[int] = field(default_factory=list)
    """What Eliot calls penalties. They may also add points."""


@dataclass
class Player:
    table: int
    name: str
    plays: list[Play]
    saved_total: int | None = None
    """Eliot writes it since 2.1. Before that it follows from the moves, if they have points."""

    @property
    def total(self) -> int:
        """As Eliot works it out, under its default preferences."""
        return self.total_with(FREE_WARNINGS, PENALTY)

    def total_with(self, free_warnings: int, penalty: int) -> int:
        points = sum((it.points or 0) + it.solo + sum(it.adjustments) for it in self.plays)
        return points - penalty * max(0, self.warnings - free_warnings)

    @property
    def warnings(self) -> int:
        return sum(play.warnings for play in self.plays)


def players_of(game: SavedGame) -> list[Player]:
    """In training and topping, the one player has no result of their own."""
    if game.mode not in ("duplicate", "arbitration"):
        return []
    players: dict[str, Player] = {}
    for number, element in enumerate(child(game.root, "Game").each("Player"), 1):
        if number > MOST_PLAYERS:
            raise damaged(element.line, f"Up to {MOST_PLAYERS} players are read.")
        if (key := element.attributes.get("id", "")) in players:
            raise damaged(element.line, "Two players have the same id.")
        table = whole_number(text_of(element, "TableNb") or "0", element) or number
        name = " ".join(text_of(element, "Name").split())
        players[key] = Player(table, name, [Play() for _ in game.turns])
    for at, turn in enumerate(game.turns):
        for element in turn.each("PlayerMove", "Warning", "Penalty", "Solo"):
            if (player := players.get(_player_id(element))) is None:
                raise damaged(element.line, f"{element.tag} names no player of this game.")
            _enter(player.plays[at], element)
    _enter_totals(game.root, players)
    return list(players.values())


def _enter_totals(root: Element, players: dict[str, Player]) -> None:
    statistics = root.first("Statistics")
    saved = {_player_id(it): it for it in statistics.each("PlayerStats")} if statistics else {}
    for key, player in players.items():
        if stats := saved.get(key):
            player.saved_total = whole_number(stats.attributes.get("totalScore", ""), stats)
        elif all(play.points is not None for play in player.plays):
            player.saved_total = player.total


def _player_id(element: Element) -> str:
    """Its spelling changed with Eliot 2.1."""
    return element.attributes.get("playerId") or element.attributes.get("playerid", "")


def _enter(play: Play, element: Element) -> None:
    given = element.attributes
    if element.tag == "Warning":
        play.warnings += 1
    elif element.tag == "Penalty":
        play.adjustments.append(whole_number(given.get("points", ""), element))
    elif element.tag == "Solo":
        play.solo += whole_number(given.get("points", ""), element)
    elif given.get("type") == "valid":
        (play.word, play.coord), play.is_valid = word_and_coord(element), True
        play.points = whole_number(given["points"], element) if "points" in given else None
    else:
        play.word, play.coord = given.get("word", ""), given.get("coord", "")
        play.is_valid, play.points = False, 0
