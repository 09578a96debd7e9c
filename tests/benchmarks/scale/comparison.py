"""The same load on Ludolog and on the relays, one after another."""

from tests.benchmarks.scale import cores
from tests.benchmarks.scale.generator import Generator
from tests.benchmarks.scale.window import measure


def under_load(server, rooms, players, seconds):
    """One window, and how much the process that holds the sockets grew for each of them."""
    front = "gateway" if server.name == "ludolog" else server.name
    empty_kib = cores.resident_kib(server.processes()[front])
    with Generator(server, rooms) as generator:
        generator.grow_to(players, rooms_a_second=200 / rooms.seats)
        figures = measure(server, generator, seconds)
    grown_kb = 1.024 * (figures["resident_kib"][front] - empty_kib)
    return figures | {"kb_per_connection": grown_kb / figures["viewers"]}


def cpu_ratios(windows):
    """Ludolog's CPU per input message over that of each relay that ran."""
    costs = {name: figures["cpu_us_per_message"] for name, figures in windows.items()}
    ours = costs.pop("ludolog", None)
    return {name: ours / cost for name, cost in costs.items() if ours and cost}
