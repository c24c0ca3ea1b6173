"""What a sentence asserts, as against what it asks, doubts, reports or calls a myth."""

from dataclasses import replace
from enum import Enum, auto

from medverify.extraction.claims import AdviceKind
from medverify.extraction.clauses import Clause, Join
from medverify.extraction.context import Statement
from medverify.extraction.grouping import is_finite
from medverify.extraction.pieces import Piece
from medverify.kg.facts import Predicate
from medverify.kg.inheritance import SAFETY

_OPPOSITE_ADVICE = {AdviceKind.TAKE: AdviceKind.AVOID, AdviceKind.AVOID: AdviceKind.TAKE}
_MAX_RETORT = 7  # pieces in "but that simply can't happen"


class Mode(Enum):
    ASSERTED = auto()
    DOUBTED = auto()
    REPORTED = auto()  # it counts only if the text goes on to confirm or refute it
    DENIED = auto()


def mode_of(clause: Clause, earlier: Mode) -> Mode:
    """`earlier` is the mode of the clause before, in the same sentence."""
    if clause.has("doubt"):
        return Mode.DOUBTED
    if clause.has("myth", "no_evidence") and not refers_back(clause) and not _is_retort(clause):
        negated = any(
            word.has("negator")
            and clause.pieces[at + 1 : at + 3]
            and any(p.has("myth") for p in clause.pieces[at + 1 : at + 3])
            for at, word in enumerate(clause.pieces)
        )
        return Mode.ASSERTED if negated else Mode.DENIED
    if clause.has("reported") or _is_quoted(clause):
        return Mode.ASSERTED if clause.has("confirmation") else Mode.REPORTED
    is_label = clause.join == Join.COLON and clause.previous is not None and not clause.previous.groups
    carries_on = (
        is_label or clause.join == Join.RELATIVE or (clause.join == Join.AND and not clause.has("pronoun", "person"))
    )
    return earlier if carries_on else Mode.ASSERTED


def _is_quoted(clause: Clause) -> bool:
    marks = [at for at, piece in enumerate(clause.pieces) if piece.norm == '"']
    inside = clause.pieces[: marks[-1]] if len(marks) > 1 and marks[0] == 0 else []
    return any(map(is_finite, inside)) and not clause.has("authority")


def refers_back(clause: Clause) -> bool:
    """As "this is a myth" does."""
    if clause.groups:
        return False
    words = [piece for piece in clause.pieces if piece.norm[0].isalnum()]
    return (clause.has("pronoun", "copula") or len(words) < 2 or words[0].has("negator")) and not _is_label(
        clause, words
    )


def _is_retort(clause: Clause) -> bool:
    """ "Not so:" opens the truth, where "Myth:" opens a falsehood."""
    return bool(clause.pieces) and clause.pieces[0].norm.startswith("not ") and len(clause.pieces) <= 2


def _is_label(clause: Clause, words: list[Piece]) -> bool:
    return len(words) <= 2 and not clause.has("pronoun", "copula") and clause.pieces[-1].norm not in (".", "!")


def refutes(clause: Clause) -> bool:
    """Whether it takes back what was reported just before."""
    if clause.has("myth"):
        return refers_back(clause) or _is_retort(clause)
    is_retort = clause.has("negator") and clause.has("pronoun") and not clause.groups
    return clause.has("correction") or (is_retort and len(clause.pieces) <= _MAX_RETORT + 3)


def answer_in(clause: Clause) -> bool | None:
    """True for a clause that opens with a bare yes, False for a no."""
    pieces = [piece for piece in clause.pieces[:6] if not piece.has("answer_opening")]
    pieces = pieces[1:] if pieces and pieces[0].norm == "," else pieces
    if (
        pieces
        and pieces[0].has("yes", "no")
        and (len(pieces) == 1 or not pieces[1].norm[0].isalnum() or pieces[0].norm == "yes")
    ):
        return pieces[0].has("yes")
    return None


def soften_findings(said: Statement, clauses: list[Clause]) -> None:
    """What one study tried or found is not advice."""
    if any(clause.has("study") for clause in clauses):
        for claim in said.claims:
            claim.tentative = True


def at_issue(asked: Statement, clause: Clause) -> Statement:
    """What a no denies. To "can I take X for Y with Z?" that is its safety, and not that X is for Y."""
    if of_safety := [claim for claim in asked.claims if claim.predicate in SAFETY]:
        return Statement(of_safety, asked.advice)
    has_circumstance = clause.conditions or any(
        group.led_by("companion") and group.lead_word != "with" for group in clause.groups
    )
    first = min((claim.subject for claim in asked.claims), key=lambda subject: subject.start, default=None)
    doubted_remedy = None if has_circumstance else first
    claims = [claim for claim in asked.claims if claim.predicate != Predicate.TREATS or claim.subject is doubted_remedy]
    return Statement(claims, asked.advice)


def denied(statement: Statement, *, tentative: bool) -> Statement:
    """The opposite of a statement, as far as it has one."""
    claims = [
        replace(
            claim,
            negated=not claim.negated,
            tentative=claim.tentative or tentative,
            by_denial=True,
            qualifiers=replace(claim.qualifiers, direction=None),
        )
        for claim in statement.claims
        if claim.predicate != Predicate.DOSE and not claim.qualifiers.always and not _is_in_passing(claim.cue.text)
    ]
    # To deny that "X causes A and B" is to deny only one of them.
    for claim in claims:
        claim.tentative |= len(claims) > 1
    advice = [
        replace(each, kind=_OPPOSITE_ADVICE[each.kind]) for each in statement.advice if each.kind in _OPPOSITE_ADVICE
    ]
    return Statement(claims, [each for each in advice if each.kind == AdviceKind.AVOID or not tentative])


def _is_in_passing(cue: str) -> bool:
    return cue.lower() in (",", "(", "such as", "like", "including")
