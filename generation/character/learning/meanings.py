"""A vector for what each character means, from the dictionary alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import torch
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfTransformer

from ....language.hanzi import lexicon

SIZE = 128
_OWN_ENTRY = 6
"""How many times its own definition counts, against that of one word that it is in."""
_DICTIONARY_WORDS = {"variant", "old", "surname", "used", "idiom", "lit", "fig", "abbr", "sth"}


def meaning_vectors(glyphs: Sequence[str]) -> torch.Tensor:
    """Latent semantic analysis of the words that each character is in, and of their glosses."""
    bags: dict[str, Counter[str]] = defaultdict(Counter)
    for word, pinyin, senses in lexicon.entries():
        if len(word) <= 2 and pinyin.islower():
            english = set(re.findall(r"[a-z]{3,}\b", " ".join(senses).lower()))
            terms = [*sorted(english - ENGLISH_STOP_WORDS - _DICTIONARY_WORDS), *word]
            for glyph in word:
                bags[glyph].update(terms * (_OWN_ENTRY if len(word) == 1 else 1))
    rows = {glyph: row for row, glyph in enumerate(bags, 1)}
    counts = DictVectorizer().fit_transform([{}, *bags.values()])
    weights = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
    vectors = torch.tensor(TruncatedSVD(SIZE, random_state=0).fit_transform(weights)).float()
    return torch.nn.functional.normalize(vectors[[rows.get(glyph, 0) for glyph in glyphs]])
