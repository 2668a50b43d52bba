"""Reads and writes the morphemes of CoNLL-U and of KLUE's TSV, and reads the lexicons."""

import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

type Morpheme = tuple[str, str]
type Analysis = tuple[Morpheme, ...]
# A form, its morphemes (none if its columns do not pair up), and its MISC column.
type Word = tuple[str, Analysis, str]

KRDICT_TAGS = {
    "명사": "NNG", "의존 명사": "NNB", "대명사": "NP", "수사": "NR", "동사": "VV", "형용사": "VA",
    "보조 동사": "VX", "보조 형용사": "VX", "관형사": "MM", "부사": "MAG", "감탄사": "IC",
}  # fmt: skip


def read(lines: Iterable[str]) -> Iterator[list[Word]]:
    sentence: list[Word] = []
    for line in lines:
        row = line.rstrip("\n").split("\t")
        if row[0].isdigit():
            klue = len(row) == 6
            forms, tags = (row[2].split(), row[3].split("+")) if klue else (row[2].split("+"), row[4].split("+"))
            paired = len(forms) == len(tags) and all(forms)
            sentence.append((row[1], tuple(zip(forms, tags, strict=True)) if paired else (), "_" if klue else row[9]))
        elif sentence and not line.strip():
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def conllu(sentence: Iterable[Word]) -> str:
    rows = []
    for number, (form, morphemes, misc) in enumerate(sentence, 1):
        lemma = "+".join([part for part, _ in morphemes]) or "_"
        xpos = "+".join([tag for _, tag in morphemes]) or "_"
        rows.append(f"{number}\t{form}\t{lemma}\t_\t{xpos}\t_\t_\t_\t_\t{misc}\n")
    return "".join(rows) + "\n"


def is_hangul(text: str) -> bool:
    return all("가" <= character <= "힣" for character in text)


def table(path: Path) -> Iterator[list[str]]:
    with lzma.open(path, "rt", encoding="utf-8") if path.suffix == ".xz" else path.open(encoding="utf-8") as lines:
        for line in lines:
            yield line.rstrip("\n").split("\t")


class Lexicons:
    """The word lists of a folder; docs/model-card.md says where each comes from."""

    def __init__(self, folder: Path) -> None:
        # The inflected forms that the dictionary lists for each morpheme.
        self.krdict: dict[Morpheme, list[str]] = defaultdict(list)
        for headword, kind, inflected in table(folder / "krdict.tsv"):
            if tag := KRDICT_TAGS.get(kind):
                verbal = tag.startswith("V")
                self.krdict[headword[:-1] if verbal else headword, tag] += inflected.split() if verbal else []
        self.krdict = dict(self.krdict)
        self.komoran: Counter[Morpheme] = Counter()
        for form, *readings in table(folder / "komoran.tsv.xz"):
            for tag, _, count in (reading.partition(":") for reading in readings):
                self.komoran[form, tag] += int(count or 0)
        # The parts of each compound; none for a simple word.
        self.mecab: dict[Morpheme, tuple[str, ...]] = {}
        for form, _, _, _, tag, _, kind, parts in table(folder / "mecab-ko-dic.tsv.xz"):
            if kind != "INFLECT":
                self.mecab[form, tag] = tuple(part.split("/")[0] for part in parts.split("+") if part)
