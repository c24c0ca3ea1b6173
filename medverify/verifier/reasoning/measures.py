"""What raises and lowers a measure."""

from dataclasses import replace

from medverify.kg.concepts import Category, Concept
from medverify.kg.facts import OPPOSITE_CHANGE, Fact, Predicate
from medverify.kg.graph import Graph
from medverify.verifier.reasoning.matching import Match, Matcher, Question, Reach
from medverify.verifier.reasoning.safety import judge_safety
from medverify.verifier.reasoning.weighing import affirming, weigh
from medverify.verifier.verdicts import NOT_COVERED, Judgement, Reason, Verdict


def judge_change(matcher: Matcher, question: Question) -> Judgement:
    if stated := weigh(question, matcher.matches(question)):
        return stated
    if implied := _through_findings(matcher, question):
        if not question.negated:
            return Judgement(Verdict.SUPPORTED, Reason.INFERRED, implied)
        if not (question.qualifiers.frequency or question.partial):
            return Judgement(Verdict.UNSUPPORTED, Reason.PARTLY_DENIED, implied)
        return Judgement(Verdict.UNKNOWN, Reason.NEAR_FACT, implied)
    return _opposite(matcher, question) or _as_interaction(matcher, question) or NOT_COVERED


def defining_measures(graph: Graph, finding: Concept) -> list[tuple[Predicate, Concept]]:
    """Hyperkalaemia is, by definition, raised potassium."""
    return [
        (change, graph.vocabulary[measure])
        for change in OPPOSITE_CHANGE
        for measure, facts in graph.outgoing(finding.id, change).items()
        if any(fact.qualifiers.by_definition for fact in facts)
    ]


def _through_findings(matcher: Matcher, question: Question) -> tuple[Fact, ...]:
    """To cause hyperkalaemia is to raise potassium, and to treat it is to lower it."""
    graph = matcher.graph
    ways = {
        question.predicate: (Predicate.CAUSES, Predicate.HAS_SYMPTOM),
        OPPOSITE_CHANGE[question.predicate]: (Predicate.TREATS,),
    }
    for change, predicates in ways.items():
        for finding, facts in graph.incoming(question.object.id, change).items():
            for definition in (fact for fact in facts if fact.qualifiers.by_definition):
                asked = question._replace(object=graph.vocabulary[finding])
                if found := _own(affirming(asked, matcher.matches(asked, *predicates))):
                    return *found.facts, definition
    return ()


def _opposite(matcher: Matcher, question: Question) -> Judgement | None:
    turned = question._replace(predicate=OPPOSITE_CHANGE[question.predicate])
    direct = _own(affirming(turned, matcher.matches(turned)))
    facts = direct.facts if direct else _through_findings(matcher, turned)
    if not facts or not facts[0].source.may_refute or question.partial:
        return None
    if question.negated:
        return Judgement(Verdict.SUPPORTED, Reason.INFERRED, facts)
    is_firm = direct is not None and direct.is_firm and direct.covers
    return Judgement(Verdict.CONTRADICTED if is_firm else Verdict.UNSUPPORTED, Reason.OPPOSITE, facts)


def _as_interaction(matcher: Matcher, question: Question) -> Judgement | None:
    """Lithium is a drug and a measure, and what raises it is filed as an interaction."""
    if question.object.category != Category.DRUG:
        return None
    qualifiers = replace(question.qualifiers, direction=question.predicate.value)
    affirmed = question._replace(predicate=Predicate.INTERACTS_WITH, negated=False, qualifiers=qualifiers)
    judgement = judge_safety(matcher, affirmed)
    if not (judgement.facts and judgement.facts[0].qualifiers.direction):
        return None
    if not question.negated:
        return judgement
    is_denied = judgement.verdict == Verdict.SUPPORTED and not question.partial
    return Judgement(Verdict.UNSUPPORTED, Reason.PARTLY_DENIED, judgement.facts) if is_denied else None


def _own(matches: list[Match]) -> Match | None:
    return next((match for match in matches if match.subject.reach != Reach.BELOW), None)
