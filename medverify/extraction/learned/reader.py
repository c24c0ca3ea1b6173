"""The rules and a learned model, each as a check on the other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Protocol

import numpy as np

from medverify.extraction.claims import Advice, AdviceKind, Claim, Extraction
from medverify.extraction.learned.head import Array, Weights, pair_probabilities
from medverify.extraction.learned.inputs import LABELS
from medverify.extraction.learned.readings import KIN, claims_of
from medverify.extraction.learned.windows import Place, Window, windows
from medverify.extraction.pieces import ScannedBlock
from medverify.extraction.rules import RuleReader
from medverify.kg.facts import Predicate
from medverify.kg.inheritance import EFFECTS, SAFETY, USES

SURE = 0.9  # the model's own reading counts in full
LIKELY = 0.6  # it counts where the graph has a firm fact
DOUBTED = 0.15  # a reading of the rules cannot block, if its opposite is likely
REJECTED = 0.1  # a reading that the rules were unsure of is dropped

_BATCH = 8  # windows
_SYMMETRIC = [at for at, (relation, _) in enumerate(LABELS) if relation in ("interacts", "linked")]


class Encoder(Protocol):
    @property
    def weights(self) -> Weights: ...

    def states(self, texts: list[list[str]]) -> list[Array]:
        """For each text, one row for an opening mark, then one for each word."""


class LearnedReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._rules = RuleReader()

    def read(self, question: list[ScannedBlock], text: list[ScannedBlock], found: Extraction) -> None:
        self._rules.read(question, text, found)
        ruled = sorted(found.claims, key=_position)
        positions = list(map(_position, ruled))
        dropped: set[int] = set()
        warned = {each.treatment.name for each in found.advice if each.treatment and each.kind == AdviceKind.AVOID}
        for reading in self._readings(filter(_has_pair, windows(question if found.is_answer else [], text))):
            window = reading.window
            here = ruled[bisect_left(positions, window.start) : bisect_left(positions, window.end)]
            kept = [claim for claim in here if reading.weigh(claim)]
            dropped |= set(map(id, here)) - set(map(id, kept))
            own = list(reading.own_claims(kept))
            for claim in kept + own:
                reading.give_direction(claim)
            for claim in own:
                if claim.predicate == Predicate.CONTRAINDICATED_IN and claim.negated and claim.subject.name in warned:
                    continue
                found.claims.append(claim)
                if claim.predicate == Predicate.CONTRAINDICATED_IN and not claim.negated:
                    found.advice.append(Advice(AdviceKind.AVOID, claim.cue, claim.subject))
        found.claims = sorted((claim for claim in found.claims if id(claim) not in dropped), key=_position)

    def _readings(self, remaining: Iterator[Window]) -> Iterator["_Reading"]:
        while batch := list(islice(remaining, _BATCH)):
            for window, states in zip(batch, self._encoder.states([each.words for each in batch]), strict=True):
                found = pair_probabilities(self._encoder.weights, states, [place.at for place in window.places])
                found[..., _SYMMETRIC] = (found + found.transpose(1, 0, 2))[..., _SYMMETRIC] / 2
                yield _Reading(window, found)


def _has_pair(window: Window) -> bool:
    return window.first_own < len(window.places) and len({place.term.mention.name for place in window.places}) > 1


class _Reading:
    def __init__(self, window: Window, probabilities: Array) -> None:
        self.window, self.probabilities = window, probabilities
        self.places: dict[str, list[int]] = defaultdict(list)
        for number, place in enumerate(window.places):
            self.places[place.term.mention.name].append(number)

    def _is_outdone(self, subject: int, target: int, label: int) -> bool:
        """A pair has one reading, and a member of a list of classes is of the nearest."""
        if LABELS[label][0] == "is_a":
            between = self.window.places[min(subject, target) + 1 : max(subject, target)]
            return any(place.term.is_class for place in between)
        scores = self.probabilities[subject, target]
        return bool(scores[label] < scores.max()) and LABELS[label][0] != "prevents"

    def _first(self, number: int) -> Place:
        """The full name, where a sentence goes on to abbreviate it."""
        place = self.window.places[number]
        same = (self.window.places[other] for other in self.places[place.term.mention.name])
        return next(other for other in same if other.sentence is place.sentence)

    def weigh(self, claim: Claim) -> bool:
        """Give a claim of the rules the model's confidence, and say whether it stands."""
        subjects, objects = self.places.get(claim.subject.name), self.places.get(claim.object.name)
        if not (subjects and objects and claim.predicate in KIN):
            return True
        best = self.probabilities[np.ix_(subjects, objects)].max(axis=(0, 1))
        said, opposite = (
            max(float(best[LABELS.index((relation, negated))]) for relation in KIN[claim.predicate])
            for negated in (claim.negated, not claim.negated)
        )
        claim.confidence = round(said, 2)
        if said >= DOUBTED or claim.exact or (claim.by_denial and claim.predicate != Predicate.IS_A):
            return True
        is_assurance = claim.predicate in SAFETY and claim.negated  # to drop one wrongly may let harm pass
        is_unsure = claim.tentative or (claim.implied and not is_assurance)
        claim.rejected = said < REJECTED
        claim.tentative |= claim.rejected or opposite >= LIKELY
        return not (is_unsure and (claim.rejected or opposite >= SURE))

    def give_direction(self, claim: Claim) -> None:
        """Say which of two drugs that interact raises or lowers the other, where the model is sure."""
        subjects, objects = self.places.get(claim.subject.name), self.places.get(claim.object.name)
        is_open = claim.predicate == Predicate.INTERACTS_WITH and not (claim.negated or claim.qualifiers.direction)
        if not (is_open and subjects and objects):
            return
        probability, direction, is_turned = max(
            (
                float(self.probabilities[np.ix_(*ends)][..., LABELS.index((direction, False))].max()),
                direction,
                is_turned,
            )
            for is_turned, ends in ((False, (subjects, objects)), (True, (objects, subjects)))
            for direction in ("raises", "lowers")
        )
        if probability >= SURE:
            claim.qualifiers = replace(claim.qualifiers, direction=direction)
            if is_turned:
                claim.subject, claim.object = claim.object, claim.subject

    def own_claims(self, ruled: list[Claim]) -> Iterator[Claim]:
        """The model's readings that the rules do not share, the likeliest first."""
        known = {key for claim in ruled if not (claim.implied or claim.rejected) for key in _keys(claim)}
        places, found = self.window.places, np.argwhere(self.probabilities >= LIKELY).tolist()
        used = {(claim.subject.name, claim.object.name) for claim in ruled if claim.predicate in USES}
        answered = {(id(claim.object), claim.predicate) for claim in ruled if not (claim.tentative or claim.implied)}
        for subject, target, label in sorted(found, key=lambda at: -self.probabilities[*at]):
            probability = float(self.probabilities[subject, target, label])
            if max(subject, target) < self.window.first_own or self._is_outdone(subject, target, label):
                continue
            relation, negated = LABELS[label]
            for claim in claims_of(self._first(subject), relation, negated, self._first(target)):
                is_far = places[subject].sentence is not places[target].sentence
                if is_far and (id(claim.object), claim.predicate) in answered:
                    continue  # the object has its own subject, nearer by
                if claim.predicate in EFFECTS and (claim.subject.name, claim.object.name) in used:
                    continue
                claim.confidence, claim.tentative, claim.by_model = round(probability, 2), True, True
                claim.implied |= probability < SURE
                if known.isdisjoint(keys := _keys(claim)):
                    known |= keys
                    if (twin := next((each for each in ruled if _is_same(each, claim)), None)) is None:
                        yield claim
                    else:
                        twin.implied &= claim.implied


def _keys(claim: Claim) -> set[tuple[frozenset[str], str]]:
    """What two readings of the same words have in common."""
    pair = frozenset((claim.subject.name, claim.object.name))
    return {(pair, relation.replace("lowers", "raises")) for relation in KIN.get(claim.predicate, ())[:1]}


def _is_same(first: Claim, second: Claim) -> bool:
    is_opposite = {first.predicate, second.predicate} == {Predicate.RAISES, Predicate.LOWERS}
    return first.negated == second.negated and not is_opposite and _keys(first) == _keys(second)


def _position(claim: Claim) -> int:
    """Where in the text the claim is complete."""
    return max((span.start for span in (claim.subject, claim.object, claim.cue) if span.origin == "text"), default=0)
