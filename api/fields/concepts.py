"""Collections, and their concepts with facts, markers and neighbours. All of it is the editor's."""

from typing import Annotated, Self

import strawberry
from strawberry.scalars import JSON

from ...engine import load
from ...engine.concepts import (
    CitedFact,
    collections,
    concept_page,
    concepts_named,
    facts_of,
    neighbours_of,
)
from ...graph import nouns
from ...graph.riddles import Kind
from ..caller import Info
from .declare import CollectionName, argument, field, object_type, resolver
from .riddles import Citation


@object_type
class Fact:
    """A concept has, or lacks, a property, and a sentence says so."""

    clue: str = field("The fact as a player would read it.")
    negated: bool = field("Whether the source denies the property.")
    marker: bool = field("Whether no other concept in the collection has it, in any wording.")
    source: Citation = field("The sentence that says so.")
    input: str = field("The file or query that it came from.")


@object_type
class Concept:
    """What a riddle is about: an animal, an exhibit, a character."""

    id: strawberry.ID = field("A digest of its key.")
    key: str = field("An address or an object number. Names repeat; keys do not.")
    name: str = field("Its name.")
    aliases: list[str] = field("Its other names.")
    categories: list[str] = field("The kinds of thing that it is.")
    url: str | None = field("Its source's address.")
    details: JSON = field("What else its source gave, such as a credit line or pinyin.")
    collection: str = field("The collection that holds it.")

    @classmethod
    def of(cls, concept: nouns.Concept, collection: str) -> Self:
        same = ("id", "key", "name", "aliases", "categories", "url", "details")
        return cls(collection=collection, **{name: getattr(concept, name) for name in same})

    @resolver(list[Fact])
    async def facts(self, info: Info) -> list[CitedFact]:
        """All that its sources say of it."""
        return await self._facts(info)

    @resolver(list[Fact])
    async def markers(self, info: Info) -> list[CitedFact]:
        """Its topic markers: the facts that hold of nothing else in the collection."""
        return [fact for fact in await self._facts(info) if fact.marker]

    @resolver()
    async def neighbours(
        self, info: Info, first: Annotated[int, argument("At most this many.")] = 10
    ) -> list["Neighbour"]:
        """The concepts most like it, the nearest first."""
        found = await info.context.load(neighbours_of, self.collection, key=self.id)
        found = found[: max(first, 0)]
        info.context.spend(2 * len(found))
        return [
            Neighbour(concept=Concept.of(n.concept, self.collection), score=n.score) for n in found
        ]

    async def _facts(self, info: Info) -> list[CitedFact]:
        facts = await info.context.load(facts_of, self.collection, key=self.id)
        info.context.spend(2 * len(facts))
        return facts


@object_type
class Neighbour:
    """A concept that is like another."""

    concept: Concept = field("The other concept.")
    score: float = field("How alike they are, up to 1.")


@object_type
class ConceptPage:
    """Some concepts, in order of name."""

    total: int = field("How many match, over all pages.")
    concepts: list[Concept] = field("Those on this page.")
    next: str | None = field("Pass this as `after` for the next page. Null on the last.")


@object_type
class Collection:
    """A named set of concepts. Uniqueness and solutions hold within one."""

    name: str = field("Its name.")
    concept_count: int = field("How many concepts it holds.")
    inputs: list[str] = field("The files and queries that were loaded into it.")
    kinds: list[Kind] = field("The kinds of riddle that are prepared. The first is the default.")


@object_type
class ConceptQueries:
    @resolver(list[Collection])
    async def collections(self, info: Info) -> list[nouns.Collection]:
        """Every collection, by name."""
        return await info.context.edit(collections)

    @resolver()
    async def concepts(
        self,
        info: Info,
        collection: CollectionName,
        search: Annotated[str, argument("Any part of a name or an alias.")] = "",
        first: Annotated[int, argument("The size of the page, at most 200.")] = 50,
        after: Annotated[str | None, argument("The `next` of the page before.")] = None,
    ) -> ConceptPage:
        """A page of a collection's concepts."""
        page = await info.context.edit(
            concept_page, collection, search=search, first=first, after=after
        )
        found = [Concept.of(concept, collection) for concept in page.concepts]
        return ConceptPage(total=page.total, concepts=found, next=page.next)

    @resolver()
    async def concept(
        self,
        info: Info,
        collection: CollectionName,
        name: Annotated[str, argument("A key, a name or an alias.")],
    ) -> Concept | None:
        """One concept, or null. Where several share a name, it is the first: use a key."""
        found = await info.context.edit(concepts_named, collection, name)
        return Concept.of(found[0], collection) if found else None


@object_type
class ConceptMutations:
    @resolver()
    async def remove(
        self,
        info: Info,
        collection: CollectionName,
        input: Annotated[
            str | None, argument("One of its `inputs`. Null removes them all.")
        ] = None,
    ) -> int:
        """Take out an input or a whole collection, and tell how many records went. Quizzes stay."""
        return await info.context.edit(load.remove, collection, input)
