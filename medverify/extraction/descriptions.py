"""Claims that need no cue: what a thing is, what it is for, and effects that are their own verbs."""

from dataclasses import replace
from itertools import pairwise

from medverify.extraction.arguments import Arguments
from medverify.extraction.claims import Claim, Span
from medverify.extraction.clauses import Clause
from medverify.extraction.context import Context
from medverify.extraction.lexicon import Form
from medverify.extraction.meanings import Sense, claim, senses
from medverify.extraction.pieces import DRUGS, Piece, Role, Term
from medverify.extraction.polarity import Polarity, polarity_of, scope_before
from medverify.kg.concepts import ILLNESSES, REMEDIES, SUBSTANCES, Category
from medverify.kg.facts import Predicate

_ENDS_DESCRIPTION = ("preposition", "companion", "set_aside", "example")
_HARMFUL = SUBSTANCES | ILLNESSES
_FINDINGS = frozenset({Category.FINDING})


def read_descriptions(clause: Clause, context: Context) -> list[Claim]:
    """What a copula, an apposition or a "such as" says that something is, and is for."""
    claims = []
    for members, kind, cue in clause.memberships:
        claims += _described(members, kind, clause.span(cue), Polarity(), context, in_passing=True)
    pieces = clause.pieces
    for at, piece in enumerate(pieces):
        if piece.terms and piece.role == Role.FREE and (copula := _copula_before(pieces, at)) is not None:
            kind = piece.terms[0]
            wanted = SUBSTANCES if kind.category in SUBSTANCES else ILLNESSES | {Category.ORGANISM}
            subject = Arguments(clause, context, []).left(copula, wanted, piece.terms)
            is_direct = subject.at is None or not pieces[subject.at].led_by("preposition", "circumstance")
            if not subject or not is_direct or (subject.terms[0].is_class and not kind.is_class and kind.mention.id):
                continue
            piece.role = Role.DESCRIPTION
            clause.subject = clause.subject or subject.terms
            polarity = polarity_of(pieces[copula:at])
            if not polarity.limited:
                found = _described(subject.terms, kind, clause.span(pieces[copula]), polarity, context)
                claims += [replace(each, tentative=not subject.sure) for each in found]
    return claims


def _copula_before(pieces: list[Piece], at: int) -> int | None:
    term = pieces[at].terms[0]
    needs_article = not (term.is_class or term.purpose)
    for index in range(at - 1, max(-1, at - 8), -1):
        piece = pieces[index]
        if piece.has("copula"):
            return index if not needs_article or any(p.norm in ("a", "an") for p in pieces[index:at]) else None
        is_relation = any(cue.form != Form.STANCE and not cue.weak and cue.meaning != "is_a" for cue in piece.cues)
        is_given = piece.has("participle") and pieces[index + 1].has("determiner")  # "were prescribed an azole"
        if (piece.terms and piece.role == Role.FREE) or piece.has(*_ENDS_DESCRIPTION) or is_given:
            return None
        if (is_relation and "line" not in piece.norm) or piece.norm.endswith("ing"):
            return None
    return None


def _described(
    members: list[Term], kind: Term, cue: Span, polarity: Polarity, context: Context, *, in_passing: bool = False
) -> list[Claim]:
    if kind.purpose and kind.purpose.category in ILLNESSES and kind.category == Category.DRUG:
        pairs = context.pairs(members, [kind.purpose])
        return [claim(member, Sense(Predicate.TREATS), purpose, cue, polarity) for member, purpose in pairs]
    return [
        replace(claim(member, sense, kind, cue, polarity), partial=False, tentative=in_passing and cue.text != ",")
        for member, _ in context.pairs(members, [kind])
        for sense in senses("is_a", member, kind, negated=polarity.negated)
        if member.mention.id or not in_passing
    ]


def read_label(label: Clause, clause: Clause, context: Context) -> list[Claim]:
    """As in "Naproxen: an NSAID"."""
    if len(label.groups) != 1 or label.has_verb or not clause.groups or clause.has_verb:
        return []
    members, kind = label.groups[0].among(DRUGS), clause.groups[0]
    before = clause.pieces[: clause.pieces.index(kind)]
    if any(member.is_class for member in members) or not all(p.plain or p.has("determiner") for p in before):
        return []
    found = _described(members, kind.terms[0], clause.span(kind), Polarity(), context)
    return [replace(each, tentative=True) for each in found]


def read_purposes(clause: Clause, context: Context) -> list[Claim]:
    """As in "baclofen for stiffness"."""
    claims = []
    for remedy, purpose in pairwise(clause.groups):
        at = clause.pieces.index(remedy)
        if purpose.lead is clause.pieces[at + 1] and purpose.lead_word == "for" and purpose.role == Role.FREE:
            if any(piece.has("negator", "set_aside", "without") or piece.cues for piece in clause.pieces[:at]):
                continue
            cue = clause.span(clause.pieces[at + 1])
            if at > 1 and clause.pieces[at - 1].norm in ("a", "an") and clause.pieces[at - 2].among(DRUGS):
                remedy = clause.pieces[at - 2]  # "is clindamycin an antibiotic for ...?"
            for first, second in context.pairs(remedy.among(REMEDIES)[-1:], purpose.among(ILLNESSES)[:1]):
                claims.append(replace(claim(first, Sense(Predicate.TREATS), second, cue, Polarity()), tentative=True))
    return claims


def read_bare_effects(clause: Clause, context: Context) -> list[Claim]:
    """As in "it can damage the liver", where the name of the effect is the verb."""
    pieces = clause.pieces if clause.has("modal") else []
    for at, piece in enumerate(pieces):
        if not (piece.terms and piece.role == Role.FREE and piece.among(_FINDINGS)):
            continue
        scope = scope_before(pieces, at)
        is_verb = any(word.has("modal") for word in scope) and not any(
            word.cues or word.plain or word.has("copula", "determiner", "preposition", "listing") for word in scope
        )
        polarity = polarity_of(scope)
        if is_verb and not polarity.limited and (subject := Arguments(clause, context, []).left(at, _HARMFUL, [])):
            pairs = context.pairs(subject.terms, piece.among(_FINDINGS))
            found = [claim(a, Sense(Predicate.CAUSES), b, clause.span(scope[0], piece), polarity) for a, b in pairs]
            return [replace(each, tentative=not subject.sure) for each in found]
    return []
