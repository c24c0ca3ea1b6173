"""From the codes and labels of records to concepts. A term that cannot be linked keeps its own name."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from medverify.files import read_text
from medverify.kg.concepts import PATIENT_STATES, SUBSTANCES, Concept
from medverify.kg.facts import Predicate
from medverify.kg.graph import Graph
from medverify.kg.names import SALTS, words_key

_ICD = ("ICD9CM", "ICD10CM")
_SYSTEMS = {"icd9": "ICD9CM", "icd10": "ICD10CM", "snomed": "SNOMEDCT", "sct": "SNOMEDCT"}
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_STRENGTH = re.compile(
    r"(?<![\w-])\d[\d.,]*\s*(?:%|(?:mg|mcg|g|gm|ml|meq|mmol|unt|units?|iu|hr|actuat)\b)(?:/[\d.]*\s?[a-z]+)?"
)
_VACCINE_FILLER = re.compile(r"\b(?:virus|inactivated|conjugate|adsorbed|recombinant|\d+-(?:poly)?valent)\b")
_MIXTURE = re.compile(r"[;/+-]|\b(?:and|with)\b")


class Kind(StrEnum):
    CONDITION = "condition"
    SYMPTOM = "symptom"
    DRUG = "drug"


class Term(NamedTuple):
    """What a record says, in its own words."""

    kind: str
    system: str
    code: str
    name: str


class Meaning(NamedTuple):
    """Terms with the same meaning are counted as one."""

    concept_id: str  # empty when not linked
    name: str
    route: str = ""


@cache
def wordings() -> dict[str, Any]:
    path = Path(__file__).parent.parent / "data" / "record_terms.yaml"
    words: dict[str, Any] = yaml.safe_load(read_text(path))
    return words


def code_system(system: str) -> str:
    """Our prefix for a system that is given by name or by URI."""
    letters = re.sub(r"[\W_]", "", system.lower())
    return next((prefix for word, prefix in _SYSTEMS.items() if word in letters), system.upper())


def code_family(term: Term) -> str | None:
    """The category of an ICD code, such as `ICD9CM 250`."""
    system = code_system(term.system)
    return f"{system} {_dotted(system, term.code).partition('.')[0]}" if system in _ICD and term.code else None


def _dotted(system: str, code: str) -> str:
    if system not in _ICD or "." in code:
        return code.upper()
    width = 4 if system == "ICD9CM" and code[:1] in "Ee" else 3
    return f"{code[:width]}.{code[width:]}".rstrip(".").upper()


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b", re.IGNORECASE)


class TermLinker:
    """Uses the graph's names, cross-references and ingredients, and none of its indications."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._vocabulary = graph.vocabulary
        words = wordings()
        self._listed = {
            (system, code): concept
            for system, names in words["codes"].items()
            for name, codes in names.items()
            if (concept := graph.concept(name))
            for code in codes
        }
        self._filler = _any_of(words["label_filler"])
        self._absent = _any_of(words["label_absent"])
        self._routes = {word: route for route, spellings in words["routes"].items() for word in spellings}
        self._forms = _any_of([*words["forms"], *self._routes])

    def meanings(self, term: Term) -> list[Meaning]:
        """One meaning, or one for each ingredient of a combination."""
        if term.kind == Kind.DRUG:
            return self._drugs(term)
        if concept := self._illness(term):
            return [Meaning(concept.id, concept.name)]
        return [Meaning("", code_family(term) or term.name or term.code)]

    def _illness(self, term: Term) -> Concept | None:
        system = code_system(term.system)
        code = _dotted(system, term.code)
        for end in range(len(code), 2, -1):
            for pattern in (code[:end], f"{code[:4]}?{code[5:end]}"[:end]):
                if listed := self._listed.get((system, pattern)):
                    return listed
        if self._absent.search(term.name):
            return None
        # Ontologies map many narrow diseases to one code, so that a label which names a concept is the safer guide.
        named = self._first_named(self._readings(term.name))
        referred = self._vocabulary.find_code(f"{system}:{code}") or self._vocabulary.find_code(term.code)
        if named or (referred and not term.name.lower().startswith("other")):
            return named or referred
        for end in range(len(code) - 1, 2, -1) if system in _ICD else ():
            wider = self._vocabulary.find_code(f"{system}:{code[:end]}")
            if wider and set(words_key(wider.name).split()) <= set(words_key(term.name).split()):
                return wider
        return self._first_named(self._loose_readings(term))

    def _readings(self, label: str) -> Iterator[str]:
        yield label
        plain = self._filler.sub("", _BRACKETED.sub("", label))
        yield plain
        head, _, rest = plain.partition(",")
        yield f"{rest} {head}"

    def _loose_readings(self, term: Term) -> Iterator[str]:
        """The head of a label, and the technical name that a lay label gives in brackets."""
        yield re.split(r",| - | without ", self._filler.sub("", _BRACKETED.sub("", term.name)).strip(" ,"))[0]
        if term.kind == Kind.SYMPTOM:
            yield from (name for name in re.findall(r"\((\w+)\)$", term.name) if name not in ("finding", "disorder"))

    def _first_named(self, names: Iterator[str]) -> Concept | None:
        found = (self._vocabulary.find(name) for name in names)
        return next((concept for concept in found if concept and concept.category in PATIENT_STATES), None)

    def _drugs(self, term: Term) -> list[Meaning]:
        label = term.name.lower()
        route = next((self._routes[word] for word in re.findall(r"\w+", label) if word in self._routes), "")
        referred = self._vocabulary.find_code(f"{code_system(term.system)}:{term.code}")
        whole = referred or self._vocabulary.find_code(term.code) or self._substance(label)
        if not whole:
            label = _STRENGTH.sub(" ", _BRACKETED.sub(" ", label) if label[:1] != "{" else re.sub(r"\[.*", "", label))
            whole = self._ingredient(label)
        parts = [whole]
        if not (whole and self._graph.has_facts(whole.id)):
            ingredients = [self._ingredient(part) for part in _MIXTURE.split(label) if part.strip()]
            parts = parts if whole and None in ingredients else ingredients
        found = [ingredient for part in parts if part for ingredient in self._contents(part)]
        meanings = [Meaning(c.id, c.name, "" if route in c.implies.routes else route) for c in found]
        if not parts or None in parts:
            meanings.append(Meaning("", term.name or term.code))
        return list(dict.fromkeys(meanings))

    def _ingredient(self, label: str) -> Concept | None:
        if "vaccine" in label:
            label = _VACCINE_FILLER.sub(" ", label)
        words = re.sub(r"[{}(),]|^\W*\d+\s", " ", self._forms.sub(" ", label)).split()
        while words:
            name = " ".join(words)
            # A catalogue turns "desiccated thyroid" round, and "potassium" alone names the blood level.
            readings = (wordings()["short_forms"].get(name, name), f"{name} supplement", " ".join(words[::-1]))
            if concept := next(filter(None, map(self._substance, readings[: 3 if len(words) == 2 else 2])), None):
                return concept
            # In "potassium citrate" and "calcium acetate" the salt is the drug.
            if not (words[-1].replace(".", "").isdigit() or (words[-1] in SALTS and words[0] not in SALTS)):
                break
            words.pop()
        return None

    def _substance(self, name: str) -> Concept | None:
        concept = self._vocabulary.find(name)
        return concept if concept and concept.category in SUBSTANCES else None

    def _contents(self, product: Concept) -> list[Concept]:
        """A combination counts for each ingredient, and for itself."""
        above = self._graph.outgoing(product.id, Predicate.IS_A)
        parts = [self._vocabulary[part] for part, facts in above.items() if any(f.qualifiers.ingredient for f in facts)]
        return [product, *parts]
