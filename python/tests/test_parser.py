import itertools
import json
import pickle
import random
import unicodedata
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pandas as pd
import pytest

from jamoparser import Document, JamoError, Morpheme, Parser

PIECES = [
    "동생이 책을 읽었다.",
    "배송이 빨라요",
    "😀",
    "𠀀",
    "a@example.com",
    "ㅋㅋ",
    "3.25",
    "\n",
    "\r\n",
    "\0",
    " ",
    "\ufeff",
]


@pytest.fixture(scope="module")
def parser() -> Parser:
    return Parser()


def random_texts(count: int) -> list[str]:
    rng = random.Random(1)
    pieces = [*PIECES, unicodedata.normalize("NFD", "학교에 갔다")]
    return ["".join(rng.choices(pieces, k=rng.randrange(8))) for _ in range(count)]


def test_a_sentence(parser: Parser) -> None:
    [sentence] = parser.parse("😀\n\n동생이 책을 읽었다.").sentences[1:]
    assert (sentence.text, sentence.start, sentence.end, sentence.is_cut) == ("동생이 책을 읽었다.", 3, 14, False)
    assert sentence.root.morphemes[0] == Morpheme("읽", "VV", 10, 11, "읽다")
    assert sentence.root.dictionary_form == "읽다"
    assert [(t.form, t.label) for t in sentence.children(sentence.root)] == [
        ("동생이", "nsubj"),
        ("책을", "obj"),
        (".", "punct"),
    ]


@pytest.mark.parametrize("scheme", ["ud", "gsd", "klue"])
def test_every_field_is_as_in_the_json_that_java_writes(scheme: str) -> None:
    parser = Parser(scheme=scheme)
    assert parser.scheme == scheme
    texts = random_texts(40)
    for text, document in zip(texts, parser.parse_all(texts), strict=True):
        expected = [json.loads(line) for line in parser.format(text, "jsonl").split("\n") if line]
        assert [(s.text, s.start, s.end) for s in document.sentences] == [
            (s["text"], s["start"], s["end"]) for s in expected
        ]
        for token, wanted in zip(document.tokens, [t for s in expected for t in s["tokens"]], strict=True):
            assert token[:7] == tuple(wanted[key] for key in ("id", "form", "start", "end", "upos", "head", "label"))
            assert token.confidence == pytest.approx(wanted["confidence"], abs=6e-4)
            assert token.morphemes == tuple(
                (m["form"], m["tag"], m["start"], m["end"], m.get("dictionary_form")) for m in wanted["morphemes"]
            )


def test_batches_on_threads_keep_their_order_and_results(parser: Parser) -> None:
    texts = random_texts(40)
    padded = [text + " " * 1000 for text in texts]  # Several batches, at little cost.
    assert parser.parse_all(iter(padded), threads=3) == [parser.parse(text) for text in padded]


def test_a_stream_reads_an_endless_input_lazily(parser: Parser) -> None:
    numbers = itertools.count()
    stream = parser.stream((f"{n}" + " " * 1000 for n in numbers), threads=2)
    assert [document.tokens[0].form for document in itertools.islice(stream, 3)] == ["0", "1", "2"]
    stream.close()
    assert next(numbers) < 100


@pytest.mark.parametrize("dtype", [object, "str", "string", "category"])
def test_a_column_with_missing_values_keeps_its_rows(parser: Parser, dtype: Any) -> None:
    frame = pd.DataFrame({"text": pd.Series(["책", None, "", "물"], index=[9, 7, 7, 1], dtype=dtype)})
    frame["analysis"] = parser.parse_all(frame["text"])
    assert [[m.form for m in document.morphemes] for document in frame["analysis"]] == [["책"], [], [], ["물"]]


def test_halves_of_surrogate_pairs_keep_the_offsets(parser: Parser) -> None:
    text = "\ud83d \ud83d\ude00 책을"
    last = parser.parse(text).tokens[-1]
    assert (last.form, last.start, last.end) == ("책을", 5, 7)


def test_without_trees_the_morphemes_are_the_same(parser: Parser) -> None:
    text = "동생이 책을 읽었다."
    fast = Parser(trees=False)
    document = fast.parse(text)
    assert document.morphemes == parser.parse(text).morphemes
    assert {(t.upos, t.head, t.label, t.confidence) for t in document.tokens} == {(None, None, None, None)}
    with pytest.raises(ValueError, match="without a tree"):
        _ = document.sentences[0].root
    with pytest.raises(JamoError, match="trees=False"):
        fast.draw(text)


def test_results_can_be_pickled(parser: Parser) -> None:
    restored: Document = pickle.loads(pickle.dumps(parser.parse("책을 읽었다.")))
    assert repr(restored) == "<Document 책/NNG 을/JKO 읽/VV 었/EP 다/EF ./SF>"


def test_a_dictionary_from_lines_or_a_file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    Path("내 사전.txt").write_text("맛있는우유 NNP\n", encoding="utf-8-sig")
    for parser in (Parser(dictionary=["맛있는우유 NNP"]), Parser(dictionary="내 사전.txt")):
        assert str(parser.parse("맛있는우유를 샀다.").morphemes[0]) == "맛있는우유/NNP"


def test_a_picture_holds_markup_as_text(parser: Parser) -> None:
    picture = ElementTree.fromstring(parser.draw("<script>책을</script> 읽었다")._repr_svg_())
    assert {element.tag.split("}")[1] for element in picture.iter()}.isdisjoint({"script"})
    assert "읽었다" in "".join(picture.itertext())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"model": "missing.jamo"}, "missing.jamo"),
        ({"scheme": "penn"}, "no scheme 'penn'; it has ud, gsd, klue"),
        ({"dictionary": ["책", "물 XYZ"]}, "dictionary:2: the model has no tag XYZ"),
    ],
)
def test_bad_settings_are_named(arguments: dict[str, Any], message: str) -> None:
    with pytest.raises(JamoError, match=message):
        Parser(**arguments)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("책", "found str"),
        (pd.DataFrame({"text": ["책"]}), "one column of texts, found DataFrame"),
        (["책", 3], "item 1 to be a str, found int"),
    ],
)
def test_what_is_not_texts_is_refused(parser: Parser, texts: Any, message: str) -> None:
    with pytest.raises(TypeError, match=message):
        parser.parse_all(texts)


@pytest.mark.parametrize("start", ["", "a\0"])
def test_spaced_text_has_the_missing_spaces(start: str) -> None:
    document = Parser().parse(start + "배송은빠른데포장이엉망이네요")
    assert document.sentences[-1].spaced.endswith("배송은 빠른데 포장이 엉망이네요")
    assert str(document.morphemes[-1]) == "네요/EF"
