"""What treats, prevents and diagnoses."""

from medverify.kg.concepts import Category, Trait
from medverify.kg.facts import Fact, Predicate
from medverify.kg.inheritance import USES
from medverify.kg.qualifiers import PLAIN
from medverify.verifier.reasoning.matching import Match, Matcher, Question, Reach
from medverify.verifier.reasoning.weighing import (
    affirming,
    filed_together,
    may_be_listed,
    near_fact,
    off_the_list,
    weigh,
)
from medverify.verifier.verdicts import NOT_COVERED, Judgement, Reason, Verdict


def judge_use(matcher: Matcher, question: Question) -> Judgement:
    matches = matcher.matches(question)
    if not matches:
        others = matcher.stand_ins(question.object)
        matches = [match for other in others for match in matcher.matches(question._replace(object=other))]
    if question.negated and question.qualifiers.cures:
        return _no_cure(question, matches)
    stated = weigh(question, matches)
    if stated and question.negated:
        return _denial(question, stated, matches)
    if stated and stated.verdict == Verdict.SUPPORTED:
        overruled = None if stated.facts[0].source.may_refute else _ruled_out(matcher, question)
        return overruled or _stronger_than_fact(question, matches) or stated
    return (
        stated
        or _ruled_out(matcher, question)
        or near_fact(matches)
        or _doubted(matcher, question)
        or _in_records(matcher, question)
        or NOT_COVERED
    )


def _no_cure(question: Question, matches: list[Match]) -> Judgement:
    """ "Not a cure" does not deny `treats`."""
    cures = [match for match in matches if match.fact.negated or match.fact.qualifiers.cures]
    return weigh(question, cures) or near_fact(matches) or NOT_COVERED


def _denial(question: Question, stated: Judgement, matches: list[Match]) -> Judgement:
    """A use that is off-label, or for only a narrower form, leaves room to say that it does not work."""
    if stated.verdict not in (Verdict.CONTRADICTED, Verdict.UNSUPPORTED) or stated.reason == Reason.SOURCES_CONFLICT:
        return stated
    plain = [m for m in affirming(question, matches) if m.object.reach == Reach.SAME]
    if not plain and Trait.LOOSE in question.subject.traits:
        return Judgement(Verdict.UNKNOWN, Reason.NEAR_FACT, stated.facts)
    if all(match.fact.qualifiers.off_label for match in plain) or Trait.LOOSE in question.subject.traits:
        return Judgement(Verdict.UNSUPPORTED, Reason.PARTLY_DENIED, stated.facts)
    return stated


def _stronger_than_fact(question: Question, matches: list[Match]) -> Judgement | None:
    said, facts = question.qualifiers, [match.fact for match in affirming(question, matches)]
    if (said.cures and not any(f.qualifiers.cures for f in facts)) or (
        said.always and not any(f.qualifiers.always for f in facts)
    ):
        return Judgement(Verdict.UNKNOWN, Reason.STRONGER_THAN_FACT, tuple(facts[:1]))
    return None


def _ruled_out(matcher: Matcher, question: Question) -> Judgement | None:
    """A drug does not treat what it must not be given in."""
    if question.predicate != Predicate.TREATS or question.partial:
        return None
    for match in matcher.matches(question, Predicate.CONTRAINDICATED_IN):
        if match.covers and match.is_firm and match.fact.qualifiers.level == "absolute":
            verdict = Verdict.SUPPORTED if question.negated else Verdict.CONTRADICTED
            return Judgement(verdict, Reason.CONTRAINDICATED, match.facts)
    return None


def _doubted(matcher: Matcher, question: Question) -> Judgement | None:
    if question.object.category == Category.ORGANISM and not matcher.stand_ins(question.object):
        return None  # lists of uses name illnesses
    if may_be_listed(matcher, question, USES):
        return None
    if question.predicate == Predicate.DIAGNOSES and question.object.category != Category.CONDITION:
        return None  # a test is ordered for a symptom, to find what lies behind it; and lists name illnesses
    predicates = USES if question.predicate in USES else (question.predicate,)
    held = [fact for predicate in predicates for fact in matcher.held(question.subject.id, predicate)]
    opposite = _works_the_other_way(matcher, question)
    doubt = off_the_list(question, held) or opposite
    if doubt is None:
        return None
    return (
        near_fact(matcher.matches(question, *predicates))
        or filed_together(matcher, question.object, held)
        or opposite
        or _by_way_of_another_use(matcher, question, held)
        or doubt
    )


def _works_the_other_way(matcher: Matcher, question: Question) -> Judgement | None:
    if question.predicate != Predicate.PREVENTS or question.negated or question.partial:
        return None
    for match in affirming(question, matcher.matches(question, Predicate.RISK_FACTOR_FOR, Predicate.CAUSES)):
        if match.covers and match.is_firm:
            # One drug can both prevent and cause a thing.
            verdict = Verdict.UNSUPPORTED if question.subject.category == Category.DRUG else Verdict.CONTRADICTED
            return Judgement(verdict, Reason.OPPOSITE, match.facts)
    return None


def _by_way_of_another_use(matcher: Matcher, question: Question, held: list[Fact]) -> Judgement | None:
    """Treating an illness relieves its symptoms, and may prevent what it leads to."""
    target = question.object
    steps = [Predicate.HAS_SYMPTOM, Predicate.CAUSES]
    if question.predicate == Predicate.PREVENTS:
        steps.append(Predicate.RISK_FACTOR_FOR)
    elif target.category != Category.FINDING:
        return None
    for fact in held:
        if fact.qualifiers.off_label or (
            question.predicate != Predicate.PREVENTS and fact.predicate != Predicate.TREATS
        ):
            continue
        onward = question._replace(subject=matcher.graph.vocabulary[fact.object], qualifiers=PLAIN)
        if step := next(
            (m for m in affirming(onward, matcher.matches(onward, *steps)) if m.subject.reach != Reach.BELOW), None
        ):
            return Judgement(Verdict.UNKNOWN, Reason.NEAR_FACT, (fact, *step.facts))
    return None


def _in_records(matcher: Matcher, question: Question) -> Judgement | None:
    if question.predicate != Predicate.TREATS or question.negated or question.partial:
        return None
    recorded = matcher.graph.outgoing(question.subject.id, Predicate.ASSOCIATED_WITH).get(question.object.id, [])
    if recorded and all(fact.negated for fact in recorded):
        return Judgement(Verdict.UNSUPPORTED, Reason.NOT_IN_RECORDS)  # the judge adds the records' facts
    return None
