"""What the adapter and the student share: the head that scores pairs, and the training loop."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

import torch
from examples import Example, batches, pooled, varied
from torch import nn

from medverify.extraction.learned.inputs import LABELS, MAX_DISTANCE

_BATCH_WORDS = 700

Batch = TypeVar("Batch")
Loss = Callable[[list[Example]], torch.Tensor]


class PairHead(nn.Module):
    """medverify.extraction.learned.head runs the same sums without torch."""

    def __init__(self, width: int = 384, hidden: int = 192) -> None:
        super().__init__()
        self.subject, self.object = nn.Linear(width, 2 * hidden), nn.Linear(width, 2 * hidden)
        self.between = nn.Linear(width, hidden, bias=False)
        self.distance = nn.Embedding(2 * MAX_DISTANCE + 1, hidden)
        self.out = nn.Linear(2 * hidden, len(LABELS))
        nn.init.normal_(self.distance.weight, std=0.1)
        nn.init.constant_(self.out.bias, -4.0)

    @torch.autocast("cpu", enabled=False)  # differences of running sums need all their bits
    def forward(self, states: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
        rows = torch.arange(len(states))[:, None]
        subject_sum, subject_product = self.subject(states[rows, places]).chunk(2, -1)
        object_sum, object_product = self.object(states[rows, places]).chunk(2, -1)
        running = self.between(states.cumsum(1)[rows, places])
        gaps = (places[:, None] - places[:, :, None])[..., None]
        between = (running[:, None] - running[:, :, None]) / gaps.masked_fill(gaps == 0, 1)
        order = torch.arange(places.shape[1])
        distance = self.distance((order - order[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE)
        summed = (subject_sum[:, :, None] + object_sum[:, None] + between + distance).relu()
        return self.out(torch.cat([summed, subject_product[:, :, None] * object_product[:, None]], -1))


def fast_products() -> torch.autocast:
    """In 16 bits, on a CPU that has instructions for them."""
    return torch.autocast("cpu", torch.bfloat16, enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))


def padded(rows: list[list[int]]) -> torch.Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)


def label_loss(batch: list[Example], scores: torch.Tensor) -> torch.Tensor:
    got, wanted = pooled(batch, scores)
    loss = nn.functional.binary_cross_entropy_with_logits(got, wanted, pos_weight=torch.tensor(1.5), reduction="sum")
    return loss / sum(len(example.names) for example in batch)


def fit(model: nn.Module, loss: Loss, train: list[Example], epochs: int, rate: float, done: Callable[[], None]) -> None:
    rng = random.Random(len(train))
    optimise(model, loss, lambda _: batches(varied(train, rng), _BATCH_WORDS, rng), epochs, rate, done)


def optimise(
    model: nn.Module,
    loss: Callable[[Batch], torch.Tensor],
    batches_of: Callable[[int], list[Batch]],
    epochs: int,
    rate: float,
    done: Callable[[], None],
) -> None:
    """`done` is called after each epoch."""
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, rate, betas=(0.9, 0.98), fused=True)
    for number in range(epochs):
        start, total, epoch = time.monotonic(), 0.0, batches_of(number)
        model.train()
        for step, batch in enumerate(epoch, number * len(epoch) + 1):
            optimizer.param_groups[0]["lr"] = rate * min(step / 50, 1.02 - step / len(epoch) / epochs)
            with fast_products():
                value = loss(batch)
            value.backward()
            nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            total += value.item()
        print(f"loss {total / len(epoch):.3f} in {time.monotonic() - start:.0f} s", flush=True)
        done()


@torch.no_grad()
def report(model: nn.Module, held_out: list[Example]) -> None:
    """Precision and recall over every pair of the held-out passages, idle pairs included."""
    model.eval()
    parts = [pooled(batch, model(batch)[0]) for batch in batches(held_out, 1000, random.Random(0))]
    got, wanted = map(torch.cat, zip(*parts, strict=True))
    for threshold in (0.5, 0.8):
        read = got.sigmoid() > threshold
        right = (read & wanted.bool()).sum()
        print(f"at {threshold}: precision {right / read.sum():.3f}, recall {right / wanted.sum():.3f}", flush=True)
