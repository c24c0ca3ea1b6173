"""A sentence as the readers see it: a row of names, known phrases, amounts and plain words."""

from dataclasses import dataclass, field
from enum import Enum, auto

from medverify.extraction.claims import Mention, StatedDose
from medverify.extraction.cleaning import Cleaned
from medverify.extraction.lexicon import EMPTY, Cue, Phrase
from medverify.extraction.structure import Block
from medverify.kg.concepts import ILLNESSES, SUBSTANCES, Category, Trait
from medverify.kg.qualifiers import PLAIN, Qualifiers

TAKEN = SUBSTANCES | {Category.FACTOR}
STATES = ILLNESSES | {Category.POPULATION}
PEOPLE = frozenset({Category.POPULATION})
DRUGS = frozenset({Category.DRUG})
ANYTHING = frozenset(Category)


@dataclass(slots=True, eq=False)
class Term:
    """A mention, with what the words around it add."""

    mention: Mention
    category: Category
    qualifiers: Qualifiers = PLAIN
    partial: bool = False  # "some antibiotics"
    goal: Mention | None = None  # body weight, of "weight loss"
    paired: bool = False  # the second of "warfarin + aspirin"
    purpose: "Term | None" = None  # diabetes, in "a diabetes drug"

    @property
    def is_class(self) -> bool:
        return self.mention.concept is not None and Trait.CLASS in self.mention.concept.traits


class Role(Enum):
    FREE = auto()
    MODIFIER = auto()  # asthma, in "asthma treatment"
    DESCRIPTION = auto()  # an NSAID, in "ibuprofen is an NSAID"


@dataclass(slots=True, eq=False)
class Piece:
    start: int  # in the cleaned text
    end: int
    norm: str
    phrase: Phrase = field(default_factory=lambda: EMPTY)
    tags: frozenset[str] = frozenset()
    cues: tuple[Cue, ...] = ()
    terms: list[Term] = field(default_factory=list)  # one name, or a list of them once grouped
    dose: StatedDose | None = None
    plain: bool = False  # a word that is no name and has no known part to play
    role: Role = Role.FREE
    lead: "Piece | None" = None  # the word that governs a name, such as a preposition

    @property
    def lead_word(self) -> str:
        return self.lead.norm if self.lead else ""

    def copy(self) -> "Piece":
        terms = list(self.terms)
        return Piece(self.start, self.end, self.norm, self.phrase, self.tags, self.cues, terms, role=self.role)

    def among(self, categories: frozenset[Category]) -> list[Term]:
        return [term for term in self.terms if term.category in categories]

    def led_by(self, *tags: str) -> bool:
        return self.lead is not None and not self.lead.tags.isdisjoint(tags)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


@dataclass(slots=True)
class Sentence:
    source: Cleaned
    start: int
    end: int
    pieces: list[Piece]
    mentions: list[Mention]
    is_foreign: bool = False

    @property
    def is_question(self) -> bool:
        return any(piece.norm == "?" for piece in self.pieces[-3:])


@dataclass(slots=True)
class ScannedBlock:
    block: Block
    sentences: list[Sentence]  # a table's row has one for each cell


def family(category: Category) -> Category:
    """Categories that stand together in lists, and that one pronoun may mean."""
    if category in ILLNESSES:
        return Category.CONDITION
    return Category.DRUG if category in SUBSTANCES else category
