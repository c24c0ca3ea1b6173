"""Statements of the graph, and where they come from."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from medverify.kg.concepts import OWN_PREFIX
from medverify.kg.doses import Dose
from medverify.kg.qualifiers import PLAIN, Qualifiers

AMOUNT = f"{OWN_PREFIX}:amount"  # the object of every dose fact, since a KGX edge must end at a node


class Predicate(StrEnum):
    TREATS = "treats"
    PREVENTS = "prevents"
    CONTRAINDICATED_IN = "contraindicated_in"
    INTERACTS_WITH = "interacts_with"
    CAUSES = "causes"
    HAS_SYMPTOM = "has_symptom"
    RISK_FACTOR_FOR = "risk_factor_for"
    DIAGNOSES = "diagnoses"
    RAISES = "raises"
    LOWERS = "lowers"
    IS_A = "is_a"
    DOSE = "dose"
    TRANSMITTED_BY = "transmitted_by"
    ASSOCIATED_WITH = "associated_with"


SYMMETRIC = frozenset({Predicate.INTERACTS_WITH, Predicate.ASSOCIATED_WITH})
OPPOSITE_CHANGE = {Predicate.RAISES: Predicate.LOWERS, Predicate.LOWERS: Predicate.RAISES}


class Standing(StrEnum):
    """What a layer's facts may do."""

    AUTHORITATIVE = "authoritative"  # support, refute, and override lower layers
    CURATED = "curated"  # support and refute
    SUPPORTING = "supporting"  # support only
    CORROBORATING = "corroborating"  # be shown beside other evidence


@dataclass(frozen=True, slots=True)
class Source:
    layer: str
    description: str
    standing: Standing
    knowledge_level: str  # this and the next take Biolink's values
    agent_type: str

    @property
    def may_refute(self) -> bool:
        return self.standing in (Standing.AUTHORITATIVE, Standing.CURATED)


class Fact(NamedTuple):
    subject: str
    predicate: Predicate
    object: str
    source: Source
    negated: bool = False
    qualifiers: Qualifiers = PLAIN
    dose: Dose | None = None

    @property
    def may_support(self) -> bool:
        return self.source.standing != Standing.CORROBORATING and self.predicate != Predicate.ASSOCIATED_WITH

    @property
    def concept_ids(self) -> tuple[str, ...]:
        """Its ends, and the condition that a dose is for."""
        return self.subject, self.object, *filter(None, [self.qualifiers.indication])

    @property
    def triple(self) -> tuple[str, Predicate, str]:
        """The ends and the predicate, the same whichever way round a symmetric fact is written."""
        if self.predicate in SYMMETRIC and self.object < self.subject:
            return self.object, self.predicate, self.subject
        return self.subject, self.predicate, self.object

    @property
    def slot(self) -> tuple[Hashable, ...]:
        """Facts with the same slot answer the same question, so that one overrides the other."""
        amount = (self.dose.kind, self.dose.unit, self.dose.per, self.dose.per_kg) if self.dose else None
        return self.triple, self.qualifiers.scope, amount
