"""Writing a quiz as a file for a learning platform or a printer."""

from dataclasses import replace

from ..errors import BadRequest
from ..export.format import Export, Sheet, export, format_names
from ..graph.quizzes import Quiz, Review
from .play import playable
from .quizzes import play_url

__all__ = ["Export", "export_quiz", "format_names"]


def export_quiz(
    quiz: Quiz, format: str, *, approved_only: bool = False, base_url: str | None = None
) -> Export:
    """The quiz without its rejected riddles. The notes name each riddle that has a problem.

    With `base_url`, a published quiz's printable sheet gets a QR label for each riddle.
    """
    wanted = {Review.APPROVED} if approved_only else {Review.APPROVED, Review.PENDING}
    items = [item for item in quiz.items if item.review in wanted]
    if not items:
        state = "approved" if approved_only else "left that is not rejected"
        raise BadRequest(f"The quiz {quiz.name!r} has no riddle {state}.")
    links = {}
    if base_url and quiz.link:
        links = {i.riddle.id: play_url(base_url, quiz.link, i.id) for i in playable(quiz)}
    sheet = Sheet(title=quiz.name, riddles=tuple(item.riddle for item in items), links=links)
    done = export(sheet, format)
    warnings = (
        f"Riddle {number}: {problem.message}"
        for number, item in enumerate(items, 1)
        for problem in item.problems
    )
    return replace(done, notes=(*done.notes, *warnings))
