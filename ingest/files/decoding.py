"""Bytes as text, in whichever encoding Windows, macOS or a spreadsheet saved them."""

import codecs
import re
from collections import Counter

import chardet

from ...errors import BadInput

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = ("cp1252", "mac-roman")
_CHINESE = ("gb18030", "big5")
_ENCODINGS = (*_UNICODE, *_WESTERN, *_CHINESE, "cp932", "euc-jp", "cp949", "cp1251")
_SAME_BYTES = ("gb18030", "big5", "big5hkscs", "euc_jp", "euc_jis_2004", "cp949")
"""What is text in one of these is mostly valid in the others."""
_LEAST_CONFIDENCE = 0.15
_EVERYDAY_WESTERN = "‘’“”–—…•°£¥€×·±µ²\xa0ßàáâãäåæçèéêëíîïñóôöøúüÅÉÖÜ"


def decode(content: bytes, name: str, *, is_chinese: bool = False) -> str:
    """The text, with no byte-order mark, and with every line ended by a line feed."""
    try:
        text = content.decode(_encoding(content, name, is_chinese))
    except UnicodeDecodeError as error:
        raise BadInput(f"{name} is not text in a known encoding. Save it as UTF-8.") from error
    if (position := text.find("\0")) >= 0:
        line = text.count("\n", 0, position) + 1
        raise BadInput(f"{name} is not text: line {line} has a NUL character.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes, name: str, is_chinese: bool) -> str:
    """chardet's statistics need many letters. With few, it misread most files in Mac Roman."""
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    encoding = codecs.lookup(found["encoding"] or "utf-8").name
    if is_chinese and encoding not in _UNICODE:
        return _likeliest(content, *_CHINESE, encoding)
    if encoding in _WESTERN:
        return _likeliest(content, *_WESTERN)
    if encoding in _SAME_BYTES and found["confidence"] < _LEAST_CONFIDENCE:
        raise BadInput(f"{name} has too little text to tell its encoding. Save it as UTF-8.")
    return encoding


def _likeliest(content: bytes, *encodings: str) -> str:
    """The first of the encodings that give the largest share of everyday characters."""

    def share(encoding: str) -> float:
        text = content[: 2**24].decode(encoding, "replace")
        counts = Counter(re.sub("[\0-\x7f]+", "", text))
        return sum(n for c, n in counts.items() if _is_everyday(c)) / (counts.total() or 1)

    return max(encodings, key=share)


def _is_everyday(character: str) -> bool:
    """The Chinese ones are the punctuation and the first level of either standard."""
    gb, big5 = (character.encode(encoding, "ignore") for encoding in ("gb2312", "big5"))
    if character < "\u2e80":
        return character in _EVERYDAY_WESTERN
    return gb[:1] in (b"\xa1", b"\xa3") or b"\xb0" < gb < b"\xd8" or b"\xa4" < big5 < b"\xc6\x7f"
