"""The generic host, with the rounds' clocks at this server's pace."""

from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial

from ludolog.host.service import Host, host
from ludolog.runtime.node import Node
from ludolog.sdk.capabilities import Simulation, Timers
from ludolog.towerdefense.plugin import PLUGIN, DefenseSettings
from ludolog.towerdefense.round.referee import Clock


def towerdefense_service(node: Node) -> AbstractAsyncContextManager[Host]:
    pace = DefenseSettings.model_validate(node.settings, from_attributes=True).defense_pace
    clock = Timers(partial(Clock, pace))
    rules = [it.with_capability(clock) if it.capability(Simulation) else it for it in PLUGIN.rules]
    return host(replace(PLUGIN, rules=rules), node)
