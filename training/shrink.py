"""Shrink the wide student into the one that ships, which learns from the labels and from its teacher."""

import argparse
import random
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch
from encoder import Shape, Student, places_of, refit
from examples import Example, batches, read_examples, varied
from fitting import fast_products, label_loss, optimise, report
from narrowing import narrowed, principal_axes
from torch import nn

from medverify.extraction.learned.student import READERS

_SHAPE = Shape(depth=4, width=160, heads=4, neurons=192, pair_width=96, code_width=256)
_KEPT_LAYERS = (0, 1, 2, 4)
_HINTS = ((1, 1), (3, 3), (4, 6))  # the student's states after so many layers are held to the teacher's
_HINT_WIDTH = 96
_BATCH_WORDS = 800
_PARTS = 4  # the teacher costs more than the student, so each epoch it reads only one part afresh
_REWORDED = 0.25  # of the lessons
_SWAPPED = 0.2  # of their words
_TEMPERATURE = 2


class Lesson(NamedTuple):
    batch: list[Example]
    is_reworded: bool
    scores: torch.Tensor
    hints: list[torch.Tensor]


class Tutor(nn.Module):
    def __init__(self, teacher: Student, student: Student, sample: list[Example]) -> None:
        super().__init__()
        self.teacher, self.student = teacher.requires_grad_(False), student.eval()
        self.readouts = nn.ModuleList(nn.Linear(_SHAPE.width, _HINT_WIDTH) for _ in _HINTS)
        with torch.no_grad():
            (_, taught, mask), states = teacher.traced(sample), student.traced(sample)[1]
            self.axes = [_hint_axes(taught[depth][mask]) for _, depth in _HINTS]
            for readout, (depth, _), hint in zip(self.readouts, _HINTS, self.lesson(sample, False).hints, strict=True):
                refit(readout, states[depth][mask], hint.float())

    @torch.no_grad()
    def lesson(self, batch: list[Example], is_reworded: bool) -> Lesson:
        with fast_products():
            scores, states, mask = self.teacher.eval().traced(batch)
        hints = [(states[depth][mask] @ axes).half() for (_, depth), axes in zip(_HINTS, self.axes, strict=True)]
        return Lesson(batch, is_reworded, scores[_pairs(batch)].half(), hints)

    def loss(self, lesson: Lesson, imitation: float) -> torch.Tensor:
        scores, states, mask = self.student.traced(lesson.batch)
        hinted = sum(
            nn.functional.mse_loss(readout(states[depth][mask]), hint.float())
            for readout, (depth, _), hint in zip(self.readouts, _HINTS, lesson.hints, strict=True)
        )
        got, wanted = scores[_pairs(lesson.batch)] / _TEMPERATURE, (lesson.scores.float() / _TEMPERATURE).sigmoid()
        soft = nn.functional.binary_cross_entropy_with_logits(got, wanted, reduction="sum")
        soft = soft / sum(len(example.names) for example in lesson.batch)
        return imitation * (hinted + soft) + (0 if lesson.is_reworded else label_loss(lesson.batch, scores))


def _hint_axes(states: torch.Tensor) -> torch.Tensor:
    axes = principal_axes(states, _HINT_WIDTH)
    return axes / (states @ axes).var(0).mean().sqrt()


def _pairs(batch: list[Example]) -> torch.Tensor:
    is_name = places_of(batch) > 0
    return is_name[:, :, None] & is_name[:, None] & ~torch.eye(is_name.shape[1], dtype=torch.bool)


def _neighbours(model: Student) -> dict[str, list[str]]:
    """Opposites are among them, so only the teacher can say what a reworded passage means."""
    words = [word for word in model.ids if word.isalpha() and len(word) > 3]
    codes = nn.functional.normalize(model.codes[[model.ids[word] for word in words]])
    nearest = torch.cat([(part @ codes.T).topk(13).indices[:, 1:] for part in codes.split(2000)]).tolist()
    return {word: [words[at] for at in others] for word, others in zip(words, nearest, strict=True)}


def _reworded(example: Example, neighbours: dict[str, list[str]], rng: random.Random) -> Example:
    words = [rng.choice(neighbours.get(word, [word])) if rng.random() < _SWAPPED else word for word in example.words]
    return replace(example, words=words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--imitation", type=float, default=1, help="the weight of the teacher, beside the labels")
    parser.add_argument("--start", type=Path, help="a student to go on from")
    parser.add_argument("--out", type=Path, default=READERS / "student.npz")
    options = parser.parse_args()
    torch.manual_seed(0)
    train, held_out = read_examples()
    rng = random.Random(len(train))
    sample = rng.sample([example for example in train if 20 < len(example.words) < 45], 700)
    teacher = Student.load(options.teacher).eval()
    student = Student.load(options.start) if options.start else narrowed(teacher, _SHAPE, _KEPT_LAYERS, sample)
    student.positions.requires_grad_()
    tutor, neighbours = Tutor(teacher, student, sample), _neighbours(teacher)
    report(student, held_out)

    def lessons(part: int) -> list[Lesson]:
        examples = train[part::_PARTS]
        others = [_reworded(each, neighbours, rng) for each in varied(examples, rng) if rng.random() < _REWORDED]
        return [
            tutor.lesson(batch, kind is others)
            for kind in (varied(examples, rng), others)
            for batch in batches(kind, _BATCH_WORDS, rng)
        ]

    parts = deque(map(lessons, range(1, _PARTS)), maxlen=_PARTS)

    def epoch(number: int) -> list[Lesson]:
        parts.append(lessons(number % _PARTS))
        found = [lesson for part in parts for lesson in part]
        return rng.sample(found, len(found))

    def done() -> None:
        student.save(options.out)
        report(student, held_out)

    optimise(tutor, lambda lesson: tutor.loss(lesson, options.imitation), epoch, options.epochs, options.rate, done)


if __name__ == "__main__":
    main()
