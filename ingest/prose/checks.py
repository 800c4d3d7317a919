"""The last look at a clue: is it a whole sentence that makes sense away from its text?"""

import re

from ...language import naming

_FAULTS = {
    "refers back to something": (
        r"\b(?:this|these|those(?! of)|such(?! as)|former|latter|aforementioned|respectively|thereafter|"
        r"thereby|therein|here|afterwards?|elsewhere|otherwise|likewise|the same(?!.* as )|"
        r"the (?:other(?! half)|others|rest|following|above|remaining|next|previous)\b(?! \w+s? of)|"
        r"the (?:two|three|four)\b(?!.* (?:of|in) )|similar\b(?!.* to )|"
        r"my (?:\w+ )?(?:relative|cousin|namesake|counterpart)s?\.|"
        r"the (?:family|genus|group|species|order|region|area|country|city|war|term|period|system|process|theory|work|field|time)\.|"
        r"that (?:time|year|period|century|date|day|point|country|city|region|era|name|substance)|"
        r"(?:of|at|in|by|from|to|with|than|for) that\b(?! of)|since then|(?:do|does|did|doing) so|"
        r"as well\.|there\.|others\.|another\.|too\.|both\.|one\.|ones\.|either\.)(?!\w)"
    ),
    "is said of several": (
        r"^I\b.*\b(?:each other|one another|together\.|collectively|respective|are\b(?<=^I are)|"
        r"numerous\.|diverse\.|among myself)|^I (?:\w+ly |can )?(?:vary|differ (?:in|widely|greatly)|"
        r"range in (?:size|length|weight|colou?r))"
    ),
    "is about a word": (
        r"^I (?:am|was|can be|may be|have been)(?: \w+){0,2} (?:known (?:\w+ )?as|called|referred|refer|nicknamed|termed|abbreviated)\b|^I (?:\w+ )?refer\b|ly (?:called|known as)\b|"
        r"\b(?:definition|sense\b(?! of)|synonym|usage|eponym|"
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
    "compares with nothing": (
        r"^(?!.*\bthan\b).*\b(?<!or )(?<!no )(?<!with a )(?-i:more|less|better|larger|smaller|longer|shorter|"
        r"heavier|lighter|wider|broader|greater|faster|slower|stronger|closer|darker|bigger|taller)\b"
        r"|\bthe (?:\w+[ -])?(?:\w{3,}est|most \w+)(?<!forest)(?<!west) (?:in|of all\.|after|by)\b"
        r"|\bthe (?:\w+[ -])?(?:largest|smallest|most \w+)\.|\b(?:most|least) \w+, (?:most|least) \w+\."
    ),
    "has stray marks": r"[()\[\]{}<>=|\\_*;:…\ufffd]|\s[,.]|,,|,\.|\.\.|\s-|-\s|^\W|Ã|â€|\b(\w+) \1\b",
    "does not agree": (
        r"^I (?:\w+ly )?(?:is|are|has|does|were)\b|^I\b(?:(?!\b(?:that|which|who|where|whose|when)\b).)*"
        r"\b(?:and|but|or) (?:\w+ly |also )?(?:is|are|has|were|does)\b|\ban? (?:an?|the|my|any)\b|^I have as |^I am some of |\b(?:am|was) (?:was|is|are|any|either)\b"
    ),
}
_PATTERNS = {fault: re.compile(pattern, re.IGNORECASE) for fault, pattern in _FAULTS.items()}
_SAYS_NOTHING = re.compile(
    r"I (?:\w+ly |can |may |also |have been |have |was |am )*\w+\.|I am an? (?:group|member|part|type|species)\."
)
_WORTH_SAYING_ALONE = re.compile(
    r"I (?:\w+ly )?(?:am|have|can|lack) (?!been|an? )(?!\w+(?:ed|en|wn)\.)|I am (?:\w+ly )?(?:domesticated|endangered|"
    r"landlocked|threatened|striped|spotted)|I (?:hibernate|migrate|burrow|fly|swim|purr|bark)"
)


_TAXONOMY = re.compile(
    r"I (?:\w+ly )?(?:am divided|am one of .* (?:orders|genera|families|lineages|groups)\b|include(?! .* diet)|contain(?= the)|comprise|constitute|compose|encompass|make up the|"
    r"(?:form|am|was) (?:(?!of |in )[\w-]+ ){0,7}(?:(?:sub)?famil(?:y|ies)|genus|genera|orders?|group|clade|lineage|taxon|member\.))"
)
_LACKS_AN_ARTICLE = re.compile(
    r"I have (?!an? |the |no |one |been )(?:[\w-]+,? ){1,3}(?:back|body|neck|tail|head|bill|beak|snout|distribution)\b"
    r"(?! [a-z]+s\b)"
)
_ROLE = re.compile(
    r"\b(?:I|My) (?:[\w-]+ ){0,6}?(?:am|was|be|become|(?:used|kept|regarded|seen|raised) as|make me) "
    r"(?!(?:\w+ly |often |also )?(?:an?|the|one|among|about|my|\d|[\d.,–]+) )"
    r"((?:(?!(?:of|in|on|at|to|for|from|with|by|as|that|than|into|over|under|across|throughout|"
    r"around|near|between|within|among|during|through|after|before|about|like|against|without|"
    r"along|via|since|until|using|towards?)\b)[a-z,-]+ ?)+)"
)


def fault(clue: str, *, is_living: bool = False) -> str | None:
    """What is wrong with a clue, if anything."""
    if clue.count('"') % 2 or clue.count("“") != clue.count("”"):
        return "has stray marks"
    if _SAYS_NOTHING.fullmatch(clue) and not _WORTH_SAYING_ALONE.match(clue):
        return "says nothing"
    if is_living and _TAXONOMY.match(clue):
        return "is about a taxon, not a creature"
    if is_living and _LACKS_AN_ARTICLE.match(clue):
        return "does not agree"
    if (role := _ROLE.search(clue)) and _is_plural(role[1].split()[-1]):
        return "does not agree"
    return next((name for name, pattern in _PATTERNS.items() if pattern.search(clue)), None)


def _is_plural(word: str) -> bool:
    return naming.singular(word.rstrip(",")) != word.rstrip(",")
