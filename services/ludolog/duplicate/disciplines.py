"""How duplicate is played in a tournament: a game from the bag, with three minutes for a move."""

from typing import Final

from ludolog.duplicate.contracts.commands import Open, Options
from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.sdk import plain
from ludolog.sdk.disciplines import Solo

_SHIPPED_FRENCH: Final = LexiconId(
    "fr", "05fe1418917f0d16ca5b1ee952e72c208e85edbfb3981b5ccecbfcfac3825932", "fr"
)
"""By its hash, since a log can give any list of words that name."""
_OPENING: Final = Open(_SHIPPED_FRENCH, Options(seconds=180))

DISCIPLINES: Final = (
    Solo(
        name="normal",
        board="duplicate-normal",
        opening=lambda player, preferences: plain(_OPENING),
        accepts=lambda command, player: command == _OPENING,
    ),
)
