"""Cuts a text into sentences, and takes out the asides that would lead the parser astray."""

import re
from collections.abc import Iterator

_ABBREVIATION = (
    r"\b(?:[A-Z]|[a-z]\.[a-z]|c|ca|cf|fl|lit|pl|sp|spp|subsp|var|vs?|approx|No|Nos|Op|"
    r"St|Mt|Ft|Dr|Mr|Mrs|Ms|Prof|Jr|Sr|Gen|Col|Lt|Capt|Rev|Inc|Ltd|Co|Bros|Corp|Ph\.D|al)"
)
_ENDS_IN_ABBREVIATION = re.compile(_ABBREVIATION + r"\.$")
_OPENER = re.compile(r"(?:The|It|Its|They|Their|He|His|She|Her|In|This|These|An?|As)\s")
# Some dumps lose the space after a full stop: "barnacles.The group".
_BOUNDARY = re.compile(
    r"(?<=[.!?])[\"'”’)]*(\s+)(?=[\"'“‘(]?[A-Z0-9À-Þ])|(?<=[a-z)]{2}\.)()(?=[A-Z][a-z]*\s)"
    r"|(?<!\s)(\s*\n\s*\n\s*|\s*\n\s*(?=[*•A-Z-]))"
)
# A bracket inside a word, as in "CO(NH2)2", is no aside.
_BRACKETED = re.compile(r"\s*(?<!\w)\((?:[^()]|(?<=\w)\([^()]*\))*\)|\s*\[[^\[\]]*\]")
_DEEPEST_BRACKETS = 10
_INTERJECTION = re.compile(
    r", (?:however|therefore|in fact|for example|for instance|in turn|too|in loose terms),"
)
_BETWEEN_DASHES = re.compile(r"\s*(?:—|\s[–-]\s)[^—–;.]*(?:—|\s[–-]\s)\s*")


def sentences(text: str) -> Iterator[str]:
    """The sentences of `text`, each exactly as it is written there."""
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        gap = boundary.lastindex or 0
        sentence = text[start : boundary.start(gap)]
        is_open = len(sentence) < 400 and sentence.count("(") > sentence.count(")")
        is_abbreviation = _ENDS_IN_ABBREVIATION.search(sentence[-8:]) and not _OPENER.match(
            text, boundary.end()
        )
        if gap == 3 or not (is_open or is_abbreviation):
            if sentence.strip():
                yield sentence.strip()
            start = boundary.end()
    if text[start:].strip():
        yield text[start:].strip()


def without_asides(sentence: str) -> str:
    """The sentence less whatever stands in brackets or between dashes, with plain spacing."""
    sentence = " ".join(sentence.split())
    for _ in range(_DEEPEST_BRACKETS):
        sentence, count = _BRACKETED.subn("", sentence)
        if not count:
            break
    sentence = _BETWEEN_DASHES.sub(" ", sentence).replace("’", "'")
    sentence = _INTERJECTION.sub("", sentence)
    return re.sub(r" (?=[,.;:] |\.$)", "", " ".join(sentence.lstrip("*•- ").split()))
