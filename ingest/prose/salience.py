"""How central a fact is to its concept, and how well it would do as a clue."""

import re
from functools import cache
from typing import Any

from ...language import words

_KEYWORDS = 30
_ADJUSTMENTS = [
    (change, re.compile(pattern))
    for change, pattern in [
        # What a teacher reaches for: looks, food, home, records and fame.
        (
            +0.20,
            r"^I (?:\w+ly )?(?:have (?!been)|eat|feed|hunt|live|can (?!be)|use|build|lay|make)",
        ),
        (+0.20, r"\b(?:the|world's) (?:\w+-)?(?:\w{3,}est|most \w+|only|first)\b"),
        (+0.20, r"\b(?:known|famous|noted|recogni[sz]ed|prized|remembered) for\b"),
        (+0.15, r"\b(?:native to|am used|am kept|wrote|invented|discovered|painted|composed)\b"),
        (+0.10, r"^My (?:capital|\w+ (?:is|are) (?!a |an |the ))"),
        # Bookkeeping.
        (-0.40, r"\b(?:genus|genera|subfamil|superfamil|suborder|infraorder|clade|tax[oa]|phyl)"),
        (-0.40, r"\b(?:IUCN|least concern|classif|subspecies|extant|described|census|listed|GDP)"),
        (-0.25, r"\b(?:species|famil(?:y|ies) [A-Z]|order [A-Z]|isotopes?|oxidation|population)"),
        (-0.15, r"\d.*\d[^\d]+\d|\d\.\d|\d,\d{3}"),
        (-0.20, r"\b(?:various|variety|several|numerous|certain|number of|range of|may|might)\b"),
        (-0.15, r"\b(?:other|similar|differ\w*|distinguished from|recogni[sz]ed from|confused)\b"),
        # What "the region" or "the treaty" is was said in another sentence.
        (
            -0.30,
            r"\bthe (?!world|night|day|ground|sea|ocean|wild|body|sun|air|water|tropics|"
            r"year)[a-z]+\.$",
        ),
        (-0.20, r"\b(?:19[5-9]|20[0-9])\d\b|\d (?:[ckm]?m|kg|g)\b|\d%|introduced|unique|the host"),
        (-0.10, r"^(?:Some|Many|Most) "),
    ]
]


class Salience:
    """Scores the facts of one text. YAKE says which words the text turns on."""

    def __init__(self, text: str) -> None:
        ranked = _keyword_extractor().extract_keywords(text)
        self._weights = {
            words.stem(keyword): 1 - rank / _KEYWORDS
            for rank, (keyword, _) in reversed(list(enumerate(ranked)))
        }

    def of(self, claim: str, sentence_number: int) -> float:
        """From 0 to 1."""
        weights = sorted(self._weights.get(term, 0) for term in set(words.terms(claim)))[-2:]
        score = 0.3 + 0.1 * sum(weights) + 0.2 / (1 + sentence_number / 3)
        score += sum(change for change, pattern in _ADJUSTMENTS if pattern.search(claim))
        return round(min(max(score, 0.0), 1.0), 2)


@cache
def _keyword_extractor() -> Any:
    import yake

    # Single words have no near-duplicates to remove, and removing them is most of YAKE's time.
    return yake.KeywordExtractor(lan="en", n=1, top=_KEYWORDS, dedup_lim=1.0)
