import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def blocks(language: str) -> str:
    found = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    assert found
    return "".join(found)


def test_the_examples_print_what_the_manual_says(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("reviews.csv").write_text(blocks("csv"), encoding="utf-8")
    exec(blocks("python"), {})
    assert capsys.readouterr().out == blocks("text")
