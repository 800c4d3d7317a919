"""Asking for riddles, solving, guessing and browsing, for each kind of riddle."""

from functools import partial

from riddlegraph.engine import concepts, play
from riddlegraph.engine.answer import guess, solve
from riddlegraph.engine.ask import riddles

from ..bench import Bench
from .inputs import INPUTS
from .job import Feature, Job
from .loading import larger, loaded
from .quizzes import published

_SOURCES = {"concept": "abstracts", "cloze": "museum", "character": "characters"}

_SOLVE = "query($name: String!, $text: String!) { solve(collection: $name, text: $text) { name } }"
_GUESS = """mutation($riddle: ID!, $text: String!, $token: String) {
  guess(riddle: $riddle, text: $text, token: $token) { correct token }
}"""
_PLAY = """query($link: String!) {
  play(link: $link) { token attempts { riddle { id text choices } } }
}"""
_CONCEPTS = """query($name: String!, $first: Int!) { concepts(collection: $name, first: $first) {
  concepts { name markers { clue } neighbours { concept { name } } }
} }"""


def _riddles(source: str, bench: Bench, count: int) -> Job:
    """The size is the number of riddles."""
    name = larger(bench, source)
    assert len(riddles(bench.store, name, count=count).riddles) == count
    return Job(
        command=partial(bench.command, "riddles", "-c", name, "--count", count, "--json"),
        graphql=partial(bench.graphql.riddles, name, count),
        python=partial(riddles, bench.store, name, count=count),
    )


def _solve(source: str, bench: Bench, size: int) -> Job:
    """The size is the collection's."""
    name = loaded(bench, source, size)
    [riddle] = riddles(bench.store, name, count=1, seed=0).riddles
    return Job(
        command=partial(bench.command, "solve", riddle.text, "-c", name),
        graphql=partial(bench.graphql, _SOLVE, text=riddle.text, name=name),
        python=partial(solve, bench.store, name, riddle.text),
    )


def _guess(source: str, bench: Bench, size: int) -> Job:
    """The size is the collection's. A near miss is the most work to judge."""
    [riddle] = riddles(bench.store, loaded(bench, source, size), count=1, seed=0).riddles
    text = f"{riddle.answer}x"
    return Job(
        graphql=partial(bench.graphql, _GUESS, riddle=riddle.id, text=text),
        python=partial(guess, bench.store, riddle, text),
    )


def _open_quiz(bench: Bench, size: int) -> Job:
    link = published(bench, size).link
    return Job(
        graphql=partial(bench.graphql, _PLAY, link=link),
        python=partial(play.open_quiz, bench.store, play.Play(link)),
    )


def _guess_in_quiz(bench: Bench, size: int) -> Job:
    quiz = published(bench, size)
    game, item = play.Play(quiz.link), quiz.items[0].id
    token = play.write_token(bench.store, game)
    return Job(
        graphql=partial(bench.graphql, _GUESS, riddle=item, text="zzz", token=token),
        python=partial(play.make_guess, bench.store, game, item, "zzz"),
    )


def _concepts(bench: Bench, first: int) -> Job:
    """A page of concepts, with their markers and neighbours."""
    name = larger(bench, "abstracts")

    def page() -> None:
        ids = [c.id for c in concepts.concept_page(bench.store, name, first=first).concepts]
        concepts.facts_of(bench.store, name, ids)
        concepts.neighbours_of(bench.store, name, ids)

    return Job(graphql=partial(bench.graphql, _CONCEPTS, first=first, name=name), python=page)


ROWS = {
    **{f"riddles/{k}": Feature(partial(_riddles, s), 10) for k, s in _SOURCES.items()},
    **{f"solve/{k}": Feature(partial(_solve, s), INPUTS[s][1]) for k, s in _SOURCES.items()},
    **{f"guess/{k}": Feature(partial(_guess, s), INPUTS[s][1]) for k, s in _SOURCES.items()},
    "guess/quiz": Feature(_guess_in_quiz, 20),
    "open-quiz": Feature(_open_quiz, 20),
    "concepts": Feature(_concepts, 20),
}
