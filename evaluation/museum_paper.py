"""The plain method of Ueta and others (2021), to measure ours against.

A random noun is the gap. The model's guesses for it, less WordNet's broader and narrower terms,
are the candidates, and two of them are drawn at random.
"""

from collections.abc import Sequence
from random import Random

from ..graph.riddles import GAP
from ..language import japanese, japanese_wordnet, parsing, taxonomy
from ..language.masked_lm import MASK, MaskedLM

_CANDIDATES = 10


def candidates(
    model: MaskedLM, before: str, answer: str, after: str, language: str = "en"
) -> list[str]:
    """The likeliest first."""
    overlap = japanese_wordnet.overlap if language == "ja" else taxonomy.overlap
    [fills] = model.fill([before + MASK + after], 3 * _CANDIDATES)
    words = dict.fromkeys(fill.word for fill in fills if fill.word != answer.lower())
    return [word for word in words if not overlap(answer, word)][:_CANDIDATES]


def question(
    model: MaskedLM, sentence: str, language: str, rng: Random
) -> tuple[str, str, Sequence[str]] | None:
    """The text, the answer and the three choices, or None if the sentence has no noun."""
    if language == "ja":
        nouns = [(word.start, word.text) for word in japanese.words(sentence) if word.is_noun]
    else:
        tokens = parsing.english()(sentence)
        nouns = [(token.idx, token.text) for token in tokens if token.pos_ in ("NOUN", "PROPN")]
    if not nouns:
        return None
    start, answer = rng.choice(nouns)
    before, after = sentence[:start], sentence[start + len(answer) :]
    wrong = rng.sample(candidates(model, before, answer, after, language), 2)
    return before + GAP + after, answer, rng.sample([answer, *wrong], 3)
