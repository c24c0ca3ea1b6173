"""What a query names, and what it asks of it."""

from typing import NamedTuple

from medverify.errors import MedverifyError
from medverify.kg.facts import Predicate
from medverify.kg.inheritance import SAFETY
from medverify.retrieval.postings import terms_of
from medverify.verifier.verifier import Verifier

MAX_QUERY_CHARACTERS = 20_000
_MAX_CONCEPTS = 32

# By the lexicon's meanings and markers (docs/cues.md).
_ASKS: dict[str, tuple[Predicate, ...]] = {
    **dict.fromkeys(("treat", "cure", "take", "treatment_word"), (Predicate.TREATS,)),
    **dict.fromkeys(("interact", "together"), (Predicate.INTERACTS_WITH,)),
    **dict.fromkeys(("safe", "avoid", "caution"), SAFETY),
    **dict.fromkeys(("dose_word", "maximum"), (Predicate.DOSE,)),
    **dict.fromkeys(("cause", "worsen", "risk"), (Predicate.CAUSES, Predicate.RISK_FACTOR_FOR)),
    "prevent": (Predicate.PREVENTS,),
    "side_effect": (Predicate.CAUSES,),
    "symptom": (Predicate.HAS_SYMPTOM,),
    "up": (Predicate.RAISES,),
    "down": (Predicate.LOWERS,),
    "test": (Predicate.DIAGNOSES,),
    "spread": (Predicate.TRANSMITTED_BY,),
}


class Query(NamedTuple):
    text: str
    terms: list[str]
    concepts: list[str]
    asks: tuple[Predicate, ...]


def read_query(text: str, verifier: Verifier) -> Query:
    if not isinstance(text, str):
        raise MedverifyError(f"the query should be a string, not {type(text).__name__}")
    if len(text) > MAX_QUERY_CHARACTERS:
        raise MedverifyError(f"the query has {len(text):,} characters; the limit is {MAX_QUERY_CHARACTERS:,}")
    sentences = verifier.scan(text)
    concepts = dict.fromkeys(mention.id for sentence in sentences for mention in sentence.mentions if mention.id)
    phrases = [piece.phrase for sentence in sentences for piece in sentence.pieces]
    meanings = {cue.meaning for phrase in phrases for cue in phrase.cues}.union(*(phrase.tags for phrase in phrases))
    asked = {predicate for meaning in meanings for predicate in _ASKS.get(meaning, ())}
    return Query(text, terms_of(text), list(concepts)[:_MAX_CONCEPTS], tuple(p for p in Predicate if p in asked))
