"""Scores spacing and sentence ends, beside Kiwi and kss with --peers. docs/text.md gives the method.

The data folder is JAMO_DATA. That page also says how to install the peers.
"""

import argparse
import importlib
import json
import os
import shlex
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from pathlib import Path

import text_sets
from text_sets import Document

Splitter = Callable[[str], list[str]]
Spacer = Callable[[str], str]


def offsets(parts: Iterable[str]) -> list[int]:
    """Where the parts start and end, counting no white space."""
    return list(accumulate((len("".join(part.split())) for part in parts), initial=0))


def f1(right: int, gold: int, found: int) -> float:
    return 200 * right / (gold + found)


def sentence_f1(gold: list[Document], found: Iterable[str]) -> float:
    """Of exact spans."""
    wanted = set(pairwise(offsets(sentence for document in gold for sentence in document.sentences)))
    spans = set(pairwise(offsets(found)))
    return f1(len(wanted & spans), len(wanted), len(spans))


def spaces(lines: list[str]) -> set[tuple[int, int]]:
    return {(number, at) for number, line in enumerate(lines) for at in offsets(line.split())[1:-1]}


def space_f1(gold: list[str], found: list[str]) -> float:
    return f1(len(spaces(gold) & spaces(found)), len(spaces(gold)), len(spaces(found)))


def split_share(gold: list[str], found: list[str]) -> float:
    """The percentage of words that got a space inside them."""
    added = spaces(found)
    words = [(number, span) for number, line in enumerate(gold) for span in pairwise(offsets(line.split()))]
    split = sum(any((number, at) in added for at in range(start + 1, end)) for number, (start, end) in words)
    return 100 * split / len(words)


class Jamo:
    def __init__(self, command: str) -> None:
        self.command = shlex.split(command)

    def run(self, text: str, *options: str) -> list[str]:
        done = subprocess.run([*self.command, *options], input=text, stdout=subprocess.PIPE, text=True, check=True)
        return done.stdout.split("\n")[:-1]

    def space(self, lines: list[str]) -> list[str]:
        return self.run("\n".join(lines) + "\n", "--input", "lines", "--output", "spaced")

    def split(self, sets: list[list[Document]]) -> list[list[str]]:
        """Each set's sentences, from one run in which each document is a paragraph."""
        texts = ["".join(document.text + "\n\n" for document in documents) for documents in sets]
        found = [json.loads(line) for line in self.run("".join(texts), "--output", "jsonl")]
        bounds = pairwise(accumulate(map(len, texts), initial=0))
        return [[each["text"] for each in found if start <= each["start"] < end] for start, end in bounds]

    def morphemes(self, lines: list[str]) -> list[Counter[tuple[str, str]]]:
        found = map(json.loads, self.run("\n".join(lines), "--input", "lines", "--output", "jsonl"))
        return [Counter((m["form"], m["tag"]) for t in each["tokens"] for m in t["morphemes"]) for each in found]


def load_peers() -> tuple[dict[str, Spacer], dict[str, Splitter]]:
    kiwi = importlib.import_module("kiwipiepy").Kiwi(num_workers=1)
    kss = importlib.import_module("kss")
    return {
        "Kiwi": kiwi.space,
        "kss": lambda text: kss.correct_spacing(text, backend="mecab", num_workers=1),
    }, {
        "Kiwi": lambda text: [sentence.text for sentence in kiwi.split_into_sents(text)],
        "kss": lambda text: kss.split_sentences(text, backend="mecab", num_workers=1),
    }


def peer_f1(documents: list[Document], split: Splitter) -> float:
    """A peer gets wrapped text as it is, with spaces for its breaks, and with none; its best counts."""
    breaks = ["\n", " ", ""] if any("\n" in document.text for document in documents) else ["\n"]
    return max(
        sentence_f1(documents, (part for each in documents for part in split(each.text.replace("\n", new))))
        for new in breaks
    )


def row(name: str, figures: Iterable[float]) -> None:
    print(f"| {name} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |", flush=True)


def header(title: str, systems: list[str]) -> None:
    print(f"\n| {title} | " + " | ".join(systems) + " |\n|---|" + "--:|" * len(systems))


def score_spacing(data: Path, split: str, jamo: Jamo, peers: dict[str, Spacer]) -> None:
    header(f"Spacing, {split}", ["jamo", *peers])
    for name, gold in [("KLUE", text_sets.klue(data, split)), ("messages", text_sets.chat(data, split))]:
        measures = [
            ("no spaces: space F1", text_sets.without_spaces(gold, 1), space_f1),
            ("a third removed: space F1", text_sets.without_spaces(gold, 1 / 3), space_f1),
            ("as written: % of words split", gold, split_share),
        ]
        ours = jamo.space([line for _, typed, _ in measures for line in typed])
        for number, (label, typed, measure) in enumerate(measures):
            found = [ours[number * len(gold) :][: len(gold)], *(list(map(peer, typed)) for peer in peers.values())]
            row(f"{name}, {label}", (measure(gold, lines) for lines in found))


def score_morphemes(data: Path, split: str, jamo: Jamo) -> None:
    """Over each sentence's bag of form and tag, with no convention folded: only the fall means much."""
    header(f"Morpheme F1, KLUE {split}", ["jamo"])
    gold = [
        Counter(pair for word in rows for pair in zip(word[2].split(), word[3].split("+"), strict=False))
        for _, rows in text_sets.klue_rows(data, split)
    ]
    for label, share in [("as written", 0), ("a third of the spaces removed", 1 / 3), ("no spaces", 1)]:
        found = jamo.morphemes(text_sets.without_spaces(text_sets.klue(data, split), share))
        right = sum((wanted & bag).total() for wanted, bag in zip(gold, found, strict=True))
        row(label, [f1(right, sum(bag.total() for bag in gold), sum(bag.total() for bag in found))])


def score_sentences(data: Path, split: str, jamo: Jamo, peers: dict[str, Splitter]) -> None:
    header(f"Sentence F1, {split}", ["jamo", *peers])
    sets = text_sets.sentence_sets(data, split)
    for (name, documents), found in zip(sets.items(), jamo.split(list(sets.values())), strict=True):
        row(name, [sentence_f1(documents, found), *(peer_f1(documents, peer) for peer in peers.values())])


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("split", choices=["dev", "test"])
    options.add_argument("--only", choices=["spacing", "morphemes", "sentences"])
    options.add_argument("--peers", action="store_true")
    options.add_argument("--command", default=shlex.join([str(Path(__file__).parents[1] / "jamo"), "parse"]))
    given = options.parse_args()
    data, jamo = Path(os.environ.get("JAMO_DATA", "data")), Jamo(given.command)
    spacers, splitters = load_peers() if given.peers else ({}, {})
    if given.only in (None, "spacing"):
        score_spacing(data, given.split, jamo, spacers)
    if given.only in (None, "morphemes"):
        score_morphemes(data, given.split, jamo)
    if given.only in (None, "sentences"):
        score_sentences(data, given.split, jamo, splitters)


if __name__ == "__main__":
    main()
