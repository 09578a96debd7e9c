"""The store's speed, its size on disk, and a long history. Run it alone."""

import argparse

from tests.benchmarks.storage import disk, history, throughput

parser = argparse.ArgumentParser(description=__doc__)
parts = parser.add_subparsers(required=True)
(part := parts.add_parser("throughput")).set_defaults(run=throughput.run)
part.add_argument("--duels", type=int, default=3072)
(part := parts.add_parser("disk")).set_defaults(run=disk.run)
part.add_argument("--players", type=int, default=600)
part.add_argument("--seconds", type=int, default=120)
part.add_argument("--signs", action="store_true", help="the players sign")
(part := parts.add_parser("history")).set_defaults(run=history.run)
part.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
arguments = vars(parser.parse_args())
arguments.pop("run")(**arguments)
