"""Facts in cells: triples, or a row for each concept and a column for each attribute."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....errors import BadInput
from ....graph.nouns import Fact, Record
from ... import files
from ...files.markup import plain_text
from ...source import Reading
from ..subjects import NAME_COLUMNS, TEXT_COLUMNS, Subjects, first_column_of_names, triple_columns

_SENTENCE = re.compile(r"[A-Z<]\S* \S+ .*[a-z)][.!](?:</p>)?", re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class Table(files.TabularSource):
    """Triples, or a row for each concept with a column for each attribute.

    Reads CSV, TSV, xlsx, JSON, JSON Lines and XML. A "no" in a yes/no column is a true denial.
    """

    def records(self, table: files.Table, reading: Reading) -> Iterator[Record]:
        from .cells import Cell, column_facts
        from .spelling import heading_words
        from .traits import Theme

        triples = triple_columns(table)
        if not (triples or self.columns):
            _check_header(table)
        name = self._name_column(table, triples.subject if triples else None)
        subjects = Subjects(self, table, name)
        texts = self.text_columns(table) if self.text else _prose_columns(table)
        attributes = [c for c in table.columns if c not in subjects.columns and c not in texts]
        concepts: dict[str, Record] = {}
        prose: dict[str, list[str]] = defaultdict(list)
        columns: dict[str, list[Cell]] = defaultdict(list)
        for row in table.rows:
            if not row[name] or (triples and not (row[triples.predicate] and row[triples.object])):
                reading.skip("a part of it is missing" if triples else "it has no name", row.place)
                continue
            record = subjects.record(row)
            record = concepts.setdefault(record.key, record)
            if triples:
                pairs = [(row[triples.predicate], value) for value in row.values(triples.object)]
            else:
                pairs = [(column, value) for column in attributes for value in row.values(column)]
                prose[record.key] += [text for column in texts for text in row.values(column)]
            for heading, value in pairs:
                if triples and _is_prose(heading_words(heading), value):
                    prose[record.key].append(value)
                else:
                    columns[heading_words(heading)].append(Cell(record, value, row.place))

        theme = Theme.of([record.name for record in concepts.values()])
        facts: dict[str, list[Fact]] = defaultdict(list)
        for heading, cells in columns.items():
            for cell, fact in column_facts(heading, cells, theme, reading, lists=not triples):
                key = cell.concept.key
                if triples and _is_doubtful(fact, cell.concept.name, prose[key]):
                    reading.skip("neither its abstract nor WordNet bears out this type", cell.place)
                else:
                    facts[key].append(fact)
        for key, record in concepts.items():
            text = "\n\n".join(dict.fromkeys(map(plain_text, prose[key])))
            if (agreed := _agreed(facts[key], record.name, reading)) or text:
                yield replace(
                    record, text=text, facts=agreed, reference=theme.reference(record.name)
                )
            else:
                reading.skip("nothing is said of it that can be a clue", record.name)

    def _name_column(self, table: files.Table, subject: str | None) -> str:
        if subject:
            return self.name_column(table, subject)
        # A "title" or a "label" further along is an attribute: Monarch, Title, Country.
        first = first_column_of_names(table)
        named = table.find("name", "common name")
        return self.name_column(table, *filter(None, [named, first]), *NAME_COLUMNS)


def _check_header(table: files.Table) -> None:
    """Read as a header, a row of data would turn every other row into nonsense."""
    from ...relations import wording_of

    def is_data(column: str) -> bool:
        cell = re.sub(r" \(\d+\)$", "", column)
        return any(row[column] == cell for row in table.rows)

    unnamed = sum(bool(re.fullmatch(r"column \d+", column)) for column in table.columns)
    middles = [row[table.columns[1]] for row in table.rows] if len(table.columns) == 3 else []
    if sum(bool(wording_of(cell)) for cell in middles) > len(middles) / 2 or (
        unnamed + sum(map(is_data, table.columns))
        >= max(len(table.columns) / 3, unnamed == 1 and 2)
    ):
        example = "subject,predicate,object" if middles else "name,legs,venomous"
        raise BadInput(
            f"{table.name} seems to have no header that names its {len(table.columns)} columns. "
            f"Name them in order with --columns, as in --columns {example}."
        )


def _prose_columns(table: files.Table) -> list[str]:
    def holds_sentences(column: str) -> bool:
        cells = [row[column] for row in table.rows if row[column]]
        return sum(bool(_SENTENCE.fullmatch(cell)) for cell in cells) > len(cells) / 2

    named = set(map(table.find, (*TEXT_COLUMNS, "notes", "remarks", "comments", "about")))
    return [column for column in table.columns if column in named or holds_sentences(column)]


def _is_prose(predicate: str, value: str) -> bool:
    return predicate in TEXT_COLUMNS and len(value.split()) > 5


def _is_doubtful(fact: Fact, name: str, abstracts: Sequence[str]) -> bool:
    """Types that come with abstracts are machine-made, and call donkeys insects."""
    from .traits import is_a

    if not (abstracts and fact.category and fact.holds):
        return False
    opening = abstracts[0].partition(". ")[0].lower()
    return not (re.search(rf"\b{re.escape(fact.category)}", opening) or is_a(name, fact.category))


def _agreed(facts: Sequence[Fact], name: str, reading: Reading) -> tuple[Fact, ...]:
    """The facts on which all the rows of one concept agree."""
    said: dict[str, set[str]] = defaultdict(set)
    for fact in facts:
        said[fact.claim].add(fact.clue)
        if fact.attribute and fact.holds:
            said[fact.attribute].add(fact.claim)
    agreed = {}
    for fact in facts:
        if len(said[fact.claim]) > 1 or len(said[fact.attribute]) > 1:
            reading.skip("rows of one name disagree; --id tells namesakes apart", fact.sentence)
        else:
            agreed.setdefault(fact.claim, fact)
    return tuple(agreed.values())
