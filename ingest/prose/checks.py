"""The last look at a clue: is it a whole sentence that makes sense away from its text?"""

import re
from functools import cache

from ...language import naming, taxonomy


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_POINTING = _any_of(
    "this these former latter aforementioned respectively thereafter thereby therein here "
    "afterwards? elsewhere otherwise likewise"
)
_SAID_EARLIER = _any_of(
    "family genus group species order region area country city war term period system process "
    "theory work field time year century date day point era name substance genre state "
    "office territory island province university"
)
_CANNOT_END = _any_of(
    """a an the and or but of to with by as than that which my its their am is are was were have has
    be been very more most so also including such from at between into only not mainly mostly
    primarily usually often approximately about especially particularly widely commonly generally
    largely typically used considered found known located said thought believed able due related
    similar native regarded described defined made characteri[sz]ed composed classified
    distinguished associated follows different includes? belonging while before aside doing"""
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

# Each pattern is tried at the start of every word, or with "^" at the start of the clue.
_FAULTS = {
    "refers back to something": [
        rf"{_POINTING}\b",
        r"(?:those(?! of)|such(?! as)|the same(?!.* as )|similar(?!.* to ))\b",
        r"the (?:other(?! half)|others|rest|following|above|remaining|next)\b(?! \w+s? of)",
        r"the (?:two|three|four)\b(?!.* (?:of|in) )|the previous\b|the main \w+\.",
        r"the (?:country|nation|region|city|author|century)'s|the ensuing|in other \w+s\.",
        r"my (?:\w+ )?(?:relative|cousin|namesake|counterpart)s?\.",
        rf"the {_SAID_EARLIER}\.|(?:of|in|at|during|since|by) that {_SAID_EARLIER}\b",
        r"(?:of|at|in|by|from|to|with|than|for) that\b(?! of)",
        r"the \w+ of (?:some|most|many) species\.",
        r"there\b(?<!that there)(?<!where there)(?! (?:is|are|was|were))",
        r"^I (?:exceed|number|total) \d|^I am surrounded by .* to the \w+\.",
        r"in consequence\b|since then\b|(?:do|does|did|doing) so\b",
        r"(?:as well|there|others|another|too|both|one|ones|either)\.",
    ],
    "is said of several": [
        r"I\b.*\b(?:each other|one another|collectively|respective|among myself)\b",
        r"I\b.*\b(?:together|numerous|diverse)\.",
        r"^I (?:\w+ly |can )?(?:vary|differ (?:in|widely|greatly))",
        r"^I (?:\w+ly |can )?range in (?:size|length|weight|colou?r)",
    ],
    "is about a word": [
        r"^I (?:am|was|can be|may be|have been)(?: \w+){0,2} (?:known (?:\w+ )?as|called)\b",
        r"^I (?:\w+ ){0,4}(?:refer|referred|nicknamed|termed|abbreviated)\b",
        r"^I (?:\w+ly )?(?:mean|denote)\b|^I am (?:\w+ly )?applied to",
        r"\w*ly (?:called|known as)\b|so[ -](?:named|called)",
        r"definition|sense\b(?! of)|synonym|usage|eponym|spel(?:led|t)|pronounced|denoted",
        r"the (?:common )?(?:name|term|word)\b|[Mm]y (?:\w+ )?name",
        r"an? (?:\w+ )?(?:name|term|word) (?:for|used|given|that|applied)",
    ],
    "ends in the air": [
        rf"{_CANNOT_END}\.$",
        r"\w*[a-z]s, [a-z]+s\.$|\d+, \d{1,3}\.$|while when|to do\.$",
        r"not only(?!.* but )|the \w+ernmost \w+\.",
        rf"^I (?:am|was) the (?:(?!(?:{_PREPOSITION}|\w+est|most|only|first)\b)[a-z]+[ .])+$",
        r"^I (?:am|was) the(?: [A-Z][\w-]+)+\.$",
        r"^I am the capital\b(?!.* (?:of|in) )",
        r"and a \w+ border\.",
    ],
    "compares with nothing": [
        rf"^(?!.*\bthan\b).*\b(?<!or )(?<!no )(?<!with a ){_COMPARATIVE}\b",
        rf"{_SUPERLATIVE}(?: (?:in|after|by)\b|(?: of all)?\.)",
        r"(?:most|least) \w+, (?:most|least) \w+\.",
    ],
    "says a word twice": [r"(?P<word>\w+) (?i:(?P=word))\b"],
    "does not agree": [
        r"^I (?:\w+ly )?(?:is|are|has|does|were)\b",
        r"^I\b(?:(?!\b(?:that|which|who|where|whose|when)\b).)*"
        r"\b(?:and|but|or) (?:\w+ly |also )?(?:is|are|has|were|does)\b",
        r"an? (?:an?|the|my|any)\b|(?:am|was) (?:was|is|are|any|either)\b",
        r"^I\b(?!.*\b(?:that|which)\b).*\band (?:borders|covers|includes|lies|shares|contains) "
        r"(?:[A-Z]|the |an? )",
        r"^My (?:[a-z]+ )*[a-z]+[^s\W] of (?:[A-Z]\w+ )+(?:are|were) ",
        r"^My [a-z ]+, (?:\w+est|most \w+) \w+ is ",
        r"^I have as |^I am some of |^I proper |^I have symbol ",
        r"^I am (?:\w+ly )?\w+ed (?:(?!that|which|who)\w+ )*since ",
    ],
    "says nothing": [
        r"^I am an? (?:group|member|part|type|species|genus|relative|term|cultivar|most \w+)\.",
        r"^I am (?:native|endemic) to [a-z]+\.|^I give birth\.",
    ],
}
_FAULTS_OF_LIVING_THINGS = {
    "is about a taxon, not a creature": [
        r"^I (?:\w+ly )?(?:am divided|include(?! .* diet)|contain the|comprise|constitute)",
        r"^I am an? (?:\w+ )?(?:super|infra|sub)(?:family|class|order|phylum)\b",
        r"^I (?:\w+ly )?am (?:united|grouped|split|subdivided)\b",
        r"depending on (?:the )?species|genera\b|other families\b",
        r"^I am [A-Z]\w+\.|^I am an? [\w -]+ or \w+[^su]s\.",
        r"^I am an? \w+ and (?:\w+ )?\w+[^su]s\.",
        r"^I (?:\w+ly )?(?:compose|encompass|make up the)",
        r"^I (?:\w+ly )?am one of .* (?:orders|genera|families|lineages|groups)\b",
        r"^I (?:\w+ly )?(?:form|am|was) (?:(?!of |in )[\w-]+ ){0,7}"
        r"(?:(?:sub)?famil(?:y|ies)|genus|genera|orders?|group|clade|lineage|taxon|member\.)",
    ],
    "is said of eggs": [r"^I am (?:\w+ly )?(?:laid|incubated|fertili[sz]ed)\b"],
    "sounds like a diet, and is a place": [r"feed on (?:\w+ )?(?:mud|ground|land|beaches)\b"],
    "loses a shared adjective": [r"^I have \w+ \w+s and an? (?:neck|tail|bill|beak|body)\."],
    "lacks an article": [
        r"^I have (?!an? |the |no |one |been )(?:[\w-]+,? ){1,3}"
        r"(?:back|body|neck|tail|head|bill|beak|snout|distribution)\b(?! [a-z]+s\b)",
    ],
}
_STRAY_MARKS = re.compile(r"[()\[\]{}<>=|\\_*;:…\ufffdÃ]|â€|\s[,.-]|,[,.]|\.\.|-\s|^\W")
_SAYS_NOTHING = re.compile(r"I (?:(?:\w+ly|can|may|also|have|been|be|was|am) )*\w+\.")
_WORTH_SAYING_ALONE = re.compile(
    r"I (?:\w+ly )?(?:am|have|can|lack) (?!been|an? )(?!(?:be )?(?:\w+(?:ed|en|wn)|read)\.)"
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


def fault(clue: str, *, is_living: bool = False) -> bool:
    """Whether anything is wrong with a clue."""
    if clue.count('"') % 2 or clue.count("“") != clue.count("”") or _STRAY_MARKS.search(clue):
        return True
    if _SAYS_NOTHING.fullmatch(clue) and not _WORTH_SAYING_ALONE.match(clue):
        return True
    if (stray := _BEFORE_AN_ARTICLE.match(clue)) and taxonomy.is_organism(stray[1]):
        return True
    for role in filter(None, (pattern.search(clue) for pattern in _ROLES)):
        noun = role[1].split()[-1].rstrip(",")
        if naming.singular(noun) != noun:
            return True
    at_start, at_any_word = _compiled(is_living)
    return bool(at_start.match(clue) or at_any_word.search(clue))


@cache
def _compiled(is_living: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One pass over a clue for all the patterns is many times as fast as one for each."""
    faults = _FAULTS | _FAULTS_OF_LIVING_THINGS if is_living else _FAULTS
    patterns = [pattern for listed in faults.values() for pattern in listed]
    at_start = "|".join(pattern for pattern in patterns if pattern[0] == "^")
    at_any_word = "|".join(pattern for pattern in patterns if pattern[0] != "^")
    return re.compile(at_start), re.compile(rf"(?<!\w)(?:{at_any_word})")
