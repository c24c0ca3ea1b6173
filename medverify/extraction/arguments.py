"""Finding the things at the ends of a cue: in its clause, in a list's item, or in what the text is about."""

from dataclasses import dataclass, field

from medverify.extraction.clauses import Clause, Join
from medverify.extraction.context import Context
from medverify.extraction.grouping import unlinked_term
from medverify.extraction.lexicon import Form
from medverify.extraction.pieces import ANYTHING, PEOPLE, Piece, Role, Term
from medverify.kg.concepts import ILLNESSES, REMEDIES, Category

_REACH = 7  # pieces between a cue and its object
_MAX_UNLINKED_WORDS = 5
_IN_VERB_PHRASE = frozenset(
    {"auxiliary", "copula", "negator", "filler", "hedge", "usually", "rarely", "soft_negator", "idiom", "universal"}
    | {"limiter", "not_negating", "correction", "permission"}
)
_ANAPHORS = {
    "drug_anaphor": REMEDIES,
    "illness_anaphor": ILLNESSES | {Category.ORGANISM},
    "test_anaphor": frozenset({Category.TEST, Category.PROCEDURE}),
    "episode": ILLNESSES,
    "pronoun": ANYTHING,
}
_NOT_AN_END = ("set_aside", "allergy", "relative_person")


@dataclass(slots=True)
class End:
    terms: list[Term] = field(default_factory=list)
    sure: bool = True
    at: int | None = None  # where it stands in the clause, if it does
    some: bool = False  # "pain that does not ease with rest" is not all pain
    guessed: bool = False  # no word stands for it

    def __bool__(self) -> bool:
        return bool(self.terms)


class Arguments:
    """The ends on offer in one clause. `slot` is a list's item, or the like, that fills the end which is left open."""

    def __init__(self, clause: Clause, context: Context, slot: list[Term]) -> None:
        self.clause, self.context, self.slot = clause, context, slot
        self.pieces = clause.pieces
        self.used: set[int] = set()  # names that are already some cue's object

    def left(self, at: int, wanted: frozenset[Category], besides: list[Term]) -> End:
        """The grammatical subject of the verb at `at`."""
        start = self.verb_phrase_start(at)
        if attached := self._attached(start, at, wanted):
            return attached
        if self._is_about_another_noun(start, at):
            return End()
        oblique = End()
        for index in range(start - 1, -1, -1):
            piece = self.pieces[index]
            if piece.terms and self._is_free(index) and (terms := self._fitting(piece, wanted)):
                if not piece.led_by("preposition", "companion", "circumstance"):
                    return End(terms, at=index)
                if not oblique and self._may_stand_for_subject(piece, terms):
                    oblique = End(terms, at=index)
            elif not oblique and (found := self._anaphor(index, at, wanted, besides)) is not None:
                return found
        if oblique:
            return oblique
        if all(not piece.plain and not piece.terms for piece in self.pieces[:start]):
            return self._unsaid_subject(start, wanted, besides)
        return End()

    def right(self, at: int, wanted: frozenset[Category], besides: list[Term]) -> End:
        """The object of the cue that ends at `at`."""
        for index in range(at + 1, min(len(self.pieces), at + 1 + _REACH)):
            piece = self.pieces[index]
            if piece.terms:
                terms = self._fitting(piece, wanted)
                if (piece.role == Role.MODIFIER and not terms) or self._is_passed_over(index):
                    continue
                if not terms or piece.led_by(*_NOT_AN_END) or self._is_aside(at, index):
                    return End()
                self.used.add(index)
                if piece.role == Role.MODIFIER and (head := self._fitting(self.pieces[index + 1], wanted)):
                    self.used.add(index + 1)  # "MRSA pneumonia"
                    return End(terms + head, at=index + 1)
                return End(terms, at=index)
            if piece.norm == "them" or (piece.has(*_ANAPHORS) and self._ends_phrase(index)):
                return self._resolved(piece, wanted, besides, index)
            is_verb = any(cue.form in (Form.VERB, Form.PASSIVE) and not cue.weak for cue in piece.cues)
            is_joint = self.pieces[index - 1].has("coordinator") and index == at + 2
            if (is_verb and not is_joint) or piece.has("relative", "auxiliary", "set_aside", "without"):
                break
        return End()

    def instrument(self, at: int, wanted: frozenset[Category]) -> End:
        """The means, in "treat it with ..." or "doctors confirm gout by ..."."""
        for index in range(at + 1, min(len(self.pieces), at + _REACH)):
            piece = self.pieces[index]
            if piece.terms:
                is_means = piece.lead_word in ("with", "by", "using", "through")
                return End(piece.among(wanted), at=index) if is_means else End()
        return End()

    def purpose(self, before: int, wanted: frozenset[Category]) -> End:
        """What a clause opens by being about: "For gout, ..." or "If you have gout, ..."."""
        groups = [group for condition in self.clause.conditions for group in condition.groups]
        groups += [piece for piece in self.pieces[:before] if piece.terms and piece.lead is not None]
        for group in reversed(groups):
            if group.role == Role.FREE and (terms := group.among(wanted)) and not group.led_by(*_NOT_AN_END):
                return End(terms, sure=group.lead_word == "for")
        return End()

    def from_slot(self, wanted: frozenset[Category]) -> End:
        return End([term for term in self.slot if term.category in wanted or term.category == Category.OTHER])

    def from_topic(self, wanted: frozenset[Category], besides: list[Term]) -> End:
        return End(*self.context.topic(wanted, besides))

    def unlinked(self, indexes: range) -> End:
        """The first run of plain words among some pieces, as an end that no vocabulary holds."""
        run: list[Piece] = []
        for index in indexes:
            piece = self.pieces[index]
            if piece.has("vague"):
                return End()
            if piece.plain and len(run) < _MAX_UNLINKED_WORDS:
                run.append(piece)
            elif run or not piece.has("determiner", "filler", "noun_modifier") or piece.has("pronoun"):
                break
        return End([unlinked_term(run, self.clause.source)] if run else [])

    def verb_phrase_start(self, at: int) -> int:
        while at > 0 and _is_in_verb_phrase(self.pieces[at - 1]):
            at -= 1
        return at

    def _attached(self, start: int, at: int, wanted: frozenset[Category]) -> End:
        """The name that a relative clause or a participle hangs on: "gout, caused by ..."."""
        index = start - 1
        is_participle = start == at and self.pieces[at].norm.partition(" ")[0].endswith(("ed", "due"))
        if index >= 0 and self.pieces[index].has("relative") and self.pieces[index].norm != "who":
            index -= 1
        elif not is_participle:
            return End()
        if index >= 0 and self.pieces[index].norm == ",":
            index -= 1
        if index < 0 or not self.pieces[index].terms or self.pieces[index].role != Role.FREE:
            return End()
        terms = self._fitting(self.pieces[index], wanted)
        # "Ulcers caused by NSAIDs" says that some ulcers are.
        is_restrictive = start > index + 1 and self.pieces[index + 1].norm == "that"
        return End(
            terms[-1:] if index in self.used else terms,
            sure=index not in self.used,
            at=index,
            some=is_restrictive and terms[:1] != [] and terms[0].category in ILLNESSES,
        )

    def _is_about_another_noun(self, start: int, at: int) -> bool:
        """The drug does not do the causing in "it blocks substances that cause pain"."""
        hangs_on = self.pieces[start - 1 : start] if start else []
        is_relative = bool(hangs_on) and hangs_on[0].norm in ("that", "who") and start > 1
        is_gerund = start == at and bool(hangs_on) and hangs_on[0].plain and self.pieces[at].norm.endswith("ing")
        if is_gerund:
            return any(cue.form == Form.VERB for piece in self.pieces[: start - 1] for cue in piece.cues)
        is_defined = any(piece.has("copula") for piece in self.pieces[max(0, start - 8) : start])
        return is_relative and not is_defined and self._is_bare_noun(start - 2)

    def _is_bare_noun(self, index: int) -> bool:
        """Not one in an apposition: "codeine, a medicine that ..."."""
        is_apposed = any(piece.norm == "," for piece in self.pieces[max(0, index - 4) : index + 1])
        return not (is_apposed or self.pieces[index].terms or self.pieces[index].has("pronoun", "person"))

    def _is_passed_over(self, index: int) -> bool:
        """As "babies" is in "protects babies from whooping cough"."""
        piece, after = self.pieces[index], self.pieces[index + 1 : index + 2]
        is_shielded = bool(after) and after[0].norm in ("from", "against")
        return bool(piece.among(PEOPLE)) and (is_shielded or piece.has("possessor"))

    def _is_free(self, index: int) -> bool:
        piece = self.pieces[index]
        return piece.role == Role.FREE and index not in self.used and not piece.led_by(*_NOT_AN_END, "without")

    def _is_aside(self, cue: int, index: int) -> bool:
        """In "helps in people with asthma" and "helps after surgery" the name is not the object."""
        piece = self.pieces[index]
        lead = piece.lead
        if lead is None or lead is self.pieces[cue] or lead.start < self.pieces[cue].start:
            return False
        between = self.pieces[cue + 1 : index]
        is_listed = len(piece.terms) > 1 or any(p.has("example", "coordinator") and p.norm != "," for p in between)
        is_set_off = any(p.norm == "," for p in between) and not is_listed
        return is_set_off or lead.norm in ("after", "before", "during", "without")

    def _may_stand_for_subject(self, piece: Piece, terms: list[Term]) -> bool:
        """ "A week of acyclovir" and "people on famotidine" do, but "in asthma" and "for gout" do not."""
        assert piece.lead is not None
        if piece.led_by("circumstance"):
            return True
        if terms[0].category in ILLNESSES:
            return piece.lead.norm == "of" and not self._lead_follows_cue(piece)
        return piece.lead.norm not in ("for", "in", "to", "from") and not self._lead_follows_cue(piece)

    def _lead_follows_cue(self, piece: Piece) -> bool:
        index = self.pieces.index(piece.lead) if piece.lead in self.pieces else 0
        return index > 0 and any(cue.form != Form.STANCE for cue in self.pieces[index - 1].cues)

    def _anaphor(self, index: int, verb: int, wanted: frozenset[Category], besides: list[Term]) -> End | None:
        piece = self.pieces[index]
        if not piece.has(*_ANAPHORS) or (piece.has("relative") and index > 0):
            return None
        between = self.pieces[index + 1 : verb]
        if piece.has("determiner") and between and not _is_in_verb_phrase(between[0]):
            return None
        if piece.norm in ("both", "each", "either") and any(earlier.terms for earlier in self.pieces[:index][-3:]):
            return None
        is_empty_it = (
            piece.norm == "it"
            and any(word.norm in ("to", "that") for word in between)
            and any(word.plain or word.has("obligation") or word.norm == "best" for word in between)
            and not any(word.norm in ("a", "an", "used", "works", "prescribed", "shown") for word in between)
        )
        return End() if is_empty_it else self._resolved(piece, wanted, besides, index)

    def _resolved(self, piece: Piece, wanted: frozenset[Category], besides: list[Term], at: int) -> End:
        meant = next(categories for tag, categories in _ANAPHORS.items() if tag in piece.tags)
        if piece.has("episode"):
            return End(*self.context.topic(wanted & meant, besides), at)
        terms, sure = self.context.referent(wanted & meant, besides)
        if piece.has("illness_anaphor") and (terms, True) != self.context.topic(wanted & meant, besides):
            sure = False
        # A bare "this" often means a whole state of affairs.
        return End(terms, sure and piece.norm not in ("this", "that", "these", "both"), at)

    def _unsaid_subject(self, start: int, wanted: frozenset[Category], besides: list[Term]) -> End:
        clause = self.clause
        if any(piece.has("person") for piece in self.pieces[:start]):
            return End()
        if clause.join == Join.NONE and not start and self.pieces[0].norm.endswith("ing"):
            return End()  # "Treating ..." is itself the subject
        if clause.antecedent and (terms := self._fitting(clause.antecedent, wanted)):
            was_subject = clause.previous is not None and terms[0] in clause.previous.subject
            return End(terms if was_subject else terms[-1:], sure=was_subject)
        if clause.previous and (terms := [term for term in clause.previous.subject if term.category in wanted]):
            return End(terms, sure=clause.join != Join.RELATIVE)
        return End([term for term in self.context.label if term.category in wanted and term not in besides])

    def _ends_phrase(self, index: int) -> bool:
        after = self.pieces[index + 1 : index + 2]
        return not (
            after
            and (after[0].plain or after[0].terms or after[0].cues)
            and self.pieces[index].has("determiner", "relative", "filler")
        )

    @staticmethod
    def _fitting(piece: Piece, wanted: frozenset[Category]) -> list[Term]:
        return [term for term in piece.terms if term.category in wanted or term.category == Category.OTHER]


def _is_in_verb_phrase(piece: Piece) -> bool:
    if piece.terms or piece.has("pronoun", "person"):
        return False
    return piece.has(*_IN_VERB_PHRASE) or piece.norm in ("to", "used", "been", "known")
