"""Recognises the claims that rule others out, and those that a concept's kinds inherit."""

import re

_NAME = r"(?!.* which )[A-Z][^,]*\.$"
_ATTRIBUTES = [
    (name, re.compile(pattern))
    for name, pattern in [
        ("atomic number", r"(?:I have (?:the |an )?|My )atomic number (?:is |of )?\d+\.$"),
        ("chemical symbol", r"My chemical symbol is \w+\.$"),
        (
            "capital",
            rf"My capital(?: city)?(?: and (?:largest|most populous) city)? is {_NAME}",
        ),
        ("largest city", rf"My (?:largest|most populous) city is {_NAME}"),
        ("currency", r"My (?:official )?currency is the [^,]*\.$"),
        ("year of birth", r"I was born in \d{4}\.$"),
        ("family", r"I belong to the (?:family [A-Z][a-z]+idae|[a-z]+ family)\.$"),
        ("order", r"I belong to the order [A-Z][a-z]+\.$"),
    ]
]
_SOLE = re.compile(
    r"I (?:am|was|have) (?:by far |currently )?(?:the|the world's|Earth's|[A-Z]\w+'s) "
    r"(?:(?:second|third|fourth|fifth)[ -])?"
    r"(?:only|sole|(?:larg|small|tall|fast|long|heavi|light|bigg|high|deep|dens|bright|slow|old|"
    r"hott|cold|clos|near|hard|low|short|strong|farth|rar)est|most (?:populous|abundant|massive))\b"
)
_SHARED_OR_DOUBTED = re.compile(
    r"\b(?:or|one of|among|along with|probably|possibly|perhaps|some|my|not|member|species|family|"
    r"genus|group|order|type|of the (?:two|three|four|five))\b"
)
_ABOUT_THE_GROUP = re.compile(
    r"\d|\b(?:some|many|most|may|sometimes|often|usually|typically|generally|mostly|mainly|species|"
    r"genera|genus|famil|order|class|group|clade|include|comprise|consist|range|evolved|appeared|"
    r"found|live|inhabit|occur|native|distribut|world|continent|only|first|\w{3,}est\b|related|"
    r"important|common|popular|used|kept|known)"
)


def attribute(claim: str) -> str:
    """The attribute that a claim gives the one value of, if any."""
    return next((name for name, pattern in _ATTRIBUTES if pattern.match(claim)), "")


def is_sole(claim: str) -> bool:
    """Whether only one thing can be as claimed: "I am the largest living bird"."""
    return bool(_SOLE.match(claim)) and not _SHARED_OR_DOUBTED.search(claim)


def is_heritable(claim: str) -> bool:
    """Whether it holds of each kind of the concept: every bird has feathers, but not a range."""
    is_timeless = claim.startswith(("I ", "My ")) and not re.match(
        r"I (?:was|had|have been|\w+ed)\b", claim
    )
    return is_timeless and not _ABOUT_THE_GROUP.search(claim)
