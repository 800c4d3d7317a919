"""When two first-person claims say the same thing, or one says all that the other does."""

import re
from typing import NamedTuple

import orjson

from . import taxonomy, wordnet, words

MAY_BE_SAME = 0.72
"""The cosine from which two claims may be one property. It only ever denies uniqueness."""
SURELY_SAME = 0.9
_RELATED = 0.5
_SHORT, _SHORT_MAY_BE_SAME = 4, 0.86

_PLACE_VERBS = (
    r"(?:live|inhabit|occur|range|roam|dwell|come from|(?:am|can be)(?: \w+ly)? "
    r"(?:found|native|endemic|indigenous|distributed|located|situated|widespread))"
    r"|am(?= in\b)|lie(?= in\b)"
)
_FOOD_VERBS = r"(?:eat|consume|(?:feed|prey|subsist)(?: \w+ly)? (?:on|upon))"
_ADVERB = r"(?:(?:\w+ly|also|often|now|still|first) )?"
_FRAMES = [
    (frame, re.compile(rf"{pattern}\b", re.IGNORECASE))
    for frame, pattern in [
        ("live", rf"I {_ADVERB}(?:{_PLACE_VERBS})"),
        ("live", r"You (?:can|are likely to|might) find me"),
        ("eat", rf"I {_ADVERB}{_FOOD_VERBS}"),
        ("eat", r"My diet (?:\w+ly )?(?:consists|includes)"),
        ("have", rf"I {_ADVERB}(?:have(?! been)|possess)|My"),
        ("have", r"You can find(?= .+ in me\.)"),
        ("use", rf"I (?:am|can be) {_ADVERB}used (?:for|to|as)"),
        ("made", rf"I (?:am|can be) {_ADVERB}made (?:of|from)"),
        ("part", r"I am (?:a )?part of"),
        ("be", r"I am"),
        ("was", r"I was"),
    ]
]
_ROLES = frozenset({"live", "eat", "have", "use", "made", "part", "kind"})
_HEDGES = frozenset(
    "some sometimes may might occasionally rarely formerly once possibly perhaps few males "
    "females male female young ancestors".split()
)
_FILLERS = frozenset(
    "usually typically generally often mainly mostly primarily commonly widely largely chiefly "
    "predominantly highly relatively closely most many much various kind type species".split()
)
_EXCLUDING = frozenset("not no never except excluding without than unlike neither nor".split())
_PHRASE_ENDS = frozenset(
    "of in on at to for from with by that which who whose as about into between than".split()
)
_NUMBER_WORDS = frozenset(
    "two three four five six seven eight nine ten eleven twelve twenty hundred thousand million "
    "billion second third fourth fifth sixth seventh eighth ninth tenth north south east west "
    "northern southern eastern western".split()
)
_RECORD = re.compile(r"only|first|(?!\w*forest|\w*west|interest|harvest|chest|crest)\w{3,}est")
_NAME = re.compile(r"(?<!^)\b[A-Z][\w']+(?: [A-Z][\w']+)*")


class Signature(NamedTuple):
    """What a claim is compared by. All sets hold stems."""

    frame: str
    """The predicate, with synonyms joined: "be", "have", "live", "eat", or a verb's stem."""
    head: str
    """The noun in "I am a ...", if the claim has that form."""
    core: frozenset[str]
    """The terms before the first preposition: "a predator" of "a predator of mammals"."""
    terms: frozenset[str]
    implied: frozenset[str]
    """`terms`, and what follows from them: broader kinds and enclosing places."""
    marks: frozenset[str]
    """Names, numbers and exclusions. Claims that differ in one differ, however alike they look."""
    opposites: frozenset[str]
    hedged: bool

    def dump(self) -> str:
        return orjson.dumps(tuple(self), default=sorted).decode()

    @classmethod
    def load(cls, dumped: str) -> "Signature":
        frame, head, *sets, hedged = orjson.loads(dumped)
        core, terms, implied, marks, opposites = map(frozenset, sets)
        return cls(frame, head, core, terms, implied, marks, opposites, hedged)


def signature(claim: str) -> Signature:
    """The signature of a claim. It depends on the wording alone."""
    frame, rest = _frame(claim)
    tokens = words.split(rest)
    core: list[str] = []
    terms, marks, opposites = set(), set(), set()
    in_core, prefix = frame in ("be", "was", "have"), ""
    head_word = ""
    for token in tokens:
        word = token.lower()
        if word in _EXCLUDING:
            prefix = "!"
        in_core = in_core and not (core and word in _PHRASE_ENDS)
        if (
            word in words.FUNCTION_WORDS
            or word in _FILLERS
            or word in _HEDGES
            or word in _EXCLUDING
        ):
            continue
        name = token[0].isupper() and wordnet.pertains_to(word)
        term = prefix + words.stem(name if name and " " not in name else word)
        terms.add(term)
        opposites.update(map(words.stem, wordnet.antonyms(word)))
        if prefix or not token[0].islower() or word in _NUMBER_WORDS or _RECORD.fullmatch(word):
            marks.add(term)
        if in_core:
            core.append(term)
            head_word = word
    if " called " in claim:
        marks.update(words.terms(claim.partition(" called ")[2]))
    is_kind = frame in ("be", "was") and tokens[:1] in (["a"], ["an"], ["the"]) and bool(core)
    broader = list(taxonomy.broader_kinds(head_word)) if is_kind else []
    if not prefix:
        broader += [p for name in _NAME.findall(claim) for p in taxonomy.enclosing_places(name)]
    return Signature(
        frame=frame,
        head=core[-1] if is_kind else "",
        core=frozenset(core),
        terms=frozenset(terms),
        implied=frozenset(terms.union(*(words.terms(w) for w in broader if _is_one_term(w)))),
        marks=frozenset(marks),
        opposites=frozenset(opposites - terms),
        hedged=not _HEDGES.isdisjoint(claim.lower().replace(",", "").split()),
    )


def follows(stated: Signature, claim: Signature, cosine: float) -> bool | None:
    """Whether whatever `stated` is true of has `claim` too: True, False, or None for perhaps."""
    if not claim.terms or not claim.marks <= stated.implied:
        return False
    same_frame = stated.frame == claim.frame
    # "I have a boat" and "You can find me in a boat" share their words and nothing else.
    roles = {"kind" if one.head else one.frame for one in (stated, claim)}
    if len(roles) == 2 and roles <= _ROLES and (claim.head or not stated.head):
        return False
    certain = claim.hedged or not stated.hedged
    if claim.terms <= stated.implied:
        inferred = stated.implied - stated.terms
        same_head = not claim.head or claim.head == stated.head or claim.head in inferred
        if same_frame and same_head and certain and claim.core <= stated.core | inferred:
            return True
        is_other_kind = claim.head and not (same_head or claim.head in stated.core)
        return None if cosine >= _RELATED and not is_other_kind else False
    if cosine < MAY_BE_SAME or not claim.opposites.isdisjoint(stated.terms):
        return False
    # In a short claim the shared opening makes up most of the cosine, so the words must agree too.
    if len(claim.terms) <= _SHORT and cosine < _SHORT_MAY_BE_SAME:
        return False
    as_detailed = len(claim.terms) <= len(stated.terms) and claim.marks == stated.marks
    return True if cosine >= SURELY_SAME and same_frame and certain and as_detailed else None


def _frame(claim: str) -> tuple[str, str]:
    for frame, pattern in _FRAMES:
        if match := pattern.match(claim):
            return frame, claim[match.end() :]
    rest = claim[:1].lower() + claim[1:]
    verbs = (word for word in words.split(rest) if word not in words.FUNCTION_WORDS | _FILLERS)
    return words.stem(next(verbs, "")), rest


def _is_one_term(phrase: str) -> bool:
    """The parts of "aquatic bird" or "South America" do not each follow from what it covers."""
    return " " not in phrase
