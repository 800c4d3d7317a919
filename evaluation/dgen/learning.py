"""Fits a ranker to a training file. It lasts for one evaluation: nothing fitted is kept."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier

from ...errors import BadInput
from ...generation.cloze.english.ranking import Candidates, closeness
from .items import Item


class FittedRanker:
    def __init__(self, seed: int) -> None:
        self._model = HistGradientBoostingClassifier(
            max_iter=400,
            learning_rate=0.03,
            max_leaf_nodes=24,
            min_samples_leaf=40,
            l2_regularization=5,
            max_features=0.3,  # pyright: ignore[reportArgumentType]
            early_stopping=False,  # pyright: ignore[reportArgumentType]
            random_state=seed,
        )

    def fit(self, candidates: Sequence[Candidates], items: Sequence[Item]) -> None:
        pairs = zip(candidates, items, strict=True)
        labels = [word in item.distractors for own, item in pairs for word in own.words]
        if not any(labels):
            raise BadInput("None of the training file's distractors is among the candidates.")
        self._model.fit(np.vstack([_inputs(own) for own in candidates if own.words]), labels)

    def __call__(self, candidates: Candidates) -> list[float]:
        return self._model.decision_function(_inputs(candidates)).tolist()


def _inputs(candidates: Candidates) -> NDArray[np.float32]:
    """Each feature as it is, and as it stands against the gap's best candidate."""
    features = np.column_stack([candidates.features, closeness(candidates)])
    return np.hstack([features, features - features.max(axis=0)], dtype=np.float32)
