"""Finding and starting Java, each time in a new process."""

import os
import subprocess
import sys
from pathlib import Path

PARSE = "import jamoparser; print(jamoparser.Parser().parse('책').tokens[0].form)"


def run(program: str, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-c", program], env=os.environ | variables, capture_output=True, text=True)


def test_with_no_java_it_says_what_to_install() -> None:
    # JPype looks in the system's folders too, so no variable can hide Java from it.
    hide = "import jpype\ndef none(): raise jpype.JVMNotFoundException()\njpype.getDefaultJVMPath = none\n"
    assert "JamoError: jamoparser found no Java. Install Java 17 or newer" in run(hide + PARSE).stderr


def test_an_old_java_is_named_before_it_is_started(tmp_path: Path) -> None:
    (tmp_path / "lib" / "server").mkdir(parents=True)
    (tmp_path / "lib" / "server" / "libjvm.so").touch()
    (tmp_path / "release").write_text('JAVA_VERSION="11.0.2"\n')
    assert f"cannot run on Java 11.0.2 ({tmp_path}). Install" in run(PARSE, JAVA_HOME=str(tmp_path)).stderr


def test_it_joins_a_jvm_that_another_package_started() -> None:
    result = run("import jpype; jpype.startJVM()\n" + PARSE)
    assert (result.returncode, result.stdout) == (0, "책\n"), result.stderr
