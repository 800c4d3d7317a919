"""Reads texts: sentences to units, units to statements, statements to checked facts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from spacy.tokens import Doc

from ...graph.nouns import Fact, Record
from ...language import naming
from . import exclusives
from .checks import fault
from .clauses import statements
from .consequences import class_of, consequences, whereabouts
from .features import distinguishing_features, features
from .mentions import Mentions
from .parse import parse
from .plain_words import plainly
from .salience import Salience
from .sentences import sentences, without_asides
from .set_phrases import birth_year, class_of_taxon, element_values, neighbours, species_count
from .statements import Statement
from .topic import Topic
from .units import units
from .wording import Unwordable

_FRAGMENT_DISCOUNT = 0.1


def read_all(records: Sequence[Record]) -> Iterator[Record]:
    """The records in order, each with the facts and names that its text gives."""
    texts = [_Text(record) for record in records]
    docs = parse([unit.text for text in texts for unit in text.units])
    for text in texts:
        yield text.read(list(islice(docs, len(text.units))))


class _Text:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._sentences = list(sentences(record.text)) or [""]
        plain = [without_asides(sentence) for sentence in self._sentences]
        self._topic = Topic.of(record, plain[0], self._sentences[0])
        self._salience = Salience(" ".join(plain))
        self._facts = {fact.claim: fact for fact in record.facts}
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
            for feature in distinguishing_features(doc, mentions) if topic.is_organism else ():
                if not fault(feature):
                    self._add(feature, "", unit.sentence_number)
            if not unit.is_aside:
                mentions.leave()
        self._add_set_phrases()
        return replace(
            record,
            facts=tuple(dict.fromkeys((*record.facts, *self._facts.values()))),
            nicknames=(*record.nicknames, *(topic.lead.other_names if topic.lead else ())),
            reference=record.reference or topic.reference(),
            person=topic.is_person,
            has_kinds=not topic.is_one_species,
        )

    def _add_statement(self, statement: Statement, number: int) -> None:
        if _is_about_borders(statement):
            self._add_neighbours(statement, number)
            return
        if self._topic.is_organism and not (
            statement.negated or statement.tail or statement.is_fragment
        ):
            for feature in features(statement):
                if not fault(feature):
                    self._add(feature, "", number)
        claim, denial = statement.worded()
        if fault(claim, is_living=self._topic.is_organism):
            return
        # Only the opening defines. Later, "I am a pest" or "I am a symbol" is not what I am.
        is_definition = (
            number == 0
            or not self._topic.categories
            or (number < 3 and self._topic.may_also_be(statement.category))
        )
        category = statement.category if is_definition and not statement.tail else ""
        if category and not statement.negated:
            self._topic.categories.append(category)
        if category or not (statement.category and statement.is_fragment):
            self._add(claim, denial, number, category, not statement.negated, statement.is_fragment)
        if self._topic.is_organism and not statement.negated and (kind := class_of(category)):
            self._add(f"I am {naming.article(kind)} {kind}.", "", number, kind, is_fragment=True)
        if not (statement.negated or statement.tail):
            for plain in (consequences if self._topic.is_organism else whereabouts)(claim):
                self._add(plain, "", number, is_fragment=True)

    def _add_set_phrases(self) -> None:
        first = self._sentences[0]
        if self._topic.is_person and (year := birth_year(first)):
            self._add(f"I was born in {year}.", f"I was not born in {year}.", 0)
        if self._topic.is_organism and (kind := class_of_taxon(without_asides(first))):
            for each in dict.fromkeys((kind, class_of(kind) or kind)):
                self._add(f"I am {naming.article(each)} {each}.", "", 0, each, is_fragment=True)
        for name, value in element_values(without_asides(first)) if self._topic.lead else ():
            self._add(f"My {name} is {value}.", f"My {name} is not {value}.", 0)
        for number, sentence in enumerate(self._sentences if self._topic.is_organism else ()):
            if count := species_count(sentence, self._topic.name):
                self._add(f"There are {count} of my kind.", "", number)

    def _add_neighbours(self, statement: Statement, number: int) -> None:
        found = neighbours(statement.head.doc[statement.head.i :].text)
        for name in found:
            self._add(f"I border {name}.", "", number, is_fragment=True)
        if len(found) > 1:
            *others, last = found[:3]
            self._add(f"I border {', '.join(others)} and {last}.", "", number)

    def _add(
        self,
        claim: str,
        denial: str,
        number: int,
        category: str = "",
        holds: bool = True,
        is_fragment: bool = False,
    ) -> None:
        if self._topic.is_organism:
            claim, denial = plainly(claim), plainly(denial)
        if claim in self._facts:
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


def _is_about_borders(statement: Statement) -> bool:
    verb = statement.head
    is_sharing = (
        verb.lemma_ in ("share", "have") and "borders" in verb.doc[verb.i : verb.i + 4].text
    )
    is_present = statement.is_mine and not statement.negated and "was" not in statement.opening
    return is_present and (verb.lemma_ in ("border", "bound") or is_sharing) and verb.tag_ != "VBD"
