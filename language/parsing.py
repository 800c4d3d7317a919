"""The English dependency parser."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..downloads import conda_package

if TYPE_CHECKING:
    from spacy.language import Language

_PIPELINE, _VERSION = "en_core_web_md", "3.8.0"


@cache
def english(*, entities: bool = False) -> "Language":
    """spaCy's pipeline. Named entities double its cost, so they are left out unless asked for."""
    import spacy

    return spacy.load(english_folder(), exclude=["senter"] if entities else ["senter", "ner"])


def english_folder() -> Path:
    """The pipeline's files, fetched on first use."""
    package = conda_package(f"spacy-model-{_PIPELINE}", _VERSION, "the English parser (30 MB)")
    return package / "site-packages" / _PIPELINE / f"{_PIPELINE}-{_VERSION}"
