"""One spelling for each heading and each value, however it was typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from ....language import usage, wordnet

_NUMBER = re.compile(r"[-−]?(?:0|[1-9]\d*)(?:[ ,.]\d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?")
_DECIMAL_COMMA = re.compile(r",(?:\d\d?|\d{4,})$|^0,|\.\d{3},")


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def spellings(values: Sequence[str]) -> dict[str, str]:
    """What each of a column's values stands for: "mammal" for "MAMMAL.", "1.5" for "1,50"."""
    tidy = {value: _tidy(value) for value in values}
    has_commas = any(is_number(text) and _DECIMAL_COMMA.search(text) for text in tidy.values())
    usual: dict[str, str] = {}
    for text, _ in sorted(Counter(map(tidy.__getitem__, values)).items(), key=_commonest_first):
        usual.setdefault(_identity(text), text)
    return {
        value: _number(text, has_commas) if is_number(text) else usual[_identity(text)]
        for value, text in tidy.items()
    }


def _identity(text: str) -> str:
    """Case tells symbols apart: Co and CO."""
    return text.casefold() if len(text) > 3 else text


def _commonest_first(counted: tuple[str, int]) -> tuple[int, str]:
    return -counted[1], counted[0].swapcase()


def _tidy(value: str) -> str:
    # NFKC on all of it would turn km² into km2.
    narrow = re.sub("[！-～]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), value)
    text = re.sub(r"[^\S\n]+", " ", narrow)
    return re.sub(r"(?<=[^\W\d]{3})\.$|(?<=^[Nn]o)\.$", "", text)


def _number(text: str, has_decimal_comma: bool) -> str:
    grouping = " ." if has_decimal_comma and not re.search(r"\.(?!\d{3}\b)", text) else " ,"
    digits = text.translate(str.maketrans("−", "-", grouping)).replace(",", ".")
    if digits.count(".") > 1:
        return text
    number = Decimal(digits)
    plain = f"{number:,f}" if abs(number) > 9999 else f"{number:f}"
    return plain.rstrip("0").rstrip(".") if "." in plain else plain


@cache
def heading_words(heading: str) -> str:
    """ "lives in Africa" for `lives_in_africa`, `LivesInAfrica` or `LIVES IN AFRICA`."""
    if re.match(r"<?https?://|/r/|\w+:\w", heading):
        heading = re.split(r"[/#:]", heading.strip("<>/"))[-1]
    text, bracket, unit = re.sub(r"(?<=\w)\.(?=\w)|_", " ", heading).partition("(")
    is_written_out = " " in text.strip() and not (text.isupper() or text.istitle())
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|A\b)|(?<=[A-Z])(?=[A-Z][a-z])", " ", text).split()
    cased = [
        word
        if (n and is_written_out and word != word.lower())
        or (word[1:].isupper() and not text.isupper())
        else _spelling(word.lower())
        for n, word in enumerate(words)
    ]
    return f"{' '.join(cased)} {bracket}{unit}".strip()


def _spelling(word: str) -> str:
    """The capitals of a word that is only ever a name."""
    senses = [wordnet.sense(id) for id in wordnet.sense_ids(word.rstrip("?"))]
    is_common = any(usage.lemma(word.rstrip("?"), part) for part in ("VERB", "ADJ", "AUX"))
    if is_common or len(word) < 4 or not senses or not all(s.is_instance for s in senses):
        return word
    return word.capitalize()
