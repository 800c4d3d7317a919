"""Gives each block of a document to the heading or term that it stands under."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ....language import naming, words
from ...files.documents import Block
from ...files.documents.blocks import ENTRY
from ...source import Reading
from .headings import concept_name, is_aspect, is_remark, is_task

_PRONOUN = re.compile(r"(?:It|Its|They|Their|He|His|She|Her|This|These)\b")
_GLOSSARY = re.compile(r"glossary|vocabulary|terms|words|definitions", re.IGNORECASE)
_BLANK = re.compile(r"_{3,}|\.{5,}")


@dataclass
class Section:
    """What stands under one heading or term. Text under no concept's heading has no name."""

    name: str = ""
    is_entry: bool = False
    paragraphs: list[str] = field(default_factory=list)
    labelled: list[tuple[str, str, str]] = field(default_factory=list)
    """Lines such as "Diet: grass": the label, the value and the whole line."""


def sections(blocks: Sequence[Block], reading: Reading) -> list[Section]:
    labels = Counter(entry[1].lower() for b in blocks if (entry := ENTRY.fullmatch(b.text)))
    headings = Counter(block.text.lower() for block in blocks if block.level)
    found = [Section()]
    # The open headings, outermost first. A section of None is a task's.
    above: list[tuple[int, Section | None]] = [(0, found[0])]
    in_glossary = False
    for index, block in enumerate(blocks):
        if not block.level:
            if (section := above[-1][1]) is None or _BLANK.search(block.text):
                reading.skip("it is part of an exercise or a list of sources", excerpt(block.text))
            elif entry := _add(block, section, labels, reading, in_glossary=in_glossary):
                found.append(entry)
            continue
        previous = above[-1]
        while above[-1][0] >= block.level:
            above.pop()
        in_glossary = bool(_GLOSSARY.search(block.text))
        name, section = concept_name(block.text), above[-1][1]
        repeats = headings[block.text.lower()] > 1 and bool(section and section.name)
        if is_task(block.text) or section is None:
            section = None
        elif name and not repeats and _is_about(name, blocks, index):
            found.append(section := Section(name))
        elif is_aspect(block.text) and headings[block.text.lower()] > 1 and previous[1]:
            section = previous[1]  # Unstyled headings all have one level.
        elif in_glossary or not (repeats or _belongs(block.text, section)):
            found.append(section := Section())
        above.append((block.level, section))
    return [section for section in found if section.paragraphs or section.labelled]


def _belongs(heading: str, above: Section) -> bool:
    """ "Diet", "How they hunt" and "Where do otters live?" all go on about the otter."""
    named = set(words.terms(above.name))
    refers = re.search(r"(?i)\b(?:its?|they|their|he|his|she|her)\b", heading)
    return is_aspect(heading) or bool(named and (refers or named <= set(words.terms(heading))))


def excerpt(text: str) -> str:
    """Enough of a passage for a user to find it."""
    return f"“{textwrap.shorten(text, 40, placeholder='…')}”"


def _add(
    block: Block, section: Section, labels: Counter[str], reading: Reading, *, in_glossary: bool
) -> Section | None:
    """Put a block in `section`, or return a section of its own for a glossary's entry."""
    entry = ENTRY.fullmatch(block.text)
    if entry and len(entry[1].split()) <= 5:
        label, value = entry[1].strip(), entry[2]
        if is_remark(label) or is_task(label):
            reading.skip("it is a remark to the reader", excerpt(block.text))
            return None
        is_label = is_aspect(label) or labels[entry[1].lower()] > 1
        is_definition = in_glossary or (not section.name and labels[entry[1].lower()] == 1)
        if is_label and not (is_definition and len(value.split()) > 3):
            if len(value.split()) <= 6 and not value.endswith("."):
                section.labelled.append((label, value, block.text))
            else:
                section.paragraphs.append(value)
            return None
        name = concept_name(label) or (is_aspect(label) and label.capitalize())
        if name and len(value.split()) > 1 and (":" in block.text or not _is_aside(block.text)):
            return Section(name, is_entry=True, paragraphs=[block.text])
    section.paragraphs.append(block.text)
    return None


def _is_aside(text: str) -> bool:
    """ "Mars – the red planet – is cold" is a sentence."""
    return len(re.findall(r" [–-] |—", text.partition(". ")[0])) > 1


def _is_about(name: str, blocks: Sequence[Block], index: int) -> bool:
    """Whether the text under a heading speaks of what the heading names."""
    under = []
    for position in range(index + 1, len(blocks)):
        block = blocks[position]
        if block.level and concept_name(block.text):
            break
        if 0 < block.level <= blocks[index].level and not is_aspect(block.text):
            break
        if not block.level and not _BLANK.search(block.text):
            under.append(block)
    if not under:
        return False
    first = under[0]
    if (
        first.is_item
        or _PRONOUN.match(first.text)
        or re.match(r"(?:An?|The) [^.]*\.?$", first.text)
    ):
        return True
    if (entry := ENTRY.fullmatch(first.text)) and is_aspect(entry[1]):
        return not is_remark(entry[1])
    terms = words.terms(naming.bare(name))
    said = set(words.terms(" ".join(block.text for block in under[:5])))
    return set(terms) <= said or (name.istitle() and terms[-1] in said)
