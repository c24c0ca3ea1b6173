"""A text as short runs of sentences, each with the context that it leans on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from medverify.extraction.learned.inputs import CLASS, MAX_WORDS, PLACEHOLDERS, words_of
from medverify.extraction.pieces import PEOPLE, Piece, ScannedBlock, Sentence, Term
from medverify.extraction.structure import Kind
from medverify.kg.concepts import Category

_OWN_WORDS = 65  # about the length of the longer training passages; with fewer, more context is read twice
_MAX_SENTENCE = 90
_CONTEXT_WORDS = 30
# "An Asian" before "woman", which is left out so that it cannot sway a reading.
_WHO = re.compile(r"\b[Aa]n? (?:(?:[A-Z][a-z]{1,20}|black|white)[ -]){0,3}$")
_SHORT = 8  # a sentence this short may answer or take back the one before


class Place(NamedTuple):
    at: int  # among the words
    piece: Piece
    sentence: Sentence

    @property
    def term(self) -> Term:
        return self.piece.terms[0]


@dataclass(slots=True)
class Window:
    words: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    first_own: int = 0  # the places before this one are context, and were read in an earlier window
    start: int = 0  # of its own sentences, in the caller's text
    end: int = 0

    def add(self, other: "Window") -> None:
        self.places += [place._replace(at=place.at + len(self.words)) for place in other.places]
        self.words += other.words


def windows(question: list[ScannedBlock], text: list[ScannedBlock]) -> Iterator[Window]:
    asked = Window(["q", ":"] if question else [])
    for sentence, _ in reversed(list(_sentences(question))[:-4:-1]):
        if len(sentence.words) + len(asked.words) <= 2 * _CONTEXT_WORDS:
            asked.add(sentence)
    asked.words += ["a", ":"] if question else []
    window, own = Window(), 0
    opening = heading = previous = None
    for sentence, leads_on in _sentences(text):
        if len(sentence.words) > _MAX_SENTENCE:
            continue
        if not own or own + len(sentence.words) > _OWN_WORDS:
            if own:
                yield window
            window, own = _opened(asked, [opening, heading, previous], is_first=previous is None), 0
            window.start = sentence.start
        window.add(sentence)
        window.end, own = sentence.end, own + len(sentence.words)
        opening = opening or (sentence if sentence.places else None)
        heading, previous = sentence if leads_on else heading, sentence
    if own:
        yield window


def _opened(asked: Window, earlier: list[Window | None], *, is_first: bool) -> Window:
    window = Window()
    window.add(asked)
    for sentence in sorted({id(each): each for each in earlier if each}.values(), key=lambda each: each.start):
        if (
            len(sentence.words) <= _CONTEXT_WORDS
            and len(window.words) + len(sentence.words) <= MAX_WORDS - _MAX_SENTENCE
        ):
            window.add(sentence)
    window.first_own = 0 if is_first else len(window.places)  # a bare yes asserts the question's pairs
    return window


def _sentences(blocks: list[ScannedBlock]) -> Iterator[tuple[Window, bool]]:
    """Each sentence or table row with the marks before it, and whether it heads what follows."""
    at, in_table = 0, False
    for scanned in blocks:
        block, sentences = scanned.block, [each for each in scanned.sentences if each.pieces]
        is_row = block.kind == Kind.ROW
        for run in [sentences] if is_row and sentences else [[each] for each in sentences]:
            end = block.end if is_row else run[0].end
            leads_on = block.kind == Kind.HEADING or run[-1].pieces[-1].norm == ":" or (is_row and not in_table)
            if not any(each.is_foreign for each in run) and (leads_on or any(map(_may_matter, run))):
                yield _window_of(run, at, end), leads_on
            at = end
        in_table = is_row


def _may_matter(sentence: Sentence) -> bool:
    pieces = sentence.pieces
    return len(pieces) <= _SHORT or any(piece.terms or piece.has("myth", "correction", "yes", "no") for piece in pieces)


def _window_of(run: list[Sentence], start: int, end: int) -> Window:
    source, window = run[0].source, Window()
    window.start, window.end = source.locate(run[0].start, end)
    for sentence in run:
        for piece in sentence.pieces:
            if piece.terms:
                before = source.text[start : piece.start]
                window.words += words_of(_WHO.sub("a ", before) if piece.among(PEOPLE) else before)
                window.places.append(Place(len(window.words), piece, sentence))
                window.words.append(_placeholder(piece.terms[0]))
                start = piece.end
    window.words += words_of(source.text[start:end])
    return window


def _placeholder(term: Term) -> str:
    return CLASS if term.is_class else PLACEHOLDERS.get(term.category, PLACEHOLDERS[Category.FACTOR])
