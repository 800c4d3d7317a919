"""A vector for what each character means, from a dictionary and from BERT's table of tokens."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import torch
from safetensors import safe_open
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfTransformer
from torch.nn.functional import normalize, pad

from ....language.hanzi import lexicon
from ....language.hanzi.ids import is_hanzi
from ....language.models import model_folder

BERT = "google-bert/bert-base-chinese"
_SIZE = 128
_OWN_ENTRY = 6
"""How many times its own definition counts, against that of one word that it is in."""
_DICTIONARY_WORDS = {"variant", "old", "surname", "used", "idiom", "lit", "fig", "abbr", "sth"}


def meaning_vectors(glyphs: Sequence[str]) -> torch.Tensor:
    """Of length 1 where both sources know the character."""
    halves = [
        normalize(vectors[[rows.get(glyph, 0) for glyph in glyphs]])
        for rows, vectors in (_from_dictionary(), _from_bert())
    ]
    return torch.cat(halves, 1) / 2**0.5


@cache
def _from_bert() -> tuple[dict[str, int], torch.Tensor]:
    """The principal components of its embeddings. The model itself is never run."""
    folder = model_folder(BERT)
    tokens = (folder / "vocab.txt").read_text("utf-8").split("\n")
    numbers = {token: number for number, token in enumerate(tokens) if is_hanzi(token)}
    with safe_open(folder / "model.safetensors", "pt") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")[[*numbers.values()]]
    vectors = torch.tensor(PCA(_SIZE, random_state=0).fit_transform(table.numpy()))
    return {token: row for row, token in enumerate(numbers, 1)}, pad(vectors, (0, 0, 1, 0))


@cache
def _from_dictionary() -> tuple[dict[str, int], torch.Tensor]:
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
    vectors = torch.tensor(TruncatedSVD(_SIZE, random_state=0).fit_transform(weights)).float()
    return rows, vectors
