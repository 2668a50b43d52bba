"""Learns from KLUE's labels where nouns are split, and which are proper."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from corpus import Analysis, Lexicons, Morpheme, is_hangul

# These suffixes follow any noun, so they end a compound.
INFLECTING = {"들", "적", "님", "쯤", "씩", "째", "끼리", "께", "네"}
EPOCHS = 12
RATE = 0.1
DECAY = 0.01
# In nats. The labels are noisy, and an edit that is barely likelier than none would pass that on.
MARGIN = 0.2


def is_nominal(morpheme: Morpheme) -> bool:
    form, tag = morpheme
    return is_hangul(form) and (tag in ("NNG", "NNP", "XPN") or (tag == "XSN" and form not in INFLECTING))


def runs(word: Analysis) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of nominal morphemes."""
    start = 0
    for end in range(len(word) + 1):
        if end == len(word) or not is_nominal(word[end]):
            if end > start:
                yield start, end
            start = end + 1


class NounEditor:
    """A log-linear choice between leaving a run of nouns as it is and one merge, split or retagging."""

    def __init__(self, lexicons: Lexicons, pairs: Iterable[tuple[Analysis, Analysis]]) -> None:
        """Takes words as the analyser has them, each with its gold analysis."""
        self.lexicons = lexicons
        self.weights: dict[str, float] = defaultdict(float)
        self.best = lru_cache(maxsize=1 << 20)(self._best)
        examples = []
        for word, gold in pairs:
            wanted = {"".join(form for form, _ in gold[i:j]): gold[i:j] for i, j in runs(gold)}
            for start, end in runs(word):
                run = word[start:end]
                choices = {run: [], **dict(self.edits(run, following(word, end)))}
                if (answer := wanted.get("".join(form for form, _ in run))) in choices:
                    examples.append((list(choices.values()), list(choices).index(answer)))
        shuffler = random.Random(1)
        for epoch in range(EPOCHS):
            shuffler.shuffle(examples)
            for features, right in examples:
                self.learn(features, right, RATE * (1 - epoch / EPOCHS))

    def learn(self, choices: list[list[str]], right: int, rate: float) -> None:
        odds = [math.exp(self.score(features)) for features in choices]
        total = sum(odds)
        for index, features in enumerate(choices):
            slope = (index == right) - odds[index] / total
            for feature in features:
                self.weights[feature] += rate * (slope - DECAY * abs(slope) * self.weights[feature])

    def score(self, features: list[str]) -> float:
        return sum([self.weights.get(feature, 0.0) for feature in features])

    def edit(self, word: Analysis) -> Analysis:
        for start, end in reversed(list(runs(word))):
            word = word[:start] + self.best(word[start:end], following(word, end)) + word[end:]
        return word

    def _best(self, run: Analysis, after: str) -> Analysis:
        scored = [(self.score(features), edited) for edited, features in self.edits(run, after)]
        return max([(MARGIN, run), *scored])[1]

    def evidence(self, form: str) -> str:
        """What the lexicons say of a noun."""
        known = self.lexicons
        common, proper = known.komoran[form, "NNG"], known.komoran[form, "NNP"]
        mecab = [f"{tag}{len(known.mecab[form, tag])}" for tag in ("NNG", "NNP") if (form, tag) in known.mecab]
        return (
            f"{(form, 'NNG') in known.krdict} {min(common.bit_length() + 2, 8) // 3}{min(proper, 1)} {''.join(mecab)}"
        )

    def describe(self, edit: str, form: str, shape: str, after: str) -> list[str]:
        listed, komoran, mecab = self.evidence(form).split(" ")
        facts = ["", form, f"listed {listed}", f"komoran {komoran}", f"mecab {mecab}", f"{listed} {komoran} {mecab}"]
        facts += [f"last {form[-1]}", f"length {min(len(form), 7)}", f"before {after}", f"shape {shape}"]
        facts += [f"{shape} {listed}", f"{shape} {mecab}"]
        return [f"{edit} {fact}" for fact in facts]

    def edits(self, run: Analysis, after: str) -> Iterator[tuple[Analysis, list[str]]]:
        for start, (form, tag) in enumerate(run):
            alone = f"{tag} {start == 0} {start == len(run) - 1}"
            for other in ("NNG", "NNP", "XSN") if len(form) == 1 and start else ("NNG", "NNP"):
                if other != tag:
                    yield (
                        (*run[:start], (form, other), *run[start + 1 :]),
                        self.describe(f"{tag}>{other}", form, alone, after),
                    )
            for left, right in self.halves(form):
                shape = f"{len(left[0])} {len(right[0])}"
                edit = f"split {left[1]} {right[1]}"
                agreed = any(self.lexicons.mecab.get((form, t)) == (left[0], right[0]) for t in ("NNG", "NNP"))
                features = self.describe(f"split {tag}", form, shape, after)
                features += [
                    edit,
                    f"{edit} {alone}",
                    f"{edit} {shape} {agreed}",
                    f"{edit} < {left[0]}",
                    f"{edit} > {right[0]}",
                ]
                features += [f"{edit} {side} {self.evidence(half[0])}" for side, half in (("<", left), (">", right))]
                yield (*run[:start], left, right, *run[start + 1 :]), features
            for end in range(start + 2, len(run) + 1):
                parts = run[start:end]
                if start == 0 or end - start == 2:
                    merged = "".join(part for part, _ in parts)
                    shape = " ".join(f"{t}{min(len(part), 2)}" for part, t in (parts[0], parts[-1]))
                    for other in ("NNG", "NNP"):
                        edit = f"merge {other}"
                        features = self.describe(edit, merged, shape, after)
                        features += [
                            f"{edit} {start == 0} {end == len(run)} {min(end - start, 4)} {tag}",
                            f"{edit} < {form}",
                        ]
                        features += [
                            f"{edit} > {parts[-1]}",
                            f"{edit} {tag} > {parts[-1]}",
                            f"{edit} < {self.evidence(form)}",
                        ]
                        yield (*run[:start], (merged, other), *run[end:]), features

    def halves(self, form: str) -> Iterator[tuple[Morpheme, Morpheme]]:
        """The ways to write a noun as two common morphemes."""
        counts = self.lexicons.komoran
        for cut in range(1, len(form)):
            for left in ((form[:cut], tag) for tag in ("NNG", "NNP", "XPN")):
                for right in ((form[cut:], tag) for tag in ("NNG", "XSN")):
                    if counts[left] > 2 and counts[right] > 2:
                        yield left, right


def following(word: Analysis, end: int) -> str:
    """What a run is followed by, as far as that bears on its being a name."""
    return word[end][1] if end < len(word) and word[end][1].startswith("X") else ""
