"""Friends and blocks. Two players are friends while each has asked, so one write settles it."""

from collections import defaultdict
from collections.abc import Callable, Set
from typing import Final, Literal

import msgspec

from ludolog.contracts import accounts
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Empty
from ludolog.contracts.people import Hide, Relate
from ludolog.contracts.refusal import Refusal, no_such_player
from ludolog.runtime.bus import Bus
from ludolog.store.documents import Documents

MOST_RELATIONS: Final = 500
_BUCKET: Final = "ludolog_people"
_NOBODY: Final = frozenset[PlayerId]()


class StoredPerson(msgspec.Struct):
    format: Literal[1] = 1
    asked: set[PlayerId] = set()
    blocked: set[PlayerId] = set()
    hidden: bool = False


_PLAIN: Final = StoredPerson()


def oneself() -> Refusal:
    return Refusal("invalid", "You cannot do that to yourself.", reason="oneself")


class Relations:
    def __init__(self, bus: Bus) -> None:
        self.people = Documents[PlayerId, StoredPerson](bus, _BUCKET, StoredPerson, self._index)
        self.on_change: Callable[[PlayerId], None] = lambda player: None
        self._bus = bus
        self._asked_by: defaultdict[PlayerId, set[PlayerId]] = defaultdict(set)
        self._blocked_by: defaultdict[PlayerId, set[PlayerId]] = defaultdict(set)

    def of(self, player: PlayerId) -> StoredPerson:
        return self.people.all.get(player, _PLAIN)

    def friends(self, player: PlayerId) -> set[PlayerId]:
        return (self.of(player).asked & self._asked_by.get(player, _NOBODY)) - self.shunned(player)

    def requests(self, player: PlayerId) -> Set[PlayerId]:
        return self._asked_by.get(player, _NOBODY) - self.of(player).asked - self.shunned(player)

    def shunned(self, player: PlayerId) -> set[PlayerId]:
        """Those whom the player has blocked, or who have blocked them."""
        return self.of(player).blocked | self._blocked_by.get(player, _NOBODY)

    def _index(
        self, who: PlayerId, before: StoredPerson | None, after: StoredPerson | None
    ) -> None:
        before, after = before or _PLAIN, after or _PLAIN
        for index, old, new in (
            (self._asked_by, before.asked, after.asked),
            (self._blocked_by, before.blocked, after.blocked),
        ):
            for other in old ^ new:
                index[other] ^= {who}
                self.on_change(other)
        self.on_change(who)

    async def relate(self, request: Relate) -> Empty:
        player, other = request.player, request.other
        if player == other:
            raise oneself()
        if request.type in ("befriend", "block"):
            named = await self._bus.ask(accounts.NAMES, accounts.PlayerIds(ids=[other]))
            if not named.names[other]:
                raise no_such_player()
        async with self.people.editing(player, _PLAIN) as own:
            if request.type != "unblock":
                own.asked.discard(other)
            if request.type != "unfriend":
                own.blocked.discard(other)
            if request.type in ("befriend", "block"):
                _add(own.asked if request.type == "befriend" else own.blocked, other)
        if request.type in ("unfriend", "block") and player in self.of(other).asked:
            async with self.people.editing(other) as theirs:
                theirs.asked.discard(player)
        return Empty()

    async def hide(self, request: Hide) -> Empty:
        async with self.people.editing(request.player, _PLAIN) as own:
            own.hidden = request.hidden
        return Empty()

    def known(self) -> set[PlayerId]:
        indices = (self._asked_by, self._blocked_by)
        return {*self.people.all, *(who for it in indices for who, others in it.items() if others)}

    async def erase(self, player: PlayerId) -> None:
        await self.people.remove(player)
        for other in self._asked_by.get(player, _NOBODY) | self._blocked_by.get(player, _NOBODY):
            async with self.people.editing(other) as theirs:
                theirs.asked.discard(player)
                theirs.blocked.discard(player)


def _add(players: set[PlayerId], other: PlayerId) -> None:
    if len(players) >= MOST_RELATIONS:
        cause = f"That list holds {MOST_RELATIONS} players at most. Take one off first."
        raise Refusal("too_frequent", cause, reason="too_many_relations", most=MOST_RELATIONS)
    players.add(other)
