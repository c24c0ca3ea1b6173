"""The student in torch, for training. medverify.extraction.learned.student runs the same sums without it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from examples import Example
from fitting import PairHead, padded
from torch import nn

from medverify.extraction.learned.inputs import MAX_WORDS, SPECIAL_WORDS
from medverify.extraction.learned.student import HEAD_WIDTH, OPENING, UNKNOWN

_UNKNOWN_RATE = 0.02


class Shape(NamedTuple):
    depth: int
    width: int
    heads: int
    neurons: int
    pair_width: int
    code_width: int


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width, attended = shape.width, shape.heads * HEAD_WIDTH
        self.attend, self.merge = nn.Linear(width, 3 * attended), nn.Linear(attended, width)
        self.widen, self.narrow = nn.Linear(width, shape.neurons), nn.Linear(shape.neurons, width)
        self.first_norm, self.second_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)

    def mixed(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        parts = self.attend(states).float().unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        with torch.autocast("cpu", enabled=False):  # attention is much slower in 16 bits
            return nn.functional.scaled_dot_product_attention(*parts, mask[:, None, None]).transpose(1, 2).flatten(2)

    def hidden(self, states: torch.Tensor) -> torch.Tensor:
        return nn.functional.silu(1.702 * self.widen(states)) / 1.702

    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states = self.first_norm(states + self.merge(self.mixed(states, mask)))
        return self.second_norm(states + self.narrow(self.hidden(states)))


class Student(nn.Module):
    def __init__(self, words: list[str], codes: torch.Tensor, shape: Shape) -> None:
        super().__init__()
        self.ids, self.codes = {word: at for at, word in enumerate(words)}, codes
        self.expand, self.norm = nn.Linear(shape.code_width, shape.width), nn.LayerNorm(shape.width, 1e-12)
        self.positions = nn.Parameter(torch.zeros(MAX_WORDS + 1, shape.width), requires_grad=False)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.depth))
        self.head = PairHead(shape.width, shape.pair_width)

    def embedded(self, batch: list[Example]) -> tuple[torch.Tensor, torch.Tensor]:
        unknown = self.ids[UNKNOWN]
        ids = padded([[self.ids.get(word, unknown) for word in (OPENING, *example.words)] for example in batch])
        mask = torch.arange(ids.shape[1]) <= torch.tensor([[len(example.words)] for example in batch])
        if self.training:
            ids = ids.masked_fill((torch.rand(ids.shape) < _UNKNOWN_RATE) & (ids > len(SPECIAL_WORDS) + 1), unknown)
        return self.norm(self.expand(self.codes[ids]) + self.positions[: ids.shape[1]]), mask

    def traced(self, batch: list[Example]) -> tuple[torch.Tensor, list[torch.Tensor], torch.Tensor]:
        """The scores, the states before the first layer and after each, and which of them are not padding."""
        first, mask = self.embedded(batch)
        states = [first]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        return self.head(states[-1], places_of(batch)), states, mask

    def forward(self, batch: list[Example]) -> tuple[torch.Tensor, torch.Tensor]:
        scores, states, _ = self.traced(batch)
        return scores, states[-1]

    @classmethod
    def load(cls, path: Path) -> "Student":
        arrays = dict(np.load(path))
        words = arrays.pop("words").tobytes().decode().split("\n")
        state = {
            name: torch.tensor(array * arrays.get(f"{name}.scale", 1)).float()
            for name, array in arrays.items()
            if not name.endswith(".scale")
        }
        codes = state.pop("word_codes")
        width, attended = state["layers.0.merge.weight"].shape
        shape = Shape(
            depth=sum(name.endswith("attend.weight") for name in state),
            width=width,
            heads=attended // HEAD_WIDTH,
            neurons=len(state["layers.0.widen.bias"]),
            pair_width=len(state["head.between.weight"]),
            code_width=codes.shape[1],
        )
        student = cls(words, codes, shape)
        student.load_state_dict(state)
        return student

    def save(self, path: Path) -> None:
        arrays = {"words": np.frombuffer("\n".join(self.ids).encode(), np.uint8)}
        for name, tensor in (self.state_dict() | {"word_codes": self.codes}).items():
            if tensor.dim() == 1:
                arrays[name] = tensor.numpy()
            else:
                scale = tensor.abs().amax(1, keepdim=True).clamp(min=1e-9) / (63 if name == "word_codes" else 127)
                arrays |= {name: (tensor / scale).round().char().numpy(), f"{name}.scale": scale.numpy()}
        np.savez_compressed(path, **arrays)


def places_of(batch: list[Example]) -> torch.Tensor:
    """Of the names, among the states."""
    return padded([[at + 1 for at in example.names] for example in batch])


def refit(linear: nn.Linear, inputs: torch.Tensor, wanted: torch.Tensor) -> None:
    """By ridge regression."""
    centred = inputs - inputs.mean(0)
    gram = centred.T @ centred
    ridge = 0.01 * gram.diagonal().mean() * torch.eye(len(gram))
    linear.weight.copy_(torch.linalg.solve(gram + ridge, centred.T @ wanted).T)
    if linear.bias is not None:
        linear.bias.copy_(wanted.mean(0) - linear.weight @ inputs.mean(0))
