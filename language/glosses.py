"""WordNet as a dictionary and a small corpus: definitions, usage labels, and how words combine."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import islice
from typing import Any

from . import naming, wordnet, wordnet_files, words
from .index import Index, Tables

_PARTS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_RUDE_LABELS = ("ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01")
_PREPOSITIONS = frozenset("about at by for from in into of on over to under with".split())
_STYLES = {"a": "a", "an": "a", "the": "the"} | dict.fromkeys(
    ("one's", "your", "his", "her", "its", "their", "my"), "own"
)


def definition(sense_id: str) -> str:
    return _INDEX.get("definitions", sense_id)


def pieces(sense_id: str) -> list[str]:
    """The senses that are parts of this one."""
    return _INDEX.get("pieces", sense_id) or []


def share(word: str, part_of_speech: str) -> float:
    """How much of a base form's use is as a "NOUN", "VERB", "ADJ" or "ADV", from 0 to 1."""
    counts = _INDEX.get("parts", word) or {}
    return counts.get(part_of_speech, 0) / (sum(counts.values()) or 1)


def is_rude(word: str) -> bool:
    """Whether the commonest sense of a noun is labelled a slur, an obscenity or an insult."""
    return any(_INDEX.get("rude", id) for id in wordnet.sense_ids(word)[:1])


def styles_after(word: str, noun: str) -> dict[str, int]:
    """How often `noun` follows a verb or a preposition as "a", "the", "own", "bare" or "plural".

    An empty `word` stands for any.
    """
    return _INDEX.get("styles", f"{word} {noun}") or {}


def compound(base_forms: str) -> str | None:
    """The noun that these base forms stand for: "wedding ring" for "wed ring"."""
    return _INDEX.get("compounds", base_forms)


def _tables() -> Tables:
    reader = wordnet_files.reader()
    parts: dict[str, Counter[str]] = defaultdict(Counter)
    with reader.open("index.sense") as index:
        for key, _, _, tagged in map(str.split, index.read().splitlines()):
            word, _, code = key.partition("%")
            parts[word.replace("_", " ")][_PARTS[code[0]]] += 1 + 2 * int(tagged)
    synsets = list(reader.all_synsets())
    styles: dict[str, Counter[str]] = defaultdict(Counter)
    for synset in synsets:
        for text in (synset.definition(), *synset.examples()):
            _count_styles(text, parts, styles)
    nouns = [synset for synset in synsets if synset.pos() == "n"]
    spellings = sorted({name.replace("_", " ") for noun in nouns for name in noun.lemma_names()})
    rude = (noun for label in _RUDE_LABELS for noun in reader.synset(label).in_usage_domains())
    return {
        "definitions": {str(noun.offset()): noun.definition() for noun in nouns},
        "parts": parts,
        "pieces": {
            str(noun.offset()): sorted(str(piece.offset()) for piece in pieces)
            for noun in nouns
            if (pieces := noun.part_meronyms())
        },
        "rude": {str(noun.offset()): True for noun in rude},
        "styles": styles,
        "compounds": {
            key: name.lower()
            for name in spellings
            if " " in name
            and (key := " ".join(map(_base_form, name.lower().split()))) != name.lower()
            and not wordnet.sense_ids(key)
        },
    }


_INDEX = Index("wordnet-glosses-5", "WordNet and indexing its definitions", _tables)


def _base_form(word: str) -> str:
    word = word.removesuffix("'s")
    return _verb(word) or naming.singular(word)


@cache
def _verb(word: str) -> str | None:
    return wordnet_files.reader().morphy(word, "v")


def _count_styles(text: str, parts: dict[str, Any], styles: dict[str, Counter[str]]) -> None:
    tokens = re.findall(r"[a-z']+|\S", text.lower())
    for index, token in enumerate(tokens):
        first = token if token in _PREPOSITIONS else _verb(token)
        if not first or (token.endswith("ed") and token != first):
            continue
        following = list(islice(tokens, index + 1, index + 4))
        style = _STYLES.get(following[0]) if following else None
        noun, after = [*following[bool(style) :], ".", "."][:2]
        ends_phrase = not after.isalpha() or after in words.FUNCTION_WORDS or after not in parts
        if (
            noun.isalpha()
            and ends_phrase
            and "NOUN" in parts.get(base := naming.singular(noun), ())
        ):
            # Count nouns lose their article too in "cutting tool", "kind of tool", "by hand".
            if token in _PREPOSITIONS - {"of", "by", "with"}:
                styles[f" {base}"]["plural" if base != noun else style or "bare"] += 1
            styles[f"{first} {base}"]["plural" if base != noun else style or "bare"] += 1
