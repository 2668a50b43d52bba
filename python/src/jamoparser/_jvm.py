"""Starts Java in this process, once, and turns its exceptions into Python's."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jpype

_OLDEST_JAVA = 17
_ADVICE = (
    f"Install Java {_OLDEST_JAVA} or newer, for example with `apt install default-jre-headless`,"
    " `brew install --cask temurin` or `conda install -c conda-forge openjdk`; or set JAVA_HOME to one that you have."
)
# As the command has them: the Vector API, and little inlining or compiling of running loops, to warm up soon.
_OPTIONS = (
    "--add-modules=jdk.incubator.vector",
    "--enable-native-access=ALL-UNNAMED",
    "-XX:FreqInlineSize=50",
    "-XX:InlineSmallCode=600",
    "-XX:Tier4BackEdgeThreshold=3000000",
)
_starting = threading.Lock()


class JamoError(Exception):
    """A fault that the user can mend. The message says where, what and how."""


@cache
def java_class(name: str) -> Any:
    with _starting:
        _start()
    return jpype.JClass(name)


@contextmanager
def python_errors() -> Iterator[None]:
    """Raises Java's JamoException as a JamoError."""
    fault = java_class("org.jamoparser.core.JamoException")
    try:
        yield
    except fault as error:
        raise JamoError(str(error.getMessage())) from None


@cache
def _start() -> None:
    jars = sorted((Path(__file__).parent / "jars").glob("*.jar"))
    if jpype.isJVMStarted():  # By another package, such as KoNLPy.
        _check_version(str(jpype.JClass("java.lang.System").getProperty("java.version")), "the running JVM")
        for jar in jars:
            jpype.addClassPath(jar)
    else:
        classpath = [*jars, *filter(None, [jpype.getClassPath()])]
        jpype.startJVM(*_OPTIONS, jvmpath=_find_java(), classpath=classpath, ignoreUnrecognized=True, interrupt=False)


def _find_java() -> Path:
    """Returns the JVM's library. Its version is read first, as an old one would end the process at our options."""
    try:
        library = Path(jpype.getDefaultJVMPath())
    except jpype.JVMNotFoundException, jpype.JVMNotSupportedException:
        raise JamoError(f"jamoparser found no Java. {_ADVICE}") from None
    for home in library.parents[:5]:
        release = home / "release"
        if release.is_file() and (found := re.search(r'JAVA_VERSION="(.+)"', release.read_text(encoding="utf-8"))):
            _check_version(found[1], str(home))
            break
    return library


def _check_version(version: str, place: str) -> None:
    if int(re.split(r"\D", version)[0]) < _OLDEST_JAVA:
        raise JamoError(f"jamoparser cannot run on Java {version} ({place}). {_ADVICE}")
