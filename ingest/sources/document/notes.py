"""Facts from notes that are not sentences: "Has 95 moons", "Diet: grass", "Lava: molten rock"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....graph.nouns import Fact, Record
from ....language import naming, usage
from ....language.parsing import english
from ...files.documents.blocks import ENTRY
from ...prose import ClauseExtractor
from ...prose.sentences import sentences
from ...source import Reading
from ..table.cells import Cell, column_facts
from ..table.spelling import heading_words
from ..table.traits import Theme, is_a
from .outline import Section


def note_facts(named: Sequence[Section], reading: Reading) -> Iterator[tuple[str, Fact]]:
    """Each fact with its concept's name. It cites the note as it was written."""
    yield from _labelled_facts(named, reading)
    notes = [(section.name, *note) for section in named for note in _notes(section)]
    records = [Record(key=name, name=name, text=sentence) for name, _, sentence in notes]
    extracted = ClauseExtractor().extract(records) if records else ()
    for (name, note, _), record in zip(notes, extracted, strict=True):
        yield from ((name, replace(fact, sentence=note)) for fact in record.facts)


def _labelled_facts(named: Sequence[Section], reading: Reading) -> Iterator[tuple[str, Fact]]:
    columns: dict[str, list[Cell]] = defaultdict(list)
    for section in named:
        concept = Record(key=section.name, name=section.name)
        for label, value, line in section.labelled:
            columns[heading_words(label)].append(Cell(concept, value, line))
    theme = Theme.of([section.name for section in named]) if columns else Theme.OTHER
    for heading, cells in columns.items():
        for cell, fact in column_facts(heading, cells, theme, reading, lists=True):
            yield cell.concept.name, replace(fact, sentence=cell.place)


def _notes(section: Section) -> Iterator[tuple[str, str]]:
    """Each note, and the sentence that it is short for."""
    name = naming.bare(section.name)
    for position, paragraph in enumerate(section.paragraphs):
        for number, note in enumerate(sentences(paragraph)):
            entry = ENTRY.fullmatch(note) if section.is_entry and number == 0 else None
            words = (entry[2] if entry else note).rstrip(".")
            defines = position == number == 0
            if not words.endswith("?") and (predicate := _predicate(words, defines=defines)):
                is_plural = predicate.split()[0] == usage.lemma(predicate.split()[0], "VERB")
                subject = next(iter(naming.plurals(name)), name) if is_plural else name
                yield note, f"{subject} {predicate}."


def _predicate(note: str, *, defines: bool) -> str | None:
    """What a note with no subject says of the thing that it stands under."""
    first, _, rest = note.partition(" ")
    word = first.lower()
    if re.fullmatch(r"\d[\d,]* [a-z]+s", note) and not is_a(rest, "measure"):
        return f"has {note}"
    if not rest or not word.replace("-", "").isalpha():
        return None
    lowered = f"{word} {rest}"
    verb = usage.lemma(word, "VERB")
    forms = usage.inflections(verb, "VERB") if verb else {}
    if word in ("is", "are", "was", "were", "has", "have", "can", "cannot", "does"):
        return lowered
    if word == "when" and defines:
        return None if "," in rest else f"happens {lowered}"
    if _has_own_subject(note):
        return None
    after = rest.split()[0]
    if word in (*forms.get("VBN", ()), "found") and after in usage.PREPOSITIONS | {"as"}:
        return f"is {lowered}"
    if word in forms.get("VBZ", ()) and after not in ("of", "that", "which", "and", "or"):
        return lowered
    if word in ("live", "eat", "hunt", "lay", "grow", "breathe", "feed", "weigh", "contain"):
        return lowered
    if word in ("a", "an", "the", "one") and (defines or after.endswith("est") or word != "the"):
        return f"is {lowered}"
    if word in ("most", "only") or (word.endswith("est") and usage.lemma(word, "ADJ")):
        return f"is the {lowered}"
    if defines and (usage.lemma(word, "NOUN") or usage.lemma(word, "ADJ")):
        head = re.split(r" (?=that |which |who |where |\w+ed (?:by|in|to|for|from) )", lowered)[0]
        return f"is {usage.indefinite(head)}{lowered[len(head) :]}"
    return None


def _has_own_subject(note: str) -> bool:
    doc = english()(note)
    return any(
        token.dep_ in ("nsubj", "nsubjpass", "expl")
        and token.head.dep_ == "ROOT"
        and (
            token.head.tag_ in ("VBZ", "VBP", "VBD", "MD")
            or "aux" in {c.dep_[:3] for c in token.head.lefts}
        )
        for token in doc
    )
