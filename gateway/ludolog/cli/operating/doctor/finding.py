from typing import Literal, NamedTuple

Level = Literal["ok", "warning", "problem"]


class Finding(NamedTuple):
    check: str
    level: Level
    message: str
    """What was seen and, unless it is well, what to do."""
