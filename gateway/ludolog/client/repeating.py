"""Which requests may be sent again when their answer is lost, and which refusals will pass."""

import re
from typing import Final

from ludolog.client.answers import ForeignAnswer, Json
from ludolog.contracts.refusal import Refusal

_SAFE: Final = re.compile(
    r"/auth/(login|logout|password|delete)|/queues/[^/]+(/leave)?|/games/[^/]+/rematch"
    r"|/people/[^/]+|/me/(presence|settings|keys(/withdraw)?)|/reports"
    r"|/commitments|/games/[^/]+/contribution"
    r"|/tournaments/[^/]+/card|/meetings/[^/]+/(card|games)"
    r"|/[a-z0-9]+/(solve|sheets)|/workbench/(read|write/[^/]+)"
)
_SAFE_WITH_ID_IN_BODY: Final = re.compile(
    r"/auth/(guest|register|redeem)|/(games|rooms)(/[^/]+/commands)?|/challenges|/moderation/acts"
    r"|/tournaments(/[^/]+/(commands|rehearsal))?|/meetings"
)
SAFE_WITH_ID_IN_QUERY: Final = ("/nets", "/workbench/analyses")
"""Their body is a net, which has no room for an id."""


def is_safe_to_post_again(path: str, body: Json, query: Json) -> bool:
    if path in SAFE_WITH_ID_IN_QUERY:
        return bool(query.get("id"))
    if _SAFE_WITH_ID_IN_BODY.fullmatch(path):
        return bool(body.get("id"))
    return _SAFE.fullmatch(path) is not None


def will_pass(refusal: Refusal, repeatable: bool, names_a_wait: bool) -> bool:
    if isinstance(refusal, ForeignAnswer):
        return refusal.passing and repeatable
    if refusal.code == "too_frequent":
        return names_a_wait  # Without one, it is a limit that no waiting lifts.
    return refusal.code == "unavailable" and repeatable
