"""People name an organism for its infection ("HPV spreads by ..."), and the other way round."""

from medverify.kg.concepts import Category, Concept, Trait
from medverify.kg.facts import Predicate
from medverify.kg.graph import Graph


def organisms_causing(graph: Graph, condition_id: str) -> list[str]:
    return [
        cause
        for cause, facts in graph.incoming(condition_id, Predicate.CAUSES).items()
        if graph.vocabulary[cause].category == Category.ORGANISM and any(not f.negated and f.may_support for f in facts)
    ]


def stand_ins(graph: Graph, concept: Concept) -> list[Concept]:
    """The infections that only this organism causes, or the one organism of this infection."""
    if concept.category == Category.ORGANISM:
        caused = graph.outgoing(concept.id, Predicate.CAUSES)
        return [graph.vocabulary[each] for each in caused if _sole_organism(graph, each) == concept.id]
    organism = _sole_organism(graph, concept.id) if concept.category == Category.CONDITION else None
    return [graph.vocabulary[organism]] if organism else []


def _sole_organism(graph: Graph, condition_id: str) -> str | None:
    organisms = organisms_causing(graph, condition_id)
    if len(organisms) != 1:
        return None
    # What an infection may lead to, such as a cancer, is not itself passed on.
    is_infection = any(
        not fact.negated for facts in graph.outgoing(condition_id, Predicate.TRANSMITTED_BY).values() for fact in facts
    )
    is_whole_kind = Trait.LOOSE in graph.vocabulary[organisms[0]].traits  # viruses
    return organisms[0] if is_infection or is_whole_kind else None
