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

    Misfits and notes number the riddles as the quiz does.
    With `base_url`, a published quiz's printable sheet gets a QR label for each riddle.
    """
    wanted = {Review.APPROVED} if approved_only else {Review.APPROVED, Review.PENDING}
    items = {n: item for n, item in enumerate(quiz.items, 1) if item.review in wanted}
    if not items:
        state = "approved" if approved_only else "left that is not rejected"
        raise BadRequest(f"The quiz {quiz.name!r} has no riddle {state}.")
    links = {}
    if base_url and quiz.link:
        links = {i.riddle.id: play_url(base_url, quiz.link, i.id) for i in playable(quiz)}
    riddles = tuple(item.riddle for item in items.values())
    done = export(Sheet(title=quiz.name, riddles=riddles, links=links), format)
    numbers = list(items)
    misfits = (replace(misfit, number=numbers[misfit.number - 1]) for misfit in done.misfits)
    warnings = (f"Riddle {n}: {p.message}" for n, item in items.items() for p in item.problems)
    return replace(done, misfits=tuple(misfits), notes=(*done.notes, *warnings))
