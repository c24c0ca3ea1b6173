"""A learned layer's facts, which follow from its associations, its absences and the decisions on them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import SoftFileLock

from medverify.errors import MedverifyError
from medverify.files import naming_errors, refuse_other_folder, replacing_folder
from medverify.kg.facts import Fact, Predicate, Source, Standing
from medverify.kg.graph import Graph
from medverify.kg.inheritance import USES
from medverify.kg.kgx import read_manifest
from medverify.kg.layer import MANIFEST, Layer, Manifest
from medverify.kg.qualifiers import Qualifiers
from medverify.learning.associations import Absence, Association, Edge, Support
from medverify.learning.comparison import compare
from medverify.learning.decisions import Action, Decision
from medverify.learning.options import ASSOCIATIONS, PRIVACY

DESCRIPTION = "learned from health records"
_LOCK_SECONDS = 300


def learned_manifest(name: str, description: str = DESCRIPTION) -> Manifest:
    return Manifest(
        name=name,
        description=description,
        standing=Standing.SUPPORTING,
        knowledge_level="statistical_association",
        agent_type="data_analysis_pipeline",
    )


def manifest_for(folder: Path) -> Manifest:
    """A layer that is learned again keeps its manifest."""
    return read_manifest(folder) if (folder / MANIFEST).exists() else learned_manifest(folder.resolve().name)


def build_layer(
    manifest: Manifest,
    associations: Sequence[Association],
    absences: Iterable[Absence],
    decisions: Mapping[Edge, Decision],
    graph: Graph,
    settled: Collection[tuple[str, Predicate, str]] = (),
) -> Layer:
    """The layer adds no concepts and no names, so it cannot change how a text is read."""
    source = manifest.source
    held = holding(decisions, associations, graph, settled)
    accepted = [_accepted(decision, source) for decision in held.values() if decision.action != Action.REJECT]
    recorded = [
        _recorded(edge, each.evidence, source)
        for each in associations
        if (edge := each.edge)
        and (held[edge].action != Action.REJECT if edge in held else each.support == Support.STRONG)
    ]
    in_use = {(fact.subject, fact.object) for fact in accepted}
    absent = [_recorded(*each, source)._replace(negated=True) for each in absences if each.edge[:2] not in in_use]
    facts = {fact.slot: fact for fact in accepted + recorded + absent}  # two findings may each go with the other
    return Layer(manifest, facts=sorted(facts.values(), key=lambda fact: (*fact[:3], str(fact.qualifiers))))


def holding(
    decisions: Mapping[Edge, Decision],
    associations: Sequence[Association],
    graph: Graph,
    settled: Collection[tuple[str, Predicate, str]] = (),
) -> dict[Edge, Decision]:
    """A person's decision outlasts the records. The rule's holds only as long as its grounds do.

    The grounds of `settled` triples are not looked at again.
    """
    strong = {each.edge for each in associations if each.support == Support.STRONG}

    def holds(decision: Decision) -> bool:
        if decision.action == Action.REJECT or (decision.subject, decision.predicate, decision.object) in settled:
            return True
        said = compare(decision.edge, decision.predicate, graph)
        if decision.by_rule:
            return decision.edge in strong and said.agreeing is not None and not said.conflict
        return not (said.contraindication and decision.predicate in USES)

    return {edge: decision for edge, decision in decisions.items() if holds(decision)}


def is_outdated(fact: Fact, graph: Graph) -> bool:
    """For a layer that only the rule has curated: whether the graph lacks an end of the fact, or no longer agrees."""
    if not all(end in graph.vocabulary for end in fact.concept_ids):
        return True
    return fact.may_support and not compare(Edge(fact.subject, fact.object), fact.predicate, graph).agreeing


def absences_in(layer: Layer) -> list[Absence]:
    negated = (fact for fact in layer.facts if fact.negated and fact.predicate == Predicate.ASSOCIATED_WITH)
    return [Absence(Edge(fact.subject, fact.object), fact.qualifiers.note or "") for fact in negated]


def _recorded(edge: Edge, evidence: str, source: Source) -> Fact:
    qualifiers = replace(Qualifiers.parse(edge.route), note=evidence)
    return Fact(edge.subject, Predicate.ASSOCIATED_WITH, edge.object, source, qualifiers=qualifiers)


def _accepted(decision: Decision, source: Source) -> Fact:
    if decision.by_rule:
        source = replace(source, description=f"{source.description}; accepted by rule, as a curated layer agrees")
    else:
        source = replace(
            source,
            description=f"{source.description}; accepted by {decision.by} on {decision.at:%Y-%m-%d}",
            knowledge_level="knowledge_assertion",
            agent_type="manual_validation_of_automated_agent",
        )
    qualifiers = Qualifiers.parse(decision.route).over(Qualifiers.parse(decision.qualifiers))
    return Fact(decision.subject, decision.predicate, decision.object, source, qualifiers=qualifiers)


def check_destination(folder: Path, *, private: bool = False) -> None:
    """A layer keeps its other files, so exact figures and a promise of privacy must never share a folder."""
    refuse_other_folder(folder, marker=ASSOCIATIONS, what="a learned layer")
    with naming_errors(folder):
        if (folder / ASSOCIATIONS).exists() and (folder / PRIVACY).exists() != private:
            how = "without" if private else "with"
            raise MedverifyError(f"{folder}: the layer there was learned {how} --epsilon; choose another folder")


@contextmanager
def rewriting(folder: Path) -> Iterator[Path]:
    """A draft of the layer. Writers take turns, so that a decision made during a long run is not lost."""
    target = folder.resolve()
    lock = SoftFileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS)
    with naming_errors(folder), lock, replacing_folder(folder, marker=ASSOCIATIONS, what="a learned layer") as draft:
        yield draft
