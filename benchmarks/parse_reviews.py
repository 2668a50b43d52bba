"""A user's program, which is timed whole: it parses TEXT, and prints a count.

Usage: parse_reviews.py TEXT morphemes|tokens. TEXT has a review a line. Counting the morphemes
builds and keeps an object for each; counting the tokens does so for every part of the result.
"""

import sys

import jamoparser

with open(sys.argv[1], encoding="utf-8") as file:
    documents = jamoparser.Parser().parse_all(line.strip() for line in file if line.strip())
print(sum(len(getattr(document, sys.argv[2])) for document in documents))
