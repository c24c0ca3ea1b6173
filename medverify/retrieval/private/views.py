"""Short texts that should lead to a passage, made from that passage alone and without labels."""

import re
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from medverify.verifier.verifier import Verifier

_MAX_WORDS = 24  # about as long as a query
_MIN_WORDS = 4
_TYPOS = 2
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|\n")
_LONG_WORD = re.compile(r"[A-Za-z]{5,}")


class Views(NamedTuple):
    opening: str  # the title, where there is one
    sentence: str
    reworded: str  # the opening, with another name for a concept and with typos


def views_of(text: str, verifier: Verifier) -> Views:
    chance = Random(text.encode(errors="replace"))
    split = (sentence.lstrip("# ").split() for sentence in _SENTENCE_END.split(text))
    sentences = [" ".join(words[:_MAX_WORDS]) for words in split if len(words) >= _MIN_WORDS]
    opening, *others = sentences or [" ".join(text.split()[:_MAX_WORDS])]
    reworded = with_typos(with_synonyms(opening, verifier, chance), chance)
    return Views(opening, chance.choice(others or [opening]), reworded)


def with_synonyms(text: str, verifier: Verifier, chance: Random) -> str:
    """Each concept under another of the graph's names for it: a brand, a lay term, a spelling."""
    mentions = [each for sentence in verifier.scan(text) for each in sentence.mentions]
    untouched = len(text)
    for mention in sorted(mentions, key=lambda each: -each.start):
        names = (mention.concept.name, *mention.concept.synonyms) if mention.concept else ()
        # A name with a comma is a catalogue's inversion, which nobody types.
        others = [name for name in names if name.casefold() != mention.text.casefold() and "," not in name]
        if others and mention.end <= untouched:
            text, untouched = text[: mention.start] + chance.choice(others) + text[mention.end :], mention.start
    return text


def with_typos(text: str, chance: Random) -> str:
    """Two of the longer words each have a letter dropped, doubled, replaced or swapped."""
    words = list(_LONG_WORD.finditer(text))
    for word in sorted(chance.sample(words, min(_TYPOS, len(words))), key=lambda each: -each.start()):
        at = chance.randrange(word.start() + 1, word.end() - 1)
        first, second = text[at], text[at + 1]
        slip = chance.choice([second, first * 2 + second, chance.choice(ascii_lowercase) + second, second + first])
        text = text[:at] + slip + text[at + 2 :]
    return text
