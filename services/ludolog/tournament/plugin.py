"""Tournaments as the host and the verifier know them: one more kind of log, which is no game."""

from functools import partial
from pathlib import Path
from typing import Final

from ludolog.contracts.ids import TOURNAMENT
from ludolog.contracts.refusal import Refusal
from ludolog.sdk import capabilities as can
from ludolog.sdk.errors import NotCheckable
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin, Plugins
from ludolog.sdk.rules import Rules
from ludolog.tournament import commands
from ludolog.tournament.awaiting import awaited
from ludolog.tournament.bulletin import bulletin, summary, view
from ludolog.tournament.events import TournamentEvent
from ludolog.tournament.evolve import evolve
from ludolog.tournament.rules.checking import FURTHEST_DAYS, discipline_of
from ludolog.tournament.rules.decide import TournamentReferee, decide
from ludolog.tournament.state import Tournament

_IDLE_MINUTES: Final = 2 * FURTHEST_DAYS * 24 * 60
"""Its own rules end it long before."""


def tournament_plugin(games: Plugins) -> GamePlugin:
    rules = Rules(
        version=1,
        commands=commands.TournamentCommand,
        events=TournamentEvent,
        start=Tournament,
        decide=partial(decide, games),
        evolve=evolve,
        view=view,
        summary=summary,
        capabilities=(
            can.Timers(partial(TournamentReferee, games)),
            can.Expiry(_IDLE_MINUTES),
            can.Credits(credited=lambda t: t.credited, lapsed=lambda t: t.lapsed),
            can.MixedSeed(lambda t: t.status == "scheduled"),
            can.Bulletins(bulletin),
            can.SlowCheck(partial(_check_installed, games)),
        ),
    )
    return GamePlugin(
        kind=TOURNAMENT,
        rules=[rules],
        page=Path(__file__).parent,
        process_manager=partial(awaited, games),
        awaits=[kind for kind, game in games.items() if game.disciplines],
    )


def with_tournaments(games: Plugins) -> Plugins:
    """Every kind of log that these games can lead to."""
    return {**games, TOURNAMENT: tournament_plugin(games)}


def _check_installed(games: Plugins, t: Tournament, command: Command) -> None:
    if isinstance(command, commands.Open | commands.Amend):
        try:
            for stage in command.terms.stages:
                discipline_of(games, command.terms, stage)
        except Refusal:
            game = command.terms.game
            raise NotCheckable(f"The tournament needs the package ludolog-{game}.") from None
