"""Making, reading and publishing quizzes.

A function that changes a quiz takes it as it was read and returns its next version. If someone else
has changed it in between, it raises `Conflict` and saves nothing.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from ..errors import BadRequest, LimitExceeded, NotFound
from ..graph import quiz_store
from ..graph.quizzes import Flag, Problem, Quiz, QuizItem, QuizSummary
from ..graph.riddles import Riddle, Skipped
from ..graph.store import Store, check_name
from .ask import riddles, riddles_by_id

MAX_RIDDLES = 1_000


def create_quiz(
    store: Store, name: str, collection: str, concepts: Sequence[str] | None = None, **options: Any
) -> tuple[Quiz, tuple[Skipped, ...]]:
    """A new quiz, and the concepts that gave no riddle. `options` are those of `ask.riddles`."""
    check_name(name, "quiz")
    for option in ("known", "clue_types"):
        if options.get(option) is not None:
            options[option] = sorted(set(options[option]))
    batch = riddles(store, collection, concepts, **options)
    if len(batch.riddles) > MAX_RIDDLES:
        raise LimitExceeded(
            f"A quiz holds at most {MAX_RIDDLES:,} riddles, not {len(batch.riddles):,}."
        )
    if not batch.riddles:
        reasons = "".join(f" {s.concept}: {s.reason}." for s in batch.skipped[:5])
        raise BadRequest(f"No riddle could be made for the quiz.{reasons}")
    request = {key: value for key, value in options.items() if key not in ("count", "exclude")}
    quiz = Quiz(
        id=secrets.token_hex(8),
        name=name.strip(),
        collection=collection,
        request=request | {"concepts": concepts, "kind": batch.riddles[0].kind},
        items=tuple(map(new_item, batch.riddles)),
    )
    quiz = quiz_store.save(store.database, quiz)
    quiz_store.draw_solutions(store.database, quiz, quiz.items)
    return quiz, batch.skipped


def quizzes(store: Store, collection: str | None = None) -> list[QuizSummary]:
    """Every quiz, or those of one collection, by name."""
    return quiz_store.summaries(store.database, collection)


def quiz_named(store: Store, name: str, version: int | None = None) -> Quiz:
    """A quiz, checked against its collection as it is now.

    With `version`, raises `Conflict` unless that is still the latest.
    """
    quiz = quiz_store.by_name(store.database, name)
    if quiz is None:
        names = ", ".join(summary.name for summary in quizzes(store))
        advice = f"There are: {names}." if names else "Make one with `riddlegraph quiz create`."
        raise NotFound(f"There is no quiz {name!r}. {advice}")
    if version not in (None, quiz.version):
        raise quiz_store.overtaken(quiz)
    return against_sources(store, quiz)


def delete_quiz(store: Store, quiz: Quiz) -> None:
    """Delete a quiz, with its decisions and tallies."""
    quiz_store.delete(store.database, quiz)


def publish(store: Store, quiz: Quiz, *, approved_only: bool | None = None) -> Quiz:
    """Open a quiz to anyone who has its link. A published one keeps its link and its setting."""
    link = quiz.link or secrets.token_urlsafe(16)
    approved_only = quiz.approved_only if approved_only is None else approved_only
    published = replace(quiz, link=link, approved_only=approved_only)
    return quiz_store.save(store.database, published, quiz.items)


def unpublish(store: Store, quiz: Quiz) -> Quiz:
    """End the link for good. Publishing again gives another."""
    return quiz_store.save(store.database, replace(quiz, link=None), quiz.items)


def play_url(base_url: str, link: str, item_id: str | None = None) -> str:
    """The address of a published quiz, or of one of its riddles."""
    return f"{checked_base_url(base_url)}/play/{link}" + (f"?riddle={item_id}" if item_id else "")


def checked_base_url(url: str) -> str:
    """The address at which players reach the server, without a closing slash."""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_web and not (parts.query or parts.fragment or parts.username):
            return url.rstrip("/")
    raise BadRequest(f"Write the base URL like http://192.168.1.20:8000, not {url!r}.")


def relink(store: Store, collection: str) -> None:
    """Redraw the :SOLVED_BY edges of a collection's quizzes, after its concepts have changed."""
    for summary in quizzes(store, collection):
        if quiz := quiz_store.by_name(store.database, summary.name):
            quiz_store.draw_solutions(store.database, quiz, against_sources(store, quiz).items)


def new_item(riddle: Riddle) -> QuizItem:
    return QuizItem(id=secrets.token_hex(8), riddle=riddle, generated=riddle)


def against_sources(store: Store, quiz: Quiz) -> Quiz:
    """The quiz with today's solution sets, and a flag on each riddle whose source has moved."""
    current = riddles_by_id(store, [item.generated.id for item in quiz.items])
    return replace(quiz, items=tuple(map(_against_source, quiz.items, current)))


def _against_source(item: QuizItem, now: Riddle | Exception | None) -> QuizItem:
    if not isinstance(now, Riddle):
        gone = Problem(Flag.SOURCE_GONE, f"The source no longer supports it. {now or ''}".strip())
        return replace(item, source_problems=(gone,))
    then = item.generated
    answer = item.riddle.answer
    others = tuple(solution for solution in now.solutions if solution != answer)
    problems = []
    if (now.clues, now.answer) != (then.clues, then.answer):
        problems.append(Problem(Flag.SOURCE_CHANGED, "Its source has changed since it was made."))
    elif not set(then.hints) & set(item.riddle.hints) <= set(now.hints):
        problems.append(Problem(Flag.SOURCE_CHANGED, "The source now gives it other hints."))
    if added := [name for name in now.solutions[1:] if name not in then.solutions]:
        problems.append(Problem(Flag.AMBIGUOUS, f"Its clues now also fit {', '.join(added)}."))
    riddle = replace(item.riddle, solutions=(answer, *others), accepted=now.accepted)
    return replace(item, riddle=riddle, source_problems=tuple(problems))
