"""What the shape of the graph suggests is missing, or wrong. It ranks edges for a person, and gives no verdict."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.special import softmax

from medverify.kg.facts import Fact, Predicate
from medverify.kg.graph import Graph
from medverify.learning.associations import Association, Edge
from medverify.learning.comparison import compare
from medverify.learning.scoring import are_kin
from medverify.learning.visits import Vector

if TYPE_CHECKING:
    from medverify.learning.link_model import LinkModel

_SUGGESTED = 50  # for each predicate


class Doubt(NamedTuple):
    fact: Fact
    rank: int  # of its object among `choices`, for its subject and predicate
    choices: int


def missing_edges(
    model: "LinkModel", graph: Graph, associations: Iterable[Association]
) -> list[tuple[Edge, Predicate, float]]:
    """The likeliest uses and symptoms that the graph lacks, between concepts that the records speak of."""
    seen = [(each.edge, each.predicate) for each in associations if each.edge]
    found = []
    for predicate in (Predicate.TREATS, Predicate.HAS_SYMPTOM):
        edges = [edge for edge, kind in seen if kind == predicate]
        subjects = sorted({edge.subject for edge in edges} & model.nodes.keys())
        is_wanted = np.isin(model.objects, [edge.object for edge in edges])
        found += list(islice(_likeliest(model, graph, subjects, predicate, is_wanted), _SUGGESTED))
    return sorted(found, key=lambda suggestion: -suggestion[2])


def _likeliest(
    model: "LinkModel", graph: Graph, subjects: list[str], predicate: Predicate, is_wanted: Vector
) -> Iterator[tuple[Edge, Predicate, float]]:
    logits = model.scores(subjects, predicate)
    for row, subject in enumerate(subjects):
        known = (model.nodes.get(target, len(model.objects)) for target in graph.outgoing(subject, predicate))
        logits[row, [column for column in known if column < len(model.objects)]] = np.finfo(logits.dtype).min
    chances = softmax(logits, axis=1) * is_wanted
    for place in np.argsort(-chances, axis=None, kind="stable")[: np.count_nonzero(chances)]:
        row, column = divmod(int(place), len(model.objects))
        edge = Edge(subjects[row], model.objects[column])
        said = compare(edge, predicate, graph)
        if not (said.agreeing or said.conflict or are_kin(edge.subject, edge.object, graph)):
            yield edge, predicate, round(float(chances[row, column]), 6)


def doubts(model: "LinkModel", graph: Graph, facts: Sequence[Fact]) -> list[Doubt]:
    """The facts that the model can rank and the graph does not state, the least plausible first."""
    from medverify.learning.link_model import PREDICTED

    ranked = []
    for fact in facts:
        column = model.nodes.get(fact.object, len(model.objects))
        can_rank = fact.predicate in PREDICTED and fact.subject in model.nodes and column < len(model.objects)
        if (
            can_rank
            and not fact.negated
            and not compare(Edge(fact.subject, fact.object), fact.predicate, graph).agreeing
        ):
            [logits] = model.scores([fact.subject], fact.predicate)
            ranked.append(Doubt(fact, 1 + int((logits > logits[column]).sum()), len(logits)))
    return sorted(ranked, key=lambda doubt: -doubt.rank)
