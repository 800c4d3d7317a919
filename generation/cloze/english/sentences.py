"""Which sentences of a text can be asked alone, and how well."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import wordfreq
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.tokens import Doc, Span, Token

from ....graph.riddles import GAP
from ....language import parsing, wordnet, words
from ....language.usage import commonness, lemma

_SHORTEST, _EASY_LENGTH, _LONGEST = 5, 30, 65
_END = re.compile(r"[.!?][\"”’')*]*$")
_BREAK = re.compile(r"[.!?][\"”’')*]*(?= [\"“‘'(]?[A-ZÀ-Þ])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Sts?|Ste|Mrs?|Ms|Mme|Drs?|Mt|ca?|[Nn]o|vs|e\.g|i\.e|[JS]r|Capt|Col|Gen|Rev|Prof"
    r"|Lt|Gov|Hon|Co|Wm|Messrs)|sz)\.$"
)
_APPARATUS = re.compile(
    r"https?:|www\.|\w\.(?:org|com|edu)\b|\b(?:[Vv]ol|pp?|fig|ff|cf|cat|inv)\. ?\d|^\W*See\b"
    r"|extracted from|\[|\]|\.\.\.|…|\. \. \.| / |\?\W*$|[:;,]$"
)
_GLUED = re.compile(r"[a-z]{2}\d|\d(?!st|nd|rd|th|cm|mm|km|kg)[a-z]{2}|\b(\w+) \1\b|AH/AD")
_PERSONAL = frozenset("he she they him her them his their".split())
_NARRATOR = frozenset("i we our us my me you your".split())
_POINTING = frozenset("this these those such that".split())
_CONTINUING = re.compile(
    r"\W*(?:However|But|Yet|Thus|Hence|And|Or|So|Also|Instead|Moreover|Furthermore|Therefore|Then"
    r"|Nevertheless|Nonetheless|Similarly|Likewise|Consequently|Meanwhile|Indeed|Still|Rather"
    r"|Finally|Afterwards?|Thereafter|Subsequently|Additionally|In (?:addition|contrast|fact|turn)"
    r"|For (?:example|instance)|As a result|By contrast|On the other hand|Both(?! \w+ and)|Others?"
    r"|Another|Each of|Such|Whether|There(?! (?:is|are|was|were|has|have)))\b"
)
_LOOKING_BACK = re.compile(
    r"\b(?:the (?:latter|former)\b(?! half| part)|th(?:at|e same|e following|e next) (?:year|day)"
    r"|(?:years?|months?|decades?) (?:later|earlier)"
    r"|however|for (?:example|instance),|aforementioned|th(?:is|at) (?:time|point))",
    re.IGNORECASE,
)
# "This" with one of these points at the exhibit, which the visitor has in front of them.
_EXHIBIT_NOUNS = frozenset(
    """album altarpiece artwork canvas composition depiction drawing example folio fragment image
    landscape leaf manuscript miniature object one page painting panel photograph picture piece
    portrait print scene screen scroll sculpture sheet sketch study version view watercolor
    work life""".split()
)
_ABOUT_THIS = re.compile(r"\b(?:[Tt]his|[Hh]ere|the (?:painting|sitter|picture|work))\b")


class Sentence(NamedTuple):
    text: str
    span: Span
    penalty: float
    """0 for a short sentence that needs nothing before it."""
    is_about_exhibit: bool
    """It speaks of this very object, so that a wrong choice cannot be true in general."""

    def around(self, part: Span) -> tuple[str, str]:
        """The text before and after `part`."""
        return self.text[: part.start_char], self.text[part.end_char :]


def askable(text: str, title: str) -> Iterator[Sentence]:
    """Each whole sentence of fair length that is not a reference or a question, parsed."""
    own_nouns = _EXHIBIT_NOUNS.union(map(str.lower, words.split(title)))
    line = " ".join(text.split())
    for doc, index in _parsed(text):
        span = doc[:]
        penalty = max(0, len(doc.text.split()) - _EASY_LENGTH) * 0.035 + _roughness(span)
        penalty += _dependence(span, own_nouns) if index else 0
        # A long quotation is someone's anecdote more often than a fact about the object.
        penalty += 0.5 * (_quotes(line[: line.find(doc.text)]) % 2)
        yield Sentence(doc.text, span, penalty, bool(_ABOUT_THIS.search(doc.text)))


def split(text: str) -> Iterator[str]:
    """The sentences of `text`. A line that ends in mid-sentence was only wrapped."""
    for paragraph in re.split(r"\n\s*\n|(?<=[.!?:\"”])\s*\n|\n\s*[-•*] ", text):
        line, start = " ".join(paragraph.split()), 0
        for stop in _BREAK.finditer(line):
            if not _ABBREVIATION.search(line, start, stop.end()):
                yield _unquoted(line[start : stop.end()].strip())
                start = stop.end()
        yield from filter(None, [_unquoted(line[start:].strip())])


def remoteness(token: Token) -> float:
    """A term far down among clauses and phrases is an aside, not the point of its sentence."""
    above = [token, *token.ancestors]
    clauses = sum(t.dep_ in ("relcl", "advcl", "ccomp", "parataxis") for t in above)
    phrases = sum(t.dep_ == "pobj" for t in above)
    return 0.3 * clauses + 0.25 * max(0, phrases - 1)


def is_quoted(token: Token, sentence: Span) -> bool:
    """Whether `token` is within quotation marks, as in the title of a work."""
    before = sentence.doc[sentence.start : token.i]
    return _quotes(before.text) % 2 == 1 or len(re.findall(r"(?:^|\s)['‘]\w", before.text)) > len(
        re.findall(r"\S['’](?!\w)", before.text)
    )


def is_bracketed(token: Token, sentence: Span) -> bool:
    before = sentence.doc[sentence.start : token.i].text
    return before.count("(") > before.count(")")


@lru_cache(maxsize=64)
def _parsed(text: str) -> list[tuple[Doc, int]]:
    """Each askable sentence, with its place. A catalogue repeats its few media again and again."""
    numbered = [(own, index) for index, own in enumerate(split(text)) if _is_askable(own)]
    return list(parsing.english(entities=True).pipe(numbered, as_tuples=True))


def _is_askable(sentence: str) -> bool:
    return (
        _SHORTEST <= len(sentence.split()) <= _LONGEST
        and not (sentence[0].islower() or GAP[:3] in sentence or _APPARATUS.search(sentence))
        and sentence.count("(") == sentence.count(")")
        and _quotes(sentence) % 2 == 0
    )


def _quotes(text: str) -> int:
    return len(re.findall('["“”]', text))


def _unquoted(sentence: str) -> str:
    """Without the marks of a quotation that it fills, opens or closes."""
    sentence = sentence.lstrip("-•* ")
    if _quotes(sentence) % 2 == 0:
        return sentence[1:-1] if re.fullmatch('["“][^"“”]+["”]', sentence) else sentence
    return sentence[1:] if sentence[0] in '"“' else sentence.rstrip('"”')


def _roughness(span: Span) -> float:
    has_verb = any(token.tag_ in ("VBZ", "VBP", "VBD", "MD") for token in span)
    has_typo = bool(_GLUED.search(span.text)) or any(_is_misspelt(token.text) for token in span)
    is_narrated = any(token.lower_ in _NARRATOR and token.pos_ == "PRON" for token in span)
    breaks = len(re.findall(r"[;:]|,-| - ", span.text))
    return (
        1.2 * has_typo
        + 0.6 * (not has_verb)
        + 0.9 * is_narrated
        + 0.15 * breaks
        + 0.5 * (not _END.search(span.text))
    )


@lru_cache(maxsize=100_000)
def _is_misspelt(word: str) -> bool:
    """A word that no dictionary has, one slip away from one that many people write."""
    lower = word.lower()
    if not word.isalpha() or len(word) < 5 or commonness(lower) > (2.8 if word == lower else 0):
        return False
    if wordnet.is_adjective(lower) or any(lemma(lower, pos) for pos in ("NOUN", "VERB", "ADV")):
        return False
    near = process.extractOne(lower, _usual_words(lower[0]), scorer=OSA.distance, score_cutoff=1)
    # A rare name is often one letter from a word, but seldom the same letters in another order.
    is_slip = near is not None and (word == lower or sorted(near[0]) == sorted(lower))
    return is_slip and not wordnet.sense_ids(lower)


@cache
def _usual_words(initial: str) -> list[str]:
    return [word for word in wordfreq.top_n_list("en", 30_000) if word[0] == initial]


def _dependence(span: Span, own_nouns: frozenset[str]) -> float:
    penalty = 1.3 * bool(_CONTINUING.match(span.text)) + 1.0 * bool(_LOOKING_BACK.search(span.text))
    penalty += 0.3 * any(
        token.lower_ in ("also", "too", "again", "later", "other") for token in span
    )
    for token in span:
        if token.lower_ in _PERSONAL and not _has_antecedent(token, span):
            return penalty + 1.6
        if token.lower_ in ("it", "its") and not _has_antecedent(token, span):
            return penalty + 1.0
        if token.lower_ in _POINTING and _points_outside(token, span, own_nouns):
            return penalty + 1.1
    # "The pool was all that remained" leans on whatever first spoke of a pool.
    is_bare = span[0].lower_ == "the" and span[1].dep_.startswith("nsubj") and span[1].n_rights == 0
    return penalty + 0.4 * (is_bare and span[1].lower_ not in own_nouns | {"artist", "sitter"})


def _has_antecedent(pronoun: Token, span: Span) -> bool:
    nouns = [t for t in span.doc[span.start : pronoun.i] if t.pos_ in ("NOUN", "PROPN")]
    nouns = [noun for noun in nouns if noun.dep_ != "compound"]
    if pronoun.dep_ in ("dobj", "dative"):
        nouns = [noun for noun in nouns if noun.head != pronoun.head]
    elif pronoun.head.dep_ == "attr":
        nouns = [noun for noun in nouns if noun.head != pronoun.head.head]
    if pronoun.lower_ in ("they", "them", "their"):
        nouns = [noun for noun in nouns if noun.tag_.endswith("S") or noun.conjuncts]
    elif pronoun.lower_ in _PERSONAL:
        nouns = [noun for noun in nouns if _may_be_someone(noun)]
    else:
        nouns = [noun for noun in nouns if noun.ent_type_ != "PERSON"]
    return bool(nouns) or _is_named_next(pronoun, span)


def _may_be_someone(noun: Token) -> bool:
    if noun.pos_ == "PROPN":
        return noun.dep_ != "pobj" or noun.head.lower_ not in ("in", "at", "from", "near", "to")
    return any(
        wordnet.sense(id).field in ("person", "animal") for id in wordnet.sense_ids(noun.lemma_)[:3]
    )


def _is_named_next(token: Token, span: Span) -> bool:
    """ "In his last years, Monet painted..." """
    subjects = (t for t in span.root.children if t.dep_.startswith("nsubj"))
    return token.tag_ == "PRP$" and any(t.i > token.head.i and t.pos_ != "PRON" for t in subjects)


def _points_outside(token: Token, span: Span, own_nouns: frozenset[str]) -> bool:
    if token.lower_ == "such":
        return token.dep_ in ("amod", "predet") and not re.search(r"\bsuch\b.* as\b", span.text)
    if token.tag_ != "DT" or token.i - span.start > 12:
        return False
    if token.dep_ != "det":
        return (token.i == span.start and token.lower_ != "this") or token.head.lemma_ != "be"
    return token.lower_ != "this" or token.head.lemma_.lower() not in own_nouns
