"""The training loop that the solver, the generator and the paper's baseline share."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

import torch

from .... import progress

Item = TypeVar("Item")


def fit(
    model: torch.nn.Module,
    items: Sequence[Item],
    loss: Callable[[Sequence[Item]], torch.Tensor],
    *,
    step: str,
    length: Callable[[Item], int],
    epochs: int,
    batch_size: int,
    rate: float,
    decay: float = 0.01,
    seed: int,
) -> None:
    """AdamW, with a short warm-up and a linear decline. Items of like length are batched."""
    rng, steps = Random(seed), epochs * math.ceil(len(items) / batch_size)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda done: min((done + 1) / (0.1 * steps + 1), (1 - done / steps) / 0.9)
    )

    def epoch() -> list[Sequence[Item]]:
        ordered = sorted(items, key=lambda item: length(item) + rng.random())
        batches = [ordered[n : n + batch_size] for n in range(0, len(ordered), batch_size)]
        return rng.sample(batches, len(batches))

    model.train()
    for batch in progress.track((b for _ in range(epochs) for b in epoch()), step, steps):
        optimiser.zero_grad()
        loss(batch).backward()
        torch.nn.utils.clip_grad_norm_(weights, 2.0)
        optimiser.step()
        schedule.step()
    model.eval()
