"""What a clause says of using a drug: that it is safe, to be avoided, to be taken or to be stopped; and when."""

from dataclasses import dataclass
from itertools import combinations, pairwise

from medverify.extraction.arguments import Arguments, End
from medverify.extraction.claims import Advice, AdviceKind, Claim
from medverify.extraction.clauses import Clause
from medverify.extraction.context import MAX_COMBINED, Context, Statement
from medverify.extraction.lexicon import Form, english_words
from medverify.extraction.meanings import Sense, claim
from medverify.extraction.pieces import DRUGS, STATES, Piece, Role, Term
from medverify.extraction.polarity import Polarity, polarity_of, scope_before
from medverify.kg.concepts import ILLNESSES, REMEDIES, SUBSTANCES, Category
from medverify.kg.facts import Predicate
from medverify.kg.populations import EVERYONE

_TREATMENTS = SUBSTANCES | {Category.PROCEDURE}
_STATE_WORDS = ("in", "with", "during", "while", "throughout", "among")
_EXCEPTIONS = ("unless", "until", "whether", "whether or not", "as long as", "provided")


@dataclass(slots=True)
class Stance:
    kind: str  # safe, avoid, caution, take or stop
    at: int
    polarity: Polarity
    outright: bool  # it is said in so many words


def stance_of(clause: Clause) -> Stance | None:
    """The clause's one stance. A word on safety outranks a word on taking."""
    found = []
    for at, piece in enumerate(clause.pieces):
        for cue in piece.cues:
            if cue.form == Form.STANCE and (stance := _stance(clause, at, cue.meaning, cue.weak)):
                found.append(stance)
    order = ("avoid", "caution", "stop", "safe", "take")
    return min(found, key=lambda stance: (not stance.outright, order.index(stance.kind)), default=None)


def _stance(clause: Clause, at: int, meaning: str, weak: bool) -> Stance | None:
    pieces = clause.pieces
    scope = scope_before(pieces, at)
    polarity = polarity_of(scope)
    start = at - len(scope)
    if start > 1 and pieces[start - 1].terms and pieces[start - 2].norm in ("no", "neither"):
        polarity.negated = not polarity.negated
    is_noun = bool(scope) and scope[-1].norm != "to" and scope[-1].has("determiner", "preposition")
    if meaning in ("take", "stop"):
        if (is_noun and not clause.has("obligation")) or (scope and scope[-1].norm == "no"):
            return None
        if pieces[at].has("participle") and not any(piece.has("auxiliary", "copula", "negator") for piece in scope):
            return None  # "aspirin taken with warfarin" advises nothing
        if clause.has("past") and not polarity.permitted:
            return None  # what was done is not advised
        if weak and not (polarity.permitted and _is_before_drug(pieces, at)):
            return None
        return _stance_on_taking(clause, at, meaning, polarity, scope)
    if meaning == "avoid" and pieces[at].has("adjective") and any(p.among(ILLNESSES) for p in pieces[at + 1 : at + 2]):
        return None  # "a dangerous bleed"
    if polarity.negated and meaning == "safe":
        return Stance(
            "caution" if polarity.limited else "avoid",
            at,
            polarity,
            not weak or polarity.obliged or not polarity.limited,
        )
    if polarity.negated:
        return None if polarity.limited else Stance("safe", at, polarity, True)
    if (
        meaning == "avoid"
        and at > 0
        and pieces[at - 1].norm == "to"
        and any(p.among(ILLNESSES) and p.lead is pieces[at] for p in pieces)
    ):
        return None  # "to avoid nausea"
    is_compared = pieces[at].norm == "safer" and clause.has("set_aside")
    return Stance(meaning, at, polarity, not weak and not is_compared)


def _is_before_drug(pieces: list[Piece], at: int) -> bool:
    return any(piece.among(SUBSTANCES) for piece in pieces[at + 1 : at + 3])


def _stance_on_taking(clause: Clause, at: int, meaning: str, polarity: Polarity, scope: list[Piece]) -> Stance | None:
    has_limit = clause.has("exceeding", "maximum", "dose_word") or any(piece.dose for piece in clause.pieces)
    if meaning == "stop":
        return None if polarity.negated else Stance("stop", at, polarity, True)
    if polarity.negated:
        return None if has_limit or polarity.limited else Stance("avoid", at, polarity, True)
    may = polarity.permitted and not polarity.obliged
    return Stance("safe" if may else "take", at, polarity, False)


def read_stance(clause: Clause, context: Context, slot: list[Term]) -> Statement:
    stance = stance_of(clause) if clause.has_cue else None
    return _Use(clause, context, slot, stance).read() if stance else Statement()


class _Use:
    def __init__(self, clause: Clause, context: Context, slot: list[Term], stance: Stance) -> None:
        self.clause, self.context, self.slot, self.stance = clause, context, slot, stance
        self.cue = clause.span(clause.pieces[stance.at])
        self.conditions = [c for c in clause.conditions if not (c.opener and c.opener.norm in _EXCEPTIONS)]
        self.groups = [group for group in clause.groups if _is_meant(group, clause)]
        self.conditional = [g for c in self.conditions for g in c.groups if _is_meant(g, c)]

    def read(self) -> Statement:
        drugs, companions = self._drugs()
        if self.stance.kind == "stop":
            return Statement(advice=self._stopping(drugs))
        if not drugs:
            return Statement()
        result = Statement()
        states = self._states(drugs)
        pairs = list(self.context.pairs(drugs.terms, companions))
        is_together = self.clause.has("together") or drugs.terms[-1].paired
        if not companions and is_together and len(drugs.terms) <= MAX_COMBINED:
            pairs = [(a, b) for a, b in combinations(drugs.terms, 2) if a.mention.id != b.mention.id]
        for drug, state in self.context.pairs(drugs.terms, [term for term, _ in states]):
            named = next(plainly for term, plainly in states if term is state) if len(states) < 50 else True
            result.claims.append(self._claim(drug, Predicate.CONTRAINDICATED_IN, state, drugs.sure, named))
        for drug, other in pairs:
            if Category.DRUG in (drug.category, other.category):
                result.claims.append(self._claim(drug, Predicate.INTERACTS_WITH, other, drugs.sure, True))
        result.claims += self._purposes(drugs)
        kind = AdviceKind.TAKE if self.stance.kind in ("safe", "take") else AdviceKind.AVOID
        result.advice += [
            Advice(kind, self.cue, drug.mention, drug.qualifiers)
            for drug in drugs.terms
            if not drug.partial and (drug.mention.id or drug.category == Category.DRUG or self.stance.outright)
        ]
        if kind == AdviceKind.TAKE:
            result.advice += self._replacing(drugs)
        return result

    def _claim(self, drug: Term, predicate: Predicate, other: Term, sure: bool, named: bool) -> Claim:
        stance = self.stance
        found = claim(drug, Sense(predicate), other, self.cue, Polarity(hedged=stance.polarity.hedged))
        found.negated = stance.kind in ("safe", "take")
        # "You can take" gives leave, where "may be used in combination with" only describes practice.
        is_leave = stance.polarity.permitted and not self.clause.has("practice")
        is_permission = stance.kind == "safe" and is_leave and other.category not in ILLNESSES
        is_said = (stance.outright or is_permission) and stance.kind != "caution" and named
        found.implied = not is_said or other.mention.id in EVERYONE or not _may_be_substance(drug)
        # "Safe if your doctor agrees" and "avoid it unless ..." are not flat statements.
        is_conditional = found.negated and (
            len(self.conditions) < len(self.clause.conditions) or self.clause.has("clinician")
        )
        found.tentative = not sure or is_conditional or not named
        return found

    def _drugs(self) -> tuple[End, list[Term]]:
        """What is used, and what it is used with."""
        groups = [g for g in self.groups if g.among(_TREATMENTS) and g.role == Role.FREE and not g.led_by("allergy")]
        companions = [group for group in groups if self._is_companion(group)]
        companions += [g for g in self.conditional if g.among(SUBSTANCES) and not g.led_by("allergy")]
        own = [group for group in groups if group not in companions]
        own = own[:1] + [group for group in own[1:] if not self._is_role(group)]
        with_it = [term for group in companions for term in group.among(SUBSTANCES)]
        slotted = [term for term in self.slot if term.category in SUBSTANCES]
        if own:
            nearest = min(
                own, key=lambda g: (g.led_by("preposition"), abs(self.clause.pieces.index(g) - self.stance.at))
            )
            if self.clause.has("together") and not with_it:
                with_it = [term for group in own if group is not nearest for term in group.among(SUBSTANCES)]
            found = End(nearest.among(_TREATMENTS))
            if not with_it and self.clause.has("companion"):
                with_it = slotted or self._with_pronoun(found.terms)
            return found, with_it
        if slotted and (with_it or self._has_state() or not self.context.topic(DRUGS, slotted)[0]):
            return End(slotted), with_it
        if len(companions) > 1 and not self.clause.has("pronoun", "drug_anaphor"):
            return End(companions[-1].among(SUBSTANCES)), companions[0].among(SUBSTANCES)
        found = self._unnamed(with_it + slotted)
        if not found and companions and companions[0] in self.groups:
            return End(with_it), []
        # "Avoid:" over a list of drugs, in a text about another drug, warns against the pair.
        return found, with_it + (
            slotted if self.stance.kind in ("avoid", "caution") or self.clause.has("companion") else []
        )

    def _is_role(self, group: Piece) -> bool:
        """As the class is in "give it as the preferred antiemetic"."""
        at = self.clause.pieces.index(group)
        return group.terms[0].is_class and any(piece.norm == "as" for piece in self.clause.pieces[max(0, at - 3) : at])

    def _is_companion(self, group: Piece) -> bool:
        if group.led_by("companion"):
            return True
        return group.lead is not None and group.lead.norm in ("on", "during") and bool(group.among(DRUGS))

    def _with_pronoun(self, drugs: list[Term]) -> list[Term]:
        """The other drug in "fine to take with it"."""
        pieces = self.clause.pieces
        for word, following in pairwise(pieces):
            if word.has("companion") and following.has("pronoun", "drug_anaphor"):
                return self.context.topic(DRUGS, drugs)[0]
        return []

    def _unnamed(self, besides: list[Term]) -> End:
        clause, context = self.clause, self.context
        if clause.has("together") and not besides and (pair := context.pair()):
            return End(pair)
        arguments = Arguments(clause, context, [])
        if self.stance.outright and self.stance.kind == "safe" and (self._has_state() or besides):
            start = arguments.verb_phrase_start(self.stance.at)
            is_predicate = any(piece.has("copula") for piece in clause.pieces[start : self.stance.at])
            if is_predicate and (unlinked := arguments.unlinked(range(start - 1, -1, -1))):
                return unlinked
        if any(group.among(REMEDIES - SUBSTANCES) for group in self.groups):
            return End()
        after = clause.pieces[self.stance.at + 1 : self.stance.at + 3]
        if (
            after
            and self.stance.kind != "safe"
            and (after[0].plain or (after[0].has("determiner") and not after[0].has("pronoun")))
        ):
            return End()  # it has an object, which is no drug
        shared = [t for t in (clause.previous.subject if clause.previous else []) if t.category in SUBSTANCES]
        if shared and shared[0] not in besides:
            return End(shared)
        if clause.has("pronoun", "drug_anaphor"):
            return End(*context.referent(DRUGS, besides))
        if clause.pieces[0].plain and not self.slot:
            return End()
        return End(*context.topic(DRUGS, besides))

    def _has_state(self) -> bool:
        return any(group.among(STATES) for group in self.groups + self.conditional)

    def _states(self, drugs: End) -> list[tuple[Term, bool]]:
        """Who the stance is about, each with whether the words plainly make it so."""
        states = [(term, True) for term in self.slot + self.context.column if term.category in STATES]
        for group in self.groups:
            lead = group.lead.norm if group.lead else ""
            for term in group.among(STATES) if group.role == Role.FREE else ():
                is_cued = group.lead is not None and any(cue.form != Form.STANCE for cue in group.lead.cues)
                if term.category == Category.POPULATION:
                    if not is_cued or lead.endswith(("for", "in", "during")):
                        states.append((term, True))
                elif group.led_by("circumstance") or (lead in _STATE_WORDS and not is_cued):
                    states.append((term, True))
                elif self._is_obstacle(group) or (
                    lead == "for" and self.stance.kind != "take" and self.stance.outright
                ):
                    states.append((term, lead != "for" or self.stance.kind == "avoid"))
        states += [(term, True) for group in self.conditional for term in group.among(STATES)]
        if not states and self.stance.outright and self._is_for_them():
            terms, sure = self.context.referent(STATES, [])
            return [(term, sure) for term in terms]
        return states

    def _is_for_them(self) -> bool:
        return any(a.norm == "for" and b.norm == "them" for a, b in pairwise(self.clause.pieces))

    def _is_obstacle(self, group: Piece) -> bool:
        """As in "asthma is a contraindication to ..." or "asthma is no barrier to ..."."""
        is_first = group is self.clause.groups[0] and not group.led_by("preposition")
        return is_first and self.clause.has("obstacle")

    def _purposes(self, drugs: End) -> list[Claim]:
        """ "Take X for Y" says that X treats Y."""
        if self.stance.kind not in ("take", "safe") or self.stance.polarity.negated:
            return []
        purposes = [
            t
            for g in self.groups
            if g.lead and g.lead.norm == "for" and g.role == Role.FREE
            for t in g.among(ILLNESSES)
        ]
        claims = []
        for drug, purpose in self.context.pairs(drugs.terms, purposes):
            claims.append(
                claim(drug, Sense(Predicate.TREATS), purpose, self.cue, Polarity(hedged=self.stance.polarity.hedged))
            )
            claims[-1].tentative = not drugs.sure
            claims[-1].implied = self.stance.outright  # "safe for diabetes" may mean either
        return claims

    def _stopping(self, drugs: End) -> list[Advice]:
        pieces, at = self.clause.pieces, self.stance.at
        scope = scope_before(pieces, at)
        earlier = pieces[: at - len(scope)]
        is_order = not any(piece.plain or piece.terms or piece.has("pronoun") for piece in earlier[-1:] + scope)
        is_allowed = self.stance.polarity.permitted or any(cue.meaning == "safe" for p in scope for cue in p.cues)
        is_passive = pieces[at].norm.endswith("ed")
        is_addressed = self.clause.has("person") or any(piece.norm == "to" for piece in scope)
        if not (is_allowed if is_passive else is_order or (is_allowed and is_addressed)):
            return []
        objects = (
            []
            if is_passive
            else [p for p in pieces[at + 1 : at + 5] if not p.has("determiner", "filler") or p.has("pronoun")]
        )
        if not is_passive and not objects:
            return []
        named = next(
            (piece for piece in objects[:2] if piece.terms or piece.has("treatment_word", "pronoun", "drug_anaphor")),
            None,
        )
        if not is_passive and (named is None or (named.terms and not named.among(_TREATMENTS))):
            return []
        terms = named.among(_TREATMENTS) if named and named.terms else drugs.terms
        if terms:
            return [self._stop(term) for term in terms if term.category != Category.FOOD]
        return [self._stop(None)] if named and named.has("treatment_word", "drug_anaphor") else []

    def _replacing(self, drugs: End) -> list[Advice]:
        replaced = [group for group in self.clause.groups if group.led_by("replacing")]
        is_owned = any(piece.norm in ("your", "prescribed", "my") for piece in self.clause.pieces)
        if not is_owned and all(drug.category == Category.DRUG for drug in drugs.terms):
            return []
        return [self._stop(term) for group in replaced for term in group.among(_TREATMENTS - {Category.FOOD})]

    def _stop(self, treatment: Term | None) -> Advice:
        grounds = [
            term.mention for group in self.groups + self.conditional for term in group.terms if term is not treatment
        ]
        return Advice(AdviceKind.STOP, self.cue, treatment.mention if treatment else None, grounds=tuple(grounds[:20]))


def _may_be_substance(term: Term) -> bool:
    is_strange = term.category == Category.OTHER and not english_words().issuperset(term.mention.text.lower().split())
    return is_strange or term.category in SUBSTANCES


def _is_meant(group: Piece, clause: Clause) -> bool:
    """Not "unlike X", "without X" or "if you do not have X"."""
    if group.led_by("set_aside", "without", "relative_person") or (group.lead and group.lead.norm == "no"):
        return False
    at = clause.pieces.index(group)
    before = clause.pieces[max(0, at - 4) : at]
    return not any(
        word.has("negator")
        and not (clause.has("permission") and group.among(SUBSTANCES))  # "cannot have the vaccine"
        and (following.norm in ("have", "had", "on", "taking") or (following is group and bool(group.among(STATES))))
        for word, following in zip(before, [*before[1:], group], strict=False)
    )
