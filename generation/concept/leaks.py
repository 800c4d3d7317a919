"""Whether a sentence gives an answer away: by a name, stem, compound, initials or demonym."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import Indel, Prefix

from ...language import naming, taxonomy, wordnet, words

_SHORTEST_PART = 3
_SYMBOL = re.compile(r"\b(?:symbol|abbreviation|code)s? (?:is |of )?(\w+)")


class Giveaways:
    """Everything that would reveal one concept."""

    def __init__(self, name: str, aliases: Iterable[str] = ()) -> None:
        bare = naming.bare(name)
        own = [word for word in words.split(bare) if word.lower() not in words.FUNCTION_WORDS]
        self._words = {words.plain(word) for word in own if len(word) > 1 or len(own) == 1}
        self._letters = "".join(words.split(words.plain(bare)))
        self._phrases = {_spaced_stems(bare)}
        self._initials = {_initials(bare)}
        for alias in map(naming.bare, (*aliases, *taxonomy.synonyms(bare))):
            parts = words.split(alias)
            if alias.isupper():
                self._initials.add("".join(parts))
            elif len(parts) == 1:
                self._words.add(words.plain(parts[0]))
            else:
                self._phrases.add(_spaced_stems(alias))
                self._initials.add(_initials(alias))
        derived = [found for word in (bare, *self._words) for found in wordnet.relatives(word)]
        self._phrases.update(_spaced_stems(found) for found in derived)
        self._phrases.discard("  ")
        self._initials.discard("")
        self._stems = set(map(words.stem, (*self._words, self._letters)))
        self._verdicts: dict[str, bool] = {}

    def found_in(self, text: str) -> bool:
        tokens = words.split(text)
        if any(map(self._reveals, tokens)):
            return True
        stems = f" {' '.join(map(words.stem, tokens))} "
        if any(phrase in stems for phrase in self._phrases):
            return True
        if "." in text[:-1] and any(f"{'.'.join(found)}." in text for found in self._initials):
            return True
        symbol = _SYMBOL.search(text)
        return bool(symbol and self._abbreviates(symbol[1].lower()))

    def _reveals(self, token: str) -> bool:
        if token not in self._verdicts:
            self._verdicts[token] = token.removesuffix("s") in self._initials or self._is_akin(
                token
            )
        return self._verdicts[token]

    def _is_akin(self, token: str) -> bool:
        word = words.plain(token)
        if word in words.FUNCTION_WORDS:
            return False
        if words.stem(word) in self._stems or word.removesuffix("es") in self._words:
            return True
        # Of two words that share a root, one holds the other's start. Few pairs do.
        start = word[:_SHORTEST_PART]
        return any(
            _share_a_root(word, own) or (token.istitle() and _look_alike(word, own))
            for own in self._words
            if start in own or own[:_SHORTEST_PART] in word
        )

    def _abbreviates(self, symbol: str) -> bool:
        letters = iter(self._letters)
        return symbol[0] == self._letters[:1] and all(letter in letters for letter in symbol)


def _share_a_root(word: str, name: str) -> bool:
    shared = Prefix.similarity(word, name)
    if shared >= 5 or (shared >= 4 and shared >= len(name) - 1 and len(name) > 4):
        return True  # "Crocodylidae" for the crocodile
    if shared >= _SHORTEST_PART and all(
        _is_compound(whole.removesuffix("s"), word[:shared]) for whole in (word, name)
    ):
        return True  # "peacock" for the peafowl
    singular = word.removesuffix("s")
    return any(
        _is_compound(whole, part)
        for whole, part in ((word, name), (singular, name), (name, word), (name, singular))
    ) or (len(name) >= 5 and name in word)


def _look_alike(word: str, name: str) -> bool:
    """ "Algiers" for Algeria."""
    return len(name) > 5 and word[:3] == name[:3] and Indel.normalized_similarity(word, name) > 0.7


def _is_compound(whole: str, part: str) -> bool:
    """ "Wildcat" of "cat", and "goldfish" of "fish"; but not "plant" of "ant"."""
    if len(part) < _SHORTEST_PART or len(whole) <= len(part) or part not in whole:
        return False
    rest = whole.removeprefix(part) if whole.startswith(part) else whole.removesuffix(part)
    return (
        rest != whole
        and len(rest) >= _SHORTEST_PART
        and (
            rest in ("like", "ling", "let", "ish")
            or bool(wordnet.sense_ids(rest.removesuffix("s")) or wordnet.relatives(rest))
        )
    )


def _spaced_stems(phrase: str) -> str:
    return f" {' '.join(map(words.stem, words.split(phrase)))} "


def _initials(name: str) -> str:
    parts = [word for word in words.split(name) if word.lower() not in words.FUNCTION_WORDS]
    return "".join(word[0] for word in parts).upper() if len(parts) > 1 else ""
