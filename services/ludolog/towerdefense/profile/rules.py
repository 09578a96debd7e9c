"""A player's profile: a log that never ends."""

from dataclasses import replace
from typing import Final

import msgspec

from ludolog.sdk import PlayerId, Rules, plain
from ludolog.sdk.capabilities import Credits, Expiry, Narration, OnePerPlayer, Snapshots
from ludolog.towerdefense.contracts.profile import ProfileCommand, ProfileEvent
from ludolog.towerdefense.contracts.terms import PROFILE
from ludolog.towerdefense.profile.decide import decide
from ludolog.towerdefense.profile.menus import evolve
from ludolog.towerdefense.profile.state import Profile
from ludolog.towerdefense.profile.view import picture, summary, view

PROFILE_RULES: Final = Rules(
    version=2,
    commands=ProfileCommand,
    events=ProfileEvent,
    start=lambda seed: Profile(PlayerId("")),
    decide=decide,
    evolve=evolve,
    view=lambda profile, viewer: view(profile),
    summary=summary,
    capabilities=(
        OnePerPlayer(PROFILE),
        Expiry(is_saved=lambda profile: True),
        Credits(credited=lambda profile: profile.credits),
        Narration(picture),
        Snapshots(
            lambda profile: {"profile": plain(profile)},
            lambda dumped: msgspec.convert(dumped["profile"], Profile),
        ),
    ),
)
VERSIONS: Final = (replace(PROFILE_RULES, version=1), PROFILE_RULES)
