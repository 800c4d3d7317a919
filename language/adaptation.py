"""Goes on training a masked language model, on the text that it will be asked about."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch

from .. import progress
from .masked_lm import load_pretrained, logits_at
from .models import device

_MAX_TOKENS = 128
_BATCH = 8
_LEARNING_RATE = 5e-5
_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 200
_IGNORED = -100


def adapt(
    name: str, texts: Sequence[str], output: Path, *, epochs: int, seed: int
) -> tuple[float, float]:
    """Save the adapted model in `output`. Returns its held-out perplexity before and after."""
    from transformers import get_linear_schedule_with_warmup

    torch.manual_seed(seed)
    rng = Random(seed)
    tokenizer, model = load_pretrained(name)
    model.to(device())
    # Most of a multilingual model is its word vectors, and a small corpus cannot improve them.
    model.get_input_embeddings().requires_grad_(False)
    texts = rng.sample(texts, len(texts))
    held = min(math.ceil(len(texts) * _HELD_OUT_SHARE), _MOST_HELD_OUT)
    held_out = _masked_batches(tokenizer, texts[:held], rng)
    before = _perplexity(model, held_out)
    batches = [b for _ in range(epochs) for b in _masked_batches(tokenizer, texts[held:], rng)]
    optimizer = torch.optim.AdamW(model.parameters(), _LEARNING_RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
    model.train()
    for batch in progress.track(batches, "Training"):
        _losses(model, batch).mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    after = _perplexity(model, held_out)
    model.save_pretrained(output)
    tokenizer.save_pretrained(output)
    return before, after


def _masked_batches(tokenizer: Any, texts: Sequence[str], rng: Random) -> list[Any]:
    """Batches of pieces of like length, in random order, each with BERT's random masking."""
    from transformers import DataCollatorForLanguageModeling

    mask = DataCollatorForLanguageModeling(tokenizer)
    pieces = tokenizer(
        list(texts), truncation=True, max_length=_MAX_TOKENS, return_overflowing_tokens=True
    )["input_ids"]
    rows = [{"input_ids": piece} for piece in sorted(pieces, key=len)]
    batches = []
    for start in range(0, len(rows), _BATCH):
        batch = mask(rows[start : start + _BATCH])
        if (batch["labels"] != _IGNORED).any():
            batches.append(batch)
    return rng.sample(batches, len(batches))


def _losses(model: Any, batch: Any) -> torch.Tensor:
    inputs = {name: values.to(device()) for name, values in batch.items()}
    labels = inputs.pop("labels")
    gaps = labels != _IGNORED
    logits = logits_at(model, inputs, gaps)
    return torch.nn.functional.cross_entropy(logits, labels[gaps], reduction="none")


@torch.no_grad()
def _perplexity(model: Any, batches: Sequence[Any]) -> float:
    model.eval()
    losses = [_losses(model, batch) for batch in batches]
    return torch.cat(losses).mean().exp().item() if losses else math.nan
