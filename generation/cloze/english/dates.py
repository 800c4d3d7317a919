"""Years, decades and centuries as gaps, and other dates that could stand in their place."""

import re
from collections.abc import Iterator, Sequence

from ....language.naming import article
from .. import numbers
from ..gaps import Gap, Subject
from ..questions import Question, Term

ROLES = {"year": "a year", "decade": "a decade", "century": "a century"}

_ORDINALS: Sequence[
    str
] = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
_ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})"
_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_ANY_YEAR = re.compile(r"(?<![\d.])(1\d{3}|20\d\d)(?:[-–/](\d{1,4}))?(?!\d)")
_APART = r"(?![-–/\w’']|[.,]\d| (?:and|or|to|through) (?:early |late )?\d)"
_PATTERNS = {
    "year": re.compile(
        rf"\b(?:[Ii]n|of|dated|until|[Aa]round|[Aa]bout|(?:{_MONTH})(?: \d\d?)?,?) "
        rf"(?P<gap>1\d{{3}}|20[0-2]\d){_APART}(?! (?:B\.?C|A\.?H|[a-z]+s\b(?<!was)))"
    ),
    "decade": re.compile(
        rf"\b(?:[Ii]n|[Dd]uring|of|to|from) the (?:early |late |mid-)?(?P<gap>1\d\d0['’]?s){_APART}"
    ),
    "century": re.compile(rf"(?:(?<=mid-)|(?<![-–\w]))(?P<gap>{_ORDINAL}[- ]century)\b(?! A\.?H)"),
}
_WORTH = {"year": 2.3, "decade": 2.1, "century": 1.5}
_ASIDE = re.compile(r"\b(?:War|Revolution|donated|bequeathed|acquired|purchased)\b")
"""Everyone knows the year of a war, and nobody needs that of a gift to the museum."""
_ROUGHLY = re.compile(r"\b(?:around|about) $", re.IGNORECASE)
_OPEN_ENDED = re.compile(r"\b(?:by|before|after|since)(?: \w+){0,4}[ -]$", re.IGNORECASE)


def gaps(sentence: str, title: str) -> Iterator[Gap]:
    for kind, pattern in _PATTERNS.items():
        for match in pattern.finditer(sentence):
            before, after = sentence[: match.start("gap")], sentence[match.end("gap") :]
            rest = f"{title} {before} {after}"
            if before.count("(") > before.count(")") or _OPEN_ENDED.search(before):
                continue
            if kind != "year" and (years_in(rest) or _centuries(rest)):
                continue
            if not years_in(title) and _number(match["gap"]) not in years_in(rest):
                is_near = any(abs(_number(match["gap"]) - year) < 3 for year in years_in(rest))
                worth = _WORTH[kind] - 0.9 * bool(is_near or _ASIDE.search(sentence))
                yield Gap(before, Term(match["gap"], kind), after, worth)


def question(gap: Gap, subject: Subject) -> Question | None:
    answer, kind = _number(gap.answer), gap.term.kind
    # Only the label's dates of the same grain, and the object's own, could be taken for the answer.
    years = years_in(subject.everything.replace(gap.answer, ""))
    made = years_in(subject.details.get("date", ""))
    made = set(range(min(made), max(made) + 1)) if made else set()
    if kind == "year":
        free, taken = numbers.bounds(answer, list(years_in(gap.before + gap.after))), years | made
        if centuries := _centuries(gap.sentence) & {answer // 100 + 1}:
            free = range(
                max(free.start, min(centuries) * 100 - 99), min(free.stop, min(centuries) * 100)
            )
        steps = numbers.ROUGH_YEAR_STEPS if _ROUGHLY.search(gap.before) else numbers.YEAR_STEPS
    elif kind == "decade":
        answer, steps, free = answer // 10, numbers.DECADE_STEPS, range(100, 202)
        taken = {year // 10 for year in made}
    else:
        steps, free = numbers.CENTURY_STEPS, range(1, 21)
        taken = _centuries(subject.everything) | {year // 100 + 1 for year in made}
    written = re.search(r"\b(an?) $", gap.before, re.IGNORECASE)

    def is_fit(number: int) -> bool:
        if number == answer or number not in free or number in taken:
            return False
        return not written or article(_written(number, gap)) == written[1].lower()

    wrong = numbers.wrong_dates(answer, steps, is_fit, lambda n: _written(n, gap), gap.dice())
    return gap.question(wrong, ROLES[kind])


def _number(text: str) -> int:
    digits = re.match(r"\d+", text)
    return int(digits[0]) if digits else _ORDINALS.index(re.split("[- ]", text.lower())[0]) + 1


def _written(number: int, gap: Gap) -> str:
    """`number` in the answer's own style."""
    if gap.term.kind == "year":
        return str(number)
    if gap.term.kind == "decade":
        return f"{number}0{gap.answer[4:]}"
    ending = "th" if 3 < number < 21 else ("st", "nd", "rd")[number - 1]
    ordinal = f"{number}{ending}" if gap.answer[0].isdigit() else _ORDINALS[number - 1]
    return ordinal + gap.answer[-len(" century") :]


def years_in(text: str) -> set[int]:
    """Both ends of "1888-90" too."""
    pairs = _ANY_YEAR.findall(text)
    return {int(y) for start, end in pairs for y in (start, start[: 4 - len(end)] + end)}


def _centuries(text: str) -> set[int]:
    found = re.findall(rf"\b{_ORDINAL}(?=.{{0,25}}centur)", text, re.IGNORECASE)
    return set(map(_number, found))
