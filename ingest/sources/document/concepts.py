"""One record for each heading, term and recurring thing of a document."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ....graph.encoding import fold
from ....graph.nouns import Fact, Record
from ...files.documents import Block
from ...source import Reading
from .notes import note_facts
from .outline import Section, excerpt, sections
from .topics import Run, mentions, recurring, runs

_FEWEST_HEADINGS = 3
"""With fewer, a heading is more a title than the name of what its text is about."""


def concepts(blocks: Sequence[Block], reading: Reading) -> Iterator[Record]:
    found = sections(blocks, reading)
    headed = [section for section in found if section.name and not section.is_entry]
    if len(headed) < _FEWEST_HEADINGS:
        found = [_untitled(section) for section in found]
    names = {fold(section.name): section.name for section in found if section.name}
    texts: dict[str, list[str]] = defaultdict(list)
    for section in sorted(found, key=lambda section: not section.is_entry):
        if section.name:
            texts[fold(section.name)] += section.paragraphs
    for name, run in _prose(found, [s.name for s in headed], reading):
        names.setdefault(fold(name), name)
        texts[fold(name)].append(run.text)
    facts: dict[str, dict[str, Fact]] = defaultdict(dict)
    for name, fact in note_facts(found, reading):
        facts[fold(name)].setdefault(fact.claim, fact)
    for key, name in names.items():
        text = "\n\n".join(dict.fromkeys(texts[key]))
        yield Record(key=name, name=name, text=text, facts=tuple(facts[key].values()))


def _untitled(section: Section) -> Section:
    is_long = sum(map(len, section.paragraphs)) > 1500
    return Section(paragraphs=section.paragraphs) if is_long and not section.is_entry else section


def _prose(
    found: Sequence[Section], headings: Sequence[str], reading: Reading
) -> Iterator[tuple[str, Run]]:
    """The runs that each thing gains: its definition first, and mere mentions of it last."""
    owners = [s.name for s in found if not s.is_entry for _ in s.paragraphs]
    if not owners:
        return
    parsed = runs([text for s in found if not s.is_entry for text in s.paragraphs])
    loose = [run for owner, some in zip(owners, parsed, strict=True) if not owner for run in some]
    # Under a heading, "Cubs" and "The trunk" are the heading's. Only what is defined there is not.
    defined = [
        run
        for owner, some in zip(owners, parsed, strict=True)
        for run in some
        if owner and run.defines and len(run.sentences) > 1 and fold(run.subject) not in fold(owner)
    ]
    known = {fold(name): name for name in (*recurring(loose), *headings)}
    known |= {fold(section.name): section.name for section in found if section.name}
    about = [run for run in loose if fold(run.subject) in known]
    for run in sorted([*about, *defined], key=lambda run: not run.defines):
        yield known.get(fold(run.subject), run.subject), run
    others = [run for run in loose if fold(run.subject) not in known]
    for run, named in zip(others, mentions(others, list(known.values())), strict=True):
        # The parser can take "Coal releases" for one noun, and so find no subject.
        opens = named and fold(run.text).startswith(fold(named[0])) and not run.text.endswith("?")
        if named and (run.stands_alone or opens):
            yield named[0], Run(run.sentences[:1])
        else:
            reading.skip("the sentence is about none of the document's concepts", excerpt(run.text))
