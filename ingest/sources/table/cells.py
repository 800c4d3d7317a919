"""Words one column's cells as facts. The whole column decides what sort of thing a cell is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ....graph.nouns import Fact, Record
from ....language import naming, taxonomy
from ...relations import why_omitted, wording_of
from ...relations.values import shape
from ...relations.wordings import Slot
from ...source import Reading
from .spelling import is_number, spellings
from .traits import Theme, is_a, trait
from .values import as_word, is_count, value_fact

_LONGEST_CELL = 5_000
_YES = frozenset("yes y true t 1 x ✓ ✔ ☑ ✅".split())
_NO = frozenset("no n false f 0 ✗ ✘ ❌".split())
# Case matters: Na is sodium.
_UNKNOWN = re.compile(r"[-–—.?]+|NA|#[A-Z/0]+[!?]|(?i:#?n/a|nan|null|unknown|tbd)")


@dataclass(frozen=True, slots=True)
class Cell:
    concept: Record
    value: str
    place: str


def column_facts(
    heading: str, cells: Sequence[Cell], theme: Theme, reading: Reading, *, lists: bool
) -> Iterator[tuple[Cell, Fact]]:
    """With `lists`, a cell may hold several values."""
    for cell in cells:
        if len(cell.value) > _LONGEST_CELL:
            reason = f"it is longer than {_LONGEST_CELL:,} characters; --text reads prose"
            reading.skip(reason, f"{cell.place}, {heading}")
    cells = [cell for cell in cells if len(cell.value) <= _LONGEST_CELL]
    spelt = spellings([cell.value for cell in cells])
    known = [replace(c, value=spelt[c.value]) for c in cells if not _UNKNOWN.fullmatch(c.value)]
    numbers = [cell.value for cell in known if is_number(cell.value)]
    if not known or re.fullmatch(r"column \d+", heading):
        if len(numbers) < len(known):
            reading.skip("its column has no heading", heading, len(known))
    elif reason := why_omitted(heading):
        reading.skip(reason, heading, len(known))
    elif _are_marks([cell.value.lower() for cell in known]) and not is_count(heading):
        yield from _yes_or_no(heading, known, theme, reading)
    elif len(numbers) == len(known) and _needs_words(heading):
        reading.skip("its column holds codes, where a clue needs words", heading, len(known))
    else:
        if len(numbers) > len(known) / 2 and naming.singular(heading) != heading:
            known = _counts(heading, known, reading)
        yield from _values(heading, _split(heading, known) if lists else known, reading)


def _counts(heading: str, cells: Sequence[Cell], reading: Reading) -> list[Cell]:
    """Among counts of legs, "about 4" would be worded as one of the legs."""
    counts = []
    for cell in cells:
        if is_number(cell.value) or cell.value.lower() == "none":
            counts.append(cell)
        else:
            reading.skip("it is not a number, in a column of counts", f"{cell.place}, {heading}")
    return counts


def _are_marks(values: Sequence[str]) -> bool:
    """Whether a column says yes or no, but for the odd "sometimes". An F may stand beside M."""
    marks = [value for value in values if value in _YES or value in _NO]
    are_most = len(marks) - marks.count("f") > len(values) / 2
    has_numbers = any(map(is_number, set(values).difference(marks)))
    return len(marks) == len(values) or (are_most and not has_numbers)


def _yes_or_no(
    heading: str, cells: Sequence[Cell], theme: Theme, reading: Reading
) -> Iterator[tuple[Cell, Fact]]:
    holders = [cell.concept.name for cell in cells if cell.value.lower() in _YES]
    if not (stated := trait(heading, theme, holders)):
        reason = 'its yes/no heading is unclear; write one like "has fur" or "lives in water"'
        reading.skip(reason, heading, len(cells))
        return
    for cell in cells:
        if (mark := cell.value.lower()) in _YES | _NO:
            sentence = _sentence(cell, heading, "yes" if mark in _YES else "no")
            yield cell, replace(stated, sentence=sentence, holds=stated.holds == (mark in _YES))
        else:
            reading.skip("it is neither yes nor no", f"{cell.place}, {heading}")


def _values(heading: str, cells: Sequence[Cell], reading: Reading) -> Iterator[tuple[Cell, Fact]]:
    values = {cell.value for cell in cells}
    # "Large" among "Small" and "Medium" is a word, and "Bush" among "Obama" and "Reagan" a name.
    words = {value: as_word(value) or "" for value in values}
    shown = words if all(words.values()) else {value: value for value in values}
    is_dated = any(shape(value, Slot.YEAR) for value in values)
    worded = {value: value_fact(heading, shown[value], is_dated=is_dated) for value in values}
    each = Counter(key for key, _ in {(cell.concept.key, cell.value) for cell in cells})
    facts = [fact for fact in worded.values() if fact]
    is_single = max(each.values()) == 1 and _exclude_each_other(heading, facts)
    for cell in cells:
        if fact := worded[cell.value]:
            attribute = fact.attribute or (heading if is_single and fact.holds else "")
            sentence = _sentence(cell, heading, shown[cell.value])
            yield cell, replace(fact, sentence=sentence, attribute=attribute)
        else:
            reading.skip("it cannot be worded as a clue", f"{cell.place}, {heading}")


def _exclude_each_other(heading: str, facts: Sequence[Fact]) -> bool:
    """Whether having one of these values means lacking the rest. Habitats and diets do not."""
    if all(kinds := {fact.category for fact in facts}):
        are_taxa = all(is_a(kind, "vertebrate") or is_a(kind, "invertebrate") for kind in kinds)
        is_partition = len(kinds) < 30 and (are_taxa or heading == "class")
        return is_partition and not any(taxonomy.overlap(*pair) for pair in combinations(kinds, 2))
    # "My colour is red" names the one colour; "red" and "dark red" would still be both true.
    values = [set(re.findall(r"[\w.,]+", fact.sentence.lower())) for fact in facts]
    shorter = {word for words in values if len(words) == 1 for word in words}
    are_nested = any(len(words) > 1 and words & shorter for words in values)
    return not are_nested and all(re.match(r"My .+ is ", fact.claim) for fact in facts)


def _needs_words(heading: str) -> bool:
    wording = wording_of(heading)
    return bool(wording and wording.slot not in (Slot.YEAR, Slot.NUMBER))


def _split(heading: str, cells: Sequence[Cell]) -> list[Cell]:
    """A comma parts "grass, leaves", and a list of values that recur, but not "Paris, France"."""
    pieces = {c.value: re.split(r"(?:, and|,| and) +|,(?=[^\W\d])", c.value) for c in cells}
    counts = Counter(piece.lower() for found in pieces.values() for piece in found)
    lengths = {len(found) for found in pieces.values()}
    holds_lists = naming.singular(heading) != heading or (
        len(lengths) > 1 and any(counts[p.lower()] > 1 for f in pieces.values() if f[1:] for p in f)
    )

    def values(cell: Cell) -> list[str]:
        if len(parted := re.split(r"[;|\n]", cell.value)) > 1:
            return parted
        found = pieces[cell.value]
        is_list = holds_lists or all(map(as_word, filter(None, found)))
        are_short = all(len(piece.split()) <= 3 for piece in found)
        return found if "," in cell.value and is_list and are_short else [cell.value]

    return [replace(c, value=value.strip()) for c in cells for value in values(c) if value.strip()]


def _sentence(cell: Cell, heading: str, value: str) -> str:
    return f"{cell.concept.name}, {heading}: {value}"
