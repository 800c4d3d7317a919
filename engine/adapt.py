"""Adapting a masked language model to a collection's own text."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..errors import BadRequest
from ..graph.store import Store

_FEWEST_TEXTS = 2


@dataclass(frozen=True)
class AdaptReport:
    model: str
    output: str
    texts: int
    perplexity_before: float
    """On a tenth of the texts, which are kept out of training. Lower is better."""
    perplexity_after: float


def adapt_masked_lm(
    store: Store,
    collection: str,
    output: str | os.PathLike[str],
    *,
    model: str | None = None,
    epochs: int = 3,
    seed: int = 0,
) -> AdaptReport:
    """Train `model` further and save it in `output`, which then serves as a model's name.

    The default model is the one for the language that most of the collection is in.
    """
    if epochs < 1:
        raise BadRequest(f"Training takes at least 1 epoch, not {epochs}.")
    folder = Path(output).expanduser().resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadRequest(f"{output} is in use. Name a new or empty folder for the model.")
    passages = store.reading(collection, lambda view: view.passages(view.concepts()))
    records = [passage.record for found in passages.values() for passage in found]
    texts = sorted({line for r in records for line in r.text.splitlines() if line.strip()})
    if len(texts) < _FEWEST_TEXTS:
        raise BadRequest(f"{collection!r} has too little text to train on.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadRequest(f"Cannot make the folder {output}: {error.strerror}.") from error

    from ..language.adaptation import adapt
    from ..language.masked_lm import DEFAULT_MODELS

    languages = Counter(record.language for record in records if record.text)
    model = model or DEFAULT_MODELS[max(DEFAULT_MODELS, key=languages.__getitem__)]
    before, after = adapt(model, texts, folder, epochs=epochs, seed=seed)
    return AdaptReport(model, str(folder), len(texts), before, after)
