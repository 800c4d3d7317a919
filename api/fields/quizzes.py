"""Quizzes: reading, making, publishing and exporting them. All of it is the editor's."""

import base64
from typing import Annotated, Any, Self

import segno
import strawberry

from ...engine import quizzes
from ...engine.export import Export as Exported
from ...engine.export import export_quiz, format_names
from ...engine.play import playable
from ...graph import quizzes as nouns
from ...graph.quizzes import Flag, Review
from .. import limits
from ..caller import Caller, Info
from .choosing import choosing_riddles, riddle_arguments
from .declare import (
    argument,
    describe_enum,
    field,
    object_type,
    resolver,
)
from .riddles import Riddle, Skipped, skipped_list

describe_enum(
    Review,
    "An editor's decision on a riddle.",
    PENDING="None yet.",
    APPROVED="Fit to hand out.",
    REJECTED="Kept out of play and of exports, and never offered to this quiz again.",
)
describe_enum(
    Flag,
    "What can be wrong with a quiz's riddle.",
    LEAKS_ANSWER="An edit gives the answer away. Players do not get it unless it is approved.",
    UNVERIFIED="An edit cannot be checked against the source.",
    AMBIGUOUS="Something besides the answer is now right, or likelier.",
    SOURCE_CHANGED="The source now gives the riddle otherwise. `restoreRiddle` takes that.",
    SOURCE_GONE="The facts behind it have left the collection.",
)


@object_type
class Problem:
    """Something for an editor to look at."""

    flag: Flag = field("Its kind.")
    message: str = field("What and where.")


@object_type
class Tally:
    """How a riddle has gone, over all its players. Nothing else is kept of them."""

    finished: int = field("How many solved it or gave up.")
    solved: int = field("How many solved it.")
    given_up: int = field("How many gave up.")
    missed: int = field("How many gave up, or guessed wrong before they solved it.")
    wrong_guesses: int = field("All the wrong guesses.")
    hints_taken: int = field("All the hints taken.")


@object_type
class QuizItem:
    """A riddle in a quiz."""

    id: strawberry.ID = field("Names it in the quiz's mutations, and to players.")
    riddle: Riddle = field("With the editors' changes, and today's solutions.")
    review: Review = field("The decision on it.")
    edited: bool = field("Whether it differs from what was generated.")
    problems: list[Problem] = field("What its edits, or changes in its source, have done to it.")
    tally: Tally = field("How players have fared.")
    url: str | None = field("Its own address, such as for an exhibit's label, while it is in play.")


@object_type
class Quiz:
    """An ordered set of riddles to review, play or export."""

    name: str = field("Its name.")
    collection: str = field("The collection that it was made from.")
    version: int = field("Pass it to the next change, which fails if another came first.")
    items: list[QuizItem] = field("In order, the rejected ones too.")
    link: str | None = field("What players pass to `play`, while it is published.")
    url: str | None = field("The address of its player page, while it is published.")
    approved_only: bool = field("Whether players get only the approved riddles.")

    @classmethod
    def of(cls, caller: Caller, quiz: nouns.Quiz) -> Self:
        caller.spend(limits.RIDDLE_COST * len(quiz.items))
        base, link = caller.options.base_url, quiz.link
        urls = {i.id: quizzes.play_url(base, link, i.id) for i in playable(quiz)} if link else {}
        same = ("id", "review", "edited", "problems", "tally")
        return cls(
            name=quiz.name,
            collection=quiz.collection,
            version=quiz.version,
            items=[
                QuizItem(
                    riddle=Riddle.of(item.riddle, revealed=True),
                    url=urls.get(item.id),
                    **{name: getattr(item, name) for name in same},
                )
                for item in quiz.items
            ],
            link=link,
            url=link and quizzes.play_url(base, link),
            approved_only=quiz.approved_only,
        )

    @resolver()
    def qr_code(self) -> str | None:
        """A QR code of `url`, as the `data:` address of an SVG image."""
        return self.url and segno.make_qr(self.url).svg_data_uri(scale=8, light="#fff")


@object_type
class QuizSummary:
    """A quiz in a list."""

    name: str = field("Its name.")
    collection: str = field("The collection that it was made from.")
    published: bool = field("Whether it has a link.")
    riddle_count: int = field("How many riddles it has, less the rejected ones.")
    approved_count: int = field("How many are approved.")


@object_type
class NewQuiz:
    """A quiz that has just been made."""

    quiz: Quiz = field("The quiz.")
    skipped: list[Skipped] = field("The concepts that gave no riddle.")


@object_type
class Misfit:
    """A riddle that a format cannot hold. It is left out whole, and never cut."""

    number: int = field("Its place among the quiz's `items`, from 1.")
    reason: str = field("What does not fit.")


@object_type
class Export:
    """A quiz as a file."""

    suffix: str = field("What the file's name ends with.")
    media_type: str = field("Its media type.")
    count: int = field("How many riddles it holds.")
    misfits: list[Misfit] = field("The riddles that it does not hold.")
    notes: list[str] = field("What else the format loses, and the riddles that have problems.")
    content: strawberry.Private[bytes]

    @resolver()
    def base64(self) -> str:
        """The file's bytes."""
        return base64.b64encode(self.content).decode()


QuizName = Annotated[str, argument("The quiz's name.")]
Version = Annotated[int, argument("The version last read. Any but the latest is a `CONFLICT`.")]


@object_type
class QuizQueries:
    @resolver(list[QuizSummary])
    async def quizzes(
        self,
        info: Info,
        collection: Annotated[str | None, argument("Only this collection's.")] = None,
    ) -> list[nouns.QuizSummary]:
        """Every quiz, by name."""
        return await info.context.edit(quizzes.quizzes, collection)

    @resolver()
    async def quiz(self, info: Info, name: QuizName) -> Quiz:
        """A quiz, checked against its collection as it is now."""
        return Quiz.of(info.context, await info.context.edit(quizzes.quiz_named, name))

    @resolver()
    async def export_formats(self, info: Info) -> list[str]:
        """The names of the installed export formats."""
        return await info.context.edit(lambda _: format_names())

    @resolver(Export)
    async def export_quiz(
        self,
        info: Info,
        quiz: QuizName,
        format: Annotated[str, argument("One of `exportFormats`.")],
        approved_only: Annotated[bool, argument("Leave out the undecided riddles too.")] = False,
    ) -> Exported:
        """A quiz as a file, with its sources' credit, and without its rejected riddles."""
        caller = info.context
        found = await caller.edit(quizzes.quiz_named, quiz)
        base_url = caller.options.base_url
        return await caller.edit(
            lambda _: export_quiz(found, format, approved_only=approved_only, base_url=base_url)
        )


@object_type
class QuizMutations:
    @resolver()
    @choosing_riddles
    async def create_quiz(
        self,
        info: Info,
        name: Annotated[str, argument("A name that no other quiz has.")],
        **choice: Any,
    ) -> NewQuiz:
        """Make a quiz of the riddles that `riddles` would give."""
        caller = info.context
        caller.must_be_editor()
        arguments = await riddle_arguments(caller, **choice)
        quiz, skipped = await caller.edit(quizzes.create_quiz, name, **arguments)
        return NewQuiz(quiz=Quiz.of(caller, quiz), skipped=skipped_list(skipped))

    @resolver()
    async def delete_quiz(self, info: Info, quiz: QuizName, version: Version) -> bool:
        """Delete a quiz, with its decisions and tallies."""
        caller = info.context
        await caller.edit(quizzes.delete_quiz, await caller.edit(quizzes.quiz_named, quiz, version))
        return True
