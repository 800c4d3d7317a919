"""Reads an input whole: one checked record for each key, and a reason for each one left out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from ftfy import fix_encoding
from ftfy.fixes import fix_surrogates

from .. import progress
from ..errors import BadInput
from ..graph.nouns import Label, Record
from ..language.detection import foreign_language
from .source import Input, Reading

MAX_NAME_LENGTH = 500
MAX_TEXT_LENGTH = 200_000

_DISAMBIGUATION = re.compile(
    r"^[^.]{0,150}\b(?:may|can|could|might|most (?:commonly|often)|commonly|usually)"
    r"(?: also| variously)? refers? to(?:\s*:|\s*$| the following| several| any of| either:)"
)

Item = TypeVar("Item")


def gather(source_input: Input, reading: Reading) -> list[Record]:
    """The usable records of one input."""
    by_key: dict[str, list[Record]] = {}
    for record in progress.track(source_input.read(reading), "Reading"):
        by_key.setdefault(record.key, []).append(record)
    records, languages = [], []
    for parts in by_key.values():
        record = _join(parts, reading)
        if language := _unparsable_language(record):
            languages.append(language)
            reading.skip(f"its text is in {language}, and only English is parsed", record.name)
        elif problem := _problem(record):
            reading.skip(problem, record.name[:MAX_NAME_LENGTH] or record.key[:MAX_NAME_LENGTH])
        else:
            records.append(record)
    if languages and not records:
        raise BadInput(
            f"{source_input.name} is in {max(languages, key=languages.count)}. "
            "Concept riddles can be made from English text only."
        )
    return records


def _join(parts: Sequence[Record], reading: Reading) -> Record:
    record = parts[0]
    if len(parts) > 1:
        if repeats := sum(part == record for part in parts[1:]):
            reading.skip("it repeats an earlier record", record.name, repeats)
        record = replace(
            record,
            aliases=_unique(part.aliases for part in parts),
            nicknames=_unique(part.nicknames for part in parts),
            text="\n\n".join(_unique([part.text] for part in parts if part.text)),
            facts=_unique(part.facts for part in parts),
            links=_unique(part.links for part in parts),
            url=next((part.url for part in parts if part.url), None),
            details={key: value for part in parts for key, value in part.details.items()},
        )
    return replace(record, name=" ".join(_repair(record.name).split()), text=_repair(record.text))


def _unique(groups: Iterable[Iterable[Item]]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(groups)))


def _repair(text: str) -> str:
    """Undo mojibake and nothing else: a citation is the source's own words."""
    if text.isascii() or len(text) > MAX_TEXT_LENGTH:
        return text
    return fix_encoding(fix_surrogates(text))


def _unparsable_language(record: Record) -> str | None:
    return foreign_language(record.text) if record.label == Label.CONCEPT else None


def _problem(record: Record) -> str | None:
    if not record.name or not record.key:
        return "it has no name"
    if len(record.name) > MAX_NAME_LENGTH:
        return f"its name is longer than {MAX_NAME_LENGTH} characters"
    if len(record.text) > MAX_TEXT_LENGTH:
        return f"its text is longer than {MAX_TEXT_LENGTH:,} characters"
    if record.name.endswith("(disambiguation)") or _DISAMBIGUATION.match(record.text):
        return "it is a disambiguation page"
    return None
