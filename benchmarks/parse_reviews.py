"""A user's program, which is timed whole: it parses TEXT, and prints a count.

Usage: parse_reviews.py TEXT documents|morphemes. TEXT has a review a line. Counting the morphemes
builds and keeps every Python object.
"""

import sys

import jamoparser

with open(sys.argv[1], encoding="utf-8") as file:
    documents = jamoparser.Parser().parse_all(line.strip() for line in file if line.strip())
print(sum(len(document.morphemes) for document in documents) if sys.argv[2] == "morphemes" else len(documents))
