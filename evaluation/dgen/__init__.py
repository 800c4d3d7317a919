"""Scores wrong choices against the DGen benchmark."""

import os
import pkgutil
import runpy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from ... import progress
from ...errors import BadRequest
from ..provenance import sha256
from .items import Item, read_items
from .scores import mean_scores

if TYPE_CHECKING:
    from ...generation.cloze.english.ranking import Candidates
    from ...language.masked_lm import MaskedLM
    from .bank import Bank

Ranker = Callable[["Candidates"], Sequence[float]]
"""Gives a score for each of `candidates.words`. If it has `fit(candidates, items)`, that is called
first with the training file."""

PREDICTIONS = 10
_MOST_FITTED = 1200
"""The ranker is fitted to a sample of the training file. The bank holds all of it."""


@dataclass(frozen=True, kw_only=True)
class Report:
    scores: dict[str, float]
    items: int
    data_sha256: str
    train_sha256: str | None
    model: str | None
    ranker: str
    seed: int


def evaluate(
    file: str | os.PathLike[str],
    *,
    train: str | os.PathLike[str] | None = None,
    ranker: Ranker | str | None = None,
    model: str | None = None,
    seed: int = 0,
) -> tuple[Report, list[dict[str, Any]]]:
    """The scores, and each item with its predictions.

    `ranker` is a function, "module:name", "file.py:name", or "paper" for the museum paper's method.
    A file that holds another system's `generations` is scored as it stands.
    """
    items = read_items(Path(file))
    if items[0].generations is not None:
        if train or ranker or model:
            raise BadRequest(f"{file} holds results already, so only they can be scored.")
        predictions, name = [item.generations or () for item in items], "the file's own"
    else:
        from ...language.masked_lm import DEFAULT_MODELS

        model = model or DEFAULT_MODELS["en"]
        past = read_items(Path(train)) if train else []
        predictions = _predict(items, past, ranker, model, seed)
        chosen = ranker or ("fitted" if past else "shipped")
        name = chosen if isinstance(chosen, str) else getattr(chosen, "__name__", repr(chosen))
    report = Report(
        scores=mean_scores(predictions, [item.distractors for item in items]),
        items=len(items),
        data_sha256=sha256(file),
        train_sha256=sha256(train) if train else None,
        model=model,
        ranker=name,
        seed=seed,
    )
    return report, [
        {
            "sentence": f"{item.before}**blank**{item.after}" if item.answer else None,
            "answer": item.answer or None,
            "distractors": item.distractors,
            "predictions": own,
        }
        for item, own in zip(items, predictions, strict=True)
    ]


def _predict(
    items: Sequence[Item], past: Sequence[Item], ranker: Ranker | str | None, name: str, seed: int
) -> list[list[str]]:
    from ...generation.cloze.english.meaning import distinct
    from ...generation.cloze.english.ranking import closeness, ranked
    from ...language.masked_lm import masked_lm
    from .. import museum_paper
    from .bank import Bank
    from .learning import FittedRanker

    if ranker == "paper":
        if past:
            raise BadRequest("The paper's method learns nothing, so it takes no training file.")
        model, steps = masked_lm(name), progress.track(items, "Choosing")
        return [museum_paper.candidates(model, i.before, i.answer, i.after) for i in steps]
    rank: Any = _load(ranker) if isinstance(ranker, str) else ranker
    rank = rank or (FittedRanker(seed) if past else closeness)
    # An item in both files would be answered from memory.
    asked = {item.sentence.casefold().strip() for item in items}
    past = [item for item in past if item.sentence.casefold().strip() not in asked]
    model, bank = masked_lm(name), Bank(past) if past else None
    if hasattr(rank, "fit"):
        if not past:
            raise BadRequest("This ranker must be fitted: give --train a file of other items.")
        drawn = Random(seed).sample(range(len(past)), min(len(past), _MOST_FITTED))
        steps = progress.track(drawn, "Reading the training file")
        rank.fit([_candidates(model, past[i], bank, i) for i in steps], [past[i] for i in drawn])
    predictions = []
    for item in progress.track(items, "Choosing"):
        own = _candidates(model, item, bank)
        scores = list(rank(own)) if own.words else []
        if len(scores) != len(own.words):
            raise BadRequest(f"The ranker gave {len(scores)} scores for {len(own.words)} words.")
        predictions.append(distinct(ranked(own, scores), PREDICTIONS))
    return predictions


def _candidates(
    model: "MaskedLM", item: Item, bank: "Bank | None", index: int | None = None
) -> "Candidates":
    import numpy as np

    from ...generation.cloze.english.ranking import gather

    advice = bank.advice(item, index) if bank else None
    found = gather(model, item.before, item.answer, item.after, advice.offered if advice else ())
    if advice:
        return replace(found, features=np.hstack([found.features, advice.features(found.words)]))
    return found


def _load(name: str) -> Ranker:
    place, _, attribute = name.rpartition(":")
    try:
        is_file = place.endswith(".py")
        found = runpy.run_path(place)[attribute] if is_file else pkgutil.resolve_name(name)
    except (ImportError, OSError, KeyError, AttributeError, ValueError) as error:
        raise BadRequest(
            f"Cannot load the ranker {name!r} ({error}). Write it as file.py:name or module:name."
        ) from error
    if not callable(found := found() if isinstance(found, type) else found):
        raise BadRequest(f"The ranker {name!r} is not a function or a class with __call__.")
    return found  # pyright: ignore[reportReturnType]
