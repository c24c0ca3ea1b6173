"""The conditions and items (drugs and symptoms) that the records speak of, numbered for counting."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from medverify.kg.concepts import Category
from medverify.kg.graph import Graph
from medverify.learning.notes import NoteReader
from medverify.learning.records.database import Database, register_groups
from medverify.learning.terms import Kind, Meaning, Term, TermLinker, code_family

NOTE = "note"


@dataclass(frozen=True)
class Feature:
    kind: Kind
    meaning: Meaning
    codes: tuple[str, ...] = ()
    family: str | None = None  # the ICD category of most of its events


@dataclass
class Reading:
    """What became of the events of one kind."""

    read: int = 0
    linked: int = 0  # every ingredient of a combination is linked
    with_facts: int = 0  # linked, to concepts of which the graph knows something
    dropped: dict[str, int] = field(default_factory=dict)  # by reason


@dataclass
class Catalogue:
    conditions: list[Feature]
    items: list[Feature]
    readings: dict[str, Reading]

    @property
    def lack(self) -> str:
        """Why nothing can be counted."""
        dropped = sum((Counter(reading.dropped) for reading in self.readings.values()), Counter[str]())
        reasons = "".join(f"; {count:,} events were dropped ({reason})" for reason, count in dropped.most_common())
        return f"they hold no {'drug or symptom' if self.conditions else 'condition'}{reasons}"


class Entry(NamedTuple):
    """One way in which the records name a feature."""

    kind: str  # a Kind, or NOTE
    meaning: Meaning
    code: str
    family: str

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Entry":
        kind, meaning, code, family = fields
        return cls(kind, Meaning(*meaning), code, family)

    @property
    def feature(self) -> tuple[Kind, Meaning]:
        return Kind.SYMPTOM if self.kind == NOTE else Kind(self.kind), self.meaning


class Linked(NamedTuple):
    keys: Mapping[Entry, list[int]]  # the terms of the table `events` that give each entry
    events: Mapping[Entry, int]  # only these entries' features are counted
    readings: dict[str, Reading]


def catalogue_events(database: Database, graph: Graph) -> Catalogue:
    linked = link_events(database, graph)
    return number_features(database, graph, linked, has_symptoms=Kind.SYMPTOM in linked.readings)


def link_events(database: Database, graph: Graph) -> Linked:
    linker, read_note = TermLinker(graph), NoteReader(graph).meanings
    readings: dict[str, Reading] = defaultdict(Reading)
    keys: dict[Entry, list[int]] = defaultdict(list)
    events: Counter[Entry] = Counter()
    for key, term, dropped, count in _terms(database):
        reading = readings[term.kind]
        reading.read += count
        if dropped:
            reading.dropped[dropped] = reading.dropped.get(dropped, 0) + count
            continue
        meanings = read_note(term.name) if term.kind == NOTE else linker.meanings(term)
        if meanings and all(meaning.concept_id for meaning in meanings):
            reading.linked += count
            reading.with_facts += count * all(graph.has_facts(meaning.concept_id) for meaning in meanings)
        for meaning in meanings:
            entry = Entry(term.kind, meaning, term.code, code_family(term) or "")
            keys[entry].append(key)
            events[entry] += count
    return Linked(keys, events, dict(sorted(readings.items())))


def number_features(database: Database, graph: Graph, linked: Linked, *, has_symptoms: bool) -> Catalogue:
    """Make the table `features`. Items are numbered after the conditions."""
    keys: dict[tuple[Kind, Meaning], list[int]] = defaultdict(list)
    codes: dict[tuple[Kind, Meaning], set[str]] = defaultdict(set)
    families: dict[tuple[Kind, Meaning], Counter[str]] = defaultdict(Counter)
    for entry, terms in linked.keys.items():
        keys[entry.feature] += terms
    for entry, count in linked.events.items():
        codes[entry.feature].update([entry.code] if entry.code else [])
        if entry.family:
            families[entry.feature][entry.family] += count
    if not has_symptoms:  # most layouts keep symptoms among the diagnoses
        for kind, meaning in list(codes):
            concept = graph.concept(meaning.concept_id) if meaning.concept_id else None
            if kind == Kind.CONDITION and concept and concept.category == Category.FINDING:
                keys[Kind.SYMPTOM, meaning] += keys[kind, meaning]
                codes[Kind.SYMPTOM, meaning] |= codes[kind, meaning]

    order = sorted(codes, key=lambda feature: (feature[0] != Kind.CONDITION, feature))
    register_groups(database, "features", "feature", [keys[feature] for feature in order])
    features = [
        Feature(*f, tuple(sorted(codes[f])), max(sorted(families[f]), key=families[f].__getitem__, default=None))
        for f in order
    ]
    split = sum(feature.kind == Kind.CONDITION for feature in features)
    return Catalogue(features[:split], features[split:], linked.readings)


def _terms(database: Database) -> Iterator[tuple[int, Term, str | None, int]]:
    result = database.execute("""
        SELECT term, dropped, count(*), coalesce(kind, 'other'), coalesce(system, ''), coalesce(code, ''),
            coalesce(name, '')
        FROM events GROUP BY ALL
    """)
    while rows := result.fetchmany(10_000):
        for key, dropped, count, *words in rows:
            yield key, Term(*words), dropped, count
