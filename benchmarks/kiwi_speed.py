"""Prints the seconds that Kiwi takes for the morphemes of TEXT, with its loading left out.

Usage: kiwi_speed.py TEXT, which has a paragraph a line.
"""

import sys
import time

from kiwipiepy import Kiwi

with open(sys.argv[1], encoding="utf-8") as file:
    paragraphs = [line.strip() for line in file if line.strip()]
kiwi = Kiwi(num_workers=1)
kiwi.tokenize(paragraphs[0])  # The first call finishes the loading.
start = time.perf_counter()
for paragraph in paragraphs:
    kiwi.tokenize(paragraph)
print(time.perf_counter() - start)
