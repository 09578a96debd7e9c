"""All that differs between the versions of the rules. A game keeps the one that it opened with."""

from typing import Final, NamedTuple


class Edition(NamedTuple):
    version: int
    seats: int
    pauses_count: bool = False
    """In topping, as time. In another timed game, as an aid to a host who has yet to answer."""
    checks_jokers: bool = False
    """A typed rack of a joker game must hold the joker, and no other blank."""
    foreknowledge_is_an_aid: bool = False
    """Also for someone who has left a table, since they may come back."""
    lists_leavers: bool = True
    """Whether a running table stays among the games of a guest who has left it."""
    has_arbiters: bool = False
    """A table may be arbitrated. Any host chooses among equal tops, and types only lawful racks."""


_SECOND: Final = Edition(
    2,
    seats=250,
    pauses_count=True,
    checks_jokers=True,
    foreknowledge_is_an_aid=True,
    lists_leavers=False,
)
EDITIONS: Final = (Edition(1, seats=200), _SECOND, _SECOND._replace(version=3, has_arbiters=True))
