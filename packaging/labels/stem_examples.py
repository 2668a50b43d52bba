"""Writes as many sentences for each stem, rare or common, that end in its dictionary form.

stem_examples.py examples.conllu > stems.conllu

Training reconjugates them, and so meets every form of every stem.
"""

import sys
from collections import defaultdict
from itertools import cycle, islice

from corpus import Word, conllu, read

SENTENCES_A_STEM = 40


def main() -> None:
    by_stem: dict[str, list[list[Word]]] = defaultdict(list)
    with open(sys.argv[1], encoding="utf-8") as lines:
        for sentence in read(lines):
            form, word, _ = sentence[-1]
            # Stems in 하 all conjugate alike, and there are thousands.
            if len(word) == 3 and word[0][1] in ("VV", "VA") and form == word[0][0] + "다." and "하다" not in form:
                by_stem[word[0][0]].append(sentence)
    for sentences in by_stem.values():
        sys.stdout.writelines(map(conllu, islice(cycle(sentences), SENTENCES_A_STEM)))


if __name__ == "__main__":
    main()
