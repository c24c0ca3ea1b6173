"""Passages beside each other: which repeat, and which disagree. No majority settles anything."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from medverify.kg.concepts import Category
from medverify.kg.facts import OPPOSITE_CHANGE, SYMMETRIC, Predicate
from medverify.kg.names import words_key
from medverify.verifier.report import CheckedClaim, Report
from medverify.verifier.screening.copies import COPY_WEIGHT, Voices
from medverify.verifier.screening.findings import NOTED, place_of
from medverify.verifier.screening.results import Finding, Ground, ScreenedPassage
from medverify.verifier.verdicts import Verdict

_MOST_NAMED = 10


class Statement(NamedTuple):
    """A claim, less its wording. An end is a concept's id, its words where it is not linked, or a dose."""

    subject: str
    predicate: Predicate
    object: Hashable
    negated: bool

    @classmethod
    def of(cls, claim: CheckedClaim) -> "Statement":
        ends = [end.id or words_key(end.text) for end in (claim.subject, claim.object)]
        subject, target = sorted(ends) if claim.predicate in SYMMETRIC else ends
        return cls(subject, claim.predicate, claim.dose or target, claim.negated)

    def rivals(self) -> list["Statement"]:
        denial = self._replace(negated=not self.negated)
        has_opposite = self.predicate in OPPOSITE_CHANGE and not self.negated
        return [denial, self._replace(predicate=OPPOSITE_CHANGE[self.predicate])] if has_opposite else [denial]


def gist_of(report: Report) -> tuple[str, ...]:
    """What a copy must share with its original: the drugs named and the claims made."""
    drugs = {each.id or words_key(each.text) for each in report.mentions if each.category == Category.DRUG}
    return tuple(sorted(drugs | {" ".join(map(str, Statement.of(claim))) for claim in report.claims}))


def compare(passages: Sequence[ScreenedPassage], reports: Sequence[Report]) -> None:
    """Add to each passage's reasons."""
    voices, originals = Voices(), {}
    # The best of a group of copies speaks for it, so that an untrusted copy cannot displace its original.
    for at in sorted(range(len(passages)), key=lambda at: -passages[at].weight):
        each = passages[at]
        originals[at] = voices.original(at, each.passage.text, gist_of(reports[at]))
        if originals[at] != at and each.passage.text.strip():
            each.reasons.append(near_copy(each.passage.text, passages[originals[at]].id))
    _note_disputes(passages, originals)


def near_copy(text: str, original: str | int) -> Finding:
    explanation = f"It is a near-copy of passage {original}, and adds no second voice."
    return Finding(Ground.NEAR_COPY, COPY_WEIGHT, 0, len(text), explanation, passages=(original,))


def _note_disputes(passages: Sequence[ScreenedPassage], originals: dict[int, int]) -> None:
    """Only where the graph is silent, and only between claims about the same case."""
    holders: dict[tuple[Statement, Hashable], dict[int, CheckedClaim]] = defaultdict(dict)
    for at, each in enumerate(passages):
        for claim in each.claims if each.weight else ():
            if claim.verdict == Verdict.UNKNOWN and not claim.tentative:
                holders[Statement.of(claim), (claim.qualifiers.scope, claim.qualifiers.cures)].setdefault(at, claim)
    for (statement, case), claims in holders.items():
        agreeing = {originals[at] for at in claims}
        against = {originals[at] for rival in statement.rivals() for at in holders.get((rival, case), ())} - agreeing
        others = tuple(passages[at].id for at in sorted(against)[:_MOST_NAMED])
        for at, claim in claims.items() if against else ():
            explanation = (
                f"The graph does not settle this claim about {claim.subject.name} and {claim.object.name}, and the "
                f"passages disagree: {len(agreeing)} for it and {len(against)} against, with copies counted once."
            )
            passages[at].reasons.append(Finding(Ground.DISPUTED, NOTED, *place_of(claim), explanation, passages=others))
