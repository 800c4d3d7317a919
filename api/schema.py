"""The GraphQL schema. `python -m riddlegraph.api.schema` writes it to schema.graphql."""

from pathlib import Path

import strawberry

from .fields.concepts import ConceptMutations, ConceptQueries
from .fields.declare import object_type
from .fields.jobs import JobMutations, JobQueries
from .fields.learning import LearningQueries
from .fields.play import PlayMutations, PlayQueries
from .fields.quizzes import QuizMutations, QuizQueries
from .fields.review import ReviewMutations
from .fields.riddles import RiddleQueries
from .fields.server import ServerQueries
from .limits import EXTENSIONS

SCHEMA_FILE = Path(__file__).with_suffix(".graphql")


@object_type
class Query(
    RiddleQueries,
    PlayQueries,
    LearningQueries,
    ConceptQueries,
    QuizQueries,
    JobQueries,
    ServerQueries,
):
    """A field needs the editor's token unless it says otherwise."""


@object_type
class Mutation(PlayMutations, QuizMutations, ReviewMutations, JobMutations, ConceptMutations):
    """`hint`, `guess` and `giveUp` are open to a published quiz's players, and to anyone under
    `serve --public`. The rest need the editor's token."""


class _Schema(strawberry.Schema):
    def process_errors(self, *_: object, **__: object) -> None:
        """Most errors are the caller's. `errors.formatted` logs the others."""


schema = _Schema(Query, Mutation, extensions=EXTENSIONS)

if __name__ == "__main__":
    SCHEMA_FILE.write_text(f"{schema}\n", "utf-8")
