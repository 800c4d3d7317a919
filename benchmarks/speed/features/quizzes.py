"""Quizzes on the starter animals, for the rows that play and export."""

from functools import cache

from riddlegraph.engine.demo import load_starter
from riddlegraph.engine.quizzes import create_quiz, publish
from riddlegraph.graph.quizzes import Quiz

from ..bench import Bench, unused_name


@cache
def published(bench: Bench, size: int, collection: str = "starter") -> Quiz:
    if collection == "starter" and not bench.has(collection):
        load_starter(bench.store, collection)
    quiz, _ = create_quiz(bench.store, unused_name(), collection, count=size, choices=4, seed=0)
    assert len(quiz.items) == size
    return publish(bench.store, quiz)
