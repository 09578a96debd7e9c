"""The state of one log of this kind. Its first event makes it a profile or a round."""

from dataclasses import dataclass

from ludolog.contracts.ids import PlayerId
from ludolog.towerdefense.profile.state import Profile
from ludolog.towerdefense.round.state import Round


@dataclass(slots=True)
class Log:
    seed: bytes
    version: int = 1
    profile: Profile | None = None
    round: Round | None = None

    @property
    def player(self) -> PlayerId | None:
        if self.round:
            return self.round.terms.player
        return self.profile.player if self.profile else None
