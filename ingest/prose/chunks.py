"""Finds where a noun phrase ends, by lexicon alone."""

import re
from functools import cache

from ...language import naming, verbs, wordnet
from .vocabulary import ARTICLES

ENDS_PHRASE = frozenset(
    """of in on at to for from with by that which who whose where when as about into between than
    within without throughout across along among near over under around like such but although
    the a an its their his her , . : and or including during through""".split()
)
NATIVE = frozenset({"native", "endemic", "indigenous"})
_TRAILING = NATIVE | frozenset("found known capable famous notable similar best".split())
_POSTPOSED = frozenset("active common present responsible popular rich available necessary".split())
_NAMING_VERBS = frozenset("called considered named given deemed termed becoming taught not".split())
_ADJECTIVE_ENDING = re.compile(r".{3,}(?:ous|ic|al|ial|less|like|ive|able|ed|ing)$")


def noun_phrase(words: list[str], start: int) -> tuple[int, int] | None:
    """Where the modifiers begin and where the noun is, in the phrase at `start`."""
    while start < len(words) and (
        words[start].endswith("ly") or words[start] in ("also", "often", "sometimes")
    ):
        start += 1
    has_article = not ARTICLES.isdisjoint(words[start : start + 1])
    first = start + has_article
    if first >= len(words) or words[first] in _NAMING_VERBS or words[first] in ENDS_PHRASE:
        return None
    head = first
    for index in range(first + 1, len(words) - 1):
        word, before, after = words[index], words[index - 1], words[index + 1]
        if word in (",", "and", "or"):
            continues = after not in ENDS_PHRASE or after in ("and", "or")
            is_modifier = is_adjective(before) or (
                word == "and" and not has_article and is_adjective(after)
            )
            if (before == "," or (is_modifier and not is_plural_word(before))) and continues:
                continue
            break
        if word in ENDS_PHRASE or _starts_a_modifier(before, word, words[index + 1 : index + 3]):
            break
        head = index
    noun = words[head].rpartition("-")[2]
    is_noun = noun.islower() and (
        wordnet.sense_ids(naming.singular(noun)) or not is_adjective(noun)
    )
    is_participle = words[head - 1].endswith("ing") and words[head - 2] == "," and not has_article
    if is_participle or ("-" in words[head] and noun.endswith("ed")):
        return None  # "are insectivorous, eating spiders" and "are stout-bodied" name no kind.
    is_after_copula = words[start - 1] not in ("of", "for")
    fits = has_article or not is_after_copula or (is_plural_word(noun) and "are" in words[:start])
    return (first, head) if is_noun and fits and head + 1 < len(words) else None


def _starts_a_modifier(before: str, word: str, after: list[str]) -> bool:
    """Whether `word` opens "native to", "widely used as" or "measuring heat", after the noun."""
    if before not in (",", "and") and word in (*NATIVE, "sometimes", "often"):
        return word not in NATIVE or after[0] == "to"
    if before in (",", "and", "or") or not wordnet.sense_ids(
        naming.singular(before.rpartition("-")[2])
    ):
        return is_plural_word(before) and before.islower()
    is_participle = not verbs.tags(word).isdisjoint(("VBN", "VBG")) and "VB" not in verbs.tags(word)
    if is_plural_word(before) and before.islower():
        return is_participle or word in _TRAILING or word.endswith("ly") or is_adjective(word)
    if (
        is_adjective(word)
        and not is_adjective(before)
        and after[0] in ("in", "to", "for", "with", "of")
        and word in _POSTPOSED
    ):
        return True
    if word.endswith("ly") and not wordnet.sense_ids(word):
        return not is_adjective(before) or after[-1] in ENDS_PHRASE
    if word in _TRAILING or is_participle:
        if (
            word.endswith("ing")
            and wordnet.sense_ids(word)
            and after[0] in ("in", "of", "by", "that", ".")
        ):
            return not is_adjective(before) and after[0] == "in"
        return after[0] in ENDS_PHRASE - {",", "and"} or not (
            is_adjective(before) or before[0].isupper()
        )
    return False


@cache
def is_adjective(word: str) -> bool:
    last = word.lower().rpartition("-")[2]
    if "-" in word and (last.endswith(("ed", "ing")) or last in ("like", "free", "known", "born")):
        return True
    if " " in word:
        return True
    is_unknown = not wordnet.sense_ids(last)
    return wordnet.is_adjective(last) or bool(
        (is_unknown or last.endswith("ing")) and _ADJECTIVE_ENDING.match(last)
    )


def is_plural_word(word: str) -> bool:
    return word.isalpha() and naming.singular(word) != word
