"""Single and double elimination: the results so far, carried through a bracket."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from ludolog.tournament.events import Pairing
from ludolog.tournament.formats import bracket
from ludolog.tournament.formats.base import Format, Merits
from ludolog.tournament.formats.bracket import Node
from ludolog.tournament.state import Match


class Slot(NamedTuple):
    """A node as things stand."""

    node: Node
    players: list[int | None]
    is_set: bool
    """Whether all that leads here is decided. A player who is then None is nobody."""
    match: Match | None
    revision: int


class Elimination(Format):
    knocks_out: ClassVar[bool] = True

    def rounds(self) -> int:
        """Of the upper bracket, with a single elimination's final."""
        return max(len(self.stage.seeds) - 1, 0).bit_length()

    def is_final(self, bracket: str, round_: int) -> bool:
        return bracket == "final"

    def _nodes(self) -> list[Node]:
        stage, rounds = self.stage, self.rounds()
        if not rounds:
            return []
        if stage.terms.format == "single":
            return bracket.single(stage.number, rounds, stage.terms.third_place)
        return bracket.double(stage.number, rounds)[: None if stage.terms.reset else -1]

    def slots(self) -> Iterator[Slot]:
        """A reset is there only once it is needed."""
        stage = self.stage
        out: dict[bracket.Source, int | None] = dict.fromkeys(range(2 ** self.rounds()))
        out.update(enumerate(stage.seeds))
        revisions: dict[str, int] = {}
        slot = None
        for node in self._nodes():
            if (node.bracket, node.round) == ("final", 2) and not (slot and _forces_reset(slot)):
                return
            one, other = node.sources
            players, is_set = [out.get(one), out.get(other)], one in out and other in out
            match = stage.matches.get(node.id)
            if match and not (is_set and match.players == players):
                match = None
            if is_set and (ending := _ending(players, match)):
                out["winner", node.id], out["loser", node.id] = ending
            revision = revisions[node.id] = max(
                match.revision if match else stage.revision,
                0 if isinstance(one, int) else revisions[one[1]],
                0 if isinstance(other, int) else revisions[other[1]],
            )
            yield (slot := Slot(node, players, is_set, match, revision))

    def pairings(self, now: int) -> list[Pairing]:
        return [
            Pairing(slot.node.id, players)
            for slot in self.slots()
            if not slot.match and len(players := [it for it in slot.players if it is not None]) == 2
        ]

    def outdated(self) -> list[str]:
        sound = {slot.node.id for slot in self.slots() if slot.match}
        return [it for it in self.stage.matches if it not in sound]

    def has_a_winner(self) -> bool:
        return all(_ending(it.players, it.match) != (None, None) for it in list(self.slots())[-1:])

    def merits(self) -> Merits:
        merits: Merits = dict.fromkeys(self.stage.seeds, (0,))
        for slot in self.slots():
            winner, _ = _ending(slot.players, slot.match) or (None, None)
            for entrant in slot.players:
                if entrant is not None:
                    merits[entrant] = (-slot.node.depth - (entrant == winner),)
        return merits


def _ending(players: list[int | None], match: Match | None) -> tuple[int | None, int | None] | None:
    """The winner and the loser. If both forfeit, both are out and nobody goes anywhere."""
    one, other = players
    if one is None or other is None:
        return other if one is None else one, None
    if match is None or match.places is None:
        return None
    if (winner := match.winner) is None:
        return None, None
    return winner, other if winner == one else one


def _forces_reset(final: Slot) -> bool:
    """Whether the player from the upper bracket has just had their first defeat."""
    return final.match is not None and final.match.winner == final.players[1]
