"""Faults in a layer that do not stop it from loading: wrong types, cycles, duplicates and conflicts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from medverify.files import StrPath
from medverify.kg.compiler import Compilation, Problem
from medverify.kg.concepts import ILLNESSES, PATIENT_STATES, REMEDIES, SUBSTANCES, Category, Trait
from medverify.kg.facts import AMOUNT, OPPOSITE_CHANGE, Fact, Predicate, Standing
from medverify.kg.graph import Graph
from medverify.kg.layer import Layer
from medverify.kg.loading import SHIPPED, SHIPPED_ORDER, inspect_layer, shipped_stack
from medverify.kg.names import name_key
from medverify.kg.store import retracts
from medverify.kg.vocabulary import Vocabulary
from medverify.kg.wording import fact_in_words

_AGENTS = REMEDIES | ILLNESSES | {Category.ORGANISM, Category.TEST, Category.POPULATION, Category.ROUTE}
_ANY = frozenset(Category)
END_TYPES: dict[Predicate, tuple[frozenset[Category], frozenset[Category]]] = {
    Predicate.TREATS: (REMEDIES, PATIENT_STATES | {Category.ORGANISM}),
    Predicate.PREVENTS: (REMEDIES | {Category.TEST, Category.POPULATION}, PATIENT_STATES | {Category.ORGANISM}),
    Predicate.CONTRAINDICATED_IN: (REMEDIES | {Category.TEST}, PATIENT_STATES | {Category.PROCEDURE}),
    Predicate.INTERACTS_WITH: (SUBSTANCES | {Category.FACTOR}, SUBSTANCES | {Category.FACTOR}),
    Predicate.CAUSES: (_AGENTS, ILLNESSES),
    Predicate.HAS_SYMPTOM: (ILLNESSES | {Category.POPULATION}, ILLNESSES),
    Predicate.RISK_FACTOR_FOR: (_AGENTS, ILLNESSES),
    Predicate.DIAGNOSES: (frozenset({Category.TEST, Category.PROCEDURE, Category.MEASURE}), PATIENT_STATES),
    Predicate.RAISES: (_AGENTS, frozenset({Category.MEASURE, Category.DRUG})),
    Predicate.LOWERS: (_AGENTS, frozenset({Category.MEASURE, Category.DRUG})),
    Predicate.IS_A: (_ANY, _ANY),
    Predicate.DOSE: (SUBSTANCES, _ANY),
    Predicate.TRANSMITTED_BY: (ILLNESSES | {Category.ORGANISM}, frozenset({Category.ROUTE})),
    Predicate.ASSOCIATED_WITH: (_ANY, _ANY),
}
# Categories within which one concept may be a form of another.
_FAMILIES = (
    ILLNESSES | {Category.FACTOR},
    SUBSTANCES | {Category.FACTOR},
    {Category.TEST, Category.PROCEDURE, Category.MEASURE},
    {Category.PROCEDURE, Category.FACTOR, Category.DRUG},
)
_FACTS_QUOTED = 8


def lint_stack(paths: Sequence[StrPath], *, core: bool = True) -> list[Problem]:
    """Lint each layer over those below it. Without paths, lint the shipped ones."""
    shipped, vocabulary = shipped_stack(core=core)
    lower = list(shipped)
    if not paths:
        paths, lower, vocabulary = [SHIPPED / name for name in SHIPPED_ORDER], [], Vocabulary()
    problems = []
    for path in paths:
        compilation = inspect_layer(path, vocabulary)
        problems += lint(compilation, lower, vocabulary)
        lower.append(compilation.layer)
        vocabulary = vocabulary.extended(compilation.layer.concepts)
    return problems


def lint(compilation: Compilation, lower: Sequence[Layer], vocabulary: Vocabulary) -> list[Problem]:
    """All that is wrong in a layer, given the layers below it and their concepts."""
    layer = compilation.layer
    vocabulary = vocabulary.extended(layer.concepts)
    graph = Graph.of([*lower, layer], vocabulary)
    problems = [*compilation.problems, *_name_clashes(compilation)]
    first_in_slot: dict[object, tuple[Fact, str]] = {}
    for fact, place in zip(layer.facts, compilation.places, strict=True):
        if fact.subject not in vocabulary or (fact.object != AMOUNT and fact.object not in vocabulary):
            continue
        earlier, earlier_place = first_in_slot.setdefault(fact.slot, (fact, place))
        faults = [wrong_type(fact, vocabulary), _hierarchy_fault(fact, graph), _opposed(fact, graph)]
        if earlier is not fact:
            faults.append(_repetition(fact, earlier, earlier_place, same_entry=earlier_place == place))
        problems += [Problem(place, f"{fact_in_words(fact, vocabulary)}: {fault}") for fault in faults if fault]
    if layer.retractions:
        below = Graph.of(lower, vocabulary)
        for fact, place in zip(layer.retractions, compilation.retraction_places, strict=True):
            known = fact.subject in vocabulary and (fact.dose or fact.object in vocabulary)
            if known and (fault := _idle_retraction(fact, below)):
                problems.append(Problem(place, f"{fact_in_words(fact, vocabulary)}: {fault}"))
    return problems


def _idle_retraction(retraction: Fact, below: Graph) -> str | None:
    if retraction.source.standing != Standing.AUTHORITATIVE:
        return "only an authoritative layer can retract"
    alike = [
        fact
        for ancestor in below.lineage(retraction.subject)
        for fact in below.outgoing(ancestor, retraction.predicate).get(retraction.object, ())
    ]
    if any(retracts(retraction, fact) for fact in alike):
        return None
    held = " and ".join(repr(fact_in_words(fact, below.vocabulary)) for fact in alike[:_FACTS_QUOTED])
    return "nothing to retract" + (f"; the layers below have {held}" if held else "")


def _name_clashes(compilation: Compilation) -> Iterator[Problem]:
    owners: dict[str, dict[str, tuple[str, str, str]]] = defaultdict(dict)
    for concept_id, entries in compilation.entries.items():
        defining = [entry for entry in entries if "category" in entry.values]
        names = {name_key(name) for each in defining for name in each.values.get("names", ())}
        for entry in defining[1:]:
            first = defining[0]
            keys = {name_key(entry.name), name_key(first.name)}
            if len(keys) > 1 and not keys & names:
                message = f"{entry.name!r} and {first.name!r} ({first.place}) are both {concept_id}"
                yield Problem(entry.place, f"{message}; list one among the other's `names`, or give one `id: new`")
            elif entry.single("category") != first.single("category"):
                yield Problem(entry.place, f"{entry.name!r} has another category at {first.place}")
        for entry in entries:
            for name in (entry.name, *entry.values.get("names", ())):
                owners[name_key(name)].setdefault(concept_id, (name, entry.name, entry.place))
    for (_, owner, owner_place), *others in (found.values() for found in owners.values()):
        for name, other, place in others:
            yield Problem(place, f"{other}: the name {name!r} also belongs to {owner!r} ({owner_place})")


def wrong_type(fact: Fact, vocabulary: Vocabulary) -> str | None:
    subject = vocabulary[fact.subject]
    subjects, objects = END_TYPES[fact.predicate]
    if subject.category not in subjects:
        return f"wrong type: {subject.name} is in the category {subject.category}"
    if fact.dose:
        return None
    target = vocabulary[fact.object]
    categories = {subject.category, target.category}
    if fact.predicate == Predicate.IS_A and len(categories) > 1 and not any(categories <= f for f in _FAMILIES):
        return f"wrong type: the categories are {subject.category} and {target.category}"
    if target.category not in objects:
        return f"wrong type: {target.name} is in the category {target.category}"
    if fact.predicate in OPPOSITE_CHANGE and target.category == Category.DRUG and Trait.MEASURABLE not in target.traits:
        return f"wrong type: {target.name} is a drug that is not `measurable`; write an interaction"
    return None


def _hierarchy_fault(fact: Fact, graph: Graph) -> str | None:
    if fact.predicate != Predicate.IS_A or fact.negated:
        return None
    if fact.subject in graph.lineage(fact.object):
        return "this closes a cycle"
    if fact.qualifiers.ingredient:
        return None
    classes = [c for c, path in graph.lineage(fact.subject).items() if not any(f.qualifiers.ingredient for f in path)]
    for above in graph.lineage(fact.object):
        for other, facts in graph.outgoing(above, Predicate.IS_A).items():
            if other in classes and any(f.negated for f in facts):
                return f"conflict: {graph.vocabulary[above].name} and {graph.vocabulary[other].name} are disjoint"
    return None


def _opposed(fact: Fact, graph: Graph) -> str | None:
    if fact.predicate in OPPOSITE_CHANGE and not fact.negated:
        opposites = graph.outgoing(fact.subject, OPPOSITE_CHANGE[fact.predicate]).get(fact.object, ())
        if any(not other.negated and other.qualifiers.scope == fact.qualifiers.scope for other in opposites):
            return "conflict: the opposite is stated too"
    if fact.dose and fact.dose.kind == "usual":
        for other in graph.outgoing(fact.subject, Predicate.DOSE)[AMOUNT]:
            limit = other.dose
            if (
                limit
                and (limit.kind, limit.unit, limit.per_kg) == ("max", fact.dose.unit, fact.dose.per_kg)
                and fact.dose.per in ("dose", limit.per)
                and other.qualifiers.scope == fact.qualifiers.scope
                and limit.high < fact.dose.high
            ):
                return f"conflict: it is above {limit.text}"
    return None


def _repetition(fact: Fact, earlier: Fact, place: str, *, same_entry: bool) -> str | None:
    """Both ends of a fact may state it, each in its own entry, as long as they agree."""
    if (
        fact.negated != earlier.negated
        or fact.qualifiers.level != earlier.qualifiers.level
        or fact.dose != earlier.dose
    ):
        return f"conflict: {place} says otherwise"
    return "duplicate" if same_entry and not (fact.predicate == Predicate.IS_A and fact.negated) else None
