"""What can be wrong with a game's code, or with its log."""

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal


class BrokenRule(Exception):
    """A game's code has not kept its contract with the host. The message is the rule."""

    def as_refusal(self) -> Refusal:
        """It leaves the cause out, since that could show what the game hides."""
        return Refusal("internal", f"This game has a fault. {self}", reason="broken_rule")


class BadRecord(Exception):
    """A record cannot be read, or does not follow from the ones before it."""


class BadStep(BadRecord):
    """The fault lies at this step if that is known, and may be in a player's name."""

    def __init__(self, message: str, step: int | None = None, player: PlayerId | None = None):
        super().__init__(message)
        self.step, self.player = step, player


class NotCheckable(BadRecord):
    """A record may be sound, but needs a format, rules or data that are not installed."""
