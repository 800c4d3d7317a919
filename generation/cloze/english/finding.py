"""The terms of a sentence that are worth a gap."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Span, Token

from ....language import naming, wordnet, words
from ....language.usage import commonness
from ..gaps import PASSABLE, Gap, Subject
from ..glossary import Family, glossary
from ..questions import Term
from . import names
from .meaning import Mentions, is_same_word, lemma, stems
from .sentences import Sentence, is_bracketed, is_quoted, remoteness

NOUN = "noun"
"""The kind of a term that is in no family."""
TOPIC = "topic"
"""The kind of the very thing that a lesson defines."""

_NAME_WORTH = {"artist": 2.3, "ruler": 2.2, "person": 2.0} | dict.fromkeys(names.PLACES, 2.4)
_THINGS = frozenset("animal plant food substance artifact body object".split())
_IDEAS = frozenset("process phenomenon state attribute cognition act person shape group".split())
_LONGEST_TERM = 3
_OF_PEOPLE = frozenset({*names.PEOPLE.values(), "an author"})
_OF_PLACES = re.compile("city|country|continent|island|nationality|place|region|river|sea|state")
_SHADES = frozenset(
    "color colour tone hue shade palette light sky hair tint glow complexion eye skin".split()
)
_DEFINITION = re.compile(r"(?:An? |The )?(?P<term>[\w' -]{3,40}?)(?: (?:is|are|was|were) |: )")
_DEFINITION_WORTH = 2.7
_EXAMPLES = re.compile(r"\b(?:such as|including|like|as \w+ as|includes?|for example)\b[^.;]*$")


class Found(NamedTuple):
    span: Span
    term: Term
    lemma: str
    worth: float
    families: tuple[str, ...] = ()


def terms_in(sentence: Span, subject: Subject) -> Iterator[Found]:
    taken: set[int] = set()
    for name in names.names(sentence):
        found = _name(name, sentence, names.maker_name(subject.details.get("maker", "")))
        if found or name.start > sentence.start or len(name) > 1 or name[0].pos_ == "PROPN":
            taken.update(range(name.start, name.end))
        if found:
            yield found
    for length in range(_LONGEST_TERM, 0, -1):
        for start in range(sentence.start, sentence.end - length + 1):
            span = sentence.doc[start : start + length]
            if taken.isdisjoint(range(start, span.end)) and (found := _common(span, subject)):
                taken.update(range(start, span.end))
                yield found


def topic_of(subject: Subject) -> Term:
    """Its form is "name", "count" (a volcano), "unique" (the mantle) or "mass" (basalt)."""
    name = naming.bare(subject.titles[0])
    lower = name[0].lower() + name[1:]
    is_common = lower.islower() and (
        lower in " ".join(subject.texts) or naming.guess_reference(name) != name
    )
    if not is_common:
        return Term(name, TOPIC, "name")
    written = re.escape(lower)
    opening = subject.texts[0][:80].lower()
    is_counted = re.search(rf"\ban? {written}|\b{written}e?s\b", opening)
    form = "count" if is_counted else "unique" if f"the {lower}" in opening else "mass"
    return Term(lemma(lower), TOPIC, form)


def definition_gap(sentence: str, topic: Term, subject: Subject) -> Gap | None:
    """The term that `sentence` defines: "_____ is a dark rock that forms from lava"."""
    match = _DEFINITION.match(sentence)
    if not match or not is_same_word(match["term"].lower(), topic.text.lower()):
        return None
    before, after = sentence[: match.start("term")], sentence[match.end("term") :]
    rest = Mentions(after)
    if len(stems(match["term"])) != len(stems(topic.text)) or any(
        map(rest.hints_at, subject.titles)
    ):
        return None
    # "Slate is a grey rock" is true of too much else.
    worth = min(0.45 * len(words.terms(after)), _DEFINITION_WORTH)
    return Gap(before, topic._replace(text=match["term"]), after, worth, lemma=topic.text)


def gap_for(found: Found, sentence: Sentence, title: Mentions, *, is_label: bool) -> Gap | None:
    """None if the term is a piece of something longer, or can be read from what is left."""
    if found.worth - sentence.penalty < PASSABLE:
        return None
    span = found.span
    before, after = sentence.around(span)
    if re.search(r"[\w/’'-]$|\w- $", before) or re.match(r"[\w/-]|['’](?!s\b|\s)", after):
        return None
    if is_quoted(span[0], sentence.span) or is_bracketed(span[0], sentence.span):
        return None
    rest = Mentions(before + after)
    is_name = found.lemma[0].isupper()
    forms = {span.text, found.lemma}
    if any(text.hints_at(form) for text in (title, rest) for form in forms):
        return None
    if found.families:
        if title.has_kind_of(found.lemma):
            return None
        akin = glossary("en").overlapping(found.lemma)
        if any(title.has(term) or (is_name and rest.has(term)) for term in akin):
            return None
    # A gloss or an address gives the term away: "_____ (a drinking cup)", "_____, Ohio".
    if re.match(r" \((?!c?a?\.? ?\d)|, or ", after):
        return None
    is_address = re.match(r",? [A-Z]\w+(?: [A-Z]\w+)?[,.]| of [A-Z]", after) or re.search(
        r"\b[A-Z]\w+(?:,| of) $", before
    )
    worth = min(found.worth, 0.9) if is_name and is_address else found.worth
    worth -= sentence.penalty + _looseness(found, sentence, before, is_label)
    return Gap(before, found.term, after, worth, 0, found.lemma, found.families)


def _looseness(found: Found, sentence: Sentence, before: str, is_label: bool) -> float:
    """How likely it is that other choices are true as well, or that the sentence points to one."""
    head = found.span[-1]
    family = glossary("en").families.get(found.term.kind)
    role = family.role if family else (names.PEOPLE | names.PLACES).get(found.term.kind, "")
    looseness = 0.5 * bool(head.conjuncts) + 0.7 * bool(_EXAMPLES.search(before))
    looseness += 0.4 * bool(family and found.lemma not in family.members and role not in _OF_PEOPLE)
    looseness += remoteness(head) * is_label
    others = [name for name in sentence.span.ents if not name.start <= head.i < name.end]
    if not sentence.is_about_exhibit:
        is_specific = any(name.label_ in ("DATE", "GPE", "PERSON") for name in others)
        looseness += 0.15 + 0.3 * (not is_specific) + 0.3 * (is_label and found.lemma.islower())
        if role in _OF_PEOPLE and head.dep_ in ("nsubj", "nsubjpass", "poss"):
            # What is said of an artist's work in general is often true of their peers.
            is_general = head.dep_ != "nsubj" or head.head.lemma_ == "be" or not is_specific
            looseness += 0.9 if is_general else 0.3
    if _OF_PLACES.search(role):
        looseness += 0.5 * (head.dep_ in ("compound", "nmod"))
        looseness += 0.6 * any(name.label_ in ("GPE", "LOC", "NORP") for name in others)
    return looseness


def _name(name: Span, sentence: Span, maker: str) -> Found | None:
    entry, families = names.glossary_entry(name.text)
    families = [family for family in families if entry not in family.vague]
    if families := [family for family in families if _name_fits(family, name, sentence)]:
        form = "surname" if families[0].role in _OF_PEOPLE and len(name) == 1 else ""
        term = Term(name.text, families[0].name, form)
        return Found(name, term, entry, families[0].worth, tuple(f.name for f in families))
    if kind := names.kind_of(name, maker):
        is_short = kind == "artist" and len(name) == 1
        return Found(name, Term(name.text, kind), name.text, _NAME_WORTH[kind] - 0.4 * is_short)
    return None


def _name_fits(family: Family, name: Span, sentence: Span) -> bool:
    head = name[-1]
    is_modifier = head.dep_ in ("amod", "compound", "nmod") or (
        head.dep_ == "conj" and head.head.dep_ in ("amod", "nmod")
    )
    before = name.doc[name.start - 1].lower_ if name.start > sentence.start else ""
    if family.role == "a language":
        is_of_words = head.head.lemma_ in ("inscription", "word", "text", "translation", "script")
        return is_of_words if is_modifier else before in ("in", "into", "from")
    if "adjective" in family.flags:
        return is_modifier or (before == "the" and family.name == "American nation")
    return True


def _common(span: Span, subject: Subject) -> Found | None:
    head = span[-1]
    text = span.text[0].lower() + span.text[1:]
    if not text.islower() or not head.text.isalpha() or (span[0].is_stop and len(span) == 1):
        return None
    base = lemma(text)
    form = "plural" if base != text else ""
    families = [
        f for f in glossary("en").families_of(base) if base not in f.vague and _fits(f, span, form)
    ]
    if families and (_is_whole(span) or families[0].name == "rock type"):
        term = Term(span.text, families[0].name, form)
        return Found(span, term, base, families[0].worth, tuple(f.name for f in families))
    if glossary("en").families_of(base) or not wordnet.sense_ids(base) or not _is_whole(span):
        return None
    is_modified = any(child.dep_ == "compound" and child.i < span.start for child in head.children)
    if head.pos_ != "NOUN" or head.dep_ in ("compound", "amod", "nmod") or is_modified:
        return None
    if (
        span[0].is_stop
        or glossary("en").families_of(span[0].lower_)
        or (head.tag_ == "NNS") != bool(form)
    ):
        return None
    is_frame = span.doc[span.end : span.end + 1].text == "of"
    return Found(
        span, Term(span.text, NOUN, form), base, _noun_worth(base, subject) - 0.5 * is_frame
    )


def _fits(family: Family, span: Span, form: str) -> bool:
    head = span[-1]
    is_modifier = head.dep_ in ("compound", "amod", "nmod")
    if "name" in family.flags:
        return False
    if "verb" in family.flags:
        return head.tag_ in ("VBN", "VBD", "JJ")
    if "adjective" in family.flags:
        is_natural = head.head.lemma_ in ("hair", "eye", "skin", "sky", "grass", "man", "people")
        return not (form or is_natural) and (is_modifier or head.pos_ == "ADJ")
    if "mass" in family.flags:
        is_shade = is_modifier and (head.head.lemma_ in _SHADES or _precedes_color(span))
        return not (form or is_shade) and (head.pos_ in ("NOUN", "PROPN") or is_modifier)
    is_title = family.role == "an occupation" and span.doc[span.end : span.end + 1].text.istitle()
    return head.pos_ == "NOUN" and (not is_modifier or is_title or family.name == "gem")


def _precedes_color(span: Span) -> bool:
    following = span.doc[span.end : span.end + 1].text
    return following in glossary("en").families["color"].members


def _is_whole(span: Span) -> bool:
    """Not half of a set phrase, such as "still life" or "Indian summer"."""
    doc = span.doc
    wider = (doc[max(0, span.start - 1) : span.end], doc[span.start : span.end + 1])
    return not any(len(w) > len(span) and _is_set_phrase(w[0], w.text.lower()) for w in wider)


def _is_set_phrase(first: Token, text: str) -> bool:
    return not first.is_stop and bool(wordnet.sense_ids(lemma(text)))


def _noun_worth(noun: str, subject: Subject) -> float:
    """A label teaches things, and a lesson ideas too. An everyday word teaches nothing."""
    fields = [wordnet.sense(id).field for id in wordnet.sense_ids(noun)]
    rarity = min(max(5.0 - commonness(noun), 0), 1.2) + 0.4 * (" " in noun)
    if subject.is_exhibit:
        is_thing = all(field in _THINGS for field in fields[:2])
        return 0.4 + 0.5 * rarity if is_thing else 0.5 * rarity * (fields[0] == "person")
    # A word with few senses is a term of the subject; "layer" and "opening" are only its grammar.
    precision = {1: 0.4, 2: 0.2, 3: 0}.get(len(fields), -0.4)
    return (1.1 if fields[0] in _THINGS else 0.7 * (fields[0] in _IDEAS)) + rarity + precision
