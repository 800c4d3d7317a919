"""Finds the things that plain prose keeps talking about, and the sentences about each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from spacy.tokens import Doc, Token

from ....language import naming, usage, words
from ....language.parsing import english
from ...prose.sentences import sentences, without_asides
from .headings import as_name

_PRONOUNS = {
    **dict.fromkeys(("it", "its", "he", "his", "she", "her"), False),
    **dict.fromkeys(("they", "their"), True),
}
"""Whether each is plural."""
_PERSONAL = frozenset({"he", "his", "she", "her"})
_PLAIN_DETERMINERS = frozenset({"the", "a", "an", "your", "our", "all", "every", "each"})
# A thing of no interest in itself, or one that is only known from the sentence before.
_NOT_TOPICS = frozenset(
    """adult amount answer area change chapter difference end example expert fact female group
    idea job kind lesson lot male member name number one other part people person picture piece
    place problem process question reason researcher rest result scientist sort species step
    student study term thing time today type unit way week word year young
    """.split()
)
_POINTING = frozenset(
    """certain different few first former last latter many more most next only other same second
    several some such third various
    """.split()
)


@dataclass
class Run:
    """A sentence, and those after it that go on with a pronoun."""

    sentences: list[str]
    subject: str = ""
    """The name of the thing that it opens with, if that could be a concept."""
    is_plural: bool = False
    is_name: bool = False
    is_person: bool = False
    is_definite: bool = False
    """Whether its subject is "the" and a common noun, which may only point back: "the country"."""
    category: str = ""
    """What it says that its subject is: "planet"."""
    theme: str = ""
    """The thing last defined or named, in a paragraph that opens with a definition."""
    opens_with_pronoun: bool = False
    stands_alone: bool = True
    terms: list[str] = field(default_factory=list)

    @property
    def defines(self) -> bool:
        return bool(self.subject and self.category)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def runs(paragraphs: Sequence[str]) -> list[list[Run]]:
    """Each paragraph's runs."""
    split = [list(sentences(paragraph)) for paragraph in paragraphs]
    plain = [without_asides(sentence) for found in split for sentence in found]
    docs = english().pipe(plain) if plain else iter(())
    lower = set(re.findall(r"\b[a-z]\w+", " ".join(paragraphs)))
    found = [list(_runs(texts, docs, lower)) for texts in split]
    categories = {run.category for paragraph in found for run in paragraph}
    defined: set[str] = set()
    for paragraph in filter(None, found):
        _follow_themes(paragraph, categories, defined)
    return found


def recurring(found: Sequence[Run]) -> set[str]:
    """The things that are defined, have two sentences, or have one and are mentioned again."""
    about: dict[str, list[Run]] = defaultdict(list)
    for run in found:
        about[run.subject].append(run)
    about.pop("", None)
    mentioned = Counter(name for names in mentions(found, list(about)) for name in names)
    return {
        name
        for name, own in about.items()
        if any(run.defines for run in own)
        or sum(len(run.sentences) for run in own) > 1
        or mentioned[name] > 1
    }


def mentions(found: Sequence[Run], names: Sequence[str]) -> Iterator[list[str]]:
    """For each run, the names that it holds, in the order in which they come."""
    by_terms = {tuple(words.terms(naming.bare(name))): name for name in sorted(names)}
    for run in found:
        spans = (
            tuple(run.terms[start : start + length])
            for start in range(len(run.terms))
            for length in (4, 3, 2, 1)
        )
        yield list(dict.fromkeys(by_terms[span] for span in spans if span in by_terms))


def _follow_themes(paragraph: Sequence[Run], categories: set[str], defined: set[str]) -> None:
    """After "Chile is a country", "the country" and "the capital" are not things of their own."""
    theme = paragraph[0] if paragraph[0].defines else None
    for previous, run in pairwise([Run([]), *paragraph]):
        noun = run.subject.lower()
        is_category = noun in categories and not (run.is_plural or run.defines)
        is_part = theme and theme is not run and (theme.is_name or not run.defines)
        if run.is_definite and run.subject not in defined and (is_category or is_part):
            run.subject = previous.subject if noun == previous.category else ""
            run.category, run.stands_alone = "", False
        if run.defines:
            defined.add(run.subject)
        if theme and run.subject and (run.defines or run.is_name):
            theme = run
        # A pronoun must not be left beside anything but what it followed.
        if theme and not (run.opens_with_pronoun and previous.subject not in ("", theme.subject)):
            run.theme = theme.subject


def _runs(texts: Sequence[str], docs: Iterator[Doc], lower: set[str]) -> Iterator[Run]:
    run = None
    for text, doc in zip(texts, docs, strict=False):
        subject = _subject(doc)
        pronoun = _pronoun(subject) if subject is not None else None
        if run and run.subject and pronoun is not None and pronoun == run.is_plural:
            run.sentences.append(text)
            run.terms += words.terms(text)
            is_he_or_she = subject is not None and subject.left_edge.lower_ in _PERSONAL
            run.is_person = run.is_person or (is_he_or_she and run.is_name)
            continue
        if run:
            yield run
        run = Run([text], terms=words.terms(text), opens_with_pronoun=pronoun is not None)
        if subject is None or _points_back(subject) or text.endswith("?"):
            run.stands_alone = False
        elif name := _thing(subject, lower):
            run.subject, run.is_plural = name, subject.tag_ in ("NNS", "NNPS")
            run.category = _category(subject.head)
            run.is_definite = subject.left_edge.lower_ == "the" and subject.text.islower()
            run.is_name = subject.left_edge.dep_ != "det" and subject.lower_ not in lower
    if run:
        yield run


def _subject(doc: Doc) -> Token | None:
    """The subject of the first main clause."""
    subjects = (
        token
        for token in doc
        if token.dep_ in ("nsubj", "nsubjpass")
        and (token.head.dep_ == "ROOT" or (token.head.dep_ == "ccomp" and token.i < 6))
    )
    # The parser misreads "Below it lies the mantle".
    return next(
        (t for t in subjects if not (t.i == 1 and doc[0].lower_ in usage.PREPOSITIONS)), None
    )


def _pronoun(subject: Token) -> bool | None:
    """Whether the subject points back to something plural. None if it does not point back."""
    openers = (subject.lower_, subject.left_edge.lower_)
    return next((_PRONOUNS[word] for word in openers if word in _PRONOUNS), None)


def _points_back(subject: Token) -> bool:
    openers = ("this", "these", "that", "those", "such")
    return _pronoun(subject) is not None or subject.left_edge.lower_ in openers


def _thing(subject: Token, lower: set[str]) -> str | None:
    """The name of what a subject is, when it is the whole of one kind of thing."""
    if subject.pos_ not in ("NOUN", "PROPN") and subject.tag_ != "VBG":
        return None
    if subject.doc[subject.i + 1 : subject.i + 2].text == "-":
        return None
    tokens = list(subject.doc[subject.left_edge.i : subject.i + 1])
    while tokens[0].lower_ in _PLAIN_DETERMINERS and tokens[1:]:
        tokens.pop(0)
    for child in subject.rights:
        # With a singular verb, "A, B or C" are names of one thing.
        is_aside = subject.nbor().text == "," and (
            child.dep_ != "conj" or subject.head.tag_ == "VBZ"
        )
        if child.lower_ == "of" and all(t.is_title or t.is_stop for t in [*tokens, *child.subtree]):
            tokens += child.subtree
        elif child.dep_ in ("prep", "relcl", "acl", "conj", "appos", "nummod") and not is_aside:
            return None
    if len(tokens) > 5 or any(
        t.dep_ in ("det", "poss", "nummod")
        or t.tag_ in ("JJS", "JJR", "RBS", ",")
        or t.lower_ in _POINTING
        for t in tokens
    ):
        return None
    phrase = "".join(token.text_with_ws for token in tokens).strip()
    if naming.singular(subject.lower_) in _NOT_TOPICS and subject.pos_ != "PROPN":
        return None
    is_plural = subject.tag_ == "NNS" and subject.head.tag_ != "VBZ"
    if tokens[0].i == 0 and tokens[0].lower_ in lower:
        phrase = phrase[0].lower() + phrase[1:]
    return as_name(naming.singular(phrase) if is_plural else phrase)


def _category(verb: Token) -> str:
    """The noun in "is a small planet". A bare one, as in "is east", defines nothing."""
    nouns = (c for c in verb.rights if c.dep_ == "attr" and (c.n_lefts or c.tag_ == "NNS"))
    return next((noun.lemma_.lower() for noun in nouns if verb.lemma_ == "be"), "")
