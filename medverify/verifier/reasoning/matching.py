"""The facts that bear on a pair of concepts, through the hierarchy at both ends."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from medverify.kg.concepts import Concept
from medverify.kg.facts import SYMMETRIC, Fact, Predicate
from medverify.kg.graph import Graph, Lineage
from medverify.kg.inheritance import is_inherited
from medverify.kg.qualifiers import PLAIN, Qualifiers
from medverify.verifier.reasoning.infections import stand_ins
from medverify.verifier.reasoning.scope import Fit, fit

_CACHED = 1 << 15


class Question(NamedTuple):
    """A claim whose ends are linked."""

    subject: Concept
    predicate: Predicate
    object: Concept
    negated: bool = False
    qualifiers: Qualifiers = PLAIN
    partial: bool = False


class Reach(Enum):
    """Where a fact's end lies from the claim's."""

    SAME = auto()
    ABOVE = auto()
    BELOW = auto()


class End(NamedTuple):
    id: str
    reach: Reach
    path: tuple[Fact, ...]


class Match(NamedTuple):
    fact: Fact
    subject: End
    object: End
    fit: Fit

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.fact, *self.subject.path, *self.object.path

    @property
    def covers(self) -> bool:
        """Whether it speaks of all of both ends, and not of only a member or a narrower form."""
        return Reach.BELOW not in (self.subject.reach, self.object.reach)

    @property
    def is_firm(self) -> bool:
        return self.fact.source.may_refute and self.fit == Fit.FULL


class Matcher:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.below = lru_cache(maxsize=_CACHED)(self._below)
        self.stand_ins = lru_cache(maxsize=_CACHED)(partial(stand_ins, graph))
        self._ends = lru_cache(maxsize=_CACHED)(self._find_ends)
        self._cached = lru_cache(maxsize=_CACHED)(self._matches)

    def matches(self, question: Question, *predicates: Predicate) -> list[Match]:
        """Those in force, nearest first. They are of the question's predicate unless others are named."""
        subject, target = question.subject.id, question.object.id
        return [
            match
            for predicate in predicates or (question.predicate,)
            for match in self._cached(subject, predicate, target, question.qualifiers)
        ]

    def held(self, concept_id: str, predicate: Predicate) -> Iterator[Fact]:
        """A concept's own and inherited positive facts, whatever their objects."""
        for ancestor, path in self.graph.lineage(concept_id).items():
            for facts in self.graph.outgoing(ancestor, predicate).values():
                yield from (f for f in facts if not f.negated and f.may_support and is_inherited(f, path, self.graph))

    def _below(self, concept_id: str) -> Lineage:
        """Members and narrower forms, each with the `is_a` facts that lead up from it."""
        found: Lineage = {}
        level: Lineage = {concept_id: ()}
        while level:
            self.graph.prefetch(level)
            level = {
                child: (step, *path)
                for parent, path in level.items()
                for child, facts in self.graph.incoming(parent, Predicate.IS_A).items()
                for step in facts
                if not (step.negated or step.qualifiers.ingredient or child in found) and step.source.may_refute
            }
            found |= level
        found.pop(concept_id, None)
        return found

    def _find_ends(self, concept_id: str) -> dict[str, End]:
        above = self.graph.lineage(concept_id)
        ends = {each: End(each, Reach.ABOVE if path else Reach.SAME, path) for each, path in above.items()}
        return {each: End(each, Reach.BELOW, path) for each, path in self.below(concept_id).items()} | ends

    def _matches(self, subject: str, predicate: Predicate, target: str, qualifiers: Qualifiers) -> list[Match]:
        vocabulary = self.graph.vocabulary
        case = qualifiers.over(vocabulary[target].implies).over(vocabulary[subject].implies)
        targets = self._ends(target)
        found = []
        for near in self._ends(subject).values():
            links = self.graph.outgoing(near.id, predicate)
            for far_id in sorted(links.keys() & targets.keys()) if links else ():
                far = targets[far_id]
                for fact in links[far_id]:
                    ends = (near, far) if predicate in SYMMETRIC else (near,)
                    if all(end.reach != Reach.ABOVE or is_inherited(fact, end.path, self.graph) for end in ends):
                        found.append(Match(fact, near, far, fit(self._scope(fact, near, far), case)))
        found = [match for match in found if match.fit != Fit.NONE]
        covering = [match for match in found if match.covers]
        in_force = [match for match in found if not any(self._overrides(other, match) for other in covering)]
        return sorted(in_force, key=lambda m: (not m.covers, -m.fit, len(m.facts), m.fact.qualifiers.gravity))

    def _scope(self, fact: Fact, near: End, far: End) -> Qualifiers:
        """A fact's qualifiers, with those that its ends imply and the route by which a drug is of its class."""
        vocabulary = self.graph.vocabulary
        scope = fact.qualifiers.over(vocabulary[far.id].implies).over(vocabulary[near.id].implies)
        for step in near.path + far.path:
            if step.qualifiers.routes and not scope.routes:
                scope = replace(scope, routes=step.qualifiers.routes)
        return scope

    def _overrides(self, nearer: Match, other: Match) -> bool:
        """A fact on a member is an exception to the opposite fact, or to another level, on its class."""
        own, wider = nearer.fact, other.fact
        if (nearer.subject.id, nearer.object.id) == (other.subject.id, other.object.id) or not own.source.may_refute:
            return False
        lineage = self.graph.lineage
        if other.subject.id not in lineage(nearer.subject.id) or other.object.id not in lineage(nearer.object.id):
            return False
        if own.negated != wider.negated:
            return nearer.fit >= Fit.MILDER and (other.fit != Fit.PART or nearer.subject.id != other.subject.id)
        return own.qualifiers.level != wider.qualifiers.level and own.qualifiers.scope == wider.qualifiers.scope
