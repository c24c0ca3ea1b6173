"""Fit a low-rank adapter (Hu et al. 2022) and a pair head to all-MiniLM-L6-v2, for `--reader neural`."""

import argparse
from functools import cache
from pathlib import Path

import numpy as np
import torch
from examples import Example, read_examples
from fitting import PairHead, fit, label_loss, padded, report
from torch import nn
from transformers import AutoModel, AutoTokenizer

from medverify.extraction.learned.inputs import SPECIAL_WORDS
from medverify.extraction.learned.neural import BASE, MAX_PIECES
from medverify.extraction.learned.student import READERS

_RANK = 24
# The words whose meaning each special word starts from, in the order of SPECIAL_WORDS.
_SEEDS = "; drugs medication wine disease pain bacteria test surgery pressure smoking children contact"


class Adapted(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear
        self.down = nn.Parameter(torch.randn(_RANK, linear.in_features) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(linear.out_features, _RANK))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.linear(inputs) + inputs @ self.down.T @ self.up.T

    @torch.no_grad()
    def merge(self) -> None:
        self.linear.weight += self.up @ self.down
        self.up.zero_()


class Teacher(nn.Module):
    """The special words take the ids from 1, which the base model leaves unused."""

    def __init__(self, base: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        fastest = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0, "attn_implementation": "eager"}
        self.base = AutoModel.from_pretrained(base, add_pooling_layer=False, **fastest).requires_grad_(False)
        for name, module in list(self.base.named_modules()):
            if isinstance(module, nn.Linear):
                self.base.set_submodule(name, Adapted(module))
        seeds = self.base.get_input_embeddings().weight[self.tokenizer.convert_tokens_to_ids(_SEEDS.split())]
        self.special = nn.Parameter(seeds + 0.02 * torch.randn_like(seeds))
        self.head = PairHead()
        self.ids = cache(self._ids)

    def forward(self, batch: list[Example]) -> tuple[torch.Tensor, torch.Tensor]:
        """The scores of all pairs of mentions, and the last state of each word."""
        rows, firsts = [], []
        for example in batch:
            rows.append([self.tokenizer.cls_token_id])
            firsts.append([0])
            for word in example.words:
                firsts[-1].append(len(rows[-1]))
                rows[-1] += self.ids(word)
            rows[-1].append(self.tokenizer.sep_token_id)
        ids = padded(rows)
        is_special = ((ids > 0) & (ids <= len(SPECIAL_WORDS)))[..., None]
        special = self.special[(ids - 1).clamp(0, len(SPECIAL_WORDS) - 1)]
        inputs = torch.where(is_special, special, self.base.get_input_embeddings()(ids))
        states = self.base(inputs_embeds=inputs, attention_mask=ids > 0).last_hidden_state
        states = states[torch.arange(len(batch))[:, None], padded(firsts)]
        return self.head(states, padded([[at + 1 for at in example.names] for example in batch])), states

    def save(self, path: Path) -> None:
        trained = {name: each.detach().half().numpy() for name, each in self.named_parameters() if each.requires_grad}
        np.savez_compressed(path, **trained)

    def load(self, path: Path) -> None:
        self.load_state_dict({name: torch.tensor(array) for name, array in np.load(path).items()}, strict=False)

    def _ids(self, word: str) -> list[int]:
        if word in SPECIAL_WORDS:
            return [SPECIAL_WORDS.index(word) + 1]
        return self.tokenizer.encode(word, add_special_tokens=False)[:MAX_PIECES] or [self.tokenizer.unk_token_id]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", default=BASE, help="a name on the model hub, or a folder")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--rate", type=float, default=1.2e-3)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--out", type=Path, default=READERS / "adapter.npz")
    options = parser.parse_args()
    torch.manual_seed(0)
    train, held_out = read_examples()
    print(f"{len(train)} passages of {sum(len(each.words) for each in train)} words", flush=True)
    model = Teacher(options.base)
    if options.start:
        model.load(options.start)

    def done() -> None:
        model.save(options.out)
        report(model, held_out)

    fit(model, lambda batch: label_loss(batch, model(batch)[0]), train, options.epochs, options.rate, done)


if __name__ == "__main__":
    main()
