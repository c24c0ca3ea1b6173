"""The training passages, read, varied and put into batches."""

import random
import re
import zlib
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product
from pathlib import Path

import numpy as np
import torch

from medverify.extraction.learned.inputs import LABELS, LINE_BREAK, MAX_WORDS, words_of

_PLACEHOLDER = re.compile(r"\b([DKFCSOTPMHGR]\d{1,2})s?\b")
_LABEL = re.compile(r"(\S+) (!?)(\w+) (\S+)")
# The vocabulary often files a name under a neighbouring kind.
_NEIGHBOURS = {"D": "KF", "K": "D", "C": "S", "S": "C", "H": "PF", "P": "H", "F": "DH", "O": "C", "T": "MMP"}
_HELD_OUT = 16  # one line in this many


@dataclass
class Example:
    words: list[str]
    names: dict[int, str]  # the placeholder at each place where one stands
    labels: set[tuple[str, str, int]]
    # For each name, the checksum of its line and its number there; None where it is cut off from the rest of its line.
    origins: list[tuple[int, int] | None]

    @property
    def answer_start(self) -> int:
        """0 unless it opens with a question."""
        pairs = list(pairwise(self.words))
        return pairs.index(("a", ":")) + 2 if self.words[0] == "q" and ("a", ":") in pairs else 0


def read_examples() -> tuple[list[Example], list[Example]]:
    """Those to train on, and those held out. A line whose labels do not fit its text is left out."""
    train, held_out = [], []
    for path in sorted((Path(__file__).parent / "passages").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line.startswith("#!") and (example := _parsed(line)):
                (train if zlib.crc32(line.encode()) % _HELD_OUT else held_out).append(example)
    return train, held_out


def _parsed(line: str) -> Example | None:
    text, _, claims = line.rpartition("||")
    example = Example([], {}, set(), [])
    for number, part in enumerate(_PLACEHOLDER.split(text.replace("\\n", "\n").replace("’", "'").strip())):
        if number % 2:
            example.origins.append((zlib.crc32(line.encode()), len(example.names)))
            example.names[len(example.words)] = part
        example.words += [f"<{part[0]}>"] if number % 2 else words_of(part)
    for claim in filter(None, map(str.strip, claims.split(";"))):
        found = _LABEL.fullmatch(claim)
        if not found or (found[3], bool(found[2])) not in LABELS:
            return None
        label = LABELS.index((found[3], bool(found[2])))
        for subject, target in product(found[1].split(","), found[4].split(",")):
            example.labels |= {(subject, target, label)}
            example.labels |= {(target, subject, label)} if found[3] in ("interacts", "linked") else set()
    named = set(example.names.values())
    fits = len(example.words) <= MAX_WORDS and all({a, b} <= named for a, b, _ in example.labels)
    return example if len(named) > 1 and fits else None


def varied(examples: list[Example], rng: random.Random) -> list[Example]:
    """A fresh epoch: some kinds swapped, some passages run together, and some put under a question that they ignore."""
    result: list[Example] = []
    questions = [_question_of(example) for example in examples if 0 < example.answer_start < 30]
    for example in rng.sample(examples, len(examples)):
        kinds = {name: name[0] for name in sorted(set(example.names.values()))}
        kinds |= {name: rng.choice(_NEIGHBOURS.get(kind, kind)) for name, kind in kinds.items() if rng.random() < 0.1}
        words = [f"<{kinds[example.names[at]]}>" if at in example.names else w for at, w in enumerate(example.words)]
        example = replace(example, words=words)
        may_follow = result and words[0] != "q" and len(result[-1].words) + len(words) < 110
        if may_follow and rng.random() < 0.6:
            example = _joined(result.pop(), example)
        elif words[0] != "q" and len(words) < 110 and rng.random() < 0.08:
            example = _joined(rng.choice(questions), example)
        result.append(example)
    return result


def _question_of(example: Example) -> Example:
    end = example.answer_start
    names = {at: name for at, name in example.names.items() if at < end}
    return Example(example.words[:end], names, set(), [None] * len(names))


def _joined(first: Example, second: Example) -> Example:
    joint = [LINE_BREAK] if LINE_BREAK in first.words + second.words else []
    shift = len(first.words) + len(joint)
    names = {at + shift: f"{name}/{shift}" for at, name in second.names.items()}
    labels = {(f"{a}/{shift}", f"{b}/{shift}", label) for a, b, label in second.labels}
    words = first.words + joint + second.words
    return Example(words, first.names | names, first.labels | labels, first.origins + second.origins)


def batches(examples: list[Example], words: int, rng: random.Random) -> list[list[Example]]:
    """Examples of like length together, so that little is padding."""
    found: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.words) + 2 * rng.random()):
        if len(example.words) * (len(found[-1]) + 1) > words:
            found.append([])
        found[-1].append(example)
    return rng.sample(found, len(found))


def pooled(batch: list[Example], scores: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The best score of each pair of things in each example, over their mentions, and what it should be."""
    rows: dict[tuple[int, str, str], int] = {}
    mentions = []
    for number, example in enumerate(batch):
        repeated = _asked_and_repeated(example)
        for (first, (at, subject)), (second, (to, target)) in permutations(enumerate(example.names.items()), 2):
            if subject != target:
                row = rows.setdefault((number, subject, target), len(rows))
                mentions.append((number, first, second, row, at in repeated and to in repeated))
    wanted = np.zeros((len(rows), len(LABELS)), np.float32)
    for number, example in enumerate(batch):
        for subject, target, label in example.labels:
            if subject != target:
                wanted[rows[number, subject, target], label] = 1
    *places, owners, only_asked = torch.from_numpy(np.array(mentions)).T
    labels = torch.from_numpy(wanted)
    flat = scores[*places].masked_fill(only_asked[:, None] * labels[owners] > 0, -30.0)
    best = torch.zeros_like(labels).scatter_reduce(0, owners[:, None].expand_as(flat), flat, "amax", include_self=False)
    return best, labels


def _asked_and_repeated(example: Example) -> set[int]:
    """Names of the question that the answer repeats. Were their pair to earn its label, asking would be asserting."""
    start = example.answer_start
    answered = {name for at, name in example.names.items() if at >= start}
    return {at for at, name in example.names.items() if at < start and name in answered}
