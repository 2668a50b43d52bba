"""Writes Kiwi's morphemes for raw text as CoNLL-U, a row for each space-separated word.

    xzcat text.xz | run_kiwi.py [--typos] [--examples] [--words N] > kiwi.conllu

The tags and spellings are Kiwi's own; convention.py turns them into ours.
"""

import argparse
import re
import sys
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from kiwipiepy import Kiwi, Token

# A shorter line stays one sequence, as a review given with `--input lines` does.
LONG_LINE = 25
CLASSES = {"동사": "VV", "형용사": "VA", "보조 동사": "VX", "보조 형용사": "VX"}

type Word = tuple[str, list[tuple[str, str]]]


def sentences(line: str, tokens: list[Token]) -> Iterator[list[Word]]:
    spans = list(re.finditer(r"\S+", line))
    starts = [span.start() for span in spans]
    words: list[Word] = [(span.group(), []) for span in spans]
    numbers = [0] * len(words)
    for token in tokens:
        first = bisect_right(starts, token.start) - 1
        # A name of several words is one token to Kiwi.
        for at, part in enumerate(token.form.split()[: len(words) - first], first):
            words[at][1].append((part, token.tag.split("-")[0]))
            numbers[at] = token.sent_position if len(words) > LONG_LINE else 0
    for _, group in groupby(range(len(words)), numbers.__getitem__):
        sentence = [words[at] for at in group]
        if all(morphemes for _, morphemes in sentence):
            yield sentence


def with_headword(kiwi: Kiwi, headword: str, kind: str, line: str) -> list[Token]:
    """The best analysis of a dictionary's example that holds its headword; none if there is none."""
    tag = CLASSES.get(kind)
    stem = headword[:-1] if tag else headword
    for count in (1, 8):
        for tokens, _ in kiwi.analyze(line, top_n=count, compatible_jamo=True):
            forms = "".join(token.form for token in tokens)
            whole = [token.tag.split("-")[0] for token in tokens if token.form == stem]
            # A headword of three syllables or more may be a compound, which Kiwi splits.
            split = not whole and (len(stem) > 2 or stem[1:] in ("하", "되"))
            if (split and (stem in forms or stem[:-1] in line)) or kind in ("어미", "접사", "조사"):
                return list(tokens)
            if tag in whole if tag else any(not found.startswith("V") for found in whole):
                return list(tokens)
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--typos", action="store_true", help="allow for misspellings")
    parser.add_argument("--examples", action="store_true", help="read headword, class, kind, text")
    parser.add_argument("--words", type=int, default=sys.maxsize, help="stop after this many")
    options = parser.parse_args()
    kiwi = Kiwi(num_workers=1)
    typos = "basic" if options.typos else None
    for line in sys.stdin:
        if options.examples:
            headword, kind, _, line = line.split("\t")
            tokens = with_headword(kiwi, headword, kind, line)
        else:
            tokens = kiwi.tokenize(line, compatible_jamo=True, typos=typos)
        for sentence in sentences(line, tokens):
            rows = []
            for number, (form, morphemes) in enumerate(sentence, 1):
                lemma, xpos = ("+".join(column) for column in zip(*morphemes, strict=True))
                rows.append(f"{number}\t{form}\t{lemma}\t_\t{xpos}\t_\t_\t_\t_\t_\n")
            sys.stdout.write("".join(rows) + "\n")
            options.words -= len(rows)
        if options.words <= 0:
            break


if __name__ == "__main__":
    main()
