"""How fast `ludolog verify` is, and how it grows with the export. Run it alone."""

import json
import os
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgpack

from ludolog.log.record import digest
from tests.support.exports import log_of
from tests.support.network import networked_match
from tests.support.server import LUDOLOG
from tests.support.signed import SignedRoom, published

SIZES = (50, 500)


def duel(seed):
    """Signatures name their game, so each has to be played."""
    return log_of(networked_match(seed, seconds=60, pps=2.5, sort=SignedRoom)[0])


def measure(file, *flags):
    """Peak memory is read while it runs: a child's own figure would start from this process's."""
    start, peak_kb = time.perf_counter(), 0
    with (output := file.with_name("report")).open("w") as written:
        child = subprocess.Popen([LUDOLOG, "verify", file, "--json", *flags], stdout=written)
    status = Path(f"/proc/{child.pid}/status")
    while child.poll() is None:
        peaks = [line.split()[1] for line in status.read_text().splitlines() if "VmHWM" in line]
        peak_kb = int(peaks[0]) if peaks else peak_kb
        time.sleep(0.02)
    seconds, report = time.perf_counter() - start, json.loads(output.read_bytes())
    assert report["ok"]
    assert report["signed_inputs"] == report["inputs"]
    return {
        "games": report["games"],
        "seconds": round(seconds, 2),
        "keys_per_second": round(report["inputs"] / seconds),
        "peak_mb": round(peak_kb / 1024),
    }


def unpack_seconds(logs):
    """The floor for any verifier in Python: decoding and hashing the records, and no more."""
    start = time.perf_counter()
    for log in logs:
        for data in log.records:
            msgpack.unpackb(data)
            digest(data)
    return round(time.perf_counter() - start, 2)


def main():
    with ProcessPoolExecutor() as players:
        duels = list(players.map(duel, range(max(SIZES))))
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            (file := Path(folder, "export")).write_bytes(published(*duels[:size]).whole())
            print("one core:", measure(file, "--jobs", "1"))
        print(f"{os.cpu_count()} cores:", measure(file))
        print("only decoding and hashing:", unpack_seconds(duels), "s")


if __name__ == "__main__":
    main()
