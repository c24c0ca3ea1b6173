"""Words and sentence starts, from spaCy's blank English pipeline."""

import threading
from typing import Any, NamedTuple

import spacy
from spacy.attrs import IS_PUNCT, NORM
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.util import compile_suffix_regex

from medverify.kg.names import acronym_key, words_key

# spaCy keeps every string that it has seen, so a long-lived pipeline is renewed at this many.
_MAX_STRINGS = 200_000
_CONTRACTIONS = {"'ve": "have", "'re": "are", "'m": "am", "'ll": "will", "'d": "would"}
_SUFFIXES = (r"(?<=[a-z]{3})[-+]",)  # "heparin- and warfarin-induced"
_LETTERED = frozenset({"vitamin", "hepatitis", "influenza", "group", "type"})
_BEFORE_IS = frozenset({"it", "that", "there", "here", "he", "she", "what", "who", "how", "where", "this"})


class Word(NamedTuple):
    """What is true of a word wherever it stands."""

    text: str
    norm: str  # lower case, with contractions spelled out
    key: str  # as in the vocabulary's keys; empty for punctuation
    acronym: str | None


class Token(NamedTuple):
    word: Word
    start: int
    end: int
    opens_sentence: bool


class Tokenizer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._renew()

    def __call__(self, text: str) -> list[Token]:
        """Spaces, and hyphens inside words, are left out."""
        with self._lock:
            if len(self._nlp.vocab.strings) > _MAX_STRINGS:
                self._renew()
            doc = self._sentencizer(self._nlp.tokenizer(text))
            rows = doc.to_array(["ORTH", "NORM", "IDX", "SENT_START"]).tolist()
            words = [self._words.get((orth, norm)) or self._learn(orth, norm) for orth, norm, _, _ in rows]
        tokens: list[Token] = []
        opens = False
        for word, (_, _, start, sentence_start) in zip(words, rows, strict=True):
            opens = opens or sentence_start == 1
            if not word.key and (word.text.isspace() or (word.text == "-" and _is_inside_word(text, start))):
                continue
            if tokens and _is_letter_and_stop(tokens[-1].word.text) and _may_open(word, tokens[-2:-1]):
                opens = True  # "... vitamin D. It ..."
            if word.norm == "'s" and tokens and tokens[-1].word.norm in _BEFORE_IS:
                word = word._replace(norm="is")
            tokens.append(Token(word, start, start + len(word.text), opens))
            opens = False
        return tokens

    def _renew(self) -> None:
        self._nlp = spacy.blank("en")
        vocab: Any = self._nlp.vocab  # spaCy's stubs leave out lex_attr_getters
        # Each attribute costs time for each new word, and the rest are never read.
        vocab.lex_attr_getters = {attribute: vocab.lex_attr_getters[attribute] for attribute in (NORM, IS_PUNCT)}
        tokenizer = self._nlp.tokenizer
        assert isinstance(tokenizer, spacy.tokenizer.Tokenizer)
        tokenizer.suffix_search = compile_suffix_regex([*(self._nlp.Defaults.suffixes or ()), *_SUFFIXES]).search
        self._sentencizer = self._nlp.add_pipe("sentencizer")
        self._words: dict[tuple[int, int], Word] = {}

    def _learn(self, orth: int, norm: int) -> Word:
        text, normal = self._nlp.vocab.strings[orth], self._nlp.vocab.strings[norm].lower()
        key = "" if normal == "'s" else words_key(text)
        self._words[orth, norm] = Word(text, _CONTRACTIONS.get(normal, normal), key, acronym_key(text))
        return self._words[orth, norm]


def _is_inside_word(text: str, at: int) -> bool:
    return text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalnum()


def _may_open(word: Word, before_letter: list[Token]) -> bool:
    """Unlike the initial of "E. Coli", the letter of "4 g." or "vitamin K." follows a number or the rest of a name."""
    is_no_initial = any(each.word.text[-1].isdigit() or each.word.norm in _LETTERED for each in before_letter)
    return word.text.istitle() and (word.norm in STOP_WORDS or is_no_initial)


def _is_letter_and_stop(text: str) -> bool:
    return len(text) == 2 and text[0].isalpha() and text[1] == "."
