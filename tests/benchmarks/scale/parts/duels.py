"""Duels: delay, CPU against the relays and memory. Then the log must verify."""

import json
import sys

from tests.benchmarks.scale import cores
from tests.benchmarks.scale.comparison import cpu_ratios, under_load
from tests.benchmarks.scale.generator import DUELS
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import named_server
from tests.benchmarks.scale.window import SMOOTH_P99_MS
from tests.support.server import ludolog


def run(servers, players=1500, seconds=15):
    windows, goals, details = {}, [], {}
    for name in servers:
        with named_server(name) as server:
            windows[name] = under_load(server, DUELS, players, seconds)
            if name == "ludolog":
                details["Verified"] = verified(server)
    if ours := windows.get("ludolog"):
        playing = f"{ours['playing']:,.0f} in duels"
        goals += [
            Goal(f"{playing}: p99, ms", ours["p99_ms"], SMOOTH_P99_MS),
            Goal(f"{playing}: refusals and other faults", sum(ours["faults"].values()), 0),
            Goal("Gateway memory per connection, KB", ours["kb_per_connection"], 40, 20),
        ]
    details["KB per connection"] = {name: f["kb_per_connection"] for name, f in windows.items()}
    if ratios := cpu_ratios(windows):
        details["CPU per message against"] = ratios
    if "colyseus" in ratios:
        goals.append(Goal("CPU against Colyseus, duels", ratios["colyseus"], 1.8, 1.2))
    return Findings(windows, goals, details)


def verified(server):
    path = server.data_dir.with_name("export")
    exported = ludolog("export", "--url", server.url, "-o", path, timeout=600)
    if exported.returncode:
        sys.exit(f"The export failed: {exported.stderr}")
    server.stop()
    with cores.pinned(*cores.ALL):
        checked = ludolog("verify", path, "--json", timeout=600)
    if checked.returncode:
        sys.exit(f"The export does not verify: {checked.stdout}{checked.stderr}")
    verdict = json.loads(checked.stdout)
    if not verdict["games"]:
        sys.exit("No match ended, so there was nothing to verify. Run it longer or larger.")
    counts = {"games": "games", "key events": "inputs", "signed": "signed_inputs"}
    return {name: verdict[key] for name, key in counts.items()}
