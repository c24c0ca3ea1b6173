"""Causes, symptoms and risks. People use the three loosely, so each is looked for under all."""

from medverify.kg.concepts import ILLNESSES, Category, Concept, Trait
from medverify.kg.facts import Fact, Predicate
from medverify.kg.inheritance import EFFECTS
from medverify.kg.qualifiers import PLAIN
from medverify.verifier.reasoning.infections import organisms_causing
from medverify.verifier.reasoning.matching import Match, Matcher, Question, Reach
from medverify.verifier.reasoning.measures import defining_measures, judge_change
from medverify.verifier.reasoning.weighing import (
    affirming,
    filed_together,
    may_be_listed,
    near_fact,
    off_the_list,
    weigh,
)
from medverify.verifier.verdicts import NOT_COVERED, Judgement, Reason, Verdict

_INFECTIOUS = ILLNESSES | {Category.ORGANISM}
_BODILY = ILLNESSES | {Category.DRUG}


def judge_effect(matcher: Matcher, question: Question) -> Judgement:
    matches = _matches(matcher, question)
    if question.subject.category == Category.FOOD and question.qualifiers.uses:
        # A food that does not cause an illness does not in excess either: nobody had blamed a little of it.
        matches += [m for m in _matches(matcher, question._replace(qualifiers=PLAIN)) if m.fact.negated]
    if question.predicate == Predicate.RISK_FACTOR_FOR and question.subject.category in _INFECTIOUS:
        # That viruses cause no worm infection leaves one free to weaken the defences against it.
        matches = [m for m in matches if not m.fact.negated or m.fact.predicate == question.predicate]
    if stated := _stated(question, matches):
        return stated
    if question.negated:
        return near_fact(matches) or NOT_COVERED
    if question.subject.category == Category.ORGANISM:
        # That viruses cause infections says nothing of one virus and one infection.
        matches = [match for match in matches if not match.subject.reach == match.object.reach == Reach.ABOVE]
    if elsewhere := _felt_elsewhere(matcher, question, matches):
        return elsewhere
    return near_fact(matches) or _protects(matcher, question) or _doubted(matcher, question) or NOT_COVERED


def judge_association(matcher: Matcher, question: Question) -> Judgement:
    if question.negated and (use := affirming(question, matcher.matches(question, Predicate.PREVENTS))):
        return Judgement(Verdict.UNSUPPORTED, Reason.PARTLY_DENIED, use[0].facts)  # "has no effect on the risk"
    turned = question._replace(subject=question.object, object=question.subject)
    for asked in (question, turned):
        if stated := weigh(asked, _matches(matcher, asked)):
            return stated
    return NOT_COVERED


def _matches(matcher: Matcher, question: Question) -> list[Match]:
    matches = matcher.matches(question, *dict.fromkeys((question.predicate, *EFFECTS)))
    if question.predicate != Predicate.ASSOCIATED_WITH:
        # That stress does not cause ulcers leaves it free to be a risk for them, and the reverse.
        is_risk = question.predicate == Predicate.RISK_FACTOR_FOR
        own = [m for m in matches if (m.fact.predicate == Predicate.RISK_FACTOR_FOR) == is_risk]
        if any(match.covers and match.object.reach == Reach.SAME for match in own):
            return own
    others = [] if matches else matcher.stand_ins(question.subject)
    return matches or [m for other in others for m in matcher.matches(question._replace(subject=other), *EFFECTS)]


def _stated(question: Question, matches: list[Match]) -> Judgement | None:
    stated = weigh(question, matches)
    if stated is None:
        return None
    fact = stated.facts[0]
    if stated.verdict == Verdict.SUPPORTED and question.qualifiers.always and not question.negated:
        return stated if fact.qualifiers.always else Judgement(Verdict.UNKNOWN, Reason.STRONGER_THAN_FACT, stated.facts)
    is_only_a_risk = fact.predicate == Predicate.RISK_FACTOR_FOR and question.predicate != Predicate.RISK_FACTOR_FOR
    if stated.verdict == Verdict.CONTRADICTED and question.negated and is_only_a_risk:
        return Judgement(Verdict.UNSUPPORTED, Reason.PARTLY_DENIED, stated.facts)
    return stated


def _felt_elsewhere(matcher: Matcher, question: Question, matches: list[Match]) -> Judgement | None:
    """An illness brings pain, but the graph says where, and it is not there."""
    subject, graph = question.subject, matcher.graph
    if question.predicate != Predicate.HAS_SYMPTOM or Trait.LOCATED not in question.object.traits or not matches:
        return None
    if any(match.object.reach != Reach.ABOVE for match in matches):
        return None
    general = min(matches, key=lambda match: len(match.object.path)).object.id
    others = [
        fact
        for fact in matcher.held(subject.id, Predicate.HAS_SYMPTOM)
        if Trait.LOCATED in graph.vocabulary[fact.object].traits
        and fact.object != general
        and general in graph.lineage(fact.object)
    ]
    return off_the_list(question, others) if others else None


def _protects(matcher: Matcher, question: Question) -> Judgement | None:
    if question.partial or question.qualifiers.uses or Trait.NONSPECIFIC in question.object.traits:
        return None
    for match in matcher.matches(question, Predicate.PREVENTS):
        if match.is_firm and not match.fact.negated and match.subject.reach != Reach.BELOW and not match.object.path:
            return Judgement(Verdict.UNSUPPORTED, Reason.OPPOSITE, match.facts)
    return None


def _doubted(matcher: Matcher, question: Question) -> Judgement | None:
    subject, target = question.subject, question.object
    if subject.category == Category.ORGANISM and "caused_by" in target.complete:
        return _wrong_organism(matcher, question)
    for change, measure in defining_measures(matcher.graph, target) if subject.category in _BODILY else ():
        judgement = judge_change(matcher, question._replace(predicate=change, object=measure))
        if judgement.verdict == Verdict.SUPPORTED:  # raising potassium is short of causing hyperkalaemia
            return Judgement(Verdict.UNKNOWN, Reason.NEAR_FACT, judgement.facts)
        if judgement.reason == Reason.OPPOSITE and (
            subject.category == Category.DRUG or "has_symptom" in subject.complete
        ):
            return judgement._replace(verdict=Verdict.UNSUPPORTED)
    if _is_nonspecific(matcher, target) or may_be_listed(matcher, question, EFFECTS):
        return None
    is_illness = target.category != Category.FINDING and (
        question.predicate != Predicate.HAS_SYMPTOM or any(matcher.held(target.id, Predicate.HAS_SYMPTOM))
    )
    if subject.category in ILLNESSES and is_illness:
        return off_the_list(question, list(matcher.held(subject.id, Predicate.CAUSES)))
    listed = Predicate.HAS_SYMPTOM if subject.category in ILLNESSES else Predicate.CAUSES
    held = [fact for predicate in dict.fromkeys((listed, *EFFECTS)) for fact in matcher.held(subject.id, predicate)]
    doubt = off_the_list(question, held, listed)
    return doubt and (filed_together(matcher, target, held) or _in_two_steps(matcher, question, held) or doubt)


def _is_nonspecific(matcher: Matcher, finding: Concept) -> bool:
    """ "Severe pain" is as common as pain."""
    kind = matcher.graph.concept(finding.name.partition(" ")[2]) if finding.name.startswith("severe ") else None
    return Trait.NONSPECIFIC in (kind or finding).traits


def _wrong_organism(matcher: Matcher, question: Question) -> Judgement | None:
    graph, target = matcher.graph, question.object
    if question.partial or Trait.BROAD in question.subject.traits:
        return None
    if not graph.has_facts(question.subject.id):
        return None  # it may be a species of one that is listed
    causes = graph.incoming(target.id, Predicate.CAUSES)
    known = [fact for organism in organisms_causing(graph, target.id) for fact in causes[organism] if not fact.negated]
    if any(question.subject.id in graph.vocabulary[fact.subject].filed_under for fact in known):
        return None
    return Judgement(Verdict.UNSUPPORTED, Reason.NOT_ON_COMPLETE_LIST, tuple(known))


def _in_two_steps(matcher: Matcher, question: Question, held: list[Fact]) -> Judgement | None:
    """A drug that causes hypoglycaemia causes its sweating too, but one that causes diabetes not its complications."""
    for fact in (fact for fact in held if fact.predicate != Predicate.RISK_FACTOR_FOR):
        onward = question._replace(subject=matcher.graph.vocabulary[fact.object], qualifiers=PLAIN)
        is_late = onward.subject.category == Category.CONDITION and question.subject.category == Category.DRUG
        steps = (Predicate.HAS_SYMPTOM,) if is_late else (Predicate.HAS_SYMPTOM, Predicate.CAUSES)
        for step in affirming(onward, matcher.matches(onward, *steps)):
            # An odd sign of a rare effect is too far-fetched to be what the text means.
            frequencies = (fact.qualifiers.frequency, step.fact.qualifiers.frequency)
            is_likely = "rare" not in frequencies or frequencies[1] == "common"
            if step.subject.reach != Reach.BELOW and (
                (is_likely and question.qualifiers.frequency != "common") or "common" in frequencies
            ):
                return Judgement(Verdict.UNKNOWN, Reason.NEAR_FACT, (fact, *step.facts))
    return None


def judge_transmission(matcher: Matcher, question: Question) -> Judgement:
    for subject in (question.subject, *matcher.stand_ins(question.subject)[:1]):
        asked = question._replace(subject=subject)
        matches = matcher.matches(asked)
        doubt = None if asked.negated else off_the_list(asked, list(matcher.held(subject.id, asked.predicate)))
        if judgement := weigh(asked, matches) or near_fact(matches) or doubt:
            return judgement
    return NOT_COVERED
