"""What a question or a note says is so of the patient, as against what is denied, feared or a relative's."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from medverify.extraction.claims import Circumstance
from medverify.extraction.clauses import Clause, clauses_of
from medverify.extraction.pieces import Piece, ScannedBlock, Sentence, Term
from medverify.kg.concepts import ILLNESSES, Category

_ABSENT = ("negator", "without", "relative_person", "absent_before")
_REACH = 6


def present_groups(clause: Clause) -> Iterator[Piece]:
    for at, piece in enumerate(clause.pieces):
        if not piece.terms:
            continue
        before, after = clause.pieces[max(0, at - _REACH) : at], clause.pieces[at + 1 : at + 4]
        if not any(word.has(*_ABSENT) for word in before) and not any(word.has("absent_after") for word in after):
            yield piece


def circumstances(question: list[ScannedBlock]) -> list[Circumstance]:
    return [found for sentence in _sentences(question) for found in _in_sentence(sentence)]


def setting(question: list[ScannedBlock], text: list[ScannedBlock], *, is_answer: bool) -> list[Circumstance]:
    """The illnesses that are asked about, the drugs that may be mixed, and the illness that the text opens with."""
    asked = _sentences(question)
    terms = _present_terms(asked)
    if not is_answer:  # a leaflet on one of the things that are asked about need not mind the others
        named = {mention.id for sentence in _sentences(text) for mention in sentence.mentions}
        terms = [term for term in terms if term.mention.id in named]
    opening = _present_terms(_sentences(text[:1])[:1])
    states = _of_category(terms, Category.CONDITION) + _of_category(opening, Category.CONDITION)[:1]
    found = [Circumstance(term.mention, "state", term.qualifiers) for term in states]
    if any(piece.has("companion", "together") for sentence in asked for piece in sentence.pieces):
        found += [
            Circumstance(drug.mention, "medicine", drug.qualifiers) for drug in _of_category(terms, Category.DRUG)
        ]
    return found


def _sentences(blocks: list[ScannedBlock]) -> list[Sentence]:
    return [sentence for block in blocks for sentence in block.sentences]


def _of_category(terms: list[Term], category: Category) -> list[Term]:
    return [term for term in terms if term.category == category]


def _present_terms(sentences: list[Sentence]) -> list[Term]:
    return [
        term
        for sentence in sentences
        for piece in takewhile(lambda piece: not piece.has("set_aside", *_ABSENT), sentence.pieces)
        for term in piece.terms
    ]


def _in_sentence(sentence: Sentence) -> Iterator[Circumstance]:
    is_personal = any(piece.norm.partition(" ")[0] in ("i", "my", "he", "she", "our") for piece in sentence.pieces)
    for main in clauses_of(sentence):
        for clause in (main, *main.conditions):
            is_told = is_personal and not sentence.is_question and not clause.has("absent_before")
            for group in present_groups(clause):
                is_own = any(piece.norm == "my" and 0 < group.start - piece.start < 12 for piece in clause.pieces)
                for term in group.terms:
                    if kind := _kind(term, group, is_told or is_own):
                        named = term.purpose if kind == "allergy" and term.purpose else term
                        yield Circumstance(named.mention, kind, term.qualifiers)


def _kind(term: Term, group: Piece, is_told: bool) -> Literal["state", "medicine", "allergy"] | None:
    if group.led_by("allergy") or (term.purpose and term.category == Category.OTHER):
        return "allergy"
    if term.category == Category.POPULATION:
        return None if group.lead and any(cue.meaning == "prevent" for cue in group.lead.cues) else "state"
    if term.category in ILLNESSES and (is_told or group.led_by("circumstance")):
        return "state"
    is_taken = group.led_by("companion") and group.lead is not None and group.lead.norm not in ("i take", "i use")
    if term.category == Category.DRUG and (is_told or is_taken) and "withdrawal" not in term.qualifiers.uses:
        return "medicine"
    return None
