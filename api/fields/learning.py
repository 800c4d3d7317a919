"""Beyond the riddle: lessons, exhibits and the parts of characters."""

from typing import Annotated

import strawberry

from ...engine import characters, exhibits
from ...engine import lesson as lessons
from ...graph.lessons import Lesson as LessonNoun
from ...graph.riddles import ReadingLevel
from ..caller import Info
from .choosing import Vocabulary
from .declare import CollectionName, argument, field, object_type, resolver
from .riddles import Citation


@object_type
class Example:
    """A first-person statement, and whether it is true of a lesson's concept."""

    text: str = field("The statement.")
    fits: bool = field("Whether it is true of the concept.")
    reason: str = field("Why, or why not.")
    source: Citation = field("The evidence.")


@object_type
class Lesson:
    """A concept attainment lesson."""

    concept: str = field("The concept's name.")
    study: list[Example] = field("Yes and no examples, to show with their answers.")
    to_sort: list[Example] = field("Other statements, for the learner to sort into yes and no.")


@object_type
class CharacterPart:
    """A component of a Chinese character."""

    glyph: str | None = field("Null for a part that common fonts lack.")
    position: str = field("Such as `left`, or `right top` for the top of the right half.")
    name: str | None = field("Its classroom name, such as 三点水.")
    meaning: str | None = field("What it means on its own.")


@object_type
class Character:
    """A Chinese character, taken apart."""

    character: str = field("The character.")
    pinyin: list[str] = field("Its readings.")
    meaning: str | None = field("What it means.")
    parts: list[CharacterPart] = field("Its parts by shape, which is not its etymology.")


@object_type
class Exhibit:
    """An object in a museum's catalogue."""

    key: str = field("Pass it in `concepts` for this exhibit's riddles.")
    number: str | None = field("Its object number.")
    title: str = field("Its title.")
    description: str = field("Its label. Empty for a player, as it holds other riddles' answers.")
    credit: str | None = field("Its credit line.")
    image: str | None = field("The address of its picture.")
    url: str | None = field("The address of its page.")
    licence: str | None = field("The catalogue's licence.")


@object_type
class RelatedExhibit:
    """An exhibit that is like another."""

    exhibit: Exhibit = field("The other exhibit.")
    score: float = field("How alike they are, up to 1.")
    shared: list[str] = field("What they have in common, such as a maker or a place.")


@object_type
class NextExhibit:
    """Where a visitor might go from an exhibit."""

    title: str = field("Its title.")
    number: str | None = field("Its object number.")
    shared: list[str] = field("What the two have in common, less any open riddle's answer.")
    riddle: strawberry.ID | None = field("The id of its riddle, if the same quiz has one.")


@object_type
class FollowUp:
    """What a player may learn once a riddle is over. Only the riddle's own kind has a value."""

    lesson: Lesson | None = field("A lesson on the concept, once the whole quiz is over.")
    character: Character | None = field("The character's parts.")
    exhibit: Exhibit | None = field("The exhibit.")
    related: list[NextExhibit] = field("The exhibits most like it.")


Number = Annotated[str, argument("An object number or, failing that, a title.")]


@object_type
class LearningQueries:
    @resolver(Lesson)
    async def lesson(
        self,
        info: Info,
        collection: CollectionName,
        concept: Annotated[str, argument("A key, a name or an alias.")],
        seed: Annotated[int | None, argument("The same seed gives the same lesson.")] = None,
        reading_level: Vocabulary = ReadingLevel.GENERAL,
    ) -> LessonNoun:
        """Yes and no examples of a concept to study, then unseen statements to sort."""
        return await info.context.edit(
            lessons.lesson, collection, concept, seed=seed, reading_level=reading_level
        )

    @resolver(Character | None)
    async def character(
        self,
        info: Info,
        collection: CollectionName,
        character: Annotated[str, argument("One character.")],
    ) -> characters.Anatomy | None:
        """A character's readings, meaning and parts, or null if the collection lacks it."""
        info.context.must_be_editor()
        return await info.context.load(characters.anatomies, collection, key=character)

    @resolver(Exhibit)
    async def exhibit(
        self, info: Info, collection: CollectionName, number: Number
    ) -> exhibits.Exhibit:
        """One exhibit."""
        return await info.context.edit(exhibits.exhibit, collection, number)

    @resolver(list[RelatedExhibit])
    async def related_exhibits(
        self,
        info: Info,
        collection: CollectionName,
        number: Number,
        limit: Annotated[int, argument("How many, at most 12.")] = 5,
    ) -> list[exhibits.RelatedExhibit]:
        """The exhibits most like one, the nearest first."""
        return await info.context.edit(exhibits.related_exhibits, collection, number, limit)
