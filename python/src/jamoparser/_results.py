"""The results: plain objects that hold nothing of Java. Offsets index the text that was parsed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from typing import Any, NamedTuple, override

# Twice as fast as a named tuple's own constructor.
_new: Any = tuple.__new__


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
    spaced: str
    """The text with its missing spaces put in."""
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
    """The analysis of one text. It stays a few bytes a morpheme until its parts are first asked for."""

    def __init__(self, text: str, codes: Sequence[int], strings: Sequence[str | None]) -> None:
        """The codes are read in the order in which EncodedBatch.java writes them."""
        self.text = text
        self._codes = codes
        self._strings = strings

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """None at all if the text is blank or missing."""
        morphemes = iter(self.morphemes)
        codes = iter(self._codes[1 + 5 * self._codes[0] :])
        return tuple([_sentence(self.text, codes, self._strings, morphemes) for _ in range(next(codes))])

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple([token for sentence in self.sentences for token in sentence.tokens])

    @cached_property
    def morphemes(self) -> tuple[Morpheme, ...]:
        codes = iter(self._codes[1 : 1 + 5 * self._codes[0]])
        strings = map(self._strings.__getitem__, codes)
        # Each of the five takes the next code in turn.
        return tuple(map(_new, repeat(Morpheme), zip(strings, strings, codes, codes, strings, strict=True)))

    @override
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Document) and (self.text, self.sentences) == (other.text, other.sentences)

    @override
    def __hash__(self) -> int:
        return hash(self.text)

    @override
    def __repr__(self) -> str:
        return f"<Document {' '.join(map(str, self.morphemes))}>"


def _sentence(text: str, codes: Iterator[int], strings: Sequence[Any], morphemes: Iterator[Morpheme]) -> Sentence:
    start, end, is_cut, spaced, count = islice(codes, 5)
    tokens = []
    rows = zip(range(1, count + 1), *[codes] * 7, strict=False)
    for number, first, last, upos, head, label, millionths, size in rows:
        fields = (
            number,
            text[first:last],
            first,
            last,
            strings[upos],
            None if head < 0 else head,
            strings[label],
            None if millionths < 0 else millionths / 1e6,
            tuple(islice(morphemes, size)),
        )
        tokens.append(_new(Token, fields))
    own = text[start:end]
    return Sentence(own, strings[spaced] or own, start, end, bool(is_cut), tuple(tokens))
