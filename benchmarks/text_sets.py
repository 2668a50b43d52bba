"""Builds the texts that segmentation.py scores, from sentences that no model here is trained on."""

import lzma
import random
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

# configs/korean-segmenter.yaml takes this many words of the chat corpus; the rest is held out.
CHAT_WORDS = 60_000


@dataclass(frozen=True)
class Document:
    """A text, and the sentences that it spells apart from white space."""

    text: str
    sentences: list[str]


def klue_rows(data: Path, split: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sentence's comment and rows."""
    for block in (data / f"klue-dp/split/{split}.tsv").read_text().strip().split("\n\n"):
        lines = block.split("\n")
        yield " ".join(x for x in lines if x.startswith("##")), [x.split("\t") for x in lines if x[0].isdigit()]


def klue(data: Path, split: str, source: str = "") -> list[str]:
    return [" ".join(row[1] for row in rows) for comment, rows in klue_rows(data, split) if source in comment]


def treebank(path: Path) -> list[str]:
    return re.findall(r"^# text = (.*)$", path.read_text(), re.MULTILINE)


def chat(data: Path, split: str) -> list[str]:
    """The held-out messages that are new and have no stop inside them, shared out between dev and test."""
    held, seen, words = [], set[str](), 0
    with lzma.open(data / "raw/chatbot.txt.xz", "rt") as file:
        for line in file:
            parts = {re.sub(r"\W", "", part) for part in re.split(r"[.?!]", line)} - {""}
            if words > CHAT_WORDS + 500 and len(parts) == 1 and not parts & seen:
                held.append(line.strip())
            seen |= parts
            words += len(line.split())
    return held[split == "test" :: 2]


def without_spaces(sentences: list[str], share: float) -> list[str]:
    chance = random.Random(1)
    return [re.sub(" ", lambda _: "" if chance.random() < share else " ", sentence) for sentence in sentences]


def without_stops(sentences: list[str]) -> list[str]:
    return [sentence.rstrip(".?!~ ") or sentence for sentence in sentences]


def columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def wrap(units: list[str], width: int, between: str) -> str:
    lines = [units[0]]
    for unit in units[1:]:
        if columns(lines[-1] + between + unit) <= width:
            lines[-1] += between + unit
        else:
            lines.append(unit)
    return "\n".join(line.strip() for line in lines if line.strip())


def on_one_line(text: str, _width: int) -> str:
    return text


def wrapped_at_words(text: str, width: int) -> str:
    return wrap(text.split(), width, " ")


def wrapped_anywhere(text: str, width: int) -> str:
    return wrap(list(text), width, "")


def documents(sentences: list[str], most: int, layout: Callable[[str, int], str]) -> list[Document]:
    """Groups of up to `most` sentences, each laid out at a width of 40 to 80 columns."""
    chance = random.Random(1)
    made, start = [], 0
    while start < len(sentences):
        group = sentences[start : start + chance.randint(most // 2, most)]
        made.append(Document(layout(" ".join(group), chance.randint(40, 80)), group))
        start += len(group)
    return made


def sentence_sets(data: Path, split: str) -> dict[str, list[Document]]:
    gsd = treebank(data / f"ud-gsd-2.10/ko_gsd-ud-{split}.conllu")
    messages = chat(data, split)
    random.Random(1).shuffle(messages)
    sources = {
        "messages": (messages, 8),
        "reviews": (klue(data, split, "airbnb"), 6),
        "news": (klue(data, split, "wikitree"), 6),
        "essays": (treebank(data / f"ud-ksl-2.15/ko_ksl-ud-{split}.conllu")[:400], 6),
    }
    sets = {"GSD, one line": [Document(" ".join(gsd), gsd)]}
    for name, (sentences, most) in sources.items():
        sets[f"{name}, as written"] = documents(sentences, most, on_one_line)
        sets[f"{name}, no stops"] = documents(without_stops(sentences), most, on_one_line)
        sets[f"{name}, wrapped at words"] = documents(sentences, 2 * most, wrapped_at_words)
        sets[f"{name}, wrapped anywhere"] = documents(sentences, 2 * most, wrapped_anywhere)
        sets[f"{name}, wrapped, no stops"] = documents(without_stops(sentences), 2 * most, wrapped_at_words)
    for name in ("messages", "reviews"):
        groups = documents(without_stops(sources[name][0]), 8, on_one_line)
        sets[f"{name}, one a line, no stops"] = [Document("\n".join(x.sentences), x.sentences) for x in groups]
    return sets
