"""How dice is played in a tournament: a run at either table, won in the fewest rolls."""

from typing import Final

from ludolog.dice.contracts import Open, Options, Table
from ludolog.dice.tables import CALLS
from ludolog.sdk import plain
from ludolog.sdk.disciplines import Solo


def _run_at(table: Table) -> Solo:
    opening = Open(Options(table))
    return Solo(
        name=table,
        board=f"dice-{table}",
        opening=lambda player, preferences: plain(opening),
        accepts=lambda command, player: command == opening,
    )


DISCIPLINES: Final = tuple(map(_run_at, CALLS))
