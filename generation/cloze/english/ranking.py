"""Wrong choices for any word: gathered from the model and WordNet, then measured and ranked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from ....language import embedding, naming, wordnet
from ....language.masked_lm import MASK, MaskedLM
from ....language.usage import commonness
from ....language.words import FUNCTION_WORDS
from ..glossary import glossary
from .meaning import Mentions, common_senses, lemma, overlap

# Asked for the gap alone, the model offers the answer's synonyms. Beside the answer, it offers
# what people contrast with it.
PROMPTS = {
    "gap": "{before}{mask}{after}",
    "or_before": "{before}{mask} or {answer}{after}",
    "or_after": "{before}{answer} or {mask}{after}",
    "and_before": "{before}{mask} and {answer}{after}",
    "list": "{answer}, {mask}, and so on.",
    "difference": "the difference between {answer} and {mask}.",
}
WEIGHTS = {
    **dict.fromkeys(PROMPTS, 0.2),
    "similarity": 5.0,
    "topic": 2.0,
    "commonness": -0.5,
    "commonness_gap": -0.5,
    "sister": 1.0,
    "antonym": 1.0,
    "family": 3.0,
    "same_number": 2.0,
    "same_ending": 1.0,
    "same_class": 1.0,
    "spelling": 1.0,
    "same_length": 1.0,
    "tokens": 0.0,
    "offered": 1.0,
}
"""Round numbers, set by judgement. Their order is that of the columns of `Candidates.features`."""

_CONTEXT_WORDS = 14
_FROM_EACH_PROMPT = 25
_MOST_SISTERS = 25
_FLOOR = -13.0


@dataclass(frozen=True)
class Candidates:
    """The words that might be offered for one gap, none of them a form or synonym of the answer."""

    before: str
    answer: str
    after: str
    words: list[str]
    features: NDArray[np.float32]
    """A row for each word, and a column for each name in `WEIGHTS`. A bank adds more."""

    def feature(self, name: str) -> NDArray[np.float32]:
        return self.features[:, list(WEIGHTS).index(name)]


def closeness(candidates: Candidates) -> list[float]:
    """The ranker that ships."""
    return (candidates.features[:, : len(WEIGHTS)] @ np.array([*WEIGHTS.values()])).tolist()


def ranked(candidates: Candidates, scores: Sequence[float]) -> list[str]:
    """The candidates' words, the highest score first."""
    order = sorted(range(len(scores)), key=lambda index: -scores[index])
    return [candidates.words[index] for index in order]


def gather(
    model: MaskedLM, before: str, answer: str, after: str, offered: Iterable[str] = ()
) -> Candidates:
    """`offered` are candidates from elsewhere, such as the terms of sister concepts."""
    left, right = near_context(before, after)
    texts = [p.format(before=left, after=right, answer=answer, mask=MASK) for p in PROMPTS.values()]
    scores = model.log_probabilities(texts)
    best = scores.masked_fill(~model.is_word, -np.inf).topk(_FROM_EACH_PROMPT).indices
    base, offered = lemma(answer), list(offered)
    sisters, antonyms = _sisters(base), wordnet.antonyms(base)
    family = [member for own in glossary("en").families_of(base) for member in own.members]
    known = [in_number_of(answer, word) for word in (*sisters[:_MOST_SISTERS], *antonyms, *family)]
    fills = [model.words[id].lower() for id in best.flatten().tolist()]
    if wordnet.sense_ids(base):
        fills = [in_number_of(answer, lemma(w)) if common_senses(w) else w for w in fills]
    said = Mentions(before + after)
    words = [
        word
        for word in dict.fromkeys((*fills, *known, *offered))
        if len(word) > 1 and word not in FUNCTION_WORDS
        if not said.has(word) and not overlap(answer, word)
    ]
    table = scores.clamp(min=_FLOOR).numpy()
    rows = []
    *own, meaning, topic = vectors([*words, answer, left + answer + right])
    for word, vector in zip(words, own, strict=True):
        forms = [model.token_ids(form) for form in dict.fromkeys((word, *_other_number(word)))]
        rows.append(
            [
                *np.max([_likelihood(table, ids) for ids in forms], axis=0),
                vector @ meaning,
                vector @ topic,
                commonness(word),
                abs(commonness(word) - commonness(answer)),
                lemma(word) in sisters,
                lemma(word) in antonyms,
                lemma(word) in family,
                (lemma(word) == word) == (base == answer),
                word[-3:] == answer[-3:],
                _word_class(word) == _word_class(answer),
                fuzz.ratio(word, answer) / 100,
                word.count(" ") == answer.count(" "),
                len(forms[0]),
                word in offered,
            ]
        )
    features = np.array(rows, np.float32).reshape(len(words), len(WEIGHTS))
    return Candidates(before, answer, after, words, features)


def near_context(before: str, after: str) -> tuple[str, str]:
    """The model's cost is by the word, and far words tell it little."""
    left, right = before.replace(MASK, "").split(" "), after.replace(MASK, "").split(" ")
    return " ".join(left[-_CONTEXT_WORDS - 1 :]), " ".join(right[: _CONTEXT_WORDS + 1])


def in_number_of(answer: str, noun: str) -> str:
    """`noun` in the plural if `answer` is."""
    return noun if lemma(answer) == answer else next(iter(naming.plurals(noun)), noun)


def vectors(texts: Sequence[str]) -> NDArray[np.float32]:
    """A row of length one for each text."""
    return embedding.to_matrix(embedding.embed(texts)) / embedding.UNIT**0.5


def _word_class(word: str) -> tuple[bool, bool]:
    return bool(common_senses(word)), wordnet.is_adjective(word)


def _other_number(word: str) -> Sequence[str]:
    if not common_senses(word):
        return ()
    return naming.plurals(word)[:1] if lemma(word) == word else (lemma(word),)


def _likelihood(table: NDArray[np.float32], ids: Sequence[int]) -> NDArray[np.float32]:
    """One mask cannot hold a word of several tokens, for which its best token is a rough guide."""
    best = table[:, ids].max(axis=1)
    return best if len(ids) == 1 else np.clip(best, -9, -7)


@lru_cache(maxsize=10_000)
def _sisters(noun: str) -> list[str]:
    """The other kinds of what `noun` is a kind of, the commonest words first."""
    parents = [parent for id in common_senses(noun) for parent in wordnet.sense(id).parents]
    found = {
        wordnet.sense(child).words[0]: child
        for parent in parents
        for child in wordnet.children(parent)
    }
    # A word is offered only in a sense that a reader would think of.
    usual = (word for word, id in found.items() if word.islower() and id in common_senses(word))
    return sorted(usual, key=lambda word: (" " in word, -commonness(word), word))
