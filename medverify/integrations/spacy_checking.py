"""Checking a spaCy document, with what the pipeline's earlier components found in it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Generic, TypeVar

from spacy.language import Language
from spacy.tokens import Doc, Span

from medverify.errors import MedverifyError
from medverify.extraction.claims import Mention
from medverify.extraction.claims import Span as TextSpan
from medverify.kg.concepts import Category, Concept
from medverify.validation import validated
from medverify.verifier.patient import Patient
from medverify.verifier.verifier import Verifier

_KEY = "medverify"
# Those of scispaCy's models. Its plain "ENTITY" is left out, as it marks verbs and adjectives too.
_CATEGORIES = {category.value.upper(): category for category in Category} | {
    "CHEMICAL": Category.DRUG,
    "SIMPLE_CHEMICAL": Category.DRUG,
    "DISEASE": Category.CONDITION,
    "CANCER": Category.CONDITION,
}

_Spanned = TypeVar("_Spanned", bound=TextSpan)


class Checker:
    """Its results are plain data, so that documents can be saved and sent between processes."""

    def __init__(self, nlp: Language, verifier: Verifier, min_link_score: float) -> None:
        if not 0 <= min_link_score <= 1:
            raise MedverifyError("min_link_score should be a number from 0 to 1")
        self._nlp, self._verifier, self._min_link_score = nlp, verifier, min_link_score

    def __call__(self, doc: Doc) -> Doc:
        text, question, patient = doc.text, doc._.medverify_question, doc._.medverify_patient
        if patient is not None:
            patient = validated(Patient, patient, where="doc._.medverify_patient")
        report = self._verifier._check_with_mentions(text, self._given(doc, text), question, patient)
        doc._.medverify = report.to_dict()
        spans = (
            doc.char_span(each.start, each.end, each.category or "", each.id or "", alignment_mode="expand")
            for each in report.mentions
        )
        doc.spans[_KEY] = [span for span in spans if span is not None]
        return doc

    def _given(self, doc: Doc, text: str) -> list[Mention]:
        abbreviations = list(_abbreviations(doc))
        if not (doc.ents or abbreviations) or len(text) > self._verifier.policy.max_characters:
            return []
        sentences = self._verifier.scan(text)
        own = _Row([mention for sentence in sentences for mention in sentence.mentions])
        telling = _Row(
            [
                sentence.source.span(piece.start, piece.end)
                for sentence in sentences
                for piece in sentence.pieces
                if not piece.terms and (piece.cues or piece.dose or piece.has("negator"))
            ]
        )
        # An entity must not swallow a denial, a cue or a dose.
        entities = (self._entity(each) for each in doc.ents if not telling.touching(each.start_char, each.end_char))
        given = _Row([each for each in entities if each and _adds_to(each, own.touching(each.start, each.end))])
        defined = []
        for short, long in abbreviations:
            meanings = given.touching(long.start_char, long.end_char) or own.touching(long.start_char, long.end_char)
            meant = meanings[-1] if meanings and meanings[-1].end >= long.end_char else Mention("", 0, 0)
            start, end = short.start_char, short.end_char
            there = own.touching(start, end)
            is_in_a_name = any(each.start < start or each.end > end for each in there)
            # One whose long form is unknown stays unlinked, whatever else it could mean.
            if (meant.text or there) and not is_in_a_name and not telling.touching(start, end):
                defined.append(Mention(short.text, start, end, "text", meant.concept, meant.category))
        return [*given.spans, *defined]

    def _entity(self, entity: Span) -> Mention | None:
        concept = self._concept(entity)
        category = concept.category if concept else _CATEGORIES.get(entity.label_.upper())
        return Mention(entity.text, entity.start_char, entity.end_char, "text", concept, category) if category else None

    def _concept(self, entity: Span) -> Concept | None:
        """By the id that a ruler or a linker gave it. Among close candidates, a wrong link is worse than none."""
        codes = [code for code in (entity.kb_id_, entity.id_) if code and code != "NIL"]
        if not codes and Span.has_extension("kb_ents"):
            codes = [code for code, score in entity._.kb_ents if score >= self._min_link_score]
        concepts = {concept.id: concept for concept in map(self._by_code, codes) if concept}
        return next(iter(concepts.values())) if len(concepts) == 1 else None

    def _by_code(self, code: str) -> Concept | None:
        """scispaCy's ids have no prefix, and most are those of UMLS, which only its linker can name."""
        vocabulary = self._verifier.graph.vocabulary
        if concept := vocabulary.find_code(code) or vocabulary.find_code(f"MESH:{code}"):
            return concept
        tables = (getattr(getattr(pipe, "kb", None), "cui_to_entity", {}) for _, pipe in self._nlp.pipeline)
        return next((vocabulary.find(table[code].canonical_name) for table in tables if code in table), None)


class _Row(Generic[_Spanned]):
    """Spans that do not overlap."""

    def __init__(self, spans: list[_Spanned]) -> None:
        self.spans = sorted(spans, key=lambda span: span.start)

    def touching(self, start: int, end: int) -> list[_Spanned]:
        first = bisect_right(self.spans, start, key=lambda span: span.end)
        return self.spans[first : bisect_left(self.spans, end, key=lambda span: span.start)]


def _adds_to(entity: Mention, own: list[Mention]) -> bool:
    """The vocabulary's own link stands, unless the pipeline links a longer name around it to something else."""
    if any(each.start < entity.start or each.end > entity.end for each in own):
        return False
    linked = [each for each in own if each.id]
    if entity.id is None:
        return not linked
    return len(linked) <= 1 and all(each.id != entity.id and each.text != entity.text for each in linked)


def _abbreviations(doc: Doc) -> Iterator[tuple[Span, Span]]:
    """Each short form that scispaCy's detector found, with its long form."""
    for each in doc._.abbreviations if Doc.has_extension("abbreviations") else ():
        if isinstance(each, Span):
            yield each, each._.long_form
        else:  # under `make_serializable`
            yield doc[each["short_start"] : each["short_end"]], doc[each["long_start"] : each["long_end"]]
