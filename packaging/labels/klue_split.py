"""Splits KLUE-DP, whose test set is not public, into the train, dev and test sets that we use.

    klue_split.py DATA/klue-dp

Train is the first 1,000 sentences of KLUE's train file and two fifths of its dev file.
"""

import sys
from pathlib import Path

SPLITS = ("train", "train", "dev", "test", "test")


def sentences(file: Path) -> list[str]:
    blocks = file.read_text(encoding="utf-8").strip().split("\n\n")
    # Each file opens with comments on its columns.
    return [block[block.rindex("## klue") :] for block in blocks if "## klue" in block]


def main() -> None:
    folder = Path(sys.argv[1])
    parts = {"train": sentences(next(folder.glob("klue-dp-v1.1_train*.tsv")))[:1000], "dev": [], "test": []}
    for number, sentence in enumerate(sentences(folder / "klue-dp-v1.1_dev.tsv")):
        parts[SPLITS[number % len(SPLITS)]].append(sentence)
    (folder / "split").mkdir(exist_ok=True)
    for name, part in parts.items():
        (folder / "split" / f"{name}.tsv").write_text("".join(f"{block}\n\n" for block in part), encoding="utf-8")


if __name__ == "__main__":
    main()
