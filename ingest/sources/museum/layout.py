"""Which column of a catalogue holds what, and one object as those columns describe it."""

import re
from collections import Counter
from collections.abc import Iterable

from ....graph.nouns import Label, Record
from ....language.detection import foreign_language
from ...files import Row, Table
from ...files.markup import plain_text
from . import columns

_NOTHING = frozenset(
    {"nan", "null", "none", "n/a", "na", "#n/a", "#ref!", "#div/0!", "nat", "\\n", "-", "—", "[]"}
)
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_ADDRESS = re.compile(r"https?://[^\s;|]+", re.IGNORECASE)
_LEFT_TAG = re.compile(r"</?(?:big|small|p|em|i|b|br)\s*/?>", re.IGNORECASE)
_SAMPLE_ROWS = 200


class Layout:
    """The columns that the user named, and for the rest those with a usual name."""

    def __init__(
        self, table: Table, title: str | None, descriptions: Iterable[str], number: str | None
    ) -> None:
        self._descriptions = [table.require(name, option="--text") for name in descriptions]
        self._descriptions = self._descriptions or description_columns(table)
        if not self._descriptions:
            table.require("description", option="--text")
        numbers = [table.require(number, option="--id")] if number else []
        self._numbers = list(dict.fromkeys([*numbers, *number_columns(table)]))
        self._title = title and table.require(title, option="--name")
        self._titles = {code: table.find(*own.title) for code, own in columns.HEADERS.items()}
        self._details = {
            code: {detail: table.find(*names) for detail, names in own.details.items()}
            for code, own in columns.HEADERS.items()
        }
        self._images = _found(table, columns.IMAGES)
        self._pages = _found(table, columns.PAGES)
        described = [row for row in table.rows if any(map(row.values, self._descriptions))]
        self.languages = Counter(code for r in described[:_SAMPLE_ROWS] for code in self._texts(r))

    def record(self, row: Row) -> Record:
        """The object in the catalogue's main language if it has that. It may lack a key or name."""
        texts = self._texts(row)
        order = sorted(texts or columns.HEADERS, key=lambda code: (-self.languages[code], code))
        language = next((code for code in order if code in columns.HEADERS), order[0])
        preferred = sorted(columns.HEADERS, key=lambda code: code != language)
        numbers = [cell(row, column) for column in self._numbers]
        number, *aliases = list(dict.fromkeys(filter(None, numbers))) or [""]
        details = {
            detail: _first(row, (self._details[code][detail] for code in preferred))
            for detail in columns.HEADERS["en"].details
        }
        details |= {"object_number": number, "image": _address(row, self._images)}
        return Record(
            key=number,
            name=_first(row, (self._title, *map(self._titles.get, preferred))),
            aliases=tuple(aliases),
            text="\n\n".join(dict.fromkeys(texts.get(language, ()))),
            language=language,
            url=_address(row, self._pages) or None,
            label=Label.EXHIBIT,
            details={detail: value for detail, value in details.items() if value},
        )

    def _texts(self, row: Row) -> dict[str, list[str]]:
        """The row's descriptions under "en", "ja", or the name of another language."""
        texts: dict[str, list[str]] = {}
        for column in self._descriptions:
            for text in _values(row, column):
                texts.setdefault(_language(text), []).append(text)
        return texts


def description_columns(table: Table) -> list[str]:
    usual = [name for own in columns.HEADERS.values() for name in own.descriptions]
    found = _found(table, usual)
    # In a tree, "text" and "description" also name the captions of images and of other parts.
    depth = min((column.count(".") for column in found), default=0)
    found = [column for column in found if column.count(".") == depth]
    return found or _found(table, columns.VAGUE_DESCRIPTIONS)[:1]


def number_columns(table: Table) -> list[str]:
    """The columns that identify an object, first the one that visitors see."""
    ids = [column for column in _found(table, columns.IDS) if "." not in column.rstrip(".")]
    return [*_found(table, columns.NUMBERS)[:1], *ids[:1]]


def cell(row: Row, column: str | None) -> str:
    """The cell's first value on one line, without the ".0" that pandas gives a whole number."""
    return re.sub(r"^(\d+)\.0$", r"\1", " ".join(next(iter(_values(row, column)), "").split()))


def _values(row: Row, column: str | None) -> list[str]:
    # Some exports escape their HTML twice.
    texts = (_LEFT_TAG.sub("", plain_text(value)).strip() for value in row.values(column))
    return [text for text in texts if text and text.casefold() not in _NOTHING]


def _found(table: Table, names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(table.find, names))))


def _first(row: Row, candidates: Iterable[str | None]) -> str:
    return next(filter(None, (cell(row, column) for column in candidates)), "")


def _address(row: Row, candidates: Iterable[str]) -> str:
    """Pages link to it, so nothing but a web address is kept."""
    matches = (_ADDRESS.match(row[column]) for column in candidates)
    return next((match[0] for match in matches if match), "")


def _language(text: str) -> str:
    if len(_KANA.findall(text)) > len(text) / 10:
        return "ja"
    # An English label may quote an inscription, which is enough to sway the identifier.
    foreign = foreign_language(text)
    is_mostly_latin = len(text.encode("ascii", "ignore")) > len(text) / 2
    return ("en" if is_mostly_latin else "ja") if foreign == "Japanese" else foreign or "en"
