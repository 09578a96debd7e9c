"""The installed games, as the tests need them."""

from dataclasses import replace

from ludolog.contracts.games import GameAnswer, NewCommand
from ludolog.host.reading import read_request
from ludolog.runtime.plugins import installed_games

GAMES = installed_games()
BOARDS = {kind: plugin.boards for kind, plugin in GAMES.items()}


def with_rules(kind, versions):
    return {kind: replace(GAMES[kind], rules=versions)}


def received(game, fields):
    """A command as the host reads it from a request."""
    return read_request(
        game.rules, NewCommand.model_construct(**{"id": "id", "type": None} | fields)
    )


def answer_of(game, viewer):
    return GameAnswer(**game.particulars(), view=game.rules.view(game.state, viewer))
