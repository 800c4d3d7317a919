"""What a heading or a glossary's term names: a concept, an aspect of one, or a task for pupils."""

import re

from ....language import naming, usage, wordnet

_LONGEST = 200
"""Far more than any name. The patterns below are slow on a heading that is a whole page."""
_NUMBERING = re.compile(
    r"(?:(?:chapter|part|section|unit|lesson|topic|slide|week|day) \w{1,4}\b"
    r"|\d+(?:\.\d+)+|\d+(?=[.):])"
    r"|\d{1,2}(?= [A-Z])|[A-Z](?=\))|[IVX]+(?=\.))[.):–— -]*",
    re.IGNORECASE,
)
_FRAME = re.compile(
    r"(?:(?:what|who) (?:is|are|was|were)|(?:all |facts |more )?about|meet|introducing) (.+?)\??"
    r"|(.+?)(?:[ ,–-]+\(?cont(?:inued|\.|'d)?\)?| \(\d(?:/\d)?\)| facts| fact file)",
    re.IGNORECASE,
)
_TASKS = re.compile(
    r"(?:\w+ ){0,2}(?:questions?|exercises?|activit(?:y|ies)|homework|quiz|worksheet|tasks?"
    r"|answers?|answer key|references|bibliography|objectives?|instructions|myths?"
    r"|misconceptions?)(?: \d+)?"
    r"|true or false|true/false|check your understanding|test yourself|fill in the \w+|sources"
    r"|further reading|see also|external links|(?:table of )?contents|your turn|try it|discuss\w*",
    re.IGNORECASE,
)
_FIELD_OF_STUDY = re.compile(r"ics$", re.IGNORECASE)
_REMARKS = re.compile(
    r"(?:name|date|due|teacher|page|source|figure|step|note|example|tip|hint|warning|remember"
    r"|reminder|term|word|aim|goal|nb|important|caution)s?(?: \d+)?",
    re.IGNORECASE,
)
_ASPECTS = frozenset(
    """adaptation aim anatomy appearance author background behavior behaviour caption caution
    characteristic class classification color colour conclusion conservation date definition
    description detail diet distribution due example explanation fact feature figure food
    function glossary goal grade habitat handout height hint history idea importance important
    information introduction length lifespan location meaning method name note objective
    overview page point predator prey purpose range reading recap remember reminder reproduction
    result review size source step structure subject summary takeaway teacher term threat tip
    title topic type use vocabulary warning weight word
    """.split()
)
_NOT_IN_A_NAME = frozenset(
    """am are be can did do does following had has have here how is it must should that there
    these they this those versus vs was we were what when where which who why will you
    """.split()
)


def is_task(heading: str) -> bool:
    """Exercises hold questions and false statements, not facts."""
    return bool(_TASKS.fullmatch(_trimmed(heading).rstrip("?!")))


def is_remark(label: str) -> bool:
    """ "Note:" or "Date:" speaks to the reader, and says nothing of a concept."""
    return bool(_REMARKS.fullmatch(label))


def is_aspect(heading: str) -> bool:
    """ "Habitat", "Key terms" or "Step 2": it belongs to whatever it stands under."""
    *modifiers, head = re.findall(r"[^\W\d]+", _trimmed(heading).lower()) or ["page"]
    is_plain = not modifiers or not wordnet.sense_ids(naming.singular(" ".join([*modifiers, head])))
    return (
        naming.singular(head) in _ASPECTS
        and is_plain
        and (
            not modifiers
            or modifiers[-1] in ("key", "fun", "and", "main", "new", "quick", "interesting")
        )
    )


def concept_name(heading: str) -> str | None:
    """ "Volcano" for "2. WHAT ARE VOLCANOES?". None if the heading is not the name of a thing."""
    if is_aspect(name := _trimmed(heading)):
        return None
    if frame := _FRAME.fullmatch(name):
        name = frame[1] or frame[2]
    name = re.sub(r"^(?:the|an?) (?=\S)|\s*(?::|\s[–—-]\s).*", "", name, flags=re.IGNORECASE)
    if name.isupper() and (len(name) > 4 or usage.lemma(name.lower(), "NOUN")):
        name = name.title()
    words = naming.bare(name).lower().split()
    if not 0 < len(words) <= 5 or _NOT_IN_A_NAME & set(words) or re.search(r"[?!_]", name):
        return None
    return None if is_aspect(name) or words[0] in usage.PREPOSITIONS else as_name(name)


def as_name(phrase: str) -> str:
    """A common noun goes in the singular, with one capital: "Red blood cell"."""
    bare = naming.bare(phrase)
    singular = bare.lower() if _FIELD_OF_STUDY.search(bare) else naming.singular(bare.lower())
    senses = [wordnet.sense(id) for id in wordnet.sense_ids(singular)]
    is_name = any(wordnet.sense(id).is_instance for id in wordnet.sense_ids(bare))
    is_common = not is_name and any(singular in sense.words for sense in senses)
    if (is_common and not bare.isupper()) or (bare[1:].islower() and not is_name and " " in bare):
        phrase = (bare if " and " in bare else singular) + phrase[len(bare) :]
    return phrase[:1].upper() + phrase[1:]


def _trimmed(heading: str) -> str:
    numbering = _NUMBERING.match(heading)
    return heading[numbering.end() if numbering else 0 :][:_LONGEST].strip(" :.")
