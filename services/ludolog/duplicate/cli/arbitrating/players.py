"""Whose each slip is."""

import difflib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Final, NamedTuple, Self

from ludolog.duplicate.lists.cells import name_key, words_of
from ludolog.duplicate.lists.members import Member
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.slips import SlipLine

MOST_PLAYERS: Final = 500
_ALIKE: Final = 0.75


@dataclass
class Player:
    name: str
    member: Member | None
    slips: list[SlipLine] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.slips[0].line


def players_of(
    slips: list[SlipLine], members: list[Member] | None, guests: bool, notes: SlipNotes
) -> list[Player]:
    """In the order of their names."""
    directory = _Directory(members or [], slips)
    players: dict[Member | str, Player] = {}
    known: dict[tuple[str, int | None], Player] = {}
    for slip in slips:
        if (player := known.get((slip.name, slip.table))) is None:
            name, member = directory.identify(slip, notes)
            player = players.setdefault(member or name_key(name), Player(name, member))
            known[slip.name, slip.table] = player
            if slip.name and _bare(slip.name) != _bare(player.name):
                notes.add(slip.line, "same_name", written=slip.name, name=player.name)
            if len(players) > MOST_PLAYERS:
                notes.add(slip.line, "many_players", name=name, most=MOST_PLAYERS)
                return []
        player.slips.append(slip)
    strangers = [player for player in players.values() if player.member is None]
    for player in strangers if members is not None else ():
        if guests:
            notes.add(player.line, "guest", name=player.name)
        else:
            lines, guess = _lines(player), directory.guess(player.name)
            notes.add(player.line, "unknown_player", name=player.name, lines=lines, guess=guess)
    _note_alike(list(players.values()), notes)
    return sorted(players.values(), key=lambda player: name_key(player.name))


class _Directory:
    def __init__(self, members: list[Member], slips: list[SlipLine]) -> None:
        self._members: dict[object, list[Member]] = defaultdict(list)
        """By name, by the words of the name in any order, and by table."""
        for member in members:
            for key in (name_key(member.name), (_in_any_order(member.name),), member.table):
                self._members[key].append(member)
        self._names = {_in_any_order(member.name): member.name for member in members}
        self._seated: dict[int | None, dict[str, str]] = defaultdict(dict)
        """The names that the slips give to each table."""
        for slip in slips:
            if slip.name and slip.table:
                self._seated[slip.table].setdefault(name_key(slip.name), slip.name)

    def identify(self, slip: SlipLine, notes: SlipNotes) -> tuple[str, Member | None]:
        name, seated = slip.name, list(self._seated[slip.table].values())
        if not name and len(seated) > 1:
            notes.add(slip.line, "no_player")
        if name := name or "".join(seated[:1]):
            found = self._members[name_key(name)] or self._members[(_in_any_order(name),)]
            found = [each for each in found if each.table == slip.table is not None] or found
        else:
            name, found = f"Table {slip.table}", self._members[slip.table]
        if len({(name_key(each.name), *each[2:]) for each in found}) > 1:
            lines = ", ".join(str(each.line) for each in found)
            notes.add(slip.line, "namesakes", name=name, lines=lines)
        return (found[0].name, found[0]) if found else (name, None)

    def guess(self, name: str) -> str:
        close = difflib.get_close_matches(_in_any_order(name), self._names, cutoff=_ALIKE)
        return f" Is it {' or '.join(self._names[key] for key in close)}?" if close else ""


def _note_alike(players: list[Player], notes: SlipNotes) -> None:
    """A mistyped name takes moves from the right one, so those who share a move are two."""
    named = [
        (player, {slip.move for slip in player.slips}, _Spelling.of(player.name))
        for player in players
        if player.slips[0].name
    ]
    for at, (player, moves, spelling) in enumerate(named):
        for other, their_moves, theirs in named[:at]:
            may_be_one = moves.isdisjoint(their_moves) and not (player.member and other.member)
            if may_be_one and spelling.is_like(theirs):
                facts = {"name": player.name, "other": other.name, "first": other.line}
                notes.add(player.line, "alike_names", **facts)
                break


class _Spelling(NamedTuple):
    key: str
    words: set[str]
    """Without initials."""

    @classmethod
    def of(cls, name: str) -> Self:
        return cls(name_key(name), {word for word in words_of(name) if word[1:] or word.isdigit()})

    def is_like(self, other: Self) -> bool:
        """By a letter or two, by the order of its words, or as a part of the other."""
        if self.words and other.words and (self.words <= other.words or other.words <= self.words):
            return True
        return bool(difflib.get_close_matches(self.key, [other.key], cutoff=_ALIKE))


def _in_any_order(name: str) -> str:
    return "".join(sorted(words_of(name))) or name


def _bare(name: str) -> str:
    return "".join(name.casefold().split())


def _lines(player: Player) -> str:
    lines = ", ".join(str(slip.line) for slip in player.slips)
    return f"lines {lines}" if player.slips[1:] else f"line {lines}"
