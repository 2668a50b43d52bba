"""Builds the jars with Maven, and puts them into the wheel."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Jars(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        module = Path(self.root)
        maven = shutil.which("mvn")
        if maven is None or not (module.parent / "parser-infer").is_dir():
            raise RuntimeError("building jamoparser needs a whole clone, a JDK, and Maven (mvn) on the PATH")
        jars = module / "target" / "jars"
        shutil.rmtree(jars, ignore_errors=True)  # It may hold the jars of other versions.
        options = ["-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", module.name, "-am"]
        subprocess.run([maven, *options, "package"], cwd=module.parent, check=True)
        build_data["force_include"][str(jars)] = "jamoparser/jars"
        build_data["extra_metadata"][str(module.parent / "LICENSE")] = "LICENSE"
