"""A game as a package declares it, in the entry point group `ludolog.games`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel

from ludolog.contracts.boards import Leaderboard
from ludolog.contracts.ids import BUCKET_PATTERN, KIND_PATTERN, KIND_RULE
from ludolog.sdk.capabilities import Seating
from ludolog.sdk.disciplines import DISCIPLINE_PATTERN, Discipline, Solo
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Command, Event
from ludolog.sdk.processes import Awaited
from ludolog.sdk.rules import Rules


@dataclass(frozen=True)
class Queue:
    name: str
    players: range
    """How many it seats together. A rated queue seats the fewest."""
    options: Callable[[int], dict[str, Any]]
    """Of the room for so many players."""
    board: str | None = None
    """The leaderboard of its ratings, if it is rated."""


@dataclass(frozen=True, kw_only=True)
class GamePlugin:
    kind: str
    rules: Sequence[Rules[Any]]
    """Every version that a log may name. A kind with several sorts of log has several of a
    version, and a log's first command chooses among them."""
    page: Path
    """The folder of its browser module."""
    boards: Sequence[Leaderboard] = ()
    queues: Sequence[Queue] = ()
    disciplines: Sequence[Discipline] = ()
    process_manager: Callable[[Any], Iterable[Awaited]] | None = None
    """From the state of one of its logs, what that log is waiting for."""
    awaits: Sequence[str] = ()
    """The other kinds whose games its logs may wait for. A cluster lets it read their logs."""
    place: int = 100
    """Games are listed by this, and then by kind."""

    # The rest reach into Ludolog's own parts. Code is named as `module:name`, so that each process
    # imports only what it runs.

    services: Mapping[str, str] = field(default_factory=dict)
    """Its processes, named as kinds are. One named like the kind replaces the plain host."""
    projecting: Sequence[str] = ()
    """Those of them that `admin rebuild` can ask."""
    score_sheets: bool = False
    """Whether its service answers `score_sheet_call`, so that its games can count in meetings."""
    routes: str | None = None
    commands: Mapping[str, str] = field(default_factory=dict)
    """Groups of subcommands of `ludolog`."""
    settings: type[BaseModel] | None = None
    """Each field becomes a flag and a variable."""
    checks: str | None = None
    """For `doctor`: from the settings, its findings."""
    buckets: Sequence[str] = ()
    files: str | None = None
    """Backups hold these buckets, and the files that match this in subfolders of the data."""
    rules_with_data: Callable[[Path, Sequence[Path]], Sequence[Rules[Any]]] | None = None
    """For rules that need word lists: from the data folder, and the files given to `verify`."""
    xes: str | None = None
    """For `replay --xes`: from its logs and the one game that is wanted, the lines."""

    def __post_init__(self) -> None:
        for name in self.processes:
            if not re.fullmatch(KIND_PATTERN, name):
                raise BrokenRule(f"{KIND_RULE}; {name!r} does not.")
        if not self.rules:
            raise BrokenRule("A game needs at least one version of its rules.")
        for rules in self.rules:
            _check_types(rules)
        for name in (*(each.board for each in self.boards), *(each.name for each in self.queues)):
            if not re.fullmatch(rf"{self.kind}-[a-z0-9-]{{1,40}}", name):
                raise BrokenRule(f"Boards and queues are named {self.kind}-NAME; {name!r} is not.")
        if not all(re.fullmatch(BUCKET_PATTERN, name) for name in self.buckets):
            raise BrokenRule("Buckets are named ludolog_NAME, in small letters and digits.")
        ratings = [each.board for each in self.boards if each.unit == "rating"]
        if any(not self.seating or each.board not in (None, *ratings) for each in self.queues):
            raise BrokenRule("A queue needs rules with Seating, and a rated one a rating board.")
        for discipline in self.disciplines:
            self._check_discipline(discipline, ratings)

    def _check_discipline(self, discipline: Discipline, ratings: list[str]) -> None:
        if not re.fullmatch(DISCIPLINE_PATTERN, discipline.name):
            raise BrokenRule("A discipline is named in up to 24 small letters, digits and dashes.")
        if isinstance(discipline, Solo):
            if discipline.board not in [each.board for each in self.boards]:
                raise BrokenRule("A Solo discipline names one of the game's boards.")
        elif not self.seating or discipline.ratings not in (None, *ratings):
            raise BrokenRule("A Versus discipline needs Seating, and seeds by a rating board.")

    @property
    def version(self) -> int:
        """Of new games."""
        return max(rules.version for rules in self.rules)

    @property
    def processes(self) -> list[str]:
        return list(dict.fromkeys([self.kind, *self.services]))

    @property
    def seating(self) -> Seating | None:
        return self.rules_for("open").capability(Seating)

    def rules_for(self, opening: object, version: int | None = None) -> Rules[Any]:
        """For a log whose first command has this type. Raises LookupError for another version."""
        wanted = self.version if version is None else version
        known = [rules for rules in self.rules if rules.version == wanted]
        return next((rules for rules in known if opening in rules.command_types.tags), known[0])


def check_unions(commands: object, events: object) -> None:
    for name, union, base in (("commands", commands, Command), ("events", events, Event)):
        members = get_args(union) or [union]
        if not all(isinstance(each, type) and issubclass(each, base) for each in members):
            raise BrokenRule(f"{name} must be a subclass of {base.__name__}, or several, as A | B.")


def _check_types(rules: Rules[Any]) -> None:
    check_unions(rules.commands, rules.events)
    for types in (rules.command_types, rules.event_types):
        for each, tag in zip(types.members, types.tags, strict=True):
            if tag == each.__name__:
                raise BrokenRule(f'{tag} needs a tag, as in tag="{tag.lower()}".')
            if (first := types.members[types.tags.index(tag)]) is not each:
                both = " and ".join(f"{it.__module__}.{it.__name__}" for it in (first, each))
                raise BrokenRule(f"Each type needs a tag of its own; {both} have {tag!r}.")
    if not any(each.opens for each in rules.command_types.members):
        raise BrokenRule("One command must open the game.")
    for name in ("id", "signature", "verbatim"):
        if any(name in each.__struct_fields__ for each in rules.command_types.members):
            rule = f"A command cannot have a field named {name}, which is the request's own."
            raise BrokenRule(rule)


Plugins = Mapping[str, GamePlugin]
"""By kind."""
