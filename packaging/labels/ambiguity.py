"""Writes the ambiguity set's sentences as CoNLL-U with no labels, so that training can leave them out.

ambiguity.py < dev.jsonl > ambiguity.conllu
"""

import json
import sys

for line in sys.stdin:
    for number, form in enumerate(json.loads(line)["text"].split(), 1):
        print(number, form, *"_" * 8, sep="\t")
    print()
