"""The least that a library must do to load an input: the references for the sources."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from riddlegraph.language.masked_lm import DEFAULT_MODELS
from riddlegraph.language.models import model_folder, precision
from riddlegraph.language.parsing import english_folder

from ..bench import Bench

_CREATE = "UNWIND $rows AS row CREATE (node:Bare) SET node.cells = row"


def parse(texts: Sequence[str]) -> None:
    """spaCy parses each text, in one process."""
    list(_parser().pipe(texts))


def fill_a_gap(texts: Sequence[str]) -> None:
    """spaCy parses each text, and BERT fills one gap in its first sentence."""
    sentences = [next(doc.sents).text for doc in _parser().pipe(texts)]
    gapped = [re.sub(r"\w+|$", "[MASK]", sentence[:400], count=1) for sentence in sentences]
    _filler()(sorted(gapped, key=len), batch_size=16)


def write_rows(bench: Bench, rows: Sequence[Sequence[str]]) -> None:
    """The driver writes a node for each row, and rolls back."""
    with bench.store.database.session() as session, session.begin_transaction() as transaction:
        transaction.run(_CREATE, rows=rows).consume()
        transaction.rollback()


@cache
def _parser() -> Any:
    import spacy

    return spacy.load(english_folder(), exclude=["senter", "ner"])


@cache
def _filler() -> Any:
    import transformers

    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()
    folder = str(model_folder(DEFAULT_MODELS["en"]))
    return transformers.pipeline("fill-mask", folder, dtype=precision())
