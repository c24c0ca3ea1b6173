"""From the state of each word to a probability for each label of each pair of names."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from medverify.extraction.learned.inputs import MAX_DISTANCE

Array = NDArray[np.float32]
Weights = Mapping[str, Array]


def linear(weights: Weights, name: str, inputs: Array) -> Array:
    outputs: Array = inputs @ weights[f"{name}.weight"].T
    if (bias := weights.get(f"{name}.bias")) is not None:
        outputs += bias
    return outputs


def pair_probabilities(weights: Weights, states: Array, places: list[int]) -> Array:
    """Indexed by subject, object and label. The first state is that of the opening mark, before any word."""
    at = np.array(places) + 1
    subject_sum, subject_product = _halves(linear(weights, "head.subject", states[at]))
    object_sum, object_product = _halves(linear(weights, "head.object", states[at]))
    running = linear(weights, "head.between", states.cumsum(0)[at])
    gaps = (at - at[:, None]).astype(np.float32)[..., None]
    between = (running - running[:, None]) / np.where(gaps == 0, 1, gaps)
    order = np.arange(len(at))
    steps = (order - order[:, None]).clip(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
    summed = subject_sum[:, None] + object_sum + between + weights["head.distance.weight"][steps]
    features = np.concatenate([np.maximum(summed, 0), subject_product[:, None] * object_product], axis=-1)
    scores = linear(weights, "head.out", features.reshape(len(at) ** 2, -1)).reshape(len(at), len(at), -1)
    return np.asarray(0.5 + 0.5 * np.tanh(scores / 2), np.float32)


def _halves(rows: Array) -> Array:
    return rows.reshape(len(rows), 2, -1).swapaxes(0, 1)
