"""Tells English from the languages that the parser does not know."""

from functools import cache
from typing import Any

from . import words

_ENGLISH = frozenset("the of and is are with that which from for by or it its to".split())
_SAMPLE_LENGTH = 600
_SHORTEST_JUDGED = 20


def foreign_language(text: str) -> str | None:
    """The English name of the language of `text`, or None when it is English or too short."""
    sample = text[:_SAMPLE_LENGTH]
    tokens = words.split(sample.lower())
    if len(sample) < _SHORTEST_JUDGED or sum(t in _ENGLISH for t in tokens) >= len(tokens) / 10:
        return None
    code, probability = _identifier().classify(sample)
    if code == "en" or probability < 0.5 or _looks_english(tokens, code):
        return None
    import langcodes

    return langcodes.get(code).display_name()


def _looks_english(tokens: list[str], rival: str) -> bool:
    """A terse English note that is full of names can fool the identifier."""
    import wordfreq

    english = sum(wordfreq.zipf_frequency(token, "en") for token in tokens)
    if rival in ("ja", "ko", "zh") or rival not in wordfreq.available_languages():
        return english > 3 * len(tokens)
    return english > sum(wordfreq.zipf_frequency(token, rival) for token in tokens)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
