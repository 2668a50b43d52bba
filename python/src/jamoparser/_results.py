"""The results: plain objects that hold nothing of Java. Offsets index the text that was parsed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, override


class Morpheme(NamedTuple):
    """One morpheme: 갔다 has 가/VV, 았/EP and 다/EF. Those that fuse share a syllable of the text."""

    form: str
    """Its underlying spelling, which the text need not contain."""
    tag: str
    start: int
    end: int
    dictionary_form: str | None
    """For the stem of a predicate, how a dictionary lists it: 읽다 for 읽."""

    @override
    def __str__(self) -> str:
        return f"{self.form}/{self.tag}"


class Token(NamedTuple):
    """A node of a sentence's tree. Without trees, `upos`, `head`, `label` and `confidence` are None."""

    id: int
    """Its position in the sentence, from 1."""
    form: str
    start: int
    end: int
    upos: str | None
    head: int | None
    """The id of the token that it depends on, or 0 for the root."""
    label: str | None
    confidence: float | None
    """The chance that its head is right."""
    morphemes: tuple[Morpheme, ...]

    @property
    def dictionary_form(self) -> str | None:
        """That of its first predicate: 읽다 for 읽었다."""
        return next((m.dictionary_form for m in self.morphemes if m.dictionary_form), None)


@dataclass(frozen=True, slots=True)
class Sentence:
    """One or more tokens, which form a tree unless the parser draws none."""

    text: str
    start: int
    end: int
    is_cut: bool
    """Whether it ends here only because it grew too long."""
    tokens: tuple[Token, ...]

    @property
    def root(self) -> Token:
        for token in self.tokens:
            if token.head == 0:
                return token
        raise ValueError("this sentence was analysed without a tree")

    def children(self, token: Token) -> list[Token]:
        """Returns the tokens that depend on one of this sentence, in order."""
        return [child for child in self.tokens if child.head == token.id]


class Document:
    """The analysis of one text. It stays a few bytes a morpheme until its sentences are first asked for."""

    def __init__(self, text: str, codes: Iterable[int], strings: Sequence[str | None]) -> None:
        self.text = text
        self._codes = codes
        self._strings = strings

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """None at all if the text is blank or missing."""
        codes = iter(self._codes)
        return tuple([_sentence(self.text, codes, self._strings) for _ in range(next(codes))])

    @property
    def tokens(self) -> list[Token]:
        return [token for sentence in self.sentences for token in sentence.tokens]

    @property
    def morphemes(self) -> list[Morpheme]:
        return [morpheme for token in self.tokens for morpheme in token.morphemes]

    @override
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Document) and (self.text, self.sentences) == (other.text, other.sentences)

    @override
    def __hash__(self) -> int:
        return hash(self.text)

    @override
    def __repr__(self) -> str:
        return f"<Document {' '.join(map(str, self.morphemes))}>"


def _sentence(text: str, codes: Iterator[int], strings: Sequence[Any]) -> Sentence:
    """Reads the fields in the order in which EncodedBatch.java writes them."""
    take = codes.__next__
    new = tuple.__new__  # Twice as fast as a named tuple's own constructor.
    start, end, is_cut = take(), take(), bool(take())
    tokens = []
    for number in range(1, take() + 1):
        first, last, upos, head, label, millionths = take(), take(), strings[take()], take(), strings[take()], take()
        morphemes = [
            new(Morpheme, (strings[take()], strings[take()], take(), take(), strings[take()])) for _ in range(take())
        ]
        arc = (None if head < 0 else head, label, None if millionths < 0 else millionths / 1e6)
        tokens.append(new(Token, (number, text[first:last], first, last, upos, *arc, tuple(morphemes))))
    return Sentence(text[start:end], start, end, is_cut, tuple(tokens))
