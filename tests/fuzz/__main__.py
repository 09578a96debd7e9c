"""Fuzz our parsers with atheris, one after another. The status is 1 if any of them failed."""

import argparse
import multiprocessing
import os
import sys
import time
import traceback
from pathlib import Path
from random import Random

import atheris

from tests.support.caps import TooSlow, cpu_capped, memory_capped

_SECONDS_OF_A_CASE = 10
_LARGEST_CASE = 200_000


def _import_targets():
    # Numba cannot compile a function that has been given counters.
    compiled = ["ludolog.compiled", "ludolog.duplicate.solver", "ludolog.petri.analysis"]
    with atheris.instrument_imports(include=["ludolog"], exclude=compiled):
        from tests.fuzz.targets import TARGETS
    return TARGETS


class Campaign:
    """It goes on after a fault, and keeps the shortest input for each place that failed."""

    def __init__(self, name, target, folder):
        self._name, self._target, self._folder = name, target, folder / name
        self._samples = target.samples()
        self._cases, self._faults = 0, {}

    def run(self, seconds, seed):
        (corpus := self._folder / "corpus").mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(self._samples):
            (corpus / f"sample-{number}").write_bytes(sample)
            self._target.read(sample)
        flags = [f"-seed={seed}", f"-max_len={_LARGEST_CASE}", f"-artifact_prefix={self._folder}/"]
        with (self._folder / "atheris.log").open("w") as log, memory_capped(os.getpid()):
            os.dup2(log.fileno(), sys.stderr.fileno())
            self._deadline = time.monotonic() + seconds
            atheris.Setup(["fuzz", str(corpus), *flags], self._try, custom_mutator=self._mutate)
            atheris.Fuzz()

    def _mutate(self, data, largest, seed):
        random = Random(seed)
        if random.random() < 0.15:
            return atheris.Mutate(data, largest)
        # Most of the corpus is refused early on, so keep going back to what is sound.
        data = random.choice(self._samples) if random.random() < 0.3 else data
        return self._target.mutate(data, random)[:largest]

    def _try(self, data):
        self._cases += 1
        try:
            with cpu_capped(_SECONDS_OF_A_CASE):
                self._target.read(data)
        except (Exception, TooSlow) as error:
            self._keep(data, error)
        if time.monotonic() > self._deadline:
            self._end()

    def _keep(self, data, error):
        last = traceback.extract_tb(error.__traceback__)[-1]
        stem = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
        if len(data) < self._faults.get(stem, _LARGEST_CASE + 1):
            self._faults[stem] = len(data)
            (self._folder / f"{stem}.input").write_bytes(data)
            (self._folder / f"{stem}.txt").write_text(traceback.format_exc(), errors="replace")

    def _end(self):
        """atheris never returns."""
        print(f"{self._name:12}{self._cases:12,} cases{len(self._faults):4} faults", flush=True)
        for stem in self._faults:
            print(f"  {self._folder / stem}.txt", flush=True)
        os._exit(bool(self._faults))


def main():
    targets = _import_targets()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PARSER", help=", ".join(targets))
    parser.add_argument("--seconds", type=float, default=60, help="for each parser")
    parser.add_argument("--seed", type=int, default=0, help="0 draws one")
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for corpus and faults")
    given, failed = parser.parse_args(), False
    if unknown := set(given.names) - set(targets):
        parser.error(f"There is no parser {min(unknown)}.")
    for name in given.names or targets:
        campaign = Campaign(name, targets[name], given.folder)
        child = multiprocessing.get_context("fork").Process(
            target=campaign.run, args=(given.seconds, given.seed)
        )
        child.start()
        child.join()
        if child.exitcode not in (0, 1):
            print(f"{name} crashed; see {given.folder / name / 'atheris.log'}")
        failed |= child.exitcode != 0
    return int(failed)


sys.exit(main())
