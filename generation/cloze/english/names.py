"""Names in a sentence, each whole, and what kind of thing each one names."""

import re
from collections.abc import Iterator
from functools import cache

from spacy.tokens import Span, Token

from ....language import wordnet, words
from ....language.usage import commonness
from ..glossary import Family, glossary

PEOPLE = {"artist": "an artist", "ruler": "a ruler", "person": "a person"}
PLACES = {"city": "a city", "country": "a country", "river": "a river", "island": "an island"}

_PARTICLES = frozenset("van von de der den da di del della du la le y no ibn al ter".split())
_RULERS = frozenset(
    "King Queen Emperor Empress Tsar Czar Sultan Shah Pope Prince Princess Duke Pharaoh".split()
)
_HONORIFICS = _RULERS | frozenset(
    "Mr. Mrs. Miss Madame Sir Lady Lord Dr. General Captain Colonel President Count".split()
)
_CLASS_WORDS = frozenset("River Dynasty Period Empire Sea Ocean Revival".split())
_ARTISTS = frozenset(
    """artist painter sculptor engraver printmaker miniaturist portraitist draftsman illustrator
    architect goldsmith silversmith potter calligrapher photographer designer workmaster""".split()
)
_MAKING = frozenset("paint design carve engrave draw sculpt illustrate attribute".split())
_LIFE_DATES = re.compile(r" \((?:ca?\. )?\d{3,4}(?:/\d+)? ?[-–] ?\d{2,4}\)")
_WORDNET_CLASSES = {"artist": "artist", "municipality": "city"} | {kind: kind for kind in PLACES}


def names(sentence: Span) -> Iterator[Span]:
    """Each run of capitalised words, less any opening word that has its capital only as that."""
    doc, start = sentence.doc, sentence.start
    while start < sentence.end:
        end = start
        while step := _name_part(sentence, start, end):
            end += step
        if end > start + 1 and start == sentence.start and _is_plain_opening(doc[start:end]):
            start += 1
        is_tail = start > sentence.start and doc[start - 1].text in _PARTICLES
        if end > start and doc[start].text[0].isupper() and not is_tail:
            yield from _divided(doc[start:end])
        start = max(end, start + 1)


def glossary_entry(name: str) -> tuple[str, list[Family]]:
    """The glossary's spelling of a name and its families. It knows "Monet" as "Claude Monet"."""
    known = glossary("en")
    name = re.sub(r"^St\.? (?!Louis|Petersburg)", "Saint ", name).replace("’", "'")
    name = name if known.families_of(name) else _by_surname().get(name, name)
    return name, [family for family in known.families_of(name) if "name" in family.flags]


def kind_of(name: Span, maker: str) -> str | None:
    """A key of `PEOPLE` or `PLACES`. The tagger errs too often to be believed without a witness."""
    doc, head = name.doc, name[-1]
    before = doc[name.start - 1] if name.start else None
    if before is not None and (before.lower_ in ("a", "an", "the") or not before.whitespace_):
        return "river" if before.lower_ == "the" and _wordnet_kind(name.text) == "river" else None
    if head.dep_ in ("compound", "amod", "nmod") or re.search(r"\d", name.text):
        return None
    if head.ent_type_ == "GPE" and (kind := _wordnet_kind(name.text)) in PLACES:
        return kind
    if name[0].text in _HONORIFICS - _RULERS or name[0].lower_ in _PARTICLES:
        return None
    own = set(words.split(words.plain(name.text)))
    if maker and own <= set(words.split(words.plain(maker))):
        return "artist" if words.plain(maker).endswith(words.plain(head.text)) else None
    if name[0].text in _RULERS and len(name) > 1:
        return "ruler"
    calling = _calling(name)
    is_tagged = head.ent_type_ == "PERSON"
    if calling in _ARTISTS or (is_tagged and _is_said_to_make(name)):
        return "artist" if len(name) > 1 else None
    if len(name) < 2 or name[0].text in ("Saint", "St."):
        return None
    if is_tagged and _wordnet_kind(name.text) == "artist":
        return "artist"
    is_witnessed = calling or _LIFE_DATES.match(doc.text, name.end_char)
    return "person" if is_witnessed and (is_tagged or not _has_common_noun(name)) else None


def maker_name(maker: str) -> str:
    """ "Frans Hals" for "Attributed to Frans Hals (Dutch, 1582-1666)". Empty if it names nobody."""
    name = re.split(r"[(,;]| and ", maker)[0].strip()
    name = re.sub(r"^(?:\w+ (?:to|of|by)|After) ", "", name)
    parts = re.split("[ -]", name := name.removeprefix("Sir "))
    is_name = all(part[:1].isupper() or part in _PARTICLES for part in parts)
    is_anonymous = re.search("unknown|unidentified|anonymous|school|master|artist", name.lower())
    is_school = wordnet.pertains_to(parts[-1]) and name == maker
    return name if is_name and len(parts) > 1 and not (is_anonymous or is_school) else ""


def surname(name: str) -> str:
    """Empty where the last word would not do alone, as in "van Gogh" or "Louis XIV"."""
    *front, last = name.split()
    is_plain = last.istitle() and last not in ("Elder", "Younger", "Jr.", "Great")
    return last if is_plain and not _PARTICLES.intersection(front[-1:]) else ""


def sister_places(name: str, kind: str) -> list[str]:
    """WordNet's places of the same kind in the same country, the best known first."""
    own = wordnet.sense(wordnet.sense_ids(name)[0])
    found = (wordnet.sense(id) for parent in own.parents for id in wordnet.children(parent))
    near = {s.words[0] for s in found if s.is_instance and set(s.wholes) & set(own.wholes)}
    fit = (place for place in near if _wordnet_kind(place) == kind)
    return sorted(fit, key=lambda place: (-commonness(place), place))


def _name_part(sentence: Span, start: int, index: int) -> int:
    """How many tokens at `index` go on the name that began at `start`."""
    tokens = list(sentence.doc[index : min(index + 3, sentence.end)])
    if tokens and tokens[0].text[0].isupper():
        return 1
    for count, token in enumerate(tokens if index > start else ()):
        if count and token.text[0].isupper():
            return count + 1
        is_hyphen = token.text == "-" and not token.whitespace_
        is_epithet = not count and token.text == "the" and not sentence.doc[index - 1].is_stop
        if not (token.text in _PARTICLES or is_hyphen or is_epithet or token.text == "&"):
            break
    return 0


def _is_plain_opening(name: Span) -> bool:
    first = name[0]
    return not glossary_entry(name.text)[1] and (
        first.is_stop or first.pos_ in ("ADP", "VERB", "ADV", "SCONJ", "DET")
    )


def _divided(name: Span) -> Iterator[Span]:
    """ "Ming Dynasty" is asked as "_____ Dynasty", and "Italian Baroque" a word at a time."""
    if len(name) > 1 and not glossary_entry(name.text)[1]:
        front, last = glossary_entry(name[:-1].text)[1], glossary_entry(name[-1].text)[1]
        if front and name[-1].text in _CLASS_WORDS:
            yield name[:-1]
            return
        if front and "adjective" in front[0].flags and last and last[0].name == "style":
            yield from (name[:-1], name[-1:])
            return
    yield name


@cache
def _by_surname() -> dict[str, str]:
    families = (f for f in glossary("en").families.values() if f.role in ("an artist", "an author"))
    full_names = (name for family in families for group in family.groups for name in group)
    # "West" and "Chase" are more often something else.
    return {last: name for name in full_names if (last := surname(name)) and commonness(last) < 3.9}


def _wordnet_kind(name: str) -> str | None:
    """None for a name with two meanings, such as Toledo."""
    ids = wordnet.sense_ids(name)
    if len(ids) != 1 or not wordnet.sense(ids[0]).is_instance:
        return None
    classes = {wordnet.sense(up).words[0] for up in wordnet.ancestors(ids[0])}
    return next((kind for word, kind in _WORDNET_CLASSES.items() if word in classes), None)


def _calling(name: Span) -> str | None:
    """The noun that says who this is: "the poet X", or "X, a poet"."""
    doc, head = name.doc, name[-1]
    nouns: list[Token] = [child for child in head.children if child.dep_ == "appos"]
    if name.start:
        before = doc[name.start - 1]
        nouns += [head.head] if before.text == "," and head.dep_ == "appos" else [before]
    for noun in nouns:
        senses = wordnet.sense_ids(noun.lower_)[:1] if noun.is_lower and noun.pos_ == "NOUN" else []
        if noun.lower_ in _ARTISTS or any(wordnet.sense(id).field == "person" for id in senses):
            return noun.lower_
    return None


def _is_said_to_make(name: Span) -> bool:
    head = name[-1]
    if head.dep_ == "nsubj":
        return head.head.lemma_ == "paint"
    return head.head.lower_ in ("by", "to") and head.head.head.lemma_ in _MAKING


def _has_common_noun(name: Span) -> bool:
    senses = (wordnet.sense(id) for token in name for id in wordnet.sense_ids(token.text)[:1])
    return any(sense.words[0].islower() for sense in senses)
