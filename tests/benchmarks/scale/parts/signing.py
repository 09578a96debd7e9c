"""What signing adds: two servers share the core, and the players of one of them sign."""

from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.parts.duels import verified
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import measure
from tests.support.server import LUDOLOG

_WARM_UP_SECONDS = 30


def run(players=600, seconds=120, peer=None):
    """The window is long, so that it holds the openings and ends of whole matches."""
    with (
        ludolog_server() as signed,
        ludolog_server(program=peer or LUDOLOG) as unsigned,
    ):
        with (
            Generator(signed, DUELS._replace(signs=True)) as signers,
            Generator(unsigned, DUELS) as others,
            ThreadPoolExecutor() as threads,
        ):

            def window(server, generator):
                generator.grow_to(players, rooms_a_second=30)
                return measure(server, generator, seconds, _WARM_UP_SECONDS) | {"warnings": []}

            ours, theirs = threads.map(window, (signed, unsigned), (signers, others))
        details = {"Verified": verified(signed)}
    added = 100 * (ours["cpu_us_per_message"] / theirs["cpu_us_per_message"] - 1)
    goals = [Goal("CPU that signing adds to a duel, %", added, 5)]
    return Findings({"signed": ours, "unsigned": theirs}, goals, details)
