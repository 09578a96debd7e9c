"""Whether the keys that sign in a game are the ones that the ledger has for its players."""

from collections.abc import Iterable
from typing import NamedTuple

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.leaves import KeyLeaf, Restoration
from ludolog.log.verify import Problem, Sound


class Entered(NamedTuple):
    leaf: int
    time: int


class EnteredKeys:
    def __init__(self) -> None:
        self.entered: dict[tuple[PlayerId, bytes], Entered] = {}
        self.withdrawn: dict[tuple[PlayerId, bytes], int] = {}
        """When. A player may withdraw a key at will, so this accuses nobody."""

    def take(self, index: int, leaf: KeyLeaf) -> None:
        if leaf.withdrawn:
            self.withdrawn.setdefault((leaf.player, leaf.key), leaf.time)
        else:
            self.entered.setdefault((leaf.player, leaf.key), Entered(index, leaf.time))

    def check(
        self, game: Sound, index: int, restorations: Iterable[Restoration]
    ) -> Sound | Problem:
        """`index` is that of the game's last leaf.

        A backup may hold a running game with a key that its ledger lacks. That is no lie, but
        that player's signatures then prove nothing.
        """
        is_restored = any(game.opened.time <= it.time <= game.ended.time for it in restorations)
        for player, coverage in game.coverage.items():
            for key in coverage.keys:
                entered = self.entered.get((player, key))
                if entered and entered.leaf < index:
                    continue
                if not is_restored:
                    cause = (
                        f"The key {key.hex()[:16]} signs for {player}, but the ledger did not have"
                        " it as theirs: their own key was swapped for it."
                    )
                    step = game.keys_from[key]
                    return Problem(game.ended.game, None, cause, step=step, player=player)
                game.coverage[player] = coverage._replace(
                    signed_commands=0, signed_inputs=0, contributed=False, first_unsigned=1
                )
        return game
