"""The small encoder that ships: a pruned and distilled MiniLM, run with NumPy."""

from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from medverify.extraction.learned.head import Array, linear

READERS = Path(__file__).parent.parent.parent / "data" / "readers"
OPENING, UNKNOWN = "<open>", "<unknown>"
HEAD_WIDTH = 32
_EPSILON = 1e-12


class Student:
    def __init__(self, path: Path = READERS / "student.npz") -> None:
        with np.load(path) as stored:
            arrays = dict(stored)
        self._ids = {word: at for at, word in enumerate(arrays.pop("words").tobytes().decode().split("\n"))}
        # Matrices are stored as 8-bit integers, with a scale for each row.
        self.weights = {
            name: array.astype(np.float32) * arrays.get(f"{name}.scale", 1)
            for name, array in arrays.items()
            if not name.endswith(".scale")
        }
        self._vectors = linear(self.weights, "expand", self.weights.pop("word_codes"))
        self._averaging = np.full((len(self.weights["norm.bias"]), 1), 1 / len(self.weights["norm.bias"]), np.float32)
        self._depth = sum(name.endswith("attend.weight") for name in self.weights)

    def states(self, texts: list[list[str]]) -> list[Array]:
        """The texts are stacked, as one tall product of matrices is much faster than several short ones."""
        unknown = self._ids[UNKNOWN]
        ids = [self._ids.get(word, unknown) for words in texts for word in (OPENING, *words)]
        bounds = [slice(*pair) for pair in pairwise(accumulate((len(words) + 1 for words in texts), initial=0))]
        states = self._vectors[ids]
        for rows in bounds:
            states[rows] += self.weights["positions"][: rows.stop - rows.start]
        self._normalise("norm", states)
        for layer in (f"layers.{number}" for number in range(self._depth)):
            mixed = _attended(linear(self.weights, f"{layer}.attend", states), bounds)
            states += linear(self.weights, f"{layer}.merge", mixed)
            self._normalise(f"{layer}.first_norm", states)
            states += linear(self.weights, f"{layer}.narrow", _gelu(linear(self.weights, f"{layer}.widen", states)))
            self._normalise(f"{layer}.second_norm", states)
        return [states[rows] for rows in bounds]

    def _normalise(self, name: str, states: Array) -> None:
        states -= states @ self._averaging
        states /= np.sqrt(np.einsum("ij,ij->i", states, states) / states.shape[1] + _EPSILON)[:, None]
        states *= self.weights[f"{name}.weight"]
        states += self.weights[f"{name}.bias"]


def _attended(parts: Array, bounds: list[slice]) -> Array:
    """Each text attends to itself alone."""
    queries, keys, values = parts.reshape(len(parts), 3, -1, HEAD_WIDTH).transpose(1, 2, 0, 3)
    queries = np.multiply(queries.transpose(0, 2, 1), HEAD_WIDTH**-0.5, order="C")
    mixed: Array = np.empty_like(values)
    for rows in bounds:
        shares = keys[:, rows] @ queries[..., rows]  # keys down the rows, where NumPy sums fastest
        shares -= shares.max(1, keepdims=True)
        np.exp(shares, out=shares)
        np.divide(shares.transpose(0, 2, 1) @ values[:, rows], shares.sum(1)[..., None], out=mixed[:, rows])
    return mixed.transpose(1, 0, 2).reshape(len(parts), -1)


def _gelu(inputs: Array) -> Array:
    """By its sigmoid approximation."""
    gate = 0.851 * inputs
    np.tanh(gate, out=gate)
    gate += 1
    gate *= inputs
    gate *= 0.5
    return gate


@cache
def shipped_student() -> Student:
    return Student()
