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
    from thinc.api import use_ops

    # The string table is half of the time to load, and refills itself from the texts.
    unused = ["senter", "strings"] if entities else ["senter", "strings", "ner"]
    # NumPy multiplies matrices three times as fast as the BLIS that spaCy comes with.
    with use_ops("numpy", use_blis=False):
        return spacy.load(english_folder(), exclude=unused)


def english_folder() -> Path:
    """The pipeline's files, fetched on first use."""
    package = conda_package(f"spacy-model-{_PIPELINE}", _VERSION, "the English parser (30 MB)")
    return package / "site-packages" / _PIPELINE / f"{_PIPELINE}-{_VERSION}"
