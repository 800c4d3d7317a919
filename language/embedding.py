"""Sentence embeddings, as bytes.

A vector is 384 signed bytes. The dot product of two is then a whole number that a float32 holds
exactly, so a similarity is the same whatever batch it is computed in, and loading order cannot
tip a pair over a threshold.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import progress
from .models import device, model_folder, precision

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 384
_SCALE = 400  # No component of a unit vector from this model is much above 0.3.
UNIT = _SCALE**2
"""The dot product of a vector with itself, near enough."""

_MAX_TOKENS = 40
_TOKENS_A_BATCH = 1024

Vectors = NDArray[np.float32]


def embed(texts: Sequence[str], step: str | None = None) -> list[bytes]:
    """A vector for each text. `step` names the work in the progress report."""
    if not texts:
        return []
    if step:
        progress.report(step, 0, len(texts))
    import torch

    tokenizer, model = _model()
    by_length: dict[int, list[int]] = {}
    token_ids = [encoding.ids for encoding in tokenizer.encode_batch_fast(list(texts))]
    for index, ids in enumerate(token_ids):
        by_length.setdefault(len(ids), []).append(index)
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    done = 0
    with torch.inference_mode(), _half_the_threads():
        # Texts of one length need no padding, which would be most of the work.
        for length, indices in by_length.items():
            size = _TOKENS_A_BATCH // length
            for start in range(0, len(indices), size):
                batch = indices[start : start + size]
                inputs = torch.tensor([token_ids[index] for index in batch], device=device())
                vectors[batch] = model(inputs).last_hidden_state.float().mean(1).cpu().numpy()
                if step:
                    progress.report(step, done := done + len(batch), len(texts))
    return to_bytes(vectors)


def to_bytes(vectors: Vectors) -> list[bytes]:
    """The rows, scaled to one length and rounded."""
    scaled = vectors * (_SCALE / np.linalg.norm(vectors, axis=1, keepdims=True))
    return [row.tobytes() for row in np.clip(np.rint(scaled), -127, 127).astype(np.int8)]


def mean(vectors: Iterable[bytes]) -> bytes:
    """The direction midway between these."""
    return to_bytes(to_matrix(vectors).sum(axis=0, keepdims=True))[0]


def to_matrix(vectors: Iterable[bytes]) -> Vectors:
    """A row for each vector. Divide dot products by `UNIT` for cosines."""
    return np.frombuffer(b"".join(vectors), np.int8).reshape(-1, DIMENSIONS).astype(np.float32)


@contextmanager
def _half_the_threads() -> Iterator[None]:
    """The parser's workers run meanwhile, and threads that share a core spin for each other."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(max(1, threads // 2))
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@cache
def _model() -> tuple[Any, Any]:
    from tokenizers import Tokenizer
    from transformers import BertModel
    from transformers.utils import logging

    folder = model_folder(MODEL)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    logging.disable_progress_bar()
    logging.set_verbosity_error()
    model: Any = BertModel.from_pretrained(folder, add_pooling_layer=False, dtype=precision())
    return tokenizer, model.eval().to(device())
