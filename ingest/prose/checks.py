"""The last look at a clue: is it a whole sentence that makes sense away from its text?"""

import re

_FAULTS = {
    "refers back to something": (
        r"\b(?:this|these|those|such(?! as)|former|latter|aforementioned|respectively|thereafter|"
        r"thereby|therein|here|afterwards?|elsewhere|otherwise|likewise|the same(?!.* as )|"
        r"the (?:two|three|other|others|rest|following|above|remaining|next|previous)\b(?! \w+s of)|"
        r"that (?:time|year|period|century|date|day|point|country|city|region|era|name|substance)|"
        r"(?:of|at|in|by|from|to|with|than|for) that\b(?! of)|since then|(?:do|does|did|doing) so|"
        r"as well\.|there\.|others\.|another\.|too\.|both\.|one\.|ones\.|either\.|similarly)"
    ),
    "is said of several": (
        r"^I\b.*\b(?:each other|one another|together\.|collectively|respective|are\b(?<=^I are)|"
        r"numerous\.|diverse\.|among myself|vary|differ (?:in|widely|greatly)|range in|"
        r"(?:divided|subdivided|split|grouped) into)"
    ),
    "is about a word": (
        r"\b(?:known (?:\w+ )?as|called|referred to|refers? to|nicknamed|termed|abbreviated|"
        r"spel(?:led|t)|pronounced|the (?:common )?(?:name|term|word)\b|an? (?:\w+ )?(?:name|term|word) "
        r"(?:for|used|given|that|applied)|my (?:\w+ )?name|denoted|this article)"
    ),
    "ends in the air": (
        r"\b(?:a|an|the|and|or|but|of|to|with|by|as|than|that|which|my|its|their|am|is|are|was|were|"
        r"have|has|be|been|very|more|most|so|also|including|such|from|at|between|into|only|not|"
        r"mainly|mostly|primarily|usually|often|approximately|about|especially|particularly|"
        r"widely|commonly|generally|largely|typically|used|considered|found|known|located|said|"
        r"thought|believed|able|due|related|similar|native|regarded|described|defined|made|"
        r"characteri[sz]ed|composed|classified|distinguished|associated|follows|different)\.$"
    ),
    "has stray marks": r"[()\[\]{}<>=|\\_*;:…\ufffd]|\s[,.]|,,|,\.|\.\.|\s-|-\s|^\W|Ã|â€|\b(\w+) \1\b",
    "does not agree": (
        r"^I (?:\w+ly )?(?:is|are|has|does|were)\b|^I\b(?:(?!\b(?:that|which|who|where|whose|when)\b).)*"
        r"\b(?:and|but|or) (?:\w+ly |also )?(?:is|are|has|were|does)\b|\ban? (?:an?|the|my)\b"
    ),
}
_PATTERNS = {fault: re.compile(pattern, re.IGNORECASE) for fault, pattern in _FAULTS.items()}
_SAYS_NOTHING = re.compile(r"I (?:\w+ly |can |may |also |have been |have |was |am )*\w+\.")
_WORTH_SAYING_ALONE = re.compile(
    r"I (?:\w+ly )?(?:am|have|can|lack) (?!been)(?!\w+ed\.)|I am (?:\w+ly )?(?:domesticated|endangered|"
    r"landlocked|threatened|striped|spotted)|I (?:hibernate|migrate|burrow|fly|swim|purr|bark)"
)


def fault(clue: str) -> str | None:
    """What is wrong with a clue, if anything."""
    if clue.count('"') % 2 or clue.count("“") != clue.count("”"):
        return "has stray marks"
    if _SAYS_NOTHING.fullmatch(clue) and not _WORTH_SAYING_ALONE.match(clue):
        return "says nothing"
    return next((name for name, pattern in _PATTERNS.items() if pattern.search(clue)), None)
