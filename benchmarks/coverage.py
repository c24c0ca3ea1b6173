"""Count what the shipped core holds, and how much of each therapeutic area it covers. Prints Markdown tables.

    python benchmarks/coverage.py

A drug counts in a column when it has such a fact, of its own or from a class. Its areas are those of the conditions
that it treats or prevents on label, by the core's hierarchy and the vocabulary's tree.
One drug can be in several.
"""

import argparse
from collections import Counter
from collections.abc import Iterable

from medverify.kg.concepts import Category, Trait
from medverify.kg.facts import Fact, Predicate
from medverify.kg.graph import Graph
from medverify.kg.inheritance import USES, is_inherited

AREAS = {
    "Infections": ("infection",),
    "Cancer": ("cancer",),
    "Heart and vessels": ("cardiovascular disease", "hypertension", "blood clots"),
    "Psychiatry": ("mental disorders",),
    "Neurology": ("neurological disorders",),
    "Hormones and diabetes": ("endocrine disease", "diabetes"),
    "Lungs and airways": ("lung disease", "respiratory tract diseases"),
    "Gut and liver": ("digestive system diseases", "liver disease"),
    "Joints and immunity": ("arthritis", "autoimmune disease"),
    "Skin": ("skin disease",),
    "Eyes": ("eye diseases",),
    "Obstetrics": ("pregnancy complications",),
    "Pain": ("pain",),
}
POPULATIONS = {
    "Pregnancy": "pregnancy",
    "Breastfeeding": "breastfeeding",
    "Children": "children",
    "Older people": "older adults",
}
COLUMNS = ("Side effects", "Interactions", "Maximum dose", *POPULATIONS)


def held(graph: Graph, drug: str, *predicates: Predicate) -> list[Fact]:
    return [
        fact
        for ancestor, path in graph.lineage(drug).items()
        for predicate in predicates
        for facts in graph.outgoing(ancestor, predicate).values()
        for fact in facts
        if fact.source.layer == "core" and is_inherited(fact, path, graph)
    ]


def filed_above(graph: Graph, concept_id: str) -> set[str]:
    found = list(graph.lineage(concept_id))
    # The tree files everyday symptoms, such as pain, under the nervous system.
    for each in found if graph.vocabulary[concept_id].category == Category.CONDITION else ():
        found += [
            parent
            for parent in graph.vocabulary[each].filed_under
            if parent in graph.vocabulary and parent not in found
        ]
    return set(found)


def reaches(graph: Graph, facts: list[Fact], *names: str) -> bool:
    roots = {graph.vocabulary.require(name).id for name in names}
    return any(roots & filed_above(graph, fact.object) for fact in facts)


def covered(graph: Graph, drug: str) -> tuple[bool, ...]:
    standing = held(graph, drug, Predicate.CONTRAINDICATED_IN)  # cautions and "safe" too
    return (
        any(not fact.negated for fact in held(graph, drug, Predicate.CAUSES)),
        bool(held(graph, drug, Predicate.INTERACTS_WITH)),
        any(fact.dose and fact.dose.kind == "max" for fact in held(graph, drug, Predicate.DOSE)),
        *(reaches(graph, standing, name) for name in POPULATIONS.values()),
    )


def print_table(header: tuple[str, ...], rows: Iterable[Iterable[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row) + " |")
    print()


def main() -> None:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter).parse_args()
    graph = Graph.load()
    facts = [fact for fact in graph.facts() if fact.source.layer == "core"]
    ends = {end for fact in facts for end in (fact.subject, fact.object)}
    concepts = [concept for concept in graph.vocabulary if concept.id in ends]
    kinds = Counter("drug class" if Trait.CLASS in each.traits else each.category.value for each in concepts)
    print_table(("Concepts with facts", "Count"), kinds.most_common())
    stated = Counter(f"{'not ' * fact.negated}{fact.predicate}" for fact in facts)
    print_table(("Facts", "Count"), [("all", len(facts)), *stated.most_common()])

    drugs = [each.id for each in concepts if each.category == Category.DRUG and Trait.CLASS not in each.traits]
    uses = {
        drug: [fact for fact in held(graph, drug, *USES) if not (fact.negated or fact.qualifiers.off_label)]
        for drug in drugs
    }
    coverage = {drug: covered(graph, drug) for drug in drugs}
    areas = {area: [drug for drug in drugs if reaches(graph, uses[drug], *names)] for area, names in AREAS.items()}
    rows = [
        (
            area,
            len(own),
            *(f"{sum(column) / len(own):.0%}" for column in zip(*map(coverage.__getitem__, own), strict=True)),
        )
        for area, own in (areas | {"All drugs": drugs}).items()
    ]
    print_table(("Area", "Drugs", *COLUMNS), rows)


if __name__ == "__main__":
    main()
