"""What can go wrong. Each fault is a context: it begins on entry, and is over on exit."""

import itertools
import signal
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tests.drills.cluster import NATS

_GRACE_SECONDS = 20


class Fault(NamedTuple):
    kind: str
    victim: str
    """The sort of container that it strikes: nats, gateway or service."""
    detail: str
    strike: Callable


@contextmanager
def killed(*containers):
    for each in containers:
        each.kill()
    yield
    for each in containers:
        each.start()


@contextmanager
def stopped(container):
    container.signal(signal.SIGTERM)
    container.process.wait(_GRACE_SECONDS)
    yield
    container.start()


@contextmanager
def frozen(container):
    container.signal(signal.SIGSTOP)
    yield
    container.signal(signal.SIGCONT)


@contextmanager
def impaired(network, links, delay):
    for source, target in links:
        network.impair(source, target, delay)
    yield
    for source, target in links:
        network.mend(source, target)


_OF_PROCESSES = {"kill": killed, "stop": stopped, "freeze": frozen}


class Nemesis:
    """Deals faults like cards, so that even a short drill has every kind."""

    def __init__(self, cluster, chance):
        self._cluster, self._chance = cluster, chance
        kinds = [*_OF_PROCESSES, *(["cut", "delay"] if cluster.network.has_links else [])]
        self._kinds = self._dealt(kinds)
        self._sorts = self._dealt(["nats", "nats", "service", "service", "gateway"])
        others = {each.service for each in cluster.started} - {*NATS, "gateway", "proxy"}
        self._victims = {
            "nats": self._dealt(cluster.of(*NATS)),
            "gateway": self._dealt(cluster.of("gateway")),
            "service": self._dealt(cluster.of(*others)),
        }

    def _dealt(self, cards):
        while True:
            yield from self._chance.sample(cards, len(cards))

    def faults(self, count):
        """So many, to strike at once, each at a container of its own."""
        struck = {}
        while len(struck) < count:
            sort = next(self._sorts)
            if (victim := next(self._victims[sort])) not in struck:
                struck[victim] = self._fault(next(self._kinds), sort, victim)
        return list(struck.values())

    def blackout(self):
        return Fault("kill", "nats", "all three", partial(killed, *self._cluster.of(*NATS)))

    def _fault(self, kind, sort, victim):
        if kind in _OF_PROCESSES:
            return Fault(kind, sort, victim.name, partial(_OF_PROCESSES[kind], victim))
        shape, links = self._chance.choice(self._links_of(victim.name))
        delay = self._chance.choice([0.05, 0.2, 0.6]) if kind == "delay" else None
        detail = f"{victim.name} {shape}" + (f" by {delay} s" if delay else "")
        return Fault(kind, sort, detail, partial(impaired, self._cluster.network, links, delay))

    def _links_of(self, host):
        others = [each.name for each in self._cluster.started if each.name != host]
        servers = [each for each in NATS if each != host]

        def both_ways(far):
            return [*itertools.product([host], far), *itertools.product(far, [host])]

        return [
            ("from all", both_ways(others)),
            ("from NATS", both_ways(servers)),
            (f"from {servers[0]}", both_ways(servers[:1])),
            ("inward", list(itertools.product(others, [host]))),
            ("outward", list(itertools.product([host], others))),
        ]
