"""One record for each heading, term and recurring thing of a document."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....graph.encoding import fold
from ....graph.nouns import Fact, Record
from ...files.documents import Block
from ...source import Reading
from .notes import note_facts
from .outline import Section, excerpt, sections
from .topics import Run, mentions, recurring, runs

Parsed = tuple[Section, list[Run]]


def concepts(blocks: Sequence[Block], reading: Reading) -> Iterator[Record]:
    found = sections(blocks, reading)
    titles = [section.name for section in found if section.name]
    entries = [section for section in found if section.is_entry]
    prose = [_untitled(*parsed) for parsed in _parse([s for s in found if not s.is_entry])]
    named = [*entries, *(section for section, _ in prose if section.name)]
    names = {fold(name): name for name in titles}
    texts: dict[str, list[str]] = defaultdict(list)
    for section in named:
        texts[fold(section.name)] += section.paragraphs
    people = set()
    for name, run in _distribute(prose, titles, reading):
        names.setdefault(fold(name), name)
        texts[fold(name)].append(run.text)
        if run.is_person:
            people.add(fold(name))
    facts: dict[str, dict[str, Fact]] = defaultdict(dict)
    for name, fact in note_facts(named, reading):
        facts[fold(name)].setdefault(fact.claim, fact)
    for key, name in names.items():
        if texts[key] or facts[key]:
            yield Record(
                key=name,
                name=name,
                person=key in people,
                text="\n\n".join(dict.fromkeys(texts[key])),
                facts=tuple(facts[key].values()),
            )


def _parse(found: Sequence[Section]) -> Iterator[Parsed]:
    paragraphs = iter(runs([text for section in found for text in section.paragraphs]))
    for section in found:
        yield section, [run for _ in section.paragraphs for run in next(paragraphs)]


def _untitled(section: Section, own: list[Run]) -> Parsed:
    """A heading over text that is mostly about other things is only a title: "Kinds of rock"."""
    subjects = [fold(run.subject) for run in own if run.subject]
    on_topic = sum(subject in fold(section.name) for subject in subjects)
    on_topic += sum(run.opens_with_pronoun for run in own)
    is_title = len(set(subjects)) > 3 and on_topic < len(subjects) / 4
    return replace(section, name="") if is_title else section, own


def _distribute(
    prose: Sequence[Parsed], titles: Sequence[str], reading: Reading
) -> Iterator[tuple[str, Run]]:
    """The runs that each thing gains: its definition first, and mere mentions of it last."""
    loose = [run for section, own in prose if not section.name for run in own]
    # Under a heading, "Cubs" and "The trunk" are the heading's. Only what is defined there is not.
    defined = [
        run
        for section, own in prose
        for run in own
        if section.name and run.defines and run.sentences[1:]
        if fold(run.subject) not in fold(section.name)
    ]
    known = {fold(name): name for name in (*sorted(recurring(loose)), *titles)}
    owned = [(known.get(fold(run.subject)) or known.get(fold(run.theme)), run) for run in loose]
    owned += [(known.get(fold(run.subject), run.subject), run) for run in defined]
    opened = set()
    for name, run in owned:
        if name and run.defines and name not in opened:
            opened.add(name)
            yield name, run
    yield from ((name, run) for name, run in owned if name)
    others = [run for name, run in owned if not name]
    for run, named in zip(others, mentions(others, list(known.values())), strict=True):
        # The parser can take "Coal releases" for one noun, and so find no subject.
        opens = named and fold(run.text).startswith(fold(named[0])) and not run.text.endswith("?")
        if named and (run.stands_alone or opens):
            yield named[0], Run(run.sentences)
        else:
            reading.skip("the sentence is about none of the document's concepts", excerpt(run.text))
