"""Writes the model's lexicon: a morpheme, its tag, its count and any inflected forms a line.

    lexicon.py DATA LABELS... > lexicon.tsv

LABELS are CoNLL-U files in our convention, which give the counts.
"""

import sys
from collections import Counter
from pathlib import Path

from corpus import Lexicons, Morpheme, is_hangul, read

TAGS = """NNG NNP NNB NP NR VV VA VX VCP VCN MM MAG MAJ IC JKS JKC JKG JKO JKB JKV JKQ JX JC
EP EF EC ETN ETM XPN XSN XSV XSA"""
# How often the labels must have a morpheme that no word list has. A made-up stem does most harm.
LEAST_NOUNS = 5
LEAST_OTHERS = 12


def main() -> None:
    data, *files = map(Path, sys.argv[1:])
    lexicons = Lexicons(data / "lexicon")
    counts: Counter[Morpheme] = Counter()
    for file in files:
        with file.open(encoding="utf-8") as lines:
            for sentence in read(lines):
                counts.update([*word for _, word, _ in sentence])
    kept = set(lexicons.krdict)
    kept |= {entry for entry in lexicons.mecab if entry[1] in ("VV", "VA")}
    kept |= {
        entry
        for entry, count in lexicons.komoran.items()
        if count >= 3 and entry[1] in ("NNG", "NNP", "MAG", "VV", "VA")
    }
    for entry, count in counts.items():
        listed = entry in lexicons.mecab or entry in lexicons.komoran
        if count >= (2 if listed else LEAST_NOUNS if entry[1].startswith("NN") else LEAST_OTHERS):
            kept.add(entry)
    tags = set(TAGS.split())
    for form, tag in sorted(kept):
        if tag in tags and form and is_hangul(form.lstrip("ㄴㄹㅁㅂ")):
            count = counts[form, tag] + ((form, tag) in lexicons.krdict)
            print(form, tag, count, " ".join(lexicons.krdict.get((form, tag), [])), sep="\t")


if __name__ == "__main__":
    main()
