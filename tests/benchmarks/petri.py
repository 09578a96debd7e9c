"""The Petri net search beside its peers, on nets with published answers. Run it alone.

Each search has a new process. Ours is timed with its loading of Numba and of the compiled kernels.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.conftest import SHARED_DATA
from tests.support.server import ludolog

OURS = ("ludolog_count", "ludolog_analyse")
RACES = {
    "mcc-FMS-PT-00002.pnml": ("plain", "snakes", "pm4py", *OURS),
    "mcc-Kanban-PT-00005.pnml": ("plain", *OURS),
    "mcc-HouseConstruction-PT-00005.pnml": OURS,
    "mcc-DoubleExponent-PT-003.pnml": OURS,
}


def run(search, file):
    command = [sys.executable, "-m", "tests.benchmarks.petri_peers", search, file]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return json.loads(printed.splitlines()[-1])


def race(file, expected):
    print(f"\n{file.stem}: {expected['states']:,} states, {expected['edges']:,} edges")
    plain_seconds = None
    for search in RACES[file.name]:
        outcome = run(search, file)
        answers, seconds = outcome["answers"], outcome["seconds"]
        if wrong := {key: got for key, got in answers.items() if expected.get(key, got) != got}:
            sys.exit(f"{search} is wrong about {file.name}: {wrong}")
        plain_seconds = seconds if search == "plain" else plain_seconds
        ratio = f"{plain_seconds / seconds:8.3g} times plain" if plain_seconds else ""
        speed = f"{answers['edges'] / seconds / 1e6:7.3f} M edges/s"
        print(f"  {search:16}{seconds:7.2f} s {speed} {outcome['megabytes']:6.0f} MB{ratio}")


def command_seconds(*arguments, **env):
    start = time.perf_counter()
    assert ludolog(*arguments, **env).returncode == 0
    return time.perf_counter() - start


def small_nets(folder):
    print("\nThe whole command, with nothing compiled; the median of three")
    with tempfile.TemporaryDirectory() as empty:
        for net in ("tower-defense", folder / next(iter(RACES))):
            runs = [command_seconds("petri", "analyse", net, NUMBA_CACHE_DIR=empty) for _ in "abc"]
            print(f"  {Path(net).stem:20}{statistics.median(runs):5.2f} s")


def main(folder):
    if not (listing := folder / "expected.jsonl").is_file():
        sys.exit("Name a folder that holds the nets and their expected.jsonl.")
    expected = {each["file"]: each for each in map(json.loads, listing.read_text().splitlines())}
    run("ludolog_count", folder / "mcc-HouseConstruction-PT-00005.pnml")  # Compiles, if it must.
    for name in RACES:
        race(folder / name, expected[name])
    small_nets(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SHARED_DATA / "petri" / "pnml")
