from random import Random

import numpy as np
import pytest
import torch
from opacus import GradSampleModule
from scipy.stats import norm

from medverify.retrieval.documents import Document
from medverify.retrieval.private import noisy_training
from medverify.retrieval.private.building import one_for_each_document, records_of
from medverify.retrieval.private.noisy_training import Plan, gradients, noisy_sum, train_privately
from medverify.retrieval.private.training import quantized, train
from medverify.retrieval.private.views import views_of, with_synonyms


@pytest.fixture(scope="module")
def corpus():
    """Views keep a passage's first dimensions, and are noise in the others, where passages vary most."""
    chance = np.random.default_rng(0)
    passages = chance.standard_normal((300, 48), np.float32) * np.repeat(np.float32([1, 1.5]), 24) / 9
    views = np.repeat(passages[:, None], 4, axis=1)
    views[:, :, 24:] = chance.standard_normal((300, 4, 24)) / 6
    return passages, views[:, :3], views[:, 3]


def recall(head, passages, queries, top=1):
    distances = (head.of_queries(queries)[:, None] != head.of_passages(passages)).sum(axis=2)
    return np.mean((distances <= distances.diagonal()[:, None]).sum(axis=1) <= top)


def test_training_brings_a_reworded_query_back_to_its_passage():
    chance = np.random.default_rng(0)
    passages = chance.standard_normal((600, 48), np.float32) / 7
    reworded, unseen = passages + chance.standard_normal((2, 600, 48), np.float32) * (np.arange(48) < 4) * 0.7
    views = np.stack([passages, passages, reworded], axis=1)
    start = quantized(passages, views.mean(axis=(0, 1)), 64, chance)
    assert recall(train(passages, views, 64), passages, unseen) > recall(start, passages, unseen) + 0.25


def test_views_come_from_the_text_and_the_graph(verifier):
    text = "# Acetaminophen eases a headache\n\nTake it with some water. It works within an hour."
    views = views_of(text, verifier)
    assert views.opening == "Acetaminophen eases a headache" != views.reworded
    assert views.sentence in text.partition("\n")[2]
    names = {with_synonyms("Take acetaminophen.", verifier, Random(seed)).lower() for seed in range(60)}
    assert {"take paracetamol.", "take tylenol."} <= names


def test_a_long_document_is_one_example_whatever_stands_beside_it():
    long = Document("long", " ".join(f"Sentence number {at} is here." for at in range(200)))
    alone, together = records_of([long], 100), records_of([Document("short", "A note."), long], 100)
    assert len(alone) > 50
    assert [together[at] for at in one_for_each_document(together)] == [
        together[0],
        alone[one_for_each_document(alone)[0]],
    ]


def test_a_documents_gradient_does_not_depend_on_its_batch(corpus):
    torch.manual_seed(0)
    layer, views = GradSampleModule(torch.nn.Linear(48, 64), loss_reduction="sum"), corpus[1]
    codes, negatives = torch.randn(8, 64).sign(), torch.randn(20, 64).sign()
    whole, fewer = (gradients(layer, torch.tensor(views[:count]), codes[:count], negatives) for count in (8, 3))
    assert whole[:3] == pytest.approx(fewer, abs=1e-6)
    assert np.linalg.norm(whole, axis=1) == pytest.approx(1, abs=1e-4)


def test_a_sum_is_clipped_and_noised():
    assert noisy_sum([np.float32([[300, 400], [0.1, 0]])], 2, 0) == pytest.approx([0.7, 0.8])
    noise = noisy_sum([], 200_000, 3)
    assert (noise.mean(), noise.std()) == pytest.approx((0, 3), abs=0.06)


@pytest.mark.parametrize("epsilon", [0.1, 4, 50])
def test_the_plan_holds_by_the_exact_formula_for_gaussian_noise(epsilon):
    """Balle and Wang 2018, theorem 8. It applies where every document is in every batch."""
    plan = Plan.within(epsilon, 1e-6, 100)
    shift = (plan.means**-2 + plan.covariance**-2 + noisy_training.STEPS * plan.gradient**-2) ** 0.5
    delta = norm.cdf(shift / 2 - epsilon / shift) - np.exp(epsilon) * norm.cdf(-shift / 2 - epsilon / shift)
    assert 1e-8 < delta <= 1e-6


@pytest.mark.parametrize("documents", [1, 5000, 1_000_000])
def test_the_plan_spends_its_budget_and_no_more(documents):
    assert 0.99 < Plan.within(1, 1e-7, documents).epsilon(1e-7) <= 1


def test_private_training_gives_a_useful_head_and_never_the_same(corpus):
    passages, views, unseen = corpus
    (head, spent), (other, _) = (train_privately(passages, views, 128, 8) for _ in range(2))
    assert spent == pytest.approx((8, 1e-6), rel=0.01)
    assert recall(head, passages, unseen, top=30) > 0.4  # by chance, 0.1
    assert not np.allclose(head.for_queries, other.for_queries)
