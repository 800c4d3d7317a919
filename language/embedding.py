"""Sentence embeddings, as bytes.

A vector is 384 signed bytes. The dot product of two is then a whole number that a float32 holds
exactly, so a similarity is the same whatever batch it is computed in, and loading order cannot
tip a pair over a threshold.
"""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..downloads import cached
from ..process import cores
from .models import model_folder

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 384
_SCALE = 400  # No component of a unit vector from this model is much above 0.3.
UNIT = _SCALE**2
"""The dot product of a vector with itself, near enough."""

_MAX_TOKENS = 40
_TOKENS_A_BATCH = 512

Vectors = NDArray[np.float32]


def embed(texts: Sequence[str], step: str | None = None) -> list[bytes]:
    """A vector for each text. `step` names the work in the progress report."""
    if not texts:
        return []
    if step:
        progress.report(step, 0, len(texts))
    tokenizer, encoder = _model()
    token_ids = [encoding.ids for encoding in tokenizer.encode_batch_fast(list(texts))]

    def encode(batch: list[int]) -> Iterator[tuple[int, bytes]]:
        states = encoder.forward_batch([token_ids[index] for index in batch]).last_hidden_state
        return zip(batch, to_bytes(np.asarray(states).mean(axis=1)), strict=True)

    vectors: dict[int, bytes] = {}
    with ThreadPoolExecutor(cores()) as threads:
        for encoded in threads.map(encode, _batches(token_ids)):
            vectors.update(encoded)
            if step:
                progress.report(step, len(vectors), len(texts))
    return [vectors[index] for index in range(len(texts))]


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


def _batches(token_ids: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Indices of texts of one length. They need no padding, which would be most of the work."""
    by_length: dict[int, list[int]] = defaultdict(list)
    for index, ids in enumerate(token_ids):
        by_length[len(ids)].append(index)
    for length, indices in by_length.items():
        size = _TOKENS_A_BATCH // length
        for start in range(0, len(indices), size):
            yield indices[start : start + size]


@cache
def _model() -> tuple[Any, Any]:
    """CTranslate2 runs the model, as importing torch takes longer than most ingests embed for.

    It rounds each token's activations on their own, so a vector does not depend on its batch.
    """
    from ctranslate2 import Encoder
    from tokenizers import Tokenizer

    folder = model_folder(MODEL)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    converted = cached(
        f"models/{folder.name}-int8",
        "the sentence model and converting it",
        lambda target: _convert(folder, target),
    )
    # A thread for each batch: threads that share one would spin while the parser has the cores.
    return tokenizer, Encoder(str(converted), inter_threads=cores(), intra_threads=1)


def _convert(folder: Path, target: Path) -> None:
    """In a process of its own, so that torch's half a gigabyte is given back."""
    command = [sys.executable, "-m", "ctranslate2.converters.transformers", "--force"]
    options = ["--model", folder, "--output_dir", target, "--quantization", "int8"]
    finished = subprocess.run([*command, *options], capture_output=True, text=True)
    if finished.returncode:
        raise RuntimeError(finished.stderr.strip().rpartition("\n")[2])
