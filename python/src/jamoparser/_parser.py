"""The parser. Texts cross to Java and back a batch at a time, never a token at a time."""

import math
import os
import re
import sys
from array import array
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any, Literal

from jamoparser._jvm import JamoError, java_class, python_errors
from jamoparser._results import Document

type _Path = str | os.PathLike[str]
type _Output = Literal["conllu", "jsonl", "morphemes", "spaced", "svg", "tree"]

# About 2,000 tokens: a larger batch is no faster, and shares out worse among threads.
_BATCH_CHARACTERS = 8000
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Picture:
    """Trees that a notebook shows when they are a cell's value."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class Parser:
    """Analyses Korean text. It is immutable and thread-safe, and the first one starts Java.

    Args:
        model: a file that `jamo train` wrote. Without one, all parsers share the bundled model.
        dictionary: a user dictionary's file, or a list of its lines, such as "갤럭시탭 NNP".
        scheme: how trees are drawn; the bundled model has "ud", its default, "gsd" and "klue".
        trees: False finds the same morphemes faster, and no trees or UPOS.

    Raises:
        JamoError: if there is no Java, or the model, the dictionary or the scheme cannot be used.
    """

    def __init__(
        self,
        model: _Path | None = None,
        *,
        dictionary: _Path | Sequence[str] | None = None,
        scheme: str | None = None,
        trees: bool = True,
    ) -> None:
        with python_errors():
            parser = _bundled() if model is None else java_class("org.jamoparser.Parser").load(_java_path(model))
            if isinstance(dictionary, str | os.PathLike):
                parser = parser.withDictionary(_java_path(dictionary))
            elif dictionary is not None:
                parser = parser.withDictionary(java_class("java.util.ArrayList")(list(dictionary)))
            if scheme is not None:
                parser = parser.withScheme(scheme)
            self._parser = parser if trees else parser.withoutTrees()
        self._trees = trees

    @property
    def scheme(self) -> str:
        return str(self._parser.scheme())

    @property
    def schemes(self) -> list[str]:
        """The model's schemes, its default first."""
        return [str(name) for name in self._parser.schemes()]

    def parse(self, text: str) -> Document:
        """Analyses one raw text, on the calling thread."""
        return self._parse_batch([_text(text, "the text")])[0]

    def parse_all(self, texts: Iterable[str | None], *, threads: int | None = None) -> list[Document]:
        """Analyses each text of an iterable or a pandas column, on every core unless `threads` is given.

        A missing value (None, NaN or pandas.NA) gives an empty document, so that results and rows stay in step.
        """
        return list(self.stream(texts, threads=threads))

    def stream(self, texts: Iterable[str | None], *, threads: int | None = None) -> Generator[Document]:
        """Yields what `parse_all` returns, reading only a few batches ahead."""
        if isinstance(texts, str | bytes) or getattr(texts, "ndim", 1) != 1:
            raise TypeError(f"expected a list or one column of texts, found {type(texts).__name__}")
        threads = (os.process_cpu_count() or 1) if threads is None else threads
        if threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        return self._stream(texts, threads)

    def format(self, text: str, output: _Output = "conllu") -> str:
        """Returns what `jamo parse --output` writes for a text."""
        formats = {str(each.name()).lower(): each for each in java_class("org.jamoparser.OutputFormat").values()}
        if output not in formats:
            raise ValueError(f"output must be one of {', '.join(formats)}, not {output!r}")
        if formats[output].drawsTrees() and not self._trees:
            raise JamoError("this parser has trees=False, so it has none to draw")
        with python_errors():
            return str(formats[output].format(self._parser.parse(_encodable(_text(text, "the text")))))

    def draw(self, text: str) -> Picture:
        """Returns a picture of the text's trees."""
        return Picture(self.format(text, "svg"))

    def _stream(self, texts: Iterable[object], threads: int) -> Generator[Document]:
        # JPype lets go of the interpreter's lock while Java runs.
        with ThreadPoolExecutor(threads, thread_name_prefix="jamoparser") as pool:
            for documents in pool.map(self._parse_and_detach, _batches(texts), buffersize=2 * threads):
                yield from documents

    def _parse_and_detach(self, texts: list[str]) -> list[Document]:
        try:
            return self._parse_batch(texts)
        finally:
            java_class("java.lang.Thread").detach()  # Or Java would keep a record of each thread for good.

    def _parse_batch(self, texts: list[str]) -> list[Document]:
        utf8 = _encodable("".join(texts)).encode()
        with python_errors():
            batch = java_class("org.jamoparser.python.EncodedBatch")(self._parser, utf8, list(map(len, texts)))
        strings = [*map(sys.intern, bytes(batch.strings()).decode().split("\0")), None]
        codes = array("i", bytes(batch.codes()))
        bounds = pairwise([0, *array("i", bytes(batch.ends()))])
        return [Document(text, codes[start:end], strings) for text, (start, end) in zip(texts, bounds, strict=True)]


@cache
def _bundled() -> Any:
    return java_class("org.jamoparser.Parser").load()


def _java_path(path: _Path) -> Any:
    """Absolute, as Java's working folder does not follow Python's."""
    return java_class("java.io.File")(os.path.abspath(path)).toPath()


def _encodable(text: str) -> str:
    """Replaces each half of a surrogate pair, as in an emoji that was cut, with one character: offsets hold."""
    return _SURROGATE.sub("\ufffd", text)


def _text(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    pandas_missing = getattr(sys.modules.get("pandas"), "NA", None)
    if value is None or value is pandas_missing or (isinstance(value, float) and math.isnan(value)):
        return ""
    raise TypeError(f"expected {name} to be a str, found {type(value).__name__}")


def _batches(values: Iterable[object]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for index, value in enumerate(values):
        batch.append(_text(value, f"item {index}"))
        size += len(batch[-1]) + 1
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
