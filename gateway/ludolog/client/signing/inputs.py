"""A player's own account of their inputs in one game. No I/O.

It takes every input that was sent for logged, until the server's trail says otherwise. It signs
only inputs that it has sent itself, and passes over any others.
"""

from typing import Any, Final, NamedTuple

from nacl.signing import SigningKey

from ludolog.contracts.signing import NO_DIGEST, Statements, linked

_MOST_KEPT: Final = 2048

Signature = dict[str, Any]


class _Link(NamedTuple):
    number: int | None
    """Among all that this client has sent; None if it is another's."""
    command: bytes
    digest: bytes
    first: int
    """Where the unbroken run of this client's inputs begins that ends here."""


def _numbers(logged: list[bytes], own: list[_Link]) -> list[int | None]:
    """For each command, the number of the next of ours that equals it."""
    numbers, at = list[int | None](), 0
    for command in logged:
        found = next((n for n in range(at, len(own)) if own[n].command == command), None)
        numbers.append(None if found is None else own[found].number)
        at = at if found is None else found + 1
    return numbers


class InputLog:
    def __init__(self) -> None:
        self._start = self._sent = 0
        self._links = [_Link(None, b"", NO_DIGEST, 0)]
        """The first stands for the `_start` inputs that came before the others."""
        self.unsigned = 0

    @property
    def count(self) -> int:
        return self._start + len(self._links) - 1

    def add(self, command: bytes) -> None:
        self._link(self._sent, command)
        self._sent += 1
        self.unsigned += 1
        if len(self._links) > _MOST_KEPT:
            del self._links[: _MOST_KEPT // 2]
            self._start += _MOST_KEPT // 2

    def _link(self, number: int | None, command: bytes) -> None:
        last = self._links[-1]
        first = self.count + 1 if number is None else last.first
        self._links.append(_Link(number, command, linked(last.digest, command), first))

    def sign(self, key: SigningKey, statements: Statements, end: int | None = None) -> Signature:
        """By default, of all so far."""
        if end is None:
            end, self.unsigned = self.count, 0
        link = self._links[end - self._start]
        return {
            "key": bytes(key.verify_key),
            "first": link.first,
            "end": end,
            "digest": link.digest,
            "sent": self._sent,
            "value": key.sign(statements.inputs(link.first, end, link.digest)).signature,
        }

    def follow(self, trail: dict[str, Any]) -> list[int]:
        """Take on what the server has logged. Returns the ends that should now be signed."""
        start, at = trail["start"], trail["start"] - self._start
        is_known = 0 <= at < len(self._links) and self._links[at].digest == trail["digest"]
        later = self._links[at + 1 if is_known else 1 :]
        own = [link for link in later if link.number is not None]
        if is_known:
            del self._links[at + 1 :]
        else:
            self._start, self._links = start, [_Link(None, b"", trail["digest"], start)]
        heard = self._sent if trail["sent"] is None else trail["sent"]
        logged, early = trail["inputs"], [link for link in own if (link.number or 0) < heard]
        # Another's input may look like one of ours, and lead a search from either end astray.
        searches = _numbers(logged[::-1], early[::-1])[::-1], _numbers(logged, early)
        ends = []
        for command, number in zip(
            logged, min(searches, key=lambda it: it.count(None)), strict=True
        ):
            if number is None and self._links[-1].first < self.count:
                ends.append(self.count)
            self._link(number, command)
        ends += [self.count] if self.count else []
        # Those that were sent before the server spoke, and that it lacks, were refused or lost.
        on_their_way = [link for link in own if (link.number or 0) >= heard]
        for link in on_their_way:
            self._link(link.number, link.command)
        self.unsigned = len(on_their_way)
        return ends
