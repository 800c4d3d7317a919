"""Parses units, with the words that would trip the parser in disguise.

To a small parser, "a burrowing, nocturnal mammal native to Africa" is a kind of native. It is given
"a large, large animal native to Africa", and its answer is then put back on the real words.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from spacy.tokens import Doc

from ...language import naming, verbs, wordnet
from ...language.parsing import english
from .chunks import ENDS_PHRASE, is_adjective, is_plural, noun_phrase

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
_WRAPPER = re.compile(
    r"species|genus|genera|family|group|type|breed|subspecies|kind|name|order|any"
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
        tags, deps = [token.tag_ for token in doc], [token.dep_ for token in doc]
        yield Doc(
            nlp.vocab,
            words,
            spaces,
            tags=tags,
            deps=deps,
            heads=[token.head.i for token in doc],
            pos=[
                "AUX" if d.startswith("aux") else _POS.get(t, "X")
                for t, d in zip(tags, deps, strict=True)
            ],
            lemmas=list(map(_lemma, words, tags)),
        )


def _tokens(doc: Doc) -> tuple[list[str], list[bool]]:
    words: list[str] = []
    spaces: list[bool] = []
    for token in doc:
        is_joined = words and not spaces[-1]
        if is_joined and words[-1] == "°" and token.text.endswith("."):
            words += [words.pop() + token.text[:-1], "."]
            spaces.append(False)
            continue
        if (
            words[-2:-1] in (["small"], ["medium"])
            and words[-1] == "to"
            and token.text in ("medium", "large")
        ):
            words[-2:], spaces[-2:] = [f"{words[-2]} to {token.text}"], [bool(token.whitespace_)]
            continue
        is_hyphen = token.text in ("-", "–", "/") and not token.whitespace_
        if is_joined and (is_hyphen or words[-1].endswith(("-", "–", "/", "°"))):
            words[-1] += token.text
            spaces[-1] = bool(token.whitespace_)
        else:
            words.append(token.text)
            spaces.append(bool(token.whitespace_))
    return words, spaces


@cache
def _lemma(word: str, tag: str) -> str:
    if tag.startswith("VB"):
        return verbs.base(word.lower())
    return naming.singular(word.lower()) if tag == "NNS" else word.lower()


def _disguise(words: list[str]) -> list[str]:
    plain = list(map(_stand_in, words))
    for index in range(4, len(words) - 1):
        is_after_noun = words[index - 1] not in ("is", "are", "and", "also") and not words[
            index - 1
        ].endswith("ly")
        if (
            words[index] in ("native", "endemic", "indigenous")
            and words[index + 1] == "to"
            and is_after_noun
        ):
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
            plain[head] = "animals" if is_plural(noun) else "animal"
        is_wrapper = _WRAPPER.fullmatch(words[head]) and words[head + 1] in ("of", "for")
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
        before = next(
            word for word in words[index - 1 :: -1] if not word.endswith("ly") or word == "family"
        )
        tags = verbs.tags(words[index])
        follows_noun = (
            bool(wordnet.sense_ids(naming.singular(before)))
            and before not in ENDS_PHRASE | verbs.AUXILIARIES
        )
        if (
            {"VBD", "VBN"} <= tags
            and "VB" not in tags
            and follows_noun
            and words[index + 1] in ENDS_PHRASE - {",", "and", "or"}
        ):
            plain[index] = "seen"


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
        return "large" if is_modifier and not is_plural(last) else last
    if (
        not (word.isalpha() and word.islower())
        or english().vocab.has_vector(word)
        or verbs.tags(word)
    ):
        return word
    if word.endswith("ly"):
        return "widely"
    return "large" if is_adjective(word) else "animals" if is_plural(word) else "animal"
