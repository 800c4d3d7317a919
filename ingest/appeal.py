"""How much a claim is like the clues that a teacher would pick, judged from its embedding."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from ..language.embedding import UNIT, Vectors, embed, to_matrix

_RIDGE = 1.0


def appeal(vectors: Sequence[bytes]) -> list[float]:
    """From 0, for "I play an important role", to 1, for "I have black and white stripes"."""
    if not vectors:
        return []
    weights, bias = _probe()
    # Whole-number weights keep the sums exact, and so the same in any batch.
    scores = to_matrix(vectors).astype(np.float64) @ weights / UNIT + bias
    return np.clip(scores, 0, 1).round(2).tolist()


@cache
def _probe() -> tuple[Vectors, float]:
    """A ridge regression on the examples beside this file. It is fitted in a few milliseconds."""
    lines = (files("riddlegraph.ingest") / "appeal_examples.txt").read_text("utf-8").splitlines()
    examples = [line for line in lines if line[0] in "+-"]
    rows = to_matrix(embed([line[2:] for line in examples])).astype(np.float64) / UNIT**0.5
    labels = np.array([line[0] == "+" for line in examples], dtype=np.float64)
    centred = rows - rows.mean(axis=0)
    gram = centred @ centred.T + _RIDGE * np.eye(len(rows))
    weights = centred.T @ np.linalg.solve(gram, labels - labels.mean())
    return np.rint(weights * UNIT**0.5), float(labels.mean() - rows.mean(axis=0) @ weights)
