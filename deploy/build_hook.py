"""Compiles the Tetris engine, and builds the browser client into every wheel."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

ENGINE = "ludolog.tetris.engine"


class Build(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            build_client(Path(self.root))
        compiled = compile_engine(Path(self.root, "services"))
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


def compile_engine(services: Path) -> list[Path]:
    """Each module with a .pxd gets a compiled twin beside it, which Python imports in its place."""
    folder = services.joinpath(*ENGINE.split("."))
    # A stale twin would hide its source.
    for stale in _twins(folder):
        stale.unlink()
    modules = [
        Extension(f"{ENGINE}.{types.stem}", [str(types.with_suffix(".py"))])
        for types in sorted(folder.glob("*.pxd"))
    ]
    for module in modules if os.name == "posix" else ():
        module.extra_compile_args = ["-O2", "-g0"]
    with tempfile.TemporaryDirectory() as scratch:
        # The annotations are for mypy, and the .pxd files for Cython.
        directives = {"language_level": 3, "annotation_typing": False}
        translated = cythonize(
            modules, include_path=[str(services)], build_dir=scratch, compiler_directives=directives
        )
        build = Distribution({"ext_modules": translated}).get_command_obj("build_ext")
        build.build_lib, build.build_temp, build.parallel = str(services), scratch, os.cpu_count()
        build.ensure_finalized()
        try:
            build.run()
        except (BaseError, CCompilerError) as error:
            print(f"The Tetris engine stays plain Python, and slower: {error}", file=sys.stderr)
            # Compiled modules reach into each other, so it is all of them or none.
            for twin in _twins(folder):
                twin.unlink()
    return _twins(folder)


def _twins(folder: Path) -> list[Path]:
    return [*folder.glob("*.so"), *folder.glob("*.pyd")]
