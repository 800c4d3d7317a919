"""Rewrites sentences as simple units to parse.

The parser does far better on "They nest in colonies" than on "Cormorants nest in colonies", and on
two short sentences than on "Native to Mexico, it is a popular pet".
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...language import verbs
from .topic import Topic

MAX_UNIT_LENGTH = 700

_PRONOUN = re.compile(r"\b(?:it|its|they|their|he|his|she|her|this|these)\b", re.IGNORECASE)
_DESCRIPTION = re.compile(
    r"(?:The|Most|Many|Some|All|Several|Both|Adults?|Males?|Females?|Young|Members)\b"
    r"|[^,]{2,50}, (?:the|most|many|some|all|males|females)\b"
)
_ADVERB = r"(?:(?:\w+ly|also|often|now|first|then|later|still|once|sometimes|best|well|long) )"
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


def units(topic: Topic, sentences: Sequence[str]) -> Iterator[Unit]:
    """The units worth parsing. An empty one stands for a sentence about something else."""
    clauses = []
    for number, sentence in enumerate(sentences):
        is_lead = number == 0 and topic.lead is not None
        if number == 0 and topic.lead:
            sentence = f"{'They' if topic.lead.is_plural else 'It'} {topic.lead.predicate}"
        for position, clause in enumerate(_clauses(sentence)):
            clauses.append(Unit(clause, number, is_lead and position == 0))
    for unit, following in zip(clauses, [*clauses[1:], None], strict=True):
        # Whatever a sentence is about, the next one's pronoun may refer to its subject.
        is_antecedent = following and _PRONOUN.match(following.text)
        if len(unit.text) > MAX_UNIT_LENGTH or not (is_antecedent or _may_mention(topic, unit.text)):
            yield unit._replace(text="")
        elif unit.is_about_topic:
            yield unit
        else:
            yield from _simplified(topic, unit)


def _clauses(sentence: str) -> list[str]:
    """A sentence's halves around a semicolon. A list that uses semicolons stays whole."""
    first, *others = sentence.split("; ")
    if len(others) > 1 and others[-1].startswith(("and ", "or ")):
        return [sentence]
    halves = [first, *(other[:1].upper() + other[1:] for other in others)]
    return [half if half.endswith((".", ":", "?", "!", '."')) else f"{half}." for half in halves]


def _may_mention(topic: Topic, text: str) -> bool:
    return bool(_PRONOUN.search(text[:120]) or _DESCRIPTION.match(text) or topic.name.search(text))


def _simplified(topic: Topic, unit: Unit) -> Iterator[Unit]:
    text = unit.text
    starts = [0, *(comma.end() for comma in re.finditer(", ", text[:200]))]
    for start in starts:
        pronoun, end = _subject_at(topic, text, start)
        if not pronoun:
            continue
        is_name = end > start and text[start:end].lower() != pronoun
        front = text[: max(start - 2, 0)]
        main = pronoun.capitalize() + text[end:]
        if description := _fronted_description(topic, front, pronoun):
            yield Unit(description, unit.sentence_number, is_name, is_aside=True)
            yield Unit(main, unit.sentence_number, is_name)
        elif start == 0 or (start == starts[1] and is_name and not _PRONOUN.search(front)):
            text = f"{front}, {pronoun}{text[end:]}" if front else main
            yield Unit(text, unit.sentence_number, is_name)
        else:
            yield unit
        return
    yield unit


def _subject_at(topic: Topic, text: str, start: int) -> tuple[str, int]:
    """The pronoun that can stand for a subject at `start`, and where that subject ends."""
    if pronoun := re.compile(r"(it|they|he|she)(?= )").match(text, start):
        return pronoun[1], pronoun.end()
    article = re.compile(r"(?:the |an? |all )?", re.IGNORECASE).match(text, start)
    name = topic.name.match(text, article.end() if article else start)
    rest = name and re.compile(rf" {_ADVERB}*(\w+)(?: (\w+))?").match(text, name.end())
    if not name or not rest or (start and text[start].isupper() and not topic.may_be_person):
        return "", start
    verb, following = rest[1], rest[2] or ""
    tags = verbs.tags(verb)
    if verb not in verbs.AUXILIARIES and following in (*verbs.AUXILIARIES, "by"):
        return "", start
    if "VBZ" in tags and (verb in verbs.AUXILIARIES or following != "of" or verb == "consists"):
        return "it", name.end()
    is_plural = name[0].lower() != topic.record.name.lower() and name[0].endswith("s")
    if verb in ("are", "were", "have") or (is_plural and verb != "like" and "VBP" in tags):
        return "they", name.end()
    if verb in verbs.AUXILIARIES or ("VBD" in tags and topic.may_be_person):
        return ("they" if is_plural else "it"), name.end()
    return "", start


def _fronted_description(topic: Topic, front: str, pronoun: str) -> str | None:
    """ "It is native to Mexico." for a sentence that opens "Native to Mexico, it"."""
    if not front or _NOT_DESCRIPTIVE.match(front):
        return None
    participle = _FRONTED_PARTICIPLE.match(front)
    verb = participle[1].lower() if participle else ""
    if _FRONTED_KIND.match(front):
        is_past = topic.is_past
    elif "VBN" in verbs.tags(verb) and "VB" not in verbs.tags(verb):
        is_past = topic.is_past or verbs.is_past_event(verb, front)
    else:
        return None
    copula = [["is", "was"], ["are", "were"]][pronoun == "they"][is_past]
    return f"{pronoun.capitalize()} {copula} {front[0].lower()}{front[1:]}."
