"""The measures, as CDGP defines them."""

import math
from collections.abc import Collection, Sequence
from statistics import fmean


def mean_scores(
    predictions: Sequence[Sequence[str]], distractors: Sequence[Collection[str]]
) -> dict[str, float]:
    """Each measure's mean over the items, in percent."""
    each = [_scores(*pair) for pair in zip(predictions, distractors, strict=True)]
    return {name: 100 * fmean(scores[name] for scores in each) for name in each[0]}


def _scores(predicted: Sequence[str], gold: Collection[str]) -> dict[str, float]:
    hits = [word in gold for word in predicted[:10]]
    return {
        "P@1": sum(hits[:1]),
        "F1@3": 2 * sum(hits[:3]) / (3 + len(gold)),
        "MRR": 1 / (hits.index(True) + 1) if any(hits) else 0,
        # CDGP takes the ideal order from the hits that were found, and not from all there are.
        "NDCG@10": _gain(hits) / _gain(sorted(hits, reverse=True)) if any(hits) else 0,
    }


def _gain(hits: Sequence[bool]) -> float:
    return sum(hit / max(1, math.log2(rank)) for rank, hit in enumerate(hits, 1))
