"""What a cluster's permissions would deny is a broken rule on one machine too."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from ludolog.contracts.games import Progress
from ludolog.host.process_manager import ProcessManager
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.processes import AwaitedGame
from tests.support.games import GAMES


class Unended:
    async def ask_owner(self, call, game, request):
        return Progress(ended=False)


async def test_a_log_waits_only_for_the_kinds_that_its_plug_in_names():
    game = SimpleNamespace(awaited=[AwaitedGame("dice-" + "a" * 16, None, None)])
    actor, plugin = (
        SimpleNamespace(game=game, appender=SimpleNamespace(settled=True)),
        GAMES["towerdefense"],
    )
    assert await ProcessManager(Unended(), replace(plugin, awaits=["dice"])).advance(actor) is False
    with pytest.raises(BrokenRule, match="names its kind in `awaits`"):
        await ProcessManager(Unended(), plugin).advance(actor)
