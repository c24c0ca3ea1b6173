"""The adapter on the real base model, and the training scripts against the code that ships."""

from pathlib import Path

import numpy as np
import pytest
import torch

from medverify import MedverifyError, Verifier
from medverify.extraction.learned.head import pair_probabilities
from medverify.extraction.learned.neural import BASE, Neural
from medverify.extraction.learned.student import READERS, Student


@pytest.fixture
def examples(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "training")
    from examples import read_examples

    return read_examples()[1]


def as_shipped(encoder, example):
    return pair_probabilities(encoder.weights, encoder.states([example.words])[0], list(example.names))


def test_the_neural_reader_reads_what_the_rules_do_not(graph):
    text = "Doctors turn to omeprazole when gout strikes."
    assert Verifier(graph=graph, reader="neural").check(text).decision == "review"


def test_a_missing_base_model_is_named(graph, monkeypatch, tmp_path):
    monkeypatch.setenv("MEDVERIFY_BASE_MODEL", str(tmp_path))
    with pytest.raises(MedverifyError, match="set MEDVERIFY_BASE_MODEL"):
        Verifier(graph=graph, reader="neural")


@torch.no_grad()
def test_training_and_shipping_do_the_same_sums(examples, tmp_path):
    from distil import prune, with_teachers_words
    from encoder import Shape
    from narrowing import narrowed
    from train_adapter import Teacher

    teacher = Teacher(BASE).eval()
    teacher.load(READERS / "adapter.npz")
    wide = with_teachers_words(teacher, examples)
    prune(teacher, wide, examples[:40])
    shape = Shape(depth=2, width=64, heads=2, neurons=64, pair_width=32, code_width=256)
    student = narrowed(wide, shape, (0, 1), examples[:40])
    student.save(tmp_path / "student.npz")
    for model, encoder, tolerance in ((teacher, Neural(), 1e-3), (student, Student(tmp_path / "student.npz"), 0.1)):
        for example in examples[:5]:
            assert np.allclose(model([example])[0][0].sigmoid(), as_shipped(encoder, example), atol=tolerance)
