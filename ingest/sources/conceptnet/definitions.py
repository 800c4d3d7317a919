"""Words WordNet's definition of a concept as its kind, and one thing that sets it apart."""

import re

from ....graph.nouns import Fact
from ....language import glosses, naming, usage, wordnet, words
from ...relations import denial_of
from .lexicon import field

DEFINING = 0.8
"""The salience of what a definition says."""

_MAX_WORDS = 16
_RAREST_WORD = 2.3
_ASIDE = re.compile(r"\s*\([^()]*\)")
_AFTERTHOUGHT = re.compile(r",? (?:and |but )?(?:especially|esp\.|e\.g\.|such as|as for) .*|:.*")
_ANY_OF = re.compile(r"any of (?:various|several|numerous|many|a (?:variety|number) of) ")
_LATER_CLAUSE = re.compile(
    r",? (?:and |but )?(?:having|used|that|which|usually|typically|often|sometimes) "
)
_AFTER_HEAD = usage.PREPOSITIONS | {
    "that",
    "which",
    "who",
    "whose",
    "where",
    "when",
    "native",
    "as",
}
_ANYONE = ("someone", "something")
_VAGUE_HEADS = frozenset(
    """thing object artifact unit part piece portion member act state process form variety kind
    type sort term name number pair group set line body system""".split()
)
_OTHER_SUBJECT = re.compile(
    r"\b(?:it|itself|them|their|they|he|she|noted|and (?:is|are|has)|"
    r"\w+ (?:that|which|who|found))\b"
)
_HEDGE = r"(?:usually |often |typically |\w+ly )?"
_DETAILS = [
    (re.compile(pattern), opening)
    for pattern, opening in [
        (r"(?:with|having|that has) (?!which|no )", "I have "),
        (r"for (?=\w+ing\b)", "I am used for "),
        (r"consisting (?=(?:\w+ly )?of )", "I consist "),
        (r"whose job is (?=to )", "My job is "),
        (r"(?=in (?:the )?(?:[a-z]+(?:ern|al) )?[A-Z])", "You can find me "),
        (r"containing ", "I contain "),
        (r"(?:that|which|who) is ", "I am "),
        (r"(?:that|which|who) (?=can )", "I "),
        (rf"(?={_HEDGE}(?:\w+ed|made|worn|found|grown|built|kept|native|eaten) \w\w)", "I am "),
    ]
]


def defining_facts(name: str, sense_id: str) -> list[Fact]:
    """ "I am a hand tool." and "I have a heavy head and a handle.", or the two as one."""
    definition = glosses.definition(sense_id)
    sentence = f"WordNet 3.0 defines {name} as “{definition}”."
    first, *later = (
        _AFTERTHOUGHT.sub("", part).strip() for part in _ASIDE.sub("", definition).split(";")
    )
    phrase, head, rest = _opening(first) or ("", "", "")
    is_a_kind = head not in (*_VAGUE_HEADS, *_ANYONE) and _is_a_kind(sense_id, head)
    can_split = head in _ANYONE or (is_a_kind and not phrase.startswith("the "))
    detail = _shortened(_detail(rest.lstrip(", ")), name) if can_split else None
    whole = f"I am {phrase}{rest}" if rest and not detail else None
    kind = _shortened(whole, name, shortest=len(f"I am {phrase} "))
    if not kind and is_a_kind and not phrase.startswith("the ") and not rest.startswith(" of "):
        kind = _shortened(f"I am {phrase}", name)
    if phrase:
        others = (
            _detail(part) for part in later if re.match(rf"{_HEDGE}(?:used|made|found)", part)
        )
        detail = detail or next(filter(None, (_shortened(claim, name) for claim in others)), None)
    claims = {kind: head if is_a_kind else _parent(sense_id), detail: ""}
    return [plain_fact(claim, sentence, category) for claim, category in claims.items() if claim]


def plain_fact(claim: str, sentence: str, category: str = "") -> Fact:
    claim += "."
    return Fact(
        claim=claim,
        sentence=sentence,
        denial=denial_of(claim),
        category=category,
        salience=DEFINING,
        url=wordnet.URL,
        licence=wordnet.LICENCE,
    )


def _opening(text: str) -> tuple[str, str, str] | None:
    """The first noun phrase with its article, its noun, and whatever follows."""
    text, is_plural = _ANY_OF.subn("", text, count=1) if text.startswith("any") else (text, 0)
    tokens = text.split()
    if not tokens or re.match(r"(?:any|one|either|various|several|some|all|usually|used)\b", text):
        return None
    has_article = tokens[0] in ("a", "an", "the")
    end = next(
        (i for i in range(1 + has_article, len(tokens)) if _ends_phrase(tokens[i - 1], tokens[i])),
        len(tokens),
    )
    phrase = " ".join(tokens[:end]).removesuffix(",")
    rest = text[len(phrase) :]
    if is_plural:
        # What follows speaks of many: "with long slender bills".
        phrase, rest = naming.singular(phrase), ""
    head = phrase.rpartition(" ")[2]
    if head in _ANYONE:
        return (phrase, head, rest) if phrase == head else None
    if naming.singular(head) != head or not wordnet.sense_ids(head):
        return None
    if (
        not has_article
        and re.match(r"\w{3,}est\b", phrase)
        and glosses.share(tokens[0], "NOUN") < 0.5
    ):
        phrase = f"the {phrase}"
    elif not has_article:
        is_stuff = usage.is_mass(head) and not is_plural and field(head) != "animal"
        phrase = f"a kind of {phrase}" if is_stuff else f"{naming.article(phrase)} {phrase}"
    return phrase, head, rest


def _ends_phrase(word: str, following: str) -> bool:
    if following in _AFTER_HEAD:
        return True
    word = word.removesuffix(",")
    is_noun = word in _ANYONE or glosses.share(naming.singular(word), "NOUN") >= 0.4
    verb = usage.lemma(following, "VERB")
    is_participle = verb not in (None, following) and not following.endswith("s")
    is_compound = bool(wordnet.sense_ids(f"{word} {following}"))
    return is_noun and not is_compound and (is_participle or following.endswith("ly"))


def _detail(rest: str) -> str | None:
    """What follows a definition's noun, as a claim of its own."""
    rest = re.sub(r"\b(?:its|his|her)\b", "my", rest)
    if _OTHER_SUBJECT.search(rest):
        return None
    # "who is present and participates" would need its second verb changed too.
    joined = re.findall(r"\b(?:and|or|but) (\w+s)\b", rest)
    if rest.startswith(("that", "which", "who")) and any(map(_may_be_verb, joined)):
        return None
    for pattern, opening in _DETAILS:
        if match := pattern.match(rest):
            # Definitions drop articles: "with pointed muzzle".
            if opening == "I have " and not _is_complete(rest[match.end() :]):
                return None
            return (opening + rest[match.end() :]).replace("I have usually ", "I usually have ")
    if match := re.fullmatch(r"(?:that|which|who) (\w+s) (?!and |or )(.+)", rest):
        verb = usage.lemma(match[1], "VERB")
        if verb and verb != "be" and glosses.share(verb, "VERB") > 0.1:
            return f"I {verb} {match[2]}"
    return None


def _may_be_verb(word: str) -> bool:
    return glosses.share(usage.lemma(word, "VERB") or "", "VERB") > 0.3


def _is_complete(phrase: str) -> bool:
    first = re.split(r",| and | or | (?:that|used|for|to|on|in|at|of|with) ", phrase)[0]
    return usage.indefinite(first) == first


def _shortened(claim: str | None, name: str, shortest: int = 12) -> str | None:
    """The claim, or its longest opening that stops before a new clause and suits a class."""
    if not claim:
        return None
    cuts = [cut.start() for cut in _LATER_CLAUSE.finditer(claim) if cut.start() >= shortest]
    whole = (claim[:cut] for cut in reversed(cuts) if _may_stop(claim[:cut], claim[cut:]))
    return next((text for text in (claim, *whole) if suits(text, name)), None)


def _may_stop(text: str, rest: str) -> bool:
    """ "a window in a roof" may end there. "a cover for the part" awaits its "that"."""
    last = naming.singular(text.rpartition(" ")[2].lower())
    is_restrictive = rest.startswith((" that", " which", " used", " having"))
    return glosses.share(last, "NOUN") > 0.5 and not (is_restrictive and " and " not in rest[:5])


def suits(claim: str, name: str) -> bool:
    related = {*words.terms(name), *map(words.stem, wordnet.relatives(name))}
    rarest = min(usage.commonness(naming.singular(word.lower())) for word in words.split(claim))
    return (
        len(claim.split()) <= _MAX_WORDS
        and rarest >= _RAREST_WORD
        and related.isdisjoint(words.terms(claim))
        and not re.search(
            r"\b(?:etc|genus|family [A-Z]|this|these|collectively|term for|former times)\b|[`\"]",
            claim,
        )
    )


def _is_a_kind(sense_id: str, noun: str) -> bool:
    """Whether a reader would take `noun` in the sense in which the concept is one."""
    if noun == "plant":
        return wordnet.sense(sense_id).field == "plant"  # WordNet puts the factory first.
    return not set(wordnet.sense_ids(noun)[:2]).isdisjoint(wordnet.ancestors(sense_id))


def _parent(sense_id: str) -> str:
    parents = wordnet.sense(sense_id).parents
    return wordnet.sense(parents[0]).words[0].lower() if parents else ""
