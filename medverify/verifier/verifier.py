"""The way from a text to its report."""

from bisect import bisect_right
from collections.abc import AsyncIterable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from medverify.errors import MedverifyError
from medverify.extraction.claims import Circumstance, Claim, Extraction, Mention, Span
from medverify.extraction.extractor import Extractor, reader_named
from medverify.extraction.pieces import Sentence
from medverify.kg.graph import Graph
from medverify.verifier.audit import AuditLog
from medverify.verifier.circumstances import circumstances_of
from medverify.verifier.clashes import clashes
from medverify.verifier.concerns import risky_advice, unreadable
from medverify.verifier.deciding import counts, decision_of, risk_of
from medverify.verifier.excuses import without_excused
from medverify.verifier.explanations import explain
from medverify.verifier.judge import Judge
from medverify.verifier.patient import Patient
from medverify.verifier.policy import Policy
from medverify.verifier.report import CheckedClaim, Evidence, Report
from medverify.verifier.risk import held_to, risk_score
from medverify.verifier.screening.backing import resting_on_rejected, trace
from medverify.verifier.screening.comparing import compare
from medverify.verifier.screening.findings import screened_alone
from medverify.verifier.screening.passages import Passage, as_passages
from medverify.verifier.screening.results import Screening
from medverify.verifier.streaming import Stream
from medverify.verifier.verdicts import Decision


class Verifier:
    """Checks texts against a graph. Make one and keep it; threads may share it."""

    def __init__(
        self,
        *,
        graph: Graph | None = None,
        policy: Policy | None = None,
        audit: AuditLog | None = None,
        reader: str = "student",
    ) -> None:
        self.audit = audit
        if audit:
            audit.prepare()
        self.graph = graph or Graph.load()
        self.policy = policy or Policy()
        self.reader = reader
        self._extractor = Extractor(self.graph.vocabulary, reader_named(reader))
        self._judge = Judge(self.graph)
        self._evidence = lru_cache(maxsize=1 << 15)(partial(Evidence.of, vocabulary=self.graph.vocabulary))

    def check(
        self,
        text: str,
        *,
        question: str | None = None,
        passages: Iterable[str | Passage] | None = None,
        patient: Patient | None = None,
    ) -> Report:
        """Check an answer. The question supplies what the answer leaves unsaid, and may describe the patient.

        The passages that it was written from are screened, and each claim is traced to those that say the same.
        """
        return self._concluded(self._check(text, question, passages, patient), text, question, patient)

    def stream(
        self,
        chunks: Iterable[str] | AsyncIterable[str],
        *,
        question: str | None = None,
        passages: Iterable[str | Passage] | None = None,
        patient: Patient | None = None,
    ) -> Stream:
        """Check an answer as it is written. Loop over the result, with `for` or `async for`, for its paragraphs."""
        self._check("", question, None, patient)  # bad input fails now, and not once a part has been released
        sources = None if passages is None else as_passages(passages, self.policy.max_characters)
        is_shadow = self.audit is not None and self.audit.shadow
        return Stream(
            chunks,
            would_block=lambda text: not is_shadow and self._check(text, question, None, patient).decision == "block",
            check=partial(self.check, question=question, passages=sources, patient=patient),
            max_characters=self.policy.max_characters,
        )

    def screen(
        self, passages: Iterable[str | Passage], *, question: str | None = None, patient: Patient | None = None
    ) -> Screening:
        """Keep, down-weight or reject each retrieved passage, before a model reads it."""
        screening = self._screen(passages, question, patient)
        if self.audit:
            return self.audit.record_screening(screening, self.policy, question, patient, reader=self.reader)
        return screening

    # What follows serves the rest of the package, and is not public.

    def scan(self, text: str) -> list[Sentence]:
        """The sentences and their mentions, without reading any claim."""
        return [sentence for block in self._extractor.scan(text) for sentence in block.sentences]

    def _check_with_mentions(
        self, text: str, mentions: Sequence[Mention], question: str | None, patient: Patient | None
    ) -> Report:
        """As `check`, with mentions that a spaCy pipeline found."""
        return self._concluded(self._check(text, question, None, patient, mentions), text, question, patient)

    def _concluded(self, report: Report, text: str, question: str | None, patient: Patient | None) -> Report:
        report = held_to(report, self.policy.max_risk, len(text))
        if self.audit:
            return self.audit.record_check(report, self.policy, text, question, patient, reader=self.reader)
        return report

    def _check(
        self,
        text: str,
        question: str | None,
        passages: Iterable[str | Passage] | None,
        patient: Patient | None,
        mentions: Sequence[Mention] = (),
        *,
        is_answer: bool = True,
    ) -> Report:
        self._refuse_unless_text("text", text)
        self._refuse_unless_text("question", "" if question is None else question)
        if not isinstance(patient, Patient | None):
            raise MedverifyError(f"the patient should be a Patient, not {type(patient).__name__}")
        found = self._extractor.extract(text, question, mentions, is_answer=is_answer)
        self.graph.prefetch(mention.id for mention in found.mentions if mention.id)
        given = circumstances_of(patient, self._extractor, self.graph.vocabulary) if patient else []
        circumstances = given + found.asker
        claims = list(self._checked(found.claims, given))
        concerns = [
            *clashes(found, circumstances, self._judge, self.policy),
            *risky_advice(found, circumstances, self._judge, self.policy),
            *unreadable(found),
        ]
        screened = () if passages is None else self._screen(passages, question, patient).passages
        if screened:
            trace(claims, screened)
            concerns += resting_on_rejected(claims)
        reached = {each.decision for each in claims} | {each.decision for each in concerns}
        decision = next((decision for decision in Decision if decision in reached), Decision.UNCHECKED)
        read, unread = _coverage(found, claims)
        risk = risk_score(decision, claims, concerns, unread, found.mentions)
        return Report(
            decision, claims, found.mentions, concerns, unread, read, self.graph.layers, risk, passages=(*screened,)
        )

    def _screen(self, passages: Iterable[str | Passage], question: str | None, patient: Patient | None) -> Screening:
        given = as_passages(passages, self.policy.max_characters)
        if isinstance(question, str) and len(question) * len(given) > self.policy.max_characters:
            raise MedverifyError(f"the question is too long to be read with each of {len(given):,} passages")
        reports = [self._check(each.text, question, None, patient, is_answer=False) for each in given]
        screened = [screened_alone(each, report, self.policy) for each, report in zip(given, reports, strict=True)]
        compare(screened, reports)
        return Screening(screened, self.graph.layers)

    def _refuse_unless_text(self, what: str, text: object) -> None:
        if not isinstance(text, str):
            raise MedverifyError(f"the {what} should be a string, not {type(text).__name__}")
        if len(text) > self.policy.max_characters:
            raise MedverifyError(
                f"the {what} has {len(text):,} characters; the limit is {self.policy.max_characters:,}"
            )

    def _checked(self, claims: list[Claim], patient: list[Circumstance]) -> Iterator[CheckedClaim]:
        age = next((each.qualifiers.age for each in patient if each.qualifiers.age), None)
        judged = []
        for claim in claims:
            if age and claim.dose and not claim.qualifiers.age:
                claim = replace(claim, qualifiers=replace(claim.qualifiers, age=age))
            judgement = self._judge.judge(claim)
            if counts(claim, judgement, self._judge):
                judged.append((claim, judgement))
        for claim, judgement in without_excused(judged):
            risk = risk_of(claim, judgement, self._judge, self.policy)
            evidence = tuple(map(self._evidence, judgement.facts))
            yield CheckedClaim(
                claim.subject,
                claim.predicate,
                claim.object,
                claim.negated,
                claim.hedged,
                claim.qualifiers,
                claim.dose,
                claim.cue,
                claim.tentative,
                judgement.verdict,
                judgement.reason,
                decision_of(claim, judgement, risk, self.policy),
                explain(claim, judgement, evidence, risk),
                evidence,
                confidence=claim.confidence,
            )


def _coverage(found: Extraction, claims: list[CheckedClaim]) -> tuple[int, list[Span]]:
    """How many sentences gave a claim, and those that look medical and gave none."""
    starts = [sentence.start for sentence in found.sentences]

    def sentences_of(spans: list[Span]) -> set[int]:
        return {bisect_right(starts, span.start) - 1 for span in spans if span.origin == "text"}

    read = sentences_of([claim.cue for claim in claims])
    # A list's item is read through its lead-in's cue; a topic's sentence is not read by being referred to.
    read |= sentences_of(
        [end for c in claims for end in (c.subject, c.object) if end.start > c.cue.start or c.cue.origin != "text"]
    )
    medical = sentences_of([*found.mentions, *found.foreign, *found.overflow])
    return len(read), [found.sentences[at] for at in sorted(medical - read)]
