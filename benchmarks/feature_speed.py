"""Prints the seconds that the Python package takes for a text, then its median for a sentence.

Usage: feature_speed.py SCHEME OUTPUT true|false DICTIONARY TEXT SENTENCES. The third says whether to
build trees, and SENTENCES has one a line.
"""

import statistics
import sys
import time
from pathlib import Path
from typing import Any

import jamoparser

scheme, _, trees, dictionary, large, small = sys.argv[1:]
output: Any = sys.argv[2]
parser = jamoparser.Parser(scheme=scheme, trees=trees == "true", dictionary=dictionary)


def seconds(text: str) -> float:
    start = time.perf_counter()
    parser.format(text, output)
    return time.perf_counter() - start


whole = seconds(Path(large).read_text(encoding="utf-8"))
print(whole, statistics.median(map(seconds, Path(small).read_text(encoding="utf-8").splitlines())))
