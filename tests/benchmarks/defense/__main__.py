"""Tower defense: rounds on one core, frames in the browser, and verifying. Run it alone."""

import argparse

from tests.benchmarks.defense import drawing, rounds, verifying

parser = argparse.ArgumentParser("python -m tests.benchmarks.defense", description=__doc__)
parser.add_argument("--only", choices=["rounds", "drawing", "verifying"])
parser.add_argument("--rounds", type=int, nargs="+", default=[100, 200, 300], help="at each step")
asked = parser.parse_args()
parts = {
    "rounds": lambda: rounds.measure(asked.rounds),
    "drawing": drawing.measure,
    "verifying": verifying.measure,
}
for name in [asked.only] if asked.only else parts:
    parts[name]()
