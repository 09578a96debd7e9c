"""Compiles the hot modules, and builds the browser client into every wheel."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

FOLDERS = ("shared", "services", "gateway")
DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy, and the .pxd files for Cython.
    "annotation_typing": False,
    # Both would add code that takes long to compile.
    "auto_pickle": False,
    "binding": False,
}
FLAGS = ["-O1", "-g0"] if os.name == "posix" else []


class Build(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            build_client(Path(self.root))
        compiled = compile_modules([Path(self.root, folder) for folder in FOLDERS])
        if compiled and version != "editable":
            build_data["artifacts"] += [str(each.relative_to(self.root)) for each in compiled]
            build_data.update(pure_python=False, infer_tag=True)


def build_client(root: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Ludolog from source needs Node 20; a wheel does not.")
    if not (root / "node_modules").is_dir():
        subprocess.run([npm, "ci"], cwd=root, check=True)
    subprocess.run([npm, "run", "build"], cwd=root, check=True)


def compile_modules(folders: list[Path]) -> list[Path]:
    """Each module with a .pxd gets a compiled twin beside it, which Python imports in its place."""
    sources = {
        ".".join(types.relative_to(folder).with_suffix("").parts): types.with_suffix(".py")
        for folder in folders
        for types in sorted(folder.rglob("*.pxd"))
    }
    types_changed = max(each.with_suffix(".pxd").stat().st_mtime for each in sources.values())
    current = {_twin(each) for each in sources.values() if _is_current(each, types_changed)}
    # A stale twin would hide its source.
    for stale in _twins(folders) - current:
        stale.unlink()
    modules = [
        Extension(name, [str(source)], extra_compile_args=FLAGS)
        for name, source in sources.items()
        if _twin(source) not in current
    ]
    paths = list(map(str, folders))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        translate = partial(
            cythonize, include_path=paths, build_dir=scratch, compiler_directives=DIRECTIVES
        )
        try:
            # One module is compiled while the next is translated.
            builds = {each.name: pool.submit(_build, translate(each), scratch) for each in modules}
            for name, build in builds.items():
                shutil.copy(build.result(), _twin(sources[name]))
        except (BaseError, CCompilerError) as error:
            print(f"Ludolog stays plain Python, and slower: {error}", file=sys.stderr)
            # Compiled modules reach into each other, so it is all of them or none.
            for twin in _twins(folders):
                twin.unlink()
    return sorted(_twins(folders))


def _build(translated: list[Extension], scratch: str) -> str:
    build = Distribution({"ext_modules": translated}).get_command_obj("build_ext")
    build.build_lib = build.build_temp = scratch
    build.ensure_finalized()
    build.run()
    return build.get_outputs()[0]


def _is_current(source: Path, types_changed: float) -> bool:
    twin = _twin(source)
    return twin.exists() and twin.stat().st_mtime > max(source.stat().st_mtime, types_changed)


def _twin(source: Path) -> Path:
    return source.with_suffix(EXTENSION_SUFFIXES[0])


def _twins(folders: list[Path]) -> set[Path]:
    return {twin for each in folders for sort in ("*.so", "*.pyd") for twin in each.rglob(sort)}
