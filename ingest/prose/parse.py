"""Parses units, with the words that would trip the parser in disguise.

To a small parser, "a burrowing, nocturnal mammal native to Africa" is a kind of native. It is given
"a large, large animal native to Africa", and its answer is then put back on the real words.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from spacy.parts_of_speech import IDS
from spacy.tokens import Doc

from ...language import naming, verbs, wordnet
from ...language.parsing import english
from .chunks import ENDS_PHRASE, NATIVE, is_adjective, is_plural_word, noun_phrase

_COLUMNS: list[int | str] = ["TAG", "DEP", "HEAD", "POS", "LEMMA"]
_POS = {
    **dict.fromkeys(("NN", "NNS"), "NOUN"),
    **dict.fromkeys(("NNP", "NNPS"), "PROPN"),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), "VERB"),
    **dict.fromkeys(("JJ", "JJR", "JJS"), "ADJ"),
    **dict.fromkeys(("RB", "RBR", "RBS"), "ADV"),
    **dict.fromkeys((",", ".", ":", "``", "''", "HYPH"), "PUNCT"),
    "CD": "NUM",
    "MD": "AUX",
    "TO": "PART",
}
_OPENS_A_CLAUSE = frozenset(
    "that which who whose where when while although though because as after before until if "
    "but".split()
)
_SENTENCE_ADVERBS = frozenset("typically usually generally mostly mainly primarily largely".split())
_WRAPPERS = frozenset(
    "species genus genera family group type breed subspecies kind name order any".split()
)
_KEPT_AS_THEY_ARE = re.compile(
    r"\w+est|most|only|first|any|one|several|many|various|very|two|three|four|five|six|seven|eight|nine|ten|twelve"
)


def parse(texts: Sequence[str]) -> Iterator[Doc]:
    """One sentence each. A hyphenated word is one token."""
    nlp = english()
    originals = [_tokens(nlp.make_doc(text)) for text in texts]
    disguised = (
        Doc(nlp.vocab, _disguise(words), spaces, sent_starts=[i == 0 for i in range(len(words))])
        for words, spaces in originals
    )
    parsed = nlp.pipe(disguised, batch_size=256, disable=["attribute_ruler", "lemmatizer"])
    for (words, spaces), doc in zip(originals, parsed, strict=True):
        yield _undisguised(doc, words, spaces)


def _undisguised(parsed: Doc, words: list[str], spaces: list[bool]) -> Doc:
    rows: Any = parsed.to_array(_COLUMNS)
    if words:
        tags, dependencies = rows.T[:2].tolist()
        rows[:, -2] = list(map(_part_of_speech, tags, dependencies))
        rows[:, -1] = np.fromiter(map(_lemma, words, tags), rows.dtype)
    return Doc(parsed.vocab, words, spaces).from_array(_COLUMNS, rows)


@cache
def _part_of_speech(tag: int, dependency: int) -> int:
    """Labels and lemmas go by their numbers in spaCy's table of strings."""
    strings = english().vocab.strings
    return IDS["AUX" if strings[dependency].startswith("aux") else _POS.get(strings[tag], "X")]


@cache
def _lemma(word: str, tag: int) -> int:
    strings, lower = english().vocab.strings, word.lower()
    if strings[tag].startswith("VB"):
        return strings.add(verbs.base(lower))
    return strings.add(naming.singular(lower) if strings[tag] == "NNS" else lower)


def _tokens(doc: Doc) -> tuple[list[str], list[bool]]:
    words: list[str] = []
    spaces: list[bool] = []
    for token in doc:
        text, has_space = token.text, bool(token.whitespace_)
        is_joined = words and not spaces[-1]
        if is_joined and words[-1] == "°" and text.endswith("."):
            words += [words.pop() + text[:-1], "."]
            spaces.append(False)
            continue
        if text in ("medium", "large") and words[-2:] in (["small", "to"], ["medium", "to"]):
            words[-2:], spaces[-2:] = [f"{words[-2]} to {text}"], [has_space]
            continue
        is_hyphen = text in ("-", "–", "/") and not has_space
        if is_joined and (is_hyphen or words[-1].endswith(("-", "–", "/", "°"))):
            words[-1] += text
            spaces[-1] = has_space
        else:
            words.append(text)
            spaces.append(has_space)
    return words, spaces


def _disguise(words: list[str]) -> list[str]:
    plain = list(map(_stand_in, words))
    for index in range(4, len(words) - 1):
        if words[index] in NATIVE and words[index + 1] == "to":
            before = words[index - 1]
            if before not in ("is", "are", "and", "also") and not before.endswith("ly"):
                plain[index : index + 2] = "found", "in"
    if words[:1] in (["It"], ["They"], ["He"], ["She"]):
        _steady_the_main_verb(words, plain)
    start = next(
        (i + 1 for i, word in enumerate(words[:12]) if word in ("is", "are", "was", "were")), None
    )
    while start is not None and (found := noun_phrase(words, start)):
        first, head = found
        for index in range(first, head):
            is_modifier = is_adjective(words[index]) or words[index + 1] == "and"
            if (
                words[index].islower()
                and is_modifier
                and not _KEPT_AS_THEY_ARE.fullmatch(plain[index])
            ):
                plain[index] = "large"
        if (
            words[first - 1].endswith("ly")
            and first < head
            and words[first - 1] not in _SENTENCE_ADVERBS
        ):
            plain[first - 1] = "very"  # "sexually dimorphic predators"
        noun = words[head].rpartition("-")[2]
        if is_adjective(noun) or "-" in words[head] or not wordnet.sense_ids(naming.singular(noun)):
            plain[head] = "animals" if is_plural_word(noun) else "animal"
        is_wrapper = words[head] in _WRAPPERS and words[head + 1] in ("of", "for")
        start = head + 2 if is_wrapper else None
    return plain


def _steady_the_main_verb(words: list[str], plain: list[str]) -> None:
    """Keep a later "kept" or "adapted" from being taken for the sentence's verb."""
    main = next(
        (i for i in range(1, len(words)) if not words[i].endswith("ly") and words[i] != "also"), 0
    )
    if (
        words[0] == "They"
        and (is_adjective(words[main]) or words[main] == "inhabit")
        and "VBP" in verbs.tags(words[main])
    ):
        plain[main] = "build"
    for index in range(main + 2, len(words) - 1):
        if words[index] in _OPENS_A_CLAUSE:
            return
        if words[index + 1] not in ENDS_PHRASE or words[index + 1] in (",", "and", "or"):
            continue
        tags = verbs.tags(words[index])
        if {"VBD", "VBN"} <= tags and "VB" not in tags and _follows_noun(words[:index]):
            plain[index] = "seen"


def _follows_noun(before: list[str]) -> bool:
    word = next(word for word in reversed(before) if not word.endswith("ly") or word == "family")
    is_function_word = word in ENDS_PHRASE or word in verbs.AUXILIARIES
    return not is_function_word and bool(wordnet.sense_ids(naming.singular(word)))


@cache
def _stand_in(word: str) -> str:
    """A word that the parser knows, and that plays the same part."""
    if word[:1].isdigit():
        return "large" if word[-1].isalpha() and "-" in word else re.split("[-–/]", word)[0]
    if " " in word:
        return "large"
    if word.startswith("°"):
        return "degrees"
    front, _, last = word.replace("–", "-").rpartition("-")
    if front and last:
        if last[0].isupper() or last.endswith("est") or last == "most":
            return last
        is_modifier = is_adjective(word) or front in ("long", "short", "high", "low", "non", "semi")
        return "large" if is_modifier and not is_plural_word(last) else last
    if (
        not (word.isalpha() and word.islower())
        or english().vocab.has_vector(word)
        or verbs.tags(word)
    ):
        return word
    if word.endswith("ly"):
        return "widely"
    return "large" if is_adjective(word) else "animals" if is_plural_word(word) else "animal"
