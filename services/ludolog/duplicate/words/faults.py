"""Why a word list cannot be added."""

from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal


class BadList(Fatal):
    """A command prints its sentence. A page words it from the reason and the facts."""

    def __init__(self, message: str, /, reason: str, **facts: object) -> None:
        super().__init__(message)
        self.refusal = Refusal("bad_file", message, reason=reason, **facts)
