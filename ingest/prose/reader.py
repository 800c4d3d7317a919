"""Reads texts: sentences to units, units to statements, statements to checked facts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from spacy.tokens import Doc

from ...graph.nouns import Fact, Record
from ...language import taxonomy
from ...language.parsing import english
from . import exclusives
from .checks import fault
from .clauses import statements
from .lead import birth_year
from .mentions import Mentions
from .salience import Salience
from .sentences import sentences, without_asides
from .statements import Statement
from .topic import Topic
from .units import units
from .wording import Unwordable

_TEXTS_A_BATCH = 32
_FRAGMENT_DISCOUNT = 0.1
_SYMBOL_AND_NUMBER = re.compile(r"(?:symbol|formula) \w+,? and (?:the |an )?atomic number (?:of )?(\d+)")


def read_all(records: Sequence[Record]) -> Iterator[Record]:
    """The records in order, each with the facts and names that its text gives."""
    for start in range(0, len(records), _TEXTS_A_BATCH):
        texts = [_Text(record) for record in records[start : start + _TEXTS_A_BATCH]]
        docs = english().pipe((unit.text for text in texts for unit in text.units), batch_size=256)
        for text in texts:
            yield text.read(list(islice(docs, len(text.units))))


class _Text:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._sentences = list(sentences(record.text)) or [""]
        plain = [without_asides(sentence) for sentence in self._sentences]
        self._topic = Topic.of(record, plain[0], self._sentences[0])
        self._salience = Salience(" ".join(plain))
        self._facts: dict[str, Fact] = {}
        self.units = list(units(self._topic, plain))

    def read(self, docs: Sequence[Doc]) -> Record:
        topic, record = self._topic, self._record
        topic.is_person = record.person or topic.may_be_person
        mentions = Mentions(topic)
        for unit, doc in zip(self.units, docs, strict=True):
            mentions.enter(unit, doc)
            for statement in statements(doc, mentions):
                with suppress(Unwordable):
                    self._add_statement(statement, unit.sentence_number)
            if not unit.is_aside:
                mentions.leave()
        self._add_set_phrases()
        return replace(
            record,
            facts=(*record.facts, *self._facts.values()),
            nicknames=(*record.nicknames, *(topic.lead.other_names if topic.lead else ())),
            reference=record.reference or topic.reference(),
            person=topic.is_person,
        )

    def _add_statement(self, statement: Statement, number: int) -> None:
        claim, denial = statement.worded()
        # Only the opening defines. Later, "I am a pest" or "I am a symbol" is not what I am.
        is_definition = number == 0 or not self._topic.categories or (
            self._topic.is_organism and number < 3 and taxonomy.is_organism(statement.category)
        )
        category = statement.category if is_definition and not statement.tail else ""
        if category and not statement.negated:
            self._topic.categories.append(category)
        self._add(claim, denial, number, category, not statement.negated, statement.is_fragment)

    def _add_set_phrases(self) -> None:
        """Facts that stand in fixed places, in shorthand that the parser cannot read."""
        first = self._sentences[0]
        if self._topic.is_person and (year := birth_year(first)):
            self._add(f"I was born in {year}.", f"I was not born in {year}.", 0)
        if self._topic.lead and (number := _SYMBOL_AND_NUMBER.search(without_asides(first))):
            self._add(f"My atomic number is {number[1]}.", f"My atomic number is not {number[1]}.", 0)

    def _add(
        self,
        claim: str,
        denial: str,
        number: int,
        category: str = "",
        holds: bool = True,
        is_fragment: bool = False,
    ) -> None:
        if claim in self._facts or fault(claim):
            return
        attribute, sole = exclusives.attribute(claim), exclusives.is_sole(claim)
        salience = self._salience.of(claim, number) - _FRAGMENT_DISCOUNT * is_fragment
        self._facts[claim] = Fact(
            claim=claim,
            denial=denial if attribute or sole or not holds else "",
            holds=holds,
            sentence=self._sentences[number],
            category=category,
            attribute=attribute,
            sole=sole,
            heritable=exclusives.is_heritable(claim),
            salience=round(max(salience, 0.0), 2),
        )
