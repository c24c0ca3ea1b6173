"""A report's findings, worded for the model that wrote the answer (docs/streaming.md)."""

from textwrap import shorten
from typing import TYPE_CHECKING

from medverify.kg.facts import Standing
from medverify.verifier.verdicts import FLAGGED, Reason, Verdict
from medverify.verifier.wording import claim_in_words

if TYPE_CHECKING:
    from medverify.verifier.report import CheckedClaim, Concern, Report

_MOST_POINTS = 8
_LONGEST_POINT = 400
_OPENING = "Write your answer again. Correct or leave out each point below, and add no new medical claim."
_LABELS = {Verdict.CONTRADICTED: "Wrong", Verdict.UNSUPPORTED: "Doubtful"}


def feedback(report: "Report") -> str:
    if report.decision not in FLAGGED:
        return ""
    findings = [(each.decision, _of_claim(each)) for each in report.claims]
    findings += [(each.decision, _of_concern(each)) for each in report.concerns]
    gravest_first = (point for grade in FLAGGED for its, point in findings if its == grade)
    points = list(dict.fromkeys(gravest_first))
    # Shortening also folds line breaks, so that a name from the answer cannot start a line of its own.
    lines = [_OPENING, *(f"- {shorten(point, _LONGEST_POINT, placeholder='…')}" for point in points[:_MOST_POINTS])]
    if len(points) > _MOST_POINTS:
        lines.append(f"Further points, not listed here: {len(points) - _MOST_POINTS:,}.")
    return "\n".join(lines)


def _of_claim(claim: "CheckedClaim") -> str:
    said = f"{_LABELS.get(claim.verdict, 'Could not be confirmed')}: “{_in_words(claim)}”."
    # What records show is no fact to write an answer from.
    facts = [each.text for each in claim.evidence if each.fact.source.standing != Standing.CORROBORATING]
    if claim.reason == Reason.NOT_ON_COMPLETE_LIST:
        return f"{said} Known instead: {'; '.join(facts[:2])}." if facts else said
    shown = facts[: 2 if claim.reason == Reason.SOURCES_CONFLICT else 1]
    return f"{said} Known: {'; but also '.join(shown)}." if shown else said


def _of_concern(concern: "Concern") -> str:
    if concern.reason == Reason.HIGH_RISK:
        return "Too little could be confirmed. Say each medical fact in a plain sentence of its own."
    return concern.explanation


def _in_words(claim: "CheckedClaim") -> str:
    if claim.dose:
        return f"{claim.subject.name} {claim.object.text}"
    verb = "cures" if claim.qualifiers.cures and not claim.negated else None
    return claim_in_words(claim, ["always"] * claim.qualifiers.always, verb=verb)
