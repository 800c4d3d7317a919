"""The published files of decompositions and readings. Each is known by its rows, not its name."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import orjson

from ....errors import BadInput
from ....language.hanzi import cjk_decomp
from ....language.hanzi.ids import MAX_LENGTH, UNKNOWN, is_hanzi, is_well_formed, respell
from ...files import limits
from ...source import Reading
from .records import Dictionary

_COMMENT = ("#", ";;")
_ROWS_SAMPLED = 200
_TOO_LONG = f"its IDS has more than {MAX_LENGTH} symbols, or never ends"

_DESCRIPTION = re.compile(r"[⿰-⿻]\S{2,20}")
# The code point may be left out of a row that has a sequence. A spreadsheet saves tabs as commas.
_IDS_ROW = re.compile(
    r"(?:(?:U[+-][0-9A-F]{4,8}|CDP-\w+)[\s,;]+|(?=.[\s,;]+[⿰-⿻]))([^\s,;]+|&[^;]+;)[\s,;]+(\S.*)",
    re.IGNORECASE,
)
_IDS_FIELD = re.compile(r"\^?([^$\[]+)\$?(?:[(\[](.*)[)\]])?")
_BABELSTONE_PART = re.compile(r"^#\t(\{\d+\})\t.*\t(\S+)$", re.MULTILINE)
_CHISE_OPERATOR = re.compile(r"&[\w-]+\+2FF[0-9A-F];")
_UNENCODED = re.compile(r"\{\d+\}|&[^;&]+;|[①-⑳?]")
_UNIHAN_ROW = re.compile(r"U\+([0-9A-F]{4,5})[\s,;]+(k[A-Z]\w+)[\s,;]+(\S.*)")
_RADICAL_ROW = re.compile(r"(\d+'*)\s*;\s*[0-9A-F]*\s*;\s*([0-9A-F]{4,5})")
_EQUIVALENT_ROW = re.compile(r"([0-9A-F]{4})(?:\.\.([0-9A-F]{4}))?\s*;\s*([0-9A-F]{4,5})\s*(#.*)?")
_SYLLABLE = re.compile(r"[^\W\d_][^\s\d(),.:*]*")
_UNICODE = ("Unicode-3.0", "https://www.unicode.org/charts/unihan.html")

_Rows = list[re.Match[str]]
_Skip = Callable[[str, re.Match[str]], None]


def read_dictionary(text: str, name: str, reading: Reading) -> Dictionary | None:
    """What a file says, in the format that most of its first rows fit. None if they fit none."""
    limits.DICTIONARY_LINES.check(text.count("\n"), name)
    lines = [(number, _unquoted(line.strip())) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith(_COMMENT)]
    if not lines:
        return Dictionary()
    sample = [line for _, line in lines[:_ROWS_SAMPLED]]
    format = max(_FORMATS, key=lambda f: sum(bool(f.row.fullmatch(line)) for line in sample))
    if not any(map(format.row.fullmatch, sample)):
        if found := _DESCRIPTION.search("\n".join(sample)):
            raise BadInput(
                f"{name} has decompositions ({found[0]}), but not as rows of IDS, cjk-decomp or "
                "makemeahanzi. A row of IDS is a character, a tab and a sequence: 明, ⿰日月."
            )
        return None
    if format.row is _IDS_ROW and re.search(r"\t[←→]", text):
        raise BadInput(f"{name} splits characters by origin, not by shape. Load ids.txt instead.")
    numbers: dict[re.Match[str], int] = {}
    for number, line in lines:
        if row := format.row.fullmatch(line):
            numbers[row] = number
        else:
            reading.skip(f"it is not a row of {format.name}", f"{name} line {number}")
    dictionary = format.read(
        list(numbers), text, lambda reason, row: reading.skip(reason, f"{name} line {numbers[row]}")
    )
    for character in dictionary.cycles():
        reading.skip("its IDS leads back to itself, so it has no parts", f"{name}, {character}")
        del dictionary.entries[character][dictionary.shape_key]
    return dictionary


def _unquoted(line: str) -> str:
    """A row as it was before a spreadsheet saved it."""
    return line if line.startswith("{") else line.replace('"', "").rstrip(",")


def _ids(rows: _Rows, text: str, skip: _Skip) -> Dictionary:
    dictionary = Dictionary("GPL-2.0-or-later", "https://github.com/chise/ids")
    if rows[-1][2].startswith("^"):
        dictionary = Dictionary("Rights waived", "https://babelstone.co.uk/CJK/IDS.TXT")
    elif "cjkvi" in text[:1000].lower():
        dictionary = Dictionary("GPL-2.0", "https://github.com/cjkvi/cjkvi-ids")
    elif not text.startswith(";;"):
        dictionary = Dictionary()
    spelled_out = dict(_BABELSTONE_PART.findall(text))
    for row in rows:
        if not is_hanzi(row[1]):
            skip("it is not a Chinese character", row)
            continue
        shape = re.sub(r"\{\d+\}", lambda part: spelled_out.get(part[0], UNKNOWN), _choose(row[2]))
        shape = respell(_UNENCODED.sub(UNKNOWN, _CHISE_OPERATOR.sub("⿻", shape)))
        if is_well_formed(shape):
            dictionary.describe(row[1], ids=shape)
        else:
            skip(_why_not(shape), row)
    return dictionary


def _why_not(shape: str) -> str:
    return _TOO_LONG if len(shape) > MAX_LENGTH else "its IDS is malformed"


def _choose(fields: str) -> str:
    """The sequence that shows the character as the mainland prints it."""
    if apparent := re.search(r"@apparent=(\S+)", fields):
        return apparent[1]
    listed = [
        _IDS_FIELD.fullmatch(field) for field in re.split(r"[\s,]+", fields.partition("*")[0])
    ]
    found = [field for field in listed if field]
    mainland = [field for field in found if "G" in (field[2] or "G")]
    return (mainland or found)[0][1] if found else ""


def _cjk_decomp(rows: _Rows, _: str, skip: _Skip) -> Dictionary:
    dictionary = Dictionary("Apache-2.0", "https://github.com/amake/cjk-decomp", "layout")
    table = cjk_decomp.parse_rows("\n".join(row[0] for row in rows))
    for row in rows:
        if row[1].isdigit():
            continue
        if not is_hanzi(row[1]):
            skip("it is not a Chinese character", row)
        elif (shape := cjk_decomp.to_ids(table, row[1])) == UNKNOWN:
            skip(_TOO_LONG, row)
        elif is_well_formed(shape):
            dictionary.describe(row[1], layout=shape)
        else:
            skip(_why_not(shape), row)
    return dictionary


def _makemeahanzi(rows: _Rows, _: str, skip: _Skip) -> Dictionary:
    dictionary = Dictionary("LGPL-3.0-or-later", "https://github.com/skishore/makemeahanzi")
    for row in rows:
        try:
            entry = orjson.loads(row[0])
            character, shape = entry["character"], respell(entry["decomposition"])
            details = _definition(entry)
            is_character = is_hanzi(character)
        except (ValueError, LookupError, TypeError, AttributeError):
            skip("it is not a row of makemeahanzi", row)
            continue
        if not is_character:
            skip("it is not a Chinese character", row)
        elif is_well_formed(shape):
            dictionary.describe(character, ids=shape * (shape != UNKNOWN), **details)
        else:
            skip(_why_not(shape), row)
    return dictionary


def _definition(entry: dict[str, Any]) -> dict[str, Any]:
    etymology = entry.get("etymology") or {}
    origin = " ".join((etymology.get("hint") or "").split())
    if etymology.get("type") == "pictophonetic":
        roles = {"semantic": "meaning", "phonetic": "sound"}
        given = [
            f"{etymology[k]} gives the {role}" for k, role in roles.items() if etymology.get(k)
        ]
        origin = " and ".join(given)
    return {
        "pinyin": _SYLLABLE.findall(" ".join(entry.get("pinyin") or ())),
        "meaning": (entry.get("definition") or "").strip(),
        "origin": origin,
    }


def _unihan(rows: _Rows, *_: object) -> Dictionary:
    dictionary = Dictionary(*_UNICODE)
    fields: dict[str, dict[str, str]] = {}
    for row in rows:
        fields.setdefault(chr(int(row[1], 16)), {})[row[2]] = row[3]
    for character, entry in fields.items():
        listed = " ".join(entry.get(key, "") for key in ("kMandarin", "kTGHZ2013", "kXHC1983"))
        details = {
            "pinyin": list(dict.fromkeys(_SYLLABLE.findall(listed))),
            "meaning": entry.get("kDefinition", ""),
            "standard": "kTGHZ2013" in entry or "kTGH" in entry,
            "corpus_count": sum(map(int, re.findall(r"\d{1,9}", entry.get("kHanyuPinlu", "")))),
            "frequency_band": entry.get("kFrequency", ""),
            "grade": entry.get("kGradeLevel", ""),
            "simplified": _code_points(entry.get("kSimplifiedVariant", "")),
            "traditional": _code_points(entry.get("kTraditionalVariant", "")),
        }
        # Compatibility ideographs are other code points for characters that have their own rows.
        if any(details.values()) and is_hanzi(character) and respell(character) == character:
            dictionary.describe(character, **details)
    return dictionary


def _code_points(value: str) -> list[str]:
    return [chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-F]{4,5})", value)]


def _radicals(rows: _Rows, *_: object) -> Dictionary:
    dictionary = Dictionary(*_UNICODE)
    for row in rows:
        dictionary.describe(chr(int(row[2], 16)), radical_number=row[1])
    return dictionary


def _equivalents(rows: _Rows, *_: object) -> Dictionary:
    forms: dict[str, list[str]] = {}
    for row in rows:
        codes = range(int(row[1], 16), int(row[2] or row[1], 16) + 1)
        forms.setdefault(chr(int(row[3], 16)), []).extend(map(chr, codes))
    return Dictionary(*_UNICODE, entries={c: {"radical_forms": f} for c, f in forms.items()})


class _Format(NamedTuple):
    name: str
    row: re.Pattern[str]
    read: Callable[[_Rows, str, _Skip], Dictionary]


# A row of Unihan also looks like one of IDS, and the first of equals wins.
_FORMATS = (
    _Format("Unihan", _UNIHAN_ROW, _unihan),
    _Format("IDS", _IDS_ROW, _ids),
    _Format("cjk-decomp", cjk_decomp.ROW, _cjk_decomp),
    _Format("makemeahanzi", re.compile(r'\{.*"decomposition".*'), _makemeahanzi),
    _Format("CJKRadicals", _RADICAL_ROW, _radicals),
    _Format("EquivalentUnifiedIdeograph", _EQUIVALENT_ROW, _equivalents),
)
