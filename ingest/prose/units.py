"""Cuts sentences into short units, which parse better than long ones."""

import re
from collections.abc import Iterator, Sequence

from .chunks import noun_phrase
from .substitution import PRONOUN, Unit, simplified
from .topic import Topic

_MAX_UNIT_LENGTH = 700

_DESCRIPTION = re.compile(
    r"(?:The|Most|Many|Some|There|All|Several|Both|Adults?|Males?|Females?|Young|Members|A group|"
    r"Two|Three)\b"
    r"|[^,]{2,50}, (?:the|most|many|some|all|males|females)\b"
)
_NEW_CLAUSE = re.compile(
    r", (?:and|but|yet|although|though|while|whereas) (?=(?:it|they|its|their|he|she|his|"
    r"her) (?!(?:and|or) ))"
)
_LOOSE_END = re.compile(r", (?:\w+ of (?:which|whom)|with \d+ (?:\w+ ){0,2}species)\b.*")
_SPECIES_COUNT = re.compile(
    r"(?<=[a-z]) of (?:about|approximately|around|over|more than|nearly|roughly|at least) [\d,]+ "
    r"(?:\w+ )?species of "
)
_LATIN_ASIDE = re.compile(r", [A-Z][a-z]+(?:idae|inae|formes)(?:,|(?=\.))")
_GROUP_OF = re.compile(
    r"^They are a (?:(?:large|small|diverse) )?(?:group|genus, [A-Z]\w+,) of (?=[a-z])"
    r"(?!about|around|over|more|some|approx|\w+ species)"
)
_SECOND_KIND = re.compile(
    r"((?:It|They) (?:is|are|was)) ((?:an?|one of the) [^.]*?)(,? and|,) "
    r"((?:one of )?the (?:only|\w+est|most) .*)"
)
_DESCRIPTION_OF_A_KIND = re.compile(
    r"((?: (?:of|in|from) the (?:\w+ )?(?:genus|order|\w*family) [A-Z]\w+)*),? "
    r"((?:\w+ly )?(?:with|native|endemic|found|known|noted|similar|related|characteri[sz]ed|"
    r"kept) .*)"
)
_TOKEN = re.compile(r"[\w'-]+|\S")
_NOT_ONE_PHRASE = re.compile(
    r"\b(?:that|which|who|between|both|by|with|from|to|\w+ing (?:an?|the))\b"
)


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
        is_antecedent = following and PRONOUN.match(following.text)
        if len(unit.text) > _MAX_UNIT_LENGTH or not (
            is_antecedent or _may_mention(topic, unit.text)
        ):
            yield unit._replace(text="")
        elif unit.is_about_topic:
            yield from _split(topic, unit)
        else:
            for simple in simplified(topic, unit):
                yield from _split(topic, simple)


def _clauses(sentence: str) -> list[str]:
    """A sentence's halves around a semicolon. A list that uses semicolons stays whole."""
    sentence = _LOOSE_END.sub(".", _LATIN_ASIDE.sub("", _SPECIES_COUNT.sub(" of ", sentence)))
    if not re.match(r"(?:In|On|At|During|When|If|Under|By|Until|Before|After) ", sentence):
        # An opening such as "In winter" would hold of the second clause too.
        sentence = _NEW_CLAUSE.sub("; ", sentence)
    sentence = re.sub(r"^(?:Almost|Nearly) all ", "Most ", sentence).replace(
        "Most often ", "Often, "
    )
    sentence = re.sub(r"^These are ", "They are ", sentence)
    first, *others = sentence.split("; ")
    if len(others) > 1 and others[-1].startswith(("and ", "or ")):
        return [sentence]
    halves = [first.removesuffix(":"), *(other[:1].upper() + other[1:] for other in others)]
    return [half if half.endswith((".", ":", "?", "!", '."')) else f"{half}." for half in halves]


def _split(topic: Topic, unit: Unit) -> Iterator[Unit]:
    for part in _one_kind_each(unit):
        yield from _kind_then_rest(part) if topic.is_organism else [part]


def _kind_then_rest(unit: Unit) -> Iterator[Unit]:
    """Two units for "It is a large mammal, with a short trunk": what it is, and what it has."""
    unit = unit._replace(text=_GROUP_OF.sub("They are ", unit.text))
    tokens = list(_TOKEN.finditer(unit.text))
    words = [token[0] for token in tokens]
    chunk = noun_phrase(words, 2) if words[1:2] in (["is"], ["are"]) and words[2] != "the" else None
    rest = chunk and _DESCRIPTION_OF_A_KIND.fullmatch(unit.text, tokens[chunk[1]].end())
    if not rest:
        yield unit
        return
    yield unit._replace(text=f"{unit.text[: rest.end(1)]}.")
    for description in re.split(r", (?=with an? )", rest[2]):
        verb = (
            {"is": "has", "are": "have"}[words[1]] if description.startswith("with ") else words[1]
        )
        yield unit._replace(
            text=f"{words[0]} {verb} {description.removeprefix('with ').rstrip('.')}."
        )


def _one_kind_each(unit: Unit) -> Iterator[Unit]:
    """Two units for "It is a cat and the only member of its genus", which parse better."""
    both = _SECOND_KIND.fullmatch(unit.text)
    # After a bare comma, "a city on the Danube, the longest river" is about the last noun.
    if (
        not both
        or _NOT_ONE_PHRASE.search(both[2])
        or (both[3] == "," and re.search(r" (?:of|in|on|at|near) ", both[2]))
    ):
        yield unit
        return
    yield unit._replace(text=f"{both[1]} {both[2]}.")
    yield unit._replace(text=f"{both[1]} {both[4]}")


def _may_mention(topic: Topic, text: str) -> bool:
    return bool(
        PRONOUN.search(text[:160])
        or "capital" in text
        or _DESCRIPTION.match(text)
        or topic.name.search(text)
    )
