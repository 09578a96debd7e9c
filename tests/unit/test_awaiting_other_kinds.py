"""What a cluster's permissions would deny is a broken rule on one machine too."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from ludolog.host.process_manager import ProcessManager
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.processes import AwaitedGame
from tests.support.games import GAMES


class Unended(ProcessManager):
    async def _result(self, awaited):
        return None


async def test_a_log_waits_only_for_the_kinds_that_its_plug_in_names():
    game = SimpleNamespace(awaited=[AwaitedGame("dice-" + "a" * 16, None, None)])
    actor, manager = SimpleNamespace(game=game, settled=True), Unended(None)
    game.plugin = replace(GAMES["towerdefense"], awaits=["dice"])
    assert await manager.advance(actor) is False
    game.plugin = GAMES["towerdefense"]
    with pytest.raises(BrokenRule, match="names its kind in `awaits`"):
        await manager.advance(actor)
