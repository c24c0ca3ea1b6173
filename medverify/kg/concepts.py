"""The things that facts are about."""

import re
from enum import StrEnum
from typing import NamedTuple

from medverify.kg.names import words_key
from medverify.kg.qualifiers import PLAIN, Qualifiers

OWN_PREFIX = "MEDVERIFY"
CURIE = re.compile(r"[A-Za-z][\w.]*:\S+")


class Category(StrEnum):
    DRUG = "drug"
    FOOD = "food"
    CONDITION = "condition"
    FINDING = "finding"
    ORGANISM = "organism"
    TEST = "test"
    PROCEDURE = "procedure"
    MEASURE = "measure"
    FACTOR = "factor"
    POPULATION = "population"
    ROUTE = "route"
    OTHER = "other"


class Trait(StrEnum):
    """What reasoning needs to know of a concept; docs/facts.md gives the meanings."""

    CLASS = "class"
    LOOSE = "loose"
    OPEN = "open"
    SERIOUS = "serious"
    NONSPECIFIC = "nonspecific"
    BROAD = "broad"
    LOCATED = "located"  # a finding at one site of the body
    MEASURABLE = "measurable"


ILLNESSES = frozenset({Category.CONDITION, Category.FINDING})
SUBSTANCES = frozenset({Category.DRUG, Category.FOOD})
REMEDIES = SUBSTANCES | {Category.PROCEDURE, Category.FACTOR}
PATIENT_STATES = ILLNESSES | {Category.POPULATION, Category.FACTOR}
COMPLETABLE = ("treats", "prevents", "diagnoses", "is_a", "causes", "has_symptom", "transmitted_by", "caused_by")


class Concept(NamedTuple):
    id: str
    name: str
    category: Category
    synonyms: tuple[str, ...] = ()
    xrefs: tuple[str, ...] = ()
    filed_under: tuple[str, ...] = ()  # a vocabulary's own tree, along which nothing is inherited
    traits: frozenset[Trait] = frozenset()
    implies: Qualifiers = PLAIN
    complete: frozenset[str] = frozenset()

    def over(self, lower: "Concept") -> "Concept":
        """This description, added to the one that a lower layer gives."""
        return self._replace(
            synonyms=tuple(n for n in dict.fromkeys((*self.synonyms, lower.name, *lower.synonyms)) if n != self.name),
            xrefs=tuple(dict.fromkeys(self.xrefs + lower.xrefs)),
            filed_under=self.filed_under or lower.filed_under,
            traits=self.traits | lower.traits,
            implies=self.implies.over(lower.implies),
            complete=self.complete | lower.complete,
        )


def own_id(name: str) -> str:
    """The id of a concept that no public vocabulary holds."""
    return f"{OWN_PREFIX}:{words_key(name).replace(' ', '_')}"
