"""Writes the sentences that hold a rare reading of an ambiguous word, so that training meets them more often.

rare_readings.py LABELS... > rare.conllu
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

# A reading that is seen less often, or in a smaller share of its word's uses, is most likely a slip.
LEAST_COUNT = 3
LEAST_SHARE = 0.002
MOST_SHARE = 0.35
SENTENCES_A_READING = 24
# Which ending closes a sentence and which nouns are names vary too freely to count as readings.
FOLDED = {"EF": "EC", "NNP": "NNG"}


def sentences(files: list[Path]) -> Iterator[str]:
    for file in files:
        yield from file.read_text(encoding="utf-8").split("\n\n")[:-1]


def readings(sentence: str) -> Iterator[tuple[str, str]]:
    """Each labelled word without a closing stop or comma, and its analysis."""
    for line in sentence.split("\n"):
        _, form, lemma, _, tags, _ = line.split("\t", 5)
        if tags.endswith(("+SF", "+SP")):
            form, lemma, tags = form[:-1], lemma[:-2], tags[:-3]
        for tag, folded in FOLDED.items():
            tags = tags.replace(tag, folded)
        if tags != "_":
            yield form, f"{lemma} {tags}"


def main() -> None:
    files = [Path(name) for name in sys.argv[1:]]
    counts = Counter(*readings(sentence) for sentence in sentences(files))
    totals: dict[str, int] = defaultdict(int)
    for (form, _), count in counts.items():
        totals[form] += count
    wanted = {
        reading: SENTENCES_A_READING
        for reading, count in counts.items()
        if count >= LEAST_COUNT and LEAST_SHARE <= count / totals[reading[0]] <= MOST_SHARE
    }
    for sentence in sentences(files):
        found = [reading for reading in readings(sentence) if wanted.get(reading)]
        for reading in found:
            wanted[reading] = max(0, wanted[reading] - 1)
        if found:
            print(sentence, end="\n\n")


if __name__ == "__main__":
    main()
