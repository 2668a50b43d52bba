"""Rewrites morphemes in the convention of docs/morphemes.md, which follows KLUE's labels.

    convention.py DATA KIWI_ON_KLUE OUT_FOLDER FILE...

KIWI_ON_KLUE is run_kiwi.py's output for the sentences of DATA/klue-dp/split/train.tsv; what it
differs in is learned. Each FILE is CoNLL-U with Kiwi's, Sejong's or KAIST's tags.
"""

import sys
from collections import Counter, defaultdict
from functools import lru_cache
from pathlib import Path

from corpus import Analysis, Lexicons, Morpheme, conllu, read
from nouns import NounEditor
from respelling import respell

AUXILIARIES = {"지", "주", "가", "보", "오", "나", "하", "내", "들", "놓", "드리", "나가", "버리", "두"}
# Where one spelling has two stems, a compound is left whole unless it is here.
FIRST_VERBS = {"들어": "들", "이어": "잇", "일어": "일", "돌아": "돌", "몰아": "몰"}
WORD_CLASSES = {"NNG", "NNP", "NNB", "MAG", "VV", "VA"}


class Convention:
    def __init__(self, data: Path, kiwi_on_klue: Path) -> None:
        self.lexicons = Lexicons(data / "lexicon")
        self.by_infinitive: dict[str, set[Morpheme]] = defaultdict(set)
        for (stem, tag), forms in self.lexicons.krdict.items():
            for form in forms:
                if tag != "VX" and not form.endswith(("니", "는", "ㄴ", "다")) and form != stem:
                    self.by_infinitive[form].add((stem, tag))
        with (
            kiwi_on_klue.open(encoding="utf-8") as kiwi,
            (data / "klue-dp/split/train.tsv").open(encoding="utf-8") as klue,
        ):
            words = [*sentence for sentence in read(kiwi)]
            gold = [*sentence for sentence in read(klue)]
        if [word[0] for word in words] != [word[0] for word in gold]:
            sys.exit(f"{kiwi_on_klue} does not have the words of KLUE's train split")
        pairs = [(respell(own[0], own[1]), right[1]) for own, right in zip(words, gold, strict=True) if right[1]]
        self.usual = usual_analyses(pairs)
        self.nouns = NounEditor(self.lexicons, [(self.split_words(own), right) for own, right in pairs])
        self.convert = lru_cache(maxsize=1 << 20)(self._convert)

    def _convert(self, form: str, word: Analysis) -> Analysis:
        return self.nouns.edit(self.split_words(respell(form, word)))

    def split_words(self, word: Analysis) -> Analysis:
        return tuple(*(self.usual.get(morpheme) or self.split_verb(morpheme)) for morpheme in word)

    def split_verb(self, morpheme: Morpheme) -> Analysis:
        """Two verbs that 어 visibly links are three morphemes: 들어가 is 들, 어 and 가."""
        stem, tag = morpheme
        for cut in range(2, len(stem) if tag in ("VV", "VA") else 0):
            left, right = stem[:cut], stem[cut:]
            firsts = {
                first for first in self.by_infinitive.get(left, ()) if FIRST_VERBS.get(left, first[0]) == first[0]
            }
            if len({form for form, _ in firsts}) == 1 and (
                right in AUXILIARIES or (right, "VV") in self.lexicons.krdict
            ):
                first = max(sorted(firsts), key=self.lexicons.komoran.__getitem__)
                return first, ("어", "EC"), (right, "VX" if right in AUXILIARIES else "VV")
        return (morpheme,)


def usual_analyses(pairs: list[tuple[Analysis, Analysis]]) -> dict[Morpheme, Analysis]:
    """What KLUE most often has for a word of the analyser's, where it has that twice or more."""
    seen: dict[Morpheme, Counter[Analysis]] = defaultdict(Counter)
    for own, gold in pairs:
        # Only the first morpheme is compared: the rest of the two words must have the same tags.
        size = len(gold) - len(own) + 1
        if own and size > 0 and [tag for _, tag in own[1:]] == [tag for _, tag in gold[size:]]:
            seen[own[0]][gold[:size]] += 1
    usual = {}
    for (form, tag), counts in seen.items():
        ((analysis, count),) = counts.most_common(1)
        whole = len(analysis) == 1
        # One syllable is many words, another stem is another word, and 맛있다 is one adjective.
        lexical = len(form) > 1 and tag in WORD_CLASSES and not form.endswith(("있", "없"))
        # Which nouns are proper is left to NounEditor, and verb or adjective to the dictionary.
        retagged = whole and analysis[0][1] != tag and "MAG" not in (tag, analysis[0][1])
        if (
            lexical
            and count >= 2
            and 2 * count > counts.total()
            and not retagged
            and (not whole or analysis[0][0] == form)
        ):
            usual[form, tag] = analysis
    return usual


def main() -> None:
    data, kiwi_on_klue, out, *files = map(Path, sys.argv[1:])
    convention = Convention(data, kiwi_on_klue)
    for file in files:
        with file.open(encoding="utf-8") as lines, (out / file.name).open("w", encoding="utf-8") as converted:
            for sentence in read(lines):
                converted.write(conllu((form, convention.convert(form, word), misc) for form, word, misc in sentence))


if __name__ == "__main__":
    main()
