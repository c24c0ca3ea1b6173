"""Prune the adapted MiniLM into a wide student, and train that on the labels and on its teacher's states."""

import argparse
from collections import Counter
from pathlib import Path

import torch
from encoder import Shape, Student, refit
from examples import Example, read_examples
from fitting import fit, label_loss, report
from torch import nn
from train_adapter import Adapted, Teacher

from medverify.extraction.learned.inputs import MAX_WORDS, SPECIAL_WORDS
from medverify.extraction.learned.neural import BASE
from medverify.extraction.learned.student import HEAD_WIDTH, OPENING, READERS, UNKNOWN
from medverify.extraction.lexicon import english_words

_SHAPE = Shape(depth=6, width=384, heads=8, neurons=384, pair_width=192, code_width=256)  # of 12 heads, 1,536 neurons
_WORDS = 17_000


@torch.no_grad()
def with_teachers_words(teacher: Teacher, train: list[Example]) -> Student:
    """Whole words only: those of the training text, then the commonest, as principal components of the teacher's."""
    by_frequency = sorted(teacher.tokenizer.get_vocab(), key=teacher.tokenizer.get_vocab().get)
    seen = [word for word, _ in Counter(word for example in train for word in example.words).most_common()]
    common = [word for word in by_frequency if word in english_words()]
    words = list(dict.fromkeys([OPENING, UNKNOWN, *SPECIAL_WORDS, *seen, *common]))[:_WORDS]
    embeddings = teacher.base.embeddings
    table = embeddings.word_embeddings.weight.clone()
    table[1 : len(SPECIAL_WORDS) + 1] = teacher.special
    marks = {OPENING: [teacher.tokenizer.cls_token_id], UNKNOWN: [teacher.tokenizer.unk_token_id]}
    vectors = torch.stack([table[marks.get(word) or teacher.ids(word)].mean(0) for word in words])
    weights = torch.ones(len(words), 1)
    weights[: len(SPECIAL_WORDS) + 200] = 8  # the words that are most of any text are to lose least
    mean = vectors.mean(0)
    basis = torch.linalg.svd((vectors - mean) * weights, full_matrices=False).Vh[: _SHAPE.code_width]
    student = Student(words, (vectors - mean) @ basis.T, _SHAPE)
    student.expand.load_state_dict({"weight": basis.T, "bias": mean + embeddings.token_type_embeddings.weight[0]})
    student.positions.copy_(embeddings.position_embeddings.weight[: MAX_WORDS + 1])
    student.norm.load_state_dict(embeddings.LayerNorm.state_dict())
    student.head.load_state_dict(teacher.head.state_dict())
    return student


@torch.no_grad()
def prune(teacher: Teacher, student: Student, sample: list[Example]) -> None:
    """Keep the heads and neurons that add most, and refit by least squares what each layer makes of them."""
    student.eval()
    states, mask = student.embedded(sample)
    blocked = torch.zeros(mask.shape).masked_fill(~mask, -1e9)[:, None, None]
    for full, layer in zip(teacher.base.encoder.layer, student.layers, strict=True):
        attention = full.attention.self
        parts = [attention.query, attention.key, attention.value]
        heads = [part(states).unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2) for part in parts]
        mixed = nn.functional.scaled_dot_product_attention(*heads, blocked).transpose(1, 2).flatten(2)
        worth = _worth(mixed[mask], full.attention.output.dense).view(-1, HEAD_WIDTH).sum(1)
        kept = (worth.topk(_SHAPE.heads).indices[:, None] * HEAD_WIDTH + torch.arange(HEAD_WIDTH)).flatten()
        layer.attend.weight.copy_(torch.cat([part.linear.weight[kept] for part in parts]))
        layer.attend.bias.copy_(torch.cat([part.linear.bias[kept] for part in parts]))
        refit(layer.merge, layer.mixed(states, mask)[mask], full.attention.output.dense(mixed[mask]))
        layer.first_norm.load_state_dict(full.attention.output.LayerNorm.state_dict())
        middle = layer.first_norm(states + layer.merge(layer.mixed(states, mask)))[mask]
        hidden = full.intermediate(middle)
        kept = _worth(hidden, full.output.dense).topk(_SHAPE.neurons).indices
        layer.widen.load_state_dict(
            {name: each[kept] for name, each in full.intermediate.dense.linear.state_dict().items()}
        )
        refit(layer.narrow, layer.hidden(middle), full.output.dense(hidden))
        layer.second_norm.load_state_dict(full.output.LayerNorm.state_dict())
        states = layer(states, mask)


def _worth(inputs: torch.Tensor, after: Adapted) -> torch.Tensor:
    return inputs.var(0) * after.linear.weight.square().sum(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", default=BASE, help="a name on the model hub, or a folder")
    parser.add_argument("--adapter", type=Path, default=READERS / "adapter.npz")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--imitation", type=float, default=3, help="the weight of the teacher's states")
    parser.add_argument("--start", type=Path, help="a student to go on from")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    torch.manual_seed(0)
    train, held_out = read_examples()
    teacher = Teacher(options.base).eval()
    teacher.load(options.adapter)
    for module in teacher.modules():
        if isinstance(module, Adapted):
            module.merge()
    if options.start:
        student = Student.load(options.start)
    else:
        student = with_teachers_words(teacher, train)
        prune(teacher, student, [example for example in train if 12 < len(example.words) < 40][::9])
    report(student, held_out)
    taught = _teachers_states(teacher, train) if options.imitation else {}

    def loss(batch: list[Example]) -> torch.Tensor:
        scores, states = student(batch)
        if not taught:
            return label_loss(batch, scores)
        got = torch.cat([row[1:][list(example.names)] for example, row in zip(batch, states, strict=True)])
        origins = [origin for example in batch for origin in example.origins]
        got = got[torch.tensor([origin is not None for origin in origins])]
        wanted = torch.stack([taught[line][number] for line, number in filter(None, origins)])
        return label_loss(batch, scores) + options.imitation * nn.functional.mse_loss(got, wanted) / wanted.var()

    def done() -> None:
        student.save(options.out)
        report(student, held_out)

    fit(student, loss, train, options.epochs, options.rate, done)


@torch.no_grad()
def _teachers_states(teacher: Teacher, train: list[Example]) -> dict[int, torch.Tensor]:
    """At each name of each passage. They are computed once, as the teacher costs more than the student."""
    ordered, found = sorted(train, key=lambda example: len(example.words)), {}
    for batch in (ordered[at : at + 32] for at in range(0, len(ordered), 32)):
        for example, states in zip(batch, teacher(batch)[1], strict=True):
            found[example.origins[0][0]] = states[1:][list(example.names)]
    return found


if __name__ == "__main__":
    main()
