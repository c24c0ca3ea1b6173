"""What a cue claims, which depends on the kinds of thing at its ends."""

from dataclasses import replace
from typing import NamedTuple

from medverify.extraction.claims import Claim, Span
from medverify.extraction.pieces import ANYTHING, TAKEN, Term
from medverify.extraction.polarity import Polarity
from medverify.kg.concepts import ILLNESSES, REMEDIES, SUBSTANCES, Category, Trait
from medverify.kg.facts import Predicate
from medverify.kg.populations import PREGNANCY
from medverify.kg.qualifiers import PLAIN, Qualifiers


class Ends(NamedTuple):
    subjects: frozenset[Category]
    objects: frozenset[Category]


class Sense(NamedTuple):
    predicate: Predicate
    qualifiers: Qualifiers = PLAIN
    implied: bool = False
    partial: bool = False


_INFECTIONS = ILLNESSES | {Category.ORGANISM}
_AGENTS = ANYTHING - {Category.MEASURE, Category.TEST}
_CHANGED = ILLNESSES | {Category.MEASURE, Category.DRUG}
_DIETS = frozenset({Category.FOOD, Category.FACTOR})

ENDS = {
    "treat": Ends(REMEDIES, _INFECTIONS),
    "cure": Ends(REMEDIES, _INFECTIONS),
    "prevent": Ends(REMEDIES, _INFECTIONS | {Category.POPULATION}),
    "cause": Ends(_AGENTS, ILLNESSES),
    "side_effect": Ends(SUBSTANCES | {Category.PROCEDURE}, ILLNESSES),
    "symptom": Ends(ILLNESSES | {Category.DRUG}, ILLNESSES),
    "risk": Ends(ANYTHING, ILLNESSES),
    "worsen": Ends(_AGENTS, ILLNESSES),
    "up": Ends(_AGENTS, _CHANGED),
    "down": Ends(_AGENTS, _CHANGED),
    "affect": Ends(TAKEN, frozenset({Category.MEASURE, Category.DRUG})),
    "interact": Ends(TAKEN, TAKEN),
    "test": Ends(frozenset({Category.TEST, Category.PROCEDURE, Category.MEASURE}), _INFECTIONS | {Category.POPULATION}),
    "spread": Ends(_INFECTIONS, frozenset({Category.ROUTE})),
    "is_a": Ends(SUBSTANCES | _INFECTIONS, SUBSTANCES | _INFECTIONS),
    "associate": Ends(_AGENTS, _AGENTS),
}
# Said of two drugs taken together, these mean that they interact.
HARMS = frozenset({"cause", "risk", "up", "worsen", "associate"})

_FIXED = {
    "treat": Sense(Predicate.TREATS),
    "cure": Sense(Predicate.TREATS, Qualifiers(cures=True)),
    "prevent": Sense(Predicate.PREVENTS),
    "side_effect": Sense(Predicate.CAUSES),
    "worsen": Sense(Predicate.CAUSES, implied=True, partial=True),  # what does not cause an illness may worsen it
    "interact": Sense(Predicate.INTERACTS_WITH),
    "test": Sense(Predicate.DIAGNOSES),
    "spread": Sense(Predicate.TRANSMITTED_BY),
    "associate": Sense(Predicate.ASSOCIATED_WITH),
}


def senses(meaning: str, subject: Term, target: Term, *, negated: bool) -> list[Sense]:
    if target.category == Category.POPULATION and target.mention.id != PREGNANCY:
        return []  # "protects babies from ..."
    if target.goal and (meaning == "treat" or (meaning == "cause" and subject.category in _DIETS)):
        return [Sense(Predicate.LOWERS)]
    if meaning in _FIXED:
        return [_FIXED[meaning]]
    if meaning in ("up", "down", "affect"):
        return _changes(meaning, subject, target, negated)
    if meaning == "is_a":
        return _memberships(subject, target)
    is_symptom = subject.category in ILLNESSES and (meaning == "symptom" or target.category == Category.FINDING)
    if meaning == "risk":
        return [Sense(Predicate.CAUSES if subject.category == Category.DRUG else Predicate.RISK_FACTOR_FOR)]
    return [Sense(Predicate.HAS_SYMPTOM if is_symptom else Predicate.CAUSES)]


def _changes(meaning: str, subject: Term, target: Term, negated: bool) -> list[Sense]:
    concept = target.mention.concept
    is_measure = target.category == Category.MEASURE or (concept is not None and Trait.MEASURABLE in concept.traits)
    if target.category in ILLNESSES:
        if meaning == "up":
            return [Sense(Predicate.CAUSES, implied=subject.category != Category.DRUG)]
        return [Sense(Predicate.TREATS)] if subject.category in REMEDIES and meaning == "down" else []
    if target.category == Category.DRUG and not is_measure:
        direction = None if negated else {"up": "raises", "down": "lowers"}.get(meaning)
        return [Sense(Predicate.INTERACTS_WITH, Qualifiers(direction=direction))] if subject.category in TAKEN else []
    if meaning == "affect":
        return [Sense(Predicate.RAISES), Sense(Predicate.LOWERS)] if negated else []
    return [Sense(Predicate.RAISES if meaning == "up" else Predicate.LOWERS)]


def _memberships(subject: Term, target: Term) -> list[Sense]:
    if subject.category in SUBSTANCES:
        return [Sense(Predicate.IS_A)] if target.is_class else []
    if target.category in _INFECTIONS and (subject.category == Category.ORGANISM) == (
        target.category == Category.ORGANISM
    ):
        return [Sense(Predicate.IS_A, implied=target.category == Category.FINDING)]
    return []


def claim(subject: Term, sense: Sense, target: Term, cue: Span, polarity: Polarity) -> Claim:
    qualifiers = sense.qualifiers.over(subject.qualifiers).over(
        _without_use(target) if target.category in REMEDIES else target.qualifiers
    )
    if polarity.usually or polarity.rarely:
        qualifiers = replace(qualifiers, frequency="rare" if polarity.rarely else "common")
    if polarity.universal:
        qualifiers = replace(qualifiers, always=True)
    return Claim(
        subject.mention,
        sense.predicate,
        target.goal if target.goal and sense.predicate == Predicate.LOWERS else target.mention,
        cue,
        negated=polarity.negated,
        hedged=polarity.hedged,
        qualifiers=qualifiers,
        partial=sense.partial or subject.partial or (target.partial and sense.predicate != Predicate.IS_A),
        implied=sense.implied,
    )


def _without_use(term: Term) -> Qualifiers:
    return replace(term.qualifiers, uses=frozenset()) if term.qualifiers.uses else term.qualifiers
