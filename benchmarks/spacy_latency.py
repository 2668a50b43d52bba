"""Prints the seconds that spaCy takes to import and load MODEL or, given SENTENCES, to parse one.

Usage: spacy_latency.py MODEL [SENTENCES]. As in Library.java, the file's first half warms up, and
the figure is the median over its second half.
"""

import os
import statistics
import sys
import time

os.environ["OMP_NUM_THREADS"] = "1"
start = time.perf_counter()
import spacy  # noqa: E402 (the import is timed)

nlp = spacy.load(sys.argv[1])
times = [time.perf_counter() - start]
if len(sys.argv) > 2:
    with open(sys.argv[2], encoding="utf-8") as file:
        sentences = [line.strip() for line in file]
    times = []
    for sentence in sentences:
        start = time.perf_counter()
        nlp(sentence)
        times.append(time.perf_counter() - start)
    times = times[len(times) // 2 :]
print(statistics.median(times))
