"""The games, and the processes that make up a server."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from ludolog.dice import rules as dice
from ludolog.duplicate.game import rules as duplicate
from ludolog.duplicate.words.shelf import Shelf
from ludolog.eventlog.rules import Rules
from ludolog.tetris import rules as tetris
from ludolog.towerdefense import rules as towerdefense

if TYPE_CHECKING:
    from ludolog.runtime.node import Service


def _games(shelf: Shelf) -> dict[str, tuple[Rules[Any], ...]]:
    return {
        "tetris": tetris.VERSIONS,
        "dice": dice.VERSIONS,
        "towerdefense": towerdefense.VERSIONS,
        "duplicate": duplicate.versions(shelf),
    }


def rulebook(shelf: Shelf) -> tuple[Rules[Any], ...]:
    return tuple(rules for versions in _games(shelf).values() for rules in versions)


GAMES: Final = _games(Shelf())
RULEBOOK: Final = rulebook(Shelf())
BOARDS: Final = {
    kind: list(dict.fromkeys(board for rules in versions for board in rules.boards))
    for kind, versions in GAMES.items()
}
SERVICES: Final = ("auth", *GAMES, "solver", "workbench", "matchmaker", "leaderboard", "audit")
PROCESSES: Final = (*SERVICES, "gateway")


def service(name: str) -> "Service":
    """Imports are late, so that each process loads only what it runs."""
    if name == "auth":
        from ludolog.auth.service import auth_service

        return auth_service
    if name == "matchmaker":
        from ludolog.matchmaker.service import matchmaker_service

        return matchmaker_service
    if name == "duplicate":
        from ludolog.duplicate.service import duplicate_service

        return duplicate_service
    if name == "towerdefense":
        from ludolog.towerdefense.service import towerdefense_service

        return towerdefense_service
    if name == "solver":
        from ludolog.duplicate.desk.service import solver_service

        return solver_service
    if name == "workbench":
        from ludolog.workbench.service import workbench_service

        return workbench_service
    if name == "leaderboard":
        from ludolog.leaderboard.service import leaderboard_service

        return partial(leaderboard_service, BOARDS)
    if name == "audit":
        from ludolog.audit.service import audit_service

        return partial(audit_service, list(GAMES))
    if name == "gateway":
        from ludolog.gateway.service import gateway_service
        from ludolog.webclient import STATIC

        return partial(gateway_service, SERVICES, list(GAMES), STATIC)
    from ludolog.eventlog.host import host

    return partial(host, GAMES[name])
