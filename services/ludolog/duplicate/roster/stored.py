"""A roster as it is stored.

Entries are kept by a seat's serial number, which the log alone gives and never gives twice. So
renumbering and removing are each one logged step, and no name can come to stand over another
player's score, whichever request is lost.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal

import msgspec

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.contracts.roster import EntryChanges, RosterChanges

BUCKET: Final = "ludolog_rosters"

View = Mapping[str, Any]


class Person(msgspec.Struct):
    name: str = ""
    category: str = ""
    club: str = ""
    account: PlayerId | None = None


class StoredRoster(msgspec.Struct):
    format: Literal[1]
    arbiter: PlayerId
    tag: str = ""
    title: str = ""
    people: dict[int, Person] = {}
    has_ended: bool = False
    """Until then a seat may be removed, or taken over by an account, with no word to the roster."""

    def follow(self, view: View) -> None:
        """The view must be no older than this roster, or it may lack a seat that has been named."""
        accounts = {each["seat"]: each["player_id"] for each in view["standings"]}
        self.people = {
            seat: msgspec.structs.replace(person, account=accounts[seat])
            for seat, person in self.people.items()
            if seat in accounts and (person.name or person.category or person.club)
        }
        self.has_ended = view["status"] == "finished"

    def change(self, changes: RosterChanges, standings: Sequence[View]) -> None:
        if changes.title is not None:
            self.title = changes.title
        for seat in list(self.people) if changes.erase == "all" else changes.erase or ():
            self.people.pop(seat, None)
        for entry in changes.players:
            standing = _standing_of(entry, standings)
            person = self.people.get(standing["seat"], Person())
            if entry.new and person.name not in ("", entry.name):
                cause = f"{person.name} already sits at table {standing['table']}."
                raise Refusal("wrong_state", cause, reason="table_taken", tables=standing["table"])
            self.people[standing["seat"]] = msgspec.structs.replace(person, **entry.texts)

    def forget(self, account: PlayerId) -> None:
        self.people = {seat: it for seat, it in self.people.items() if it.account != account}

    @property
    def texts(self) -> set[tuple[int | None, str, str]]:
        """Each text that is not empty, with its seat and its field."""
        people = [(seat, msgspec.structs.asdict(it)) for seat, it in self.people.items()]
        return {
            (seat, field, text)
            for seat, fields in [(None, {"title": self.title}), *people]
            for field, text in fields.items()
            if text
        }

    @property
    def accounts(self) -> set[PlayerId]:
        return {self.arbiter, *(it.account for it in self.people.values() if it.account)}


def _standing_of(entry: EntryChanges, standings: Sequence[View]) -> View:
    for each in standings:
        if each["seat"] == entry.seat or each["table"] == entry.table:
            return each
    if entry.table:
        cause = f"Nobody sits at table {entry.table}."
        raise Refusal("invalid", cause, reason="unknown_table", tables=entry.table)
    raise Refusal("wrong_state", "That player is no longer at the table.", reason="seat_gone")


class Recent(msgspec.Struct):
    """An arbiter's latest tables that have a roster, newest first, each with when it was made."""

    format: Literal[1]
    tables: list[tuple[GameId, int]]


decode: Final = msgspec.msgpack.Decoder(StoredRoster).decode
