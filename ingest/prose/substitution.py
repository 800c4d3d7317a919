"""Puts a pronoun in place of the topic's name, and lifts out a description that comes before it.

The parser does far better on "They nest in colonies" than on "Cormorants nest in colonies", and on
two short sentences than on "Native to Mexico, it is a popular pet".
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...language import naming, taxonomy, verbs, wordnet
from .chunks import ENDS_PHRASE
from .topic import Topic
from .vocabulary import DETERMINERS

PRONOUN = re.compile(r"\b(?:it|its|they|their|he|his|she|her|this|these)\b", re.IGNORECASE)
_ADVERB = (
    r"(?:(?:(?!\w*family)\w+ly|also|often|now|first|then|later|still|once|sometimes|best|well|"
    r"long) )"
)
_BEFORE_A_NAME = re.compile(
    r"(?:the |an? |all |y?our |(?:elemental|pure|natural|metallic|modern|living) )?", re.IGNORECASE
)
_SUBJECT_PRONOUN = re.compile(r"(it|they|he|she)(?= )")
_THE_NOUN = re.compile(r"the ([a-z]+)(?= (?:is|was|has|had|[a-z]+ed) )")
_NEXT_TWO_WORDS = re.compile(rf" {_ADVERB}*(\w+)(?: (\w+))?")
_THIS_KIND = re.compile(
    r"This ((?:[\w-]+,? ){1,8}?)([a-z]+)((?: of the \w+ \w+)?) (?=(?:is|was|has|[a-z]+s) )"
)
_TAXON = re.compile(
    r"(?:The|This) ([a-z-]+ )?(family|genus|order)( [A-Z][a-z]+)?(?= (?:also )?[a-z]+s\b)"
)
_SUBORDINATE = re.compile(r" (?:that|which|when|where|because|if|so|as) ")
_NOT_BEFORE_A_VERB = ENDS_PHRASE | DETERMINERS
_AS_A_KIND = re.compile(
    r"As (?!an? (?:\w+ )?(?:result|consequence|whole|rule|example|matter)\b)((?:an?|the|one of) .*)"
)
_AFTER_A_VERB = frozenset("in on a an the their by from to with and temperate tropical".split())
_FRONTED_KIND = re.compile(r"(?:An?|One of|Native to|Endemic to|The (?:first|only|\w+est)) ")
_FRONTED_PARTICIPLE = re.compile(rf"{_ADVERB}*(\w+) ", re.IGNORECASE)
_NOT_DESCRIPTIVE = re.compile(
    r"(?:Compared|Given|Combined|Taken|Based|Coupled|Followed|Provided|Considered as|Used (?:as|in)"
    r"|A (?:few|year|century|decade|month|number))\b"
)


class Unit(NamedTuple):
    text: str
    sentence_number: int
    is_about_topic: bool
    """Whether a name of the topic was replaced by the pronoun that now opens the main clause."""
    is_aside: bool = False


def simplified(topic: Topic, unit: Unit) -> Iterator[Unit]:
    text = unit.text
    this = _THIS_KIND.match(text)
    if this and this[2] in topic.nouns and ENDS_PHRASE.isdisjoint(this[1].split()):
        kind = f"{naming.article(this[1])} {this[1]}{this[2]}{this[3]}"
        yield Unit(f"It is {kind}.", unit.sentence_number, True, is_aside=True)
        yield Unit(f"It {text[this.end() :]}", unit.sentence_number, True)
        return
    taxon = _TAXON.match(text) if topic.is_organism and topic.lead else None
    if taxon and topic.lead and _is_own_taxon(topic, topic.lead.predicate, *taxon.groups()):
        yield Unit(f"Its {taxon[2]}{text[taxon.end() :]}", unit.sentence_number, True)
        return
    starts = [0, *(comma.end() for comma in re.finditer(", ", text[:200]))]
    for start in starts:
        pronoun, end = _subject_at(topic, text, start)
        if not pronoun:
            continue
        is_name = end > start and text[start:end].lower() != pronoun
        front = text[: max(start - 2, 0)]
        main = pronoun.capitalize() + text[end:]
        if role := _AS_A_KIND.fullmatch(front):
            if not (topic.may_be_person or topic.name.search(front)) and pronoun == "it":
                yield Unit(f"It is {role[1]}.", unit.sentence_number, is_name, is_aside=True)
            yield Unit(main, unit.sentence_number, is_name)
        elif description := _fronted_description(topic, front, pronoun):
            yield Unit(description, unit.sentence_number, is_name, is_aside=True)
            yield Unit(main, unit.sentence_number, is_name)
        elif start == 0 or (start == starts[1] and is_name and not PRONOUN.search(front)):
            text = f"{front}, {pronoun}{text[end:]}" if front else main
            yield Unit(text, unit.sentence_number, is_name)
        else:
            yield unit
        return
    yield unit


def _is_own_taxon(
    topic: Topic, definition: str, name: str | None, rank: str, latin: str | None
) -> bool:
    """Whether "The cuckoo family", "The family Cuculidae" or "The family" is the topic's."""
    if name:
        return bool(topic.name.fullmatch(name.strip()))
    if latin:
        return latin.strip() in definition or bool(topic.name.fullmatch(latin.strip()))
    return (
        len(set(re.findall(rf"\b{rank} ([A-Z]\w+)", topic.record.text))) <= 1 and rank in definition
    )


def _subject_at(topic: Topic, text: str, start: int) -> tuple[str, int]:
    """The pronoun that can stand for a subject at `start`, and where that subject ends."""
    if pronoun := _SUBJECT_PRONOUN.match(text, start):
        return pronoun[1], pronoun.end()
    described = _THE_NOUN.match(text, start)
    if described and start and described[1] in topic.nouns:
        return "it", described.end()
    article = _BEFORE_A_NAME.match(text, start)
    name = topic.name.match(text, article.end() if article else start)
    rest = name and _NEXT_TWO_WORDS.match(text, name.end())
    is_address = start and text[start].isupper() and text[:start].split()[-1][0].isupper()
    if not name or not rest or (is_address and not topic.may_be_person):  # "Perth, Australia is"
        return "", start
    verb, following = rest[1], rest[2] or ""
    tags = verbs.tags(verb)
    if verb not in verbs.AUXILIARIES and following in (*verbs.AUXILIARIES, "by"):
        return "", start
    # "Butterfly fossils date from" and "Iron alloys of" have a noun where the verb would be.
    may_be_noun = verb not in verbs.AUXILIARIES and bool(wordnet.sense_ids(naming.singular(verb)))
    is_compound = (
        following not in ("a", "an", "the", "its", "with", "from", "to")
        and not following.endswith("ly")
        and following[:1].islower()
    )
    if "VBZ" in tags:
        is_noun = may_be_noun and is_compound and _has_another_verb(text[rest.end(1) :])
        return ("", start) if is_noun else ("it", name.end())
    is_plural = naming.singular(name[0]) != name[0]
    is_its_own_plural = topic.is_organism and following in _AFTER_A_VERB and name.start() == start
    if verb in ("are", "were", "have") or (
        (is_plural or is_its_own_plural) and verb != "like" and "VBP" in tags
    ):
        return "they", name.end()
    if verb in verbs.AUXILIARIES or ("VBD" in tags and topic.may_be_person):
        return ("they" if is_plural else "it"), name.end()
    return "", start


def _has_another_verb(rest: str) -> bool:
    """True of "cause pain" after "Bee stings", not of "carbon dioxide" after "Coal releases"."""
    main = _SUBORDINATE.split(rest)[0].split()
    return main[:1] in (["of"], ["and"], ["or"]) or any(
        word in verbs.AUXILIARIES
        or (
            verbs.tags(word) & {"VBP", "VBD"}
            and before not in _NOT_BEFORE_A_VERB
            and taxonomy.field(word) not in ("substance", "body")
        )
        for before, word in pairwise(["", *main])
    )


def _fronted_description(topic: Topic, front: str, pronoun: str) -> str | None:
    """ "It is native to Mexico." for a sentence that opens "Native to Mexico, it"."""
    if not front or _NOT_DESCRIPTIVE.match(front) or ", and " in front or topic.name.search(front):
        return None
    participle = _FRONTED_PARTICIPLE.match(front)
    verb = participle[1].lower() if participle else ""
    if _FRONTED_KIND.match(front):
        is_past = topic.is_past
    elif "VBN" in verbs.tags(verb) and "VB" not in verbs.tags(verb):
        is_past = (topic.is_past and verb != "known") or verbs.is_past_event(verb, front)
    else:
        return None
    copula = [["is", "was"], ["are", "were"]][pronoun == "they"][is_past]
    return f"{pronoun.capitalize()} {copula} {front[0].lower()}{front[1:]}."
