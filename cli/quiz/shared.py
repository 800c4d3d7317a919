"""What the quiz commands have in common."""

import click

from ...errors import NotFound
from ...graph.quizzes import Quiz, QuizItem
from ..shared import print_json, say

version_option = click.option(
    "--version",
    type=int,
    help="The version that `quiz show` printed. If the quiz has changed since, nothing is saved.",
)


def numbered(quiz: Quiz, number: int) -> QuizItem:
    """The riddle that `quiz show` lists under `number`."""
    if not 1 <= number <= len(quiz.items):
        raise NotFound(f"{quiz.name!r} has riddles 1 to {len(quiz.items)}, not {number}.")
    return quiz.items[number - 1]


def print_quiz(quiz: Quiz, *, as_json: bool) -> None:
    if as_json:
        print_json(quiz)
        return
    for number in range(1, len(quiz.items) + 1):
        print_item(quiz, number)
    print_version(quiz)


def print_item(quiz: Quiz, number: int) -> None:
    item = numbered(quiz, number)
    riddle = item.riddle
    say(f"{number}. {riddle.answer} [{item.review}{', edited' * item.edited}]")
    for place, clue in enumerate(riddle.clues, 1):
        say(f"   Clue {place}: {clue.text}")
        if clue.source:
            about = f", on {clue.source.about}" if clue.source.about else ""
            say(f"     Source{about}: {clue.source.sentence}")
    for noun, texts in (("Hint", riddle.hints), ("Choice", riddle.choices)):
        for place, text in enumerate(texts, 1):
            say(f"   {noun} {place}: {text}")
    if others := riddle.solutions[1:]:
        say(f"   Also right: {', '.join(others)}")
    for problem in item.problems:
        say(f"   Warning: {problem.message}")
    if item.tally.finished:
        say(f"   Missed by {item.tally.missed} of {item.tally.finished} players.")
    say()


def print_version(quiz: Quiz) -> None:
    say(f"{quiz.name!r} is at version {quiz.version}{', and published' * bool(quiz.link)}.")
