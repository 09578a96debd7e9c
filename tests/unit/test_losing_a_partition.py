"""A worker may lose its partition while a call waits for an append."""

from types import SimpleNamespace

import pytest

from ludolog.contracts import games
from ludolog.contracts.refusal import Refusal
from ludolog.host.requests import Requests
from ludolog.store.repository import Repository
from ludolog.store.stream import Conflict


class FencedOut:
    async def repository(self):
        return Repository(None, None, self)

    async def flushed(self, game):
        raise Conflict

    def loaded(self, game):
        return None


@pytest.mark.parametrize("call", [games.PROGRESS, games.OUTCOME, games.PEEK])
async def test_the_caller_is_told_to_try_again(call):
    surroundings = SimpleNamespace(plugin=None, secret=b"", keys=None)
    requests = Requests(surroundings, lambda _: FencedOut(), None, None)
    with pytest.raises(Refusal) as raised:
        await requests.handlers[call](games.ViewQuery(game="dice-" + "a" * 16, player=None))
    assert raised.value.code == "unavailable"
