"""A first guess at a narrow, shallow student: each of its matrices is fitted to do what its teacher's does."""

import torch
from encoder import Shape, Student, places_of, refit
from examples import Example
from fitting import PairHead
from torch import nn

from medverify.extraction.learned.student import HEAD_WIDTH


def principal_axes(rows: torch.Tensor, count: int) -> torch.Tensor:
    return torch.linalg.eigh(rows.T.cov()).eigenvectors[:, -count:]


@torch.no_grad()
def narrowed(teacher: Student, shape: Shape, kept_layers: tuple[int, ...], sample: list[Example]) -> Student:
    """Its states are the principal components of the teacher's, as in SliceGPT (Ashkboos et al. 2024)."""
    student = Student(list(teacher.ids), teacher.codes, shape).eval()
    _, taught, mask = teacher.traced(sample)
    basis = principal_axes(torch.cat([_standard(each[mask]) for each in taught]), shape.width)
    scaled = teacher.norm.weight[:, None] * basis
    student.expand.weight.copy_(scaled.T @ teacher.expand.weight)
    student.expand.bias.copy_(teacher.expand.bias @ scaled)
    student.positions.copy_(teacher.positions @ scaled)
    states = student.embedded(sample)[0]

    def fit_sum(linear: nn.Linear, inputs: torch.Tensor, residual: torch.Tensor, wanted: torch.Tensor) -> None:
        refit(linear, inputs[mask], _standard(wanted[mask] @ basis) * 1.3 - residual[mask])

    for layer, number in zip(student.layers, kept_layers, strict=True):
        full, before = teacher.layers[number], taught[number]
        mixed = full.mixed(before, mask)
        heads = _worth(mixed[mask], full.merge).view(-1, HEAD_WIDTH).sum(1).topk(shape.heads).indices
        parts = full.attend(before[mask]).unflatten(-1, (3, -1, HEAD_WIDTH))[:, :, heads]
        refit(layer.attend, states[mask], parts.flatten(1))
        middle, mixed = full.first_norm(before + full.merge(mixed)), layer.mixed(states, mask)
        fit_sum(layer.merge, mixed, states, middle)
        states = layer.first_norm(states + layer.merge(mixed))
        neurons = _worth(full.hidden(middle[mask]), full.narrow).topk(shape.neurons).indices
        refit(layer.widen, states[mask], full.widen(middle[mask])[:, neurons])
        fit_sum(layer.narrow, layer.hidden(states), states, taught[number + 1])
        states = layer.second_norm(states + layer.narrow(layer.hidden(states)))
    places = places_of(sample)
    names = (places.nonzero()[:, 0], places[places > 0])
    _narrow_head(student.head, teacher.head, states[names], taught[-1][names])
    return student


def _narrow_head(head: PairHead, full: PairHead, states: torch.Tensor, taught: torch.Tensor) -> None:
    summed, multiplied = full.out.weight.square().sum(0).view(2, -1).topk(head.between.out_features).indices
    kept = torch.cat([summed, multiplied + full.between.out_features])
    refit(head.subject, states, full.subject(taught)[:, kept])
    refit(head.object, states, full.object(taught)[:, kept])
    refit(head.between, states, full.between(taught)[:, summed])
    head.distance.weight.copy_(full.distance.weight[:, summed])
    head.out.load_state_dict({"weight": full.out.weight[:, kept], "bias": full.out.bias})


def _standard(rows: torch.Tensor) -> torch.Tensor:
    centred = rows - rows.mean(0)
    return centred / centred.std()


def _worth(inputs: torch.Tensor, after: nn.Linear) -> torch.Tensor:
    return inputs.var(0) * after.weight.square().sum(0)
