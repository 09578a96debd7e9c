"""The generic host, with the rounds' clocks at this server's pace."""

from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial

from ludolog.eventlog.host import Host, host
from ludolog.runtime.node import Node
from ludolog.towerdefense.round.referee import Clock
from ludolog.towerdefense.rules import VERSIONS


def towerdefense_service(node: Node) -> AbstractAsyncContextManager[Host]:
    clock = partial(Clock, node.settings.defense_pace)
    return host([replace(rules, referee=clock) for rules in VERSIONS], node, simulates=True)
