"""The concept-attainment paper's own extractor, so that its riddles can be compared with ours.

YAKE's phrases and the tagged words are the properties, and a masked language model guesses how
each relates to the concept. Its clues are guesses, and most read "I am related to ...".
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

import yake

from ..graph.nouns import Fact, Record
from ..language import naming, verbs
from ..language.masked_lm import DEFAULT_MODELS, MASK, masked_lm
from ..language.parsing import english
from .prose.sentences import sentences

# The paper's settings.
_KEYWORDS = {
    "lan": "en",
    "n": 3,
    "dedup_lim": 0.9,
    "dedup_func": "seqm",
    "window_size": 1,
    "top": 20,
}
_PROPERTIES = 30
_CONFIDENT = 0.5
_FALLBACK = "am related to"


class PaperExtractor:
    def __init__(self, model: str | None) -> None:
        self._model = model or DEFAULT_MODELS["en"]
        self._keywords = yake.KeywordExtractor(**_KEYWORDS)

    @property
    def version(self) -> str:
        return f"paper 1 {self._model}"

    def extract(self, records: Sequence[Record]) -> Generator[Record]:
        for record in records:
            yield replace(record, facts=(*record.facts, *self._facts(record)))

    def _facts(self, record: Record) -> Iterator[Fact]:
        concept = naming.bare(record.name).lower()
        phrases = [phrase for phrase, _ in self._keywords.extract_keywords(record.text)]
        tagged = english()(record.text, disable=["parser", "lemmatizer"])
        phrases += [token.text for token in tagged if token.pos_ in ("NOUN", "ADJ", "VERB")]
        texts = list(sentences(record.text))
        cited = {
            phrase.lower(): sentence
            for phrase in reversed(phrases)
            for sentence in reversed(texts)
            if phrase in sentence
        }
        found = [
            p for p in dict.fromkeys(map(str.lower, phrases)) if p in cited and concept not in p
        ]
        del found[_PROPERTIES:]
        fills = masked_lm(self._model).fill(
            [f"{concept} {MASK} {phrase}." for phrase in found], top=1
        )
        for rank, (phrase, [fill]) in enumerate(zip(found, fills, strict=True)):
            relation = _first_person(fill.word) if fill.probability >= _CONFIDENT else _FALLBACK
            yield Fact(
                claim=f"I {relation} {phrase}.",
                sentence=cited[phrase],
                heritable=False,
                salience=round(1 - rank / _PROPERTIES / 2, 2),
            )


def _first_person(relation: str) -> str:
    """Stands in for the paper's grammar checker, which was an outside service."""
    if relation in ("is", "are"):
        return "am"
    tags = verbs.tags(relation)
    return (
        verbs.base(relation)
        if "VBZ" in tags
        else relation
        if tags or relation == "can"
        else _FALLBACK
    )
