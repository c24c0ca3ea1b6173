"""Claims in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from medverify.kg.wording import VERBS, agreeing

if TYPE_CHECKING:
    from medverify.verifier.report import CheckedClaim


def claim_in_words(claim: "CheckedClaim", remarks: Sequence[str], *, verb: str | None = None) -> str:
    """For example "ibuprofen treats pain (topical)". The remarks join the brackets; `verb` replaces the predicate's."""
    subject, qualifiers = claim.subject, claim.qualifiers
    verb = verb or VERBS[claim.predicate][claim.negated].replace("accepted as ", "")
    verb = agreeing(verb, subject.concept) if subject.concept else verb
    details = "; ".join([*sorted(qualifiers.routes), *sorted(qualifiers.uses), *remarks])
    return f"{subject.name} {verb} {claim.object.name}" + (f" ({details})" if details else "")
