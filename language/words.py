"""Words as they are compared: folded, stemmed, and without the ones that carry no content."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from . import wordnet

_WORD = re.compile(r"\d+(?:[.,]\d+)*[^\W\d_]*|[^\W_]+")
_STEMMER = snowballstemmer.stemmer("english")

FUNCTION_WORDS = frozenset(
    """a about across all along also am among an and any are around as at be been being between
    both but by can could did do does during each either for from had has have having he her his i
    in into is it its itself me mine my myself of on one onto or our over s she so such than that
    the their them there these they this those through throughout to upon very was we well were
    what when where which while who whose will with within would you""".split()
)


def split(text: str) -> list[str]:
    """The words and numbers of `text`, as written."""
    return _WORD.findall(text)


def plain(text: str) -> str:
    """`text` in lower case and without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """What all forms of a word have in common: "geese" and "Goose" give the same."""
    return _STEMMER.stemWord(wordnet.irregular_base(plain(word)))


def terms(text: str) -> list[str]:
    """The stems of the words that carry the content of `text`."""
    return [stem(word) for word in split(text) if word.lower() not in FUNCTION_WORDS]
