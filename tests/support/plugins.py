"""Installing a game for one test's processes, without touching the environment."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


def installed(folder, kind, target, *sources):
    """The variables under which Ludolog finds `target`, a `module:name` in one of the sources."""
    (about := folder / f"ludolog_{kind}-1.0.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: ludolog-{kind}\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[ludolog.games]\n{kind} = {target}\n")
    return {"PYTHONPATH": ":".join(map(str, (folder, *sources, ROOT)))}
