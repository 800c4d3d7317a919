"""The last look at a clue: is it a whole sentence that makes sense away from its text?"""

import re

from ...language import naming, taxonomy


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_POINTING = _any_of(
    "this these former latter aforementioned respectively thereafter thereby therein here "
    "afterwards? elsewhere otherwise likewise"
)
_SAID_EARLIER = _any_of(
    "family genus group species order region area country city war term period system process "
    "theory work field time year century date day point era name substance"
)
_CANNOT_END = _any_of(
    """a an the and or but of to with by as than that which my its their am is are was were have has
    be been very more most so also including such from at between into only not mainly mostly
    primarily usually often approximately about especially particularly widely commonly generally
    largely typically used considered found known located said thought believed able due related
    similar native regarded described defined made characteri[sz]ed composed classified
    distinguished associated follows different"""
)
_COMPARATIVE = _any_of(
    "more less better larger smaller longer shorter heavier lighter wider broader greater faster "
    "slower stronger closer darker bigger taller"
)
_SUPERLATIVE = r"the (?:\w+[ -])?(?:\w{3,}est|most \w+)(?<!forest)(?<!west)"
_PREPOSITION = _any_of(
    """of in on at to for from with by as that than into over under across throughout around near
    between within among during through after before about like against without along via since
    until using towards?"""
)

_FAULTS = {
    "refers back to something": [
        rf"\b{_POINTING}\b",
        r"\b(?:those(?! of)|such(?! as)|the same(?!.* as )|similar(?!.* to ))\b",
        r"\bthe (?:other(?! half)|others|rest|following|above|remaining|next)\b(?! \w+s? of)",
        r"\bthe (?:two|three|four)\b(?!.* (?:of|in) )|\bthe previous\b",
        r"\bmy (?:\w+ )?(?:relative|cousin|namesake|counterpart)s?\.",
        rf"\bthe {_SAID_EARLIER}\.|\b(?:of|in|at|during|since|by) that {_SAID_EARLIER}\b",
        r"\b(?:of|at|in|by|from|to|with|than|for) that\b(?! of)",
        r"\bthe \w+ of (?:some|most|many) species\.",
        r"(?<!that )(?<!where )(?<!^)\bthere\b(?! (?:is|are|was|were))",
        r"^I (?:exceed|number|total) \d|^I am surrounded by .* to the \w+\.|\bthe main \w+\.",
        r"\bin consequence\b",
        r"\bsince then\b|\b(?:do|does|did|doing) so\b",
        r"\b(?:as well|there|others|another|too|both|one|ones|either)\.",
    ],
    "is said of several": [
        r"\bI\b.*\b(?:each other|one another|collectively|respective|among myself)\b",
        r"\bI\b.*\b(?:together|numerous|diverse)\.",
        r"^I (?:\w+ly |can )?(?:vary|differ (?:in|widely|greatly))",
        r"^I (?:\w+ly |can )?range in (?:size|length|weight|colou?r)",
    ],
    "is about a word": [
        r"^I (?:am|was|can be|may be|have been)(?: \w+){0,2} (?:known (?:\w+ )?as|called)\b",
        r"^I (?:\w+ ){0,4}(?:refer|referred|nicknamed|termed|abbreviated)\b",
        r"ly (?:called|known as)\b|\bso[ -](?:named|called)|^I (?:\w+ly )?(?:mean|denote)\b",
        r"^I am (?:\w+ly )?applied to",
        r"\b(?:definition|sense\b(?! of)|synonym|usage|eponym|spel(?:led|t)|pronounced|denoted)",
        r"\bthe (?:common )?(?:name|term|word)\b|\bmy (?:\w+ )?name",
        r"\ban? (?:\w+ )?(?:name|term|word) (?:for|used|given|that|applied)",
    ],
    "ends in the air": [
        rf"\b{_CANNOT_END}\.$",
        r"(?-i:[a-z]s, [a-z]+s)\.$",
        r"\band a \w+ border\.",
    ],
    "compares with nothing": [
        rf"^(?!.*\bthan\b).*\b(?<!or )(?<!no )(?<!with a )(?-i:{_COMPARATIVE})\b",
        rf"\b{_SUPERLATIVE} (?:in|after|by)\b|\b{_SUPERLATIVE}(?: of all)?\.",
        r"\b(?:most|least) \w+, (?:most|least) \w+\.",
    ],
    "has stray marks": [
        r"[()\[\]{}<>=|\\_*;:…\ufffd]|(?-i:Ã|â€)",
        r"\s[,.]|,,|,\.|\.\.|\s-|-\s|^\W|\b(\w+) \1\b",
    ],
    "does not agree": [
        r"^I (?:\w+ly )?(?:is|are|has|does|were)\b",
        r"^I\b(?:(?!\b(?:that|which|who|where|whose|when)\b).)*"
        r"\b(?:and|but|or) (?:\w+ly |also )?(?:is|are|has|were|does)\b",
        r"\ban? (?:an?|the|my|any)\b|\b(?:am|was) (?:was|is|are|any|either)\b",
        r"^I\b(?!.*\b(?:that|which)\b).*\band (?:borders|covers|includes|lies|shares|contains) "
        r"(?:(?-i:[A-Z])|the |an? )",
        r"^I have as |^I am some of ",
    ],
}
_FAULTS_OF_LIVING_THINGS = {
    "is about a taxon, not a creature": [
        r"^I (?:\w+ly )?(?:am divided|include(?! .* diet)|contain the|comprise|constitute)",
        r"^I am an? (?:\w+ )?(?:super|infra|sub)(?:family|class|order|phylum)\b",
        r"^I (?:\w+ly )?am (?:united|grouped|split|subdivided)\b|\bdepending on (?:the )?species",
        r"\bgenera\b|\bother families\b|^I am (?-i:[A-Z])\w+\.|^I am an? [\w -]+ or \w+[^su]s\.",
        r"^I (?:\w+ly )?(?:compose|encompass|make up the)",
        r"^I (?:\w+ly )?am one of .* (?:orders|genera|families|lineages|groups)\b",
        r"^I (?:\w+ly )?(?:form|am|was) (?:(?!of |in )[\w-]+ ){0,7}"
        r"(?:(?:sub)?famil(?:y|ies)|genus|genera|orders?|group|clade|lineage|taxon|member\.)",
    ],
    "sounds like a diet, and is a place": [r"\bfeed on (?:\w+ )?(?:mud|ground|land|beaches)\b"],
    "lacks an article": [
        r"^I have (?!an? |the |no |one |been )(?:[\w-]+,? ){1,3}"
        r"(?:back|body|neck|tail|head|bill|beak|snout|distribution)\b(?! [a-z]+s\b)",
    ],
}
_SAYS_NOTHING = re.compile(
    r"I (?:\w+ly |can |may |also |have been |have |was |am )*\w+\."
    r"|I am an? (?:group|member|part|type|species)\."
)
_WORTH_SAYING_ALONE = re.compile(
    r"I (?:\w+ly )?(?:am|have|can|lack) (?!been|an? )(?!\w+(?:ed|en|wn)\.)"
    r"|I am (?:\w+ly )?(?:domesticated|endangered|landlocked|threatened|striped|spotted)"
    r"|I (?:hibernate|migrate|burrow|fly|swim|purr|bark)"
)
_BEFORE_AN_ARTICLE = re.compile(r"I am ([a-z]+) an? ")
_ROLES = [
    re.compile(
        rf"\b(?:I|My) (?:[\w-]+ ){{0,6}}?(?:{verb}) "
        r"(?!(?:\w+ly |often |also )?(?:an?|the|one|among|about|my|[\d.,–]+) )"
        rf"((?:(?!{_PREPOSITION}\b)[a-z,-]+ ?)+)"
    )
    for verb in ("am|was|be|become", "(?:used|kept|regarded|seen|raised) as|make me")
]
"""What a clue says that its speaker is, where no article comes first. It must not be plural."""


def fault(clue: str, *, is_living: bool = False) -> str | None:
    """What is wrong with a clue, if anything."""
    if clue.count('"') % 2 or clue.count("“") != clue.count("”"):
        return "has stray marks"
    if _SAYS_NOTHING.fullmatch(clue) and not _WORTH_SAYING_ALONE.match(clue):
        return "says nothing"
    if (stray := _BEFORE_AN_ARTICLE.match(clue)) and taxonomy.is_organism(stray[1]):
        return "does not agree"
    for role in filter(None, (pattern.search(clue) for pattern in _ROLES)):
        noun = role[1].split()[-1].rstrip(",")
        if naming.singular(noun) != noun:
            return "does not agree"
    return next((name for name, pattern in _PATTERNS[is_living] if pattern.search(clue)), None)


def _compiled(faults: dict[str, list[str]]) -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile("|".join(found), re.IGNORECASE)) for name, found in faults.items()]


_PATTERNS = {False: _compiled(_FAULTS), True: _compiled(_FAULTS | _FAULTS_OF_LIVING_THINGS)}
