"""Facts that encyclopaedias give in fixed shorthand, which a pattern reads better than a parser."""

import re
from collections.abc import Iterator

_DATES = re.compile(r"\((?:[^()]*?[;,] )?(?:born )?(?:\d{1,2} \w+ |\w+ \d{1,2}, )(\d{4})\s*[–)]")
_SYMBOL_AND_NUMBER = re.compile(r"symbol:? (\w+),? and (?:the |an )?atomic number (?:of )?(\d+)")
_SPECIES_COUNT = re.compile(
    r"There are ((?:about|around|approximately|over|more than|nearly|some|at least) )?"
    r"([\d,]+|two|three|four|five|six|seven|eight|nine|ten) (?:(?:known|living|extant|"
    r"recogni[sz]ed|"
    r"described) )*(species|breeds)(?: of ([\w -]+?))?(?=[,.]| (?:in|worldwide|found|divided) )"
)
_TAXON_OF_A_CLASS = re.compile(
    r"\b(?:(?:is|are) (?:an? |any )?members? of|make up|name for|belongs? to) the (?:[a-z-]+ )?"
    r"(mammal|bird|fish|insect|reptile|amphibian|marsupial|rodent|primate|crustacean|mollusc) "
    r"(?:order|(?:sub|super)?family|genus)\b"
)
_BORDERS = re.compile(r"\b(?:border(?:ed|s|ing)|bounded)\b")
_NOT_BY_LAND = re.compile(
    r"maritime|[Ss]ea border|\bnot\b|\bno\b|[;:]|\bwhich\b|\bwhile\b|\bbut\b| across | lies? "
)
_SIDE = r"(?:to|on|in|along) (?:the|its) (?:\w+ )?(?:north|south|east|west)[\w-]*"
_PLACE = r"(?:the )?[A-ZÀ-Þ][\w'’-]+(?: (?:of(?: the)? |d')?[A-ZÀ-Þ][\w'’-]+)*"
_NEIGHBOUR = re.compile(
    rf"(?:\b(?:by|with|borders|bordering|and)|,) ({_PLACE})(?= {_SIDE}|,|\.| and {_PLACE})"
)
_TWO_PART_NAMES = re.compile(r"\b(Bosnia|Trinidad|Antigua|São Tomé|Kitts|Vincent|Jammu) and ")


def birth_year(first_sentence: str) -> str | None:
    """The year in "(14 March 1879 – 18 April 1955)", which follows a person's name."""
    dates = _DATES.search(first_sentence[:250])
    return dates[1] if dates else None


def element_values(first_sentence: str) -> Iterator[tuple[str, str]]:
    """The attributes in "has symbol Fe and atomic number 26", with their values."""
    if found := _SYMBOL_AND_NUMBER.search(first_sentence):
        yield "chemical symbol", found[1]
        yield "atomic number", found[2]


def class_of_taxon(first_sentence: str) -> str | None:
    """ "marsupial", from "Opossums are members of the marsupial order Didelphimorphia"."""
    found = _TAXON_OF_A_CLASS.search(first_sentence)
    is_main_clause = found and not re.search(r"\b(?:which|that)\b", first_sentence[: found.start()])
    return found[1] if found and is_main_clause else None


def species_count(sentence: str, name: re.Pattern[str]) -> str | None:
    """ "about 150 species", from a sentence that counts the species of what `name` matches."""
    count = _SPECIES_COUNT.match(sentence)
    is_local = count and re.match(r" (?:found )?in (?:the )?[A-Z]", sentence[count.end() :])
    if count and count[4] and name.fullmatch(count[4]) and not is_local:
        return f"{count[1] or ''}{count[2]} {count[3]}"
    return None


def neighbours(clause: str) -> list[str]:
    """The places in "is bordered by Chad to the north, and Sudan to the east"."""
    verb = _BORDERS.search(clause)
    if not verb or _NOT_BY_LAND.search(clause[: verb.end()][-30:]):
        return []
    listed = _NOT_BY_LAND.split(clause[verb.start() :])[0]
    joined = _TWO_PART_NAMES.sub(r"\1_", listed)
    return list(dict.fromkeys(name.replace("_", " and ") for name in _NEIGHBOUR.findall(joined)))
