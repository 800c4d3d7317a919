"""Quizzes as Neo4j holds them. Every function is one query."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields, replace
from typing import Any

import neo4j
import orjson

from ..errors import Conflict
from .database import Database
from .encoding import fold
from .nouns import digest
from .quizzes import Flag, Problem, Quiz, QuizItem, QuizSummary, Review, Tally
from .riddles import Citation, Clue, Difficulty, Kind, Riddle
from .view import collection_id


def summaries(database: Database, collection: str | None) -> list[QuizSummary]:
    rows = database.read("quizzes/summaries", collection=collection and collection_id(collection))
    return [QuizSummary(*row) for row in rows]


def by_name(database: Database, name: str) -> Quiz | None:
    return _read_quiz(database.read("quizzes/by_name", name_id=_name_id(name)))


def by_link(database: Database, link: str, item_id: str | None = None) -> Quiz | None:
    """With `item_id`, no other item is read."""
    return _read_quiz(database.read("quizzes/by_link", link=link, item=item_id))


def save(database: Database, quiz: Quiz, before: Sequence[QuizItem] = ()) -> Quiz:
    """Write what differs from `before`, and return the next version. Raises `Conflict`."""
    stored = {item.id: (order, item) for order, item in enumerate(before, 1)}
    added, changed = [], {}
    for order, item in enumerate(quiz.items, 1):
        if item.id not in stored:
            added.append({"order": order, "riddle": _riddle_node(item)})
        elif stored[item.id] != (order, item):
            content = {} if stored[item.id][1] is item else _riddle_node(item)
            changed[item.id] = {"order": order, "riddle": content}
    node = {
        "id": quiz.id,
        "name": quiz.name,
        "collection": quiz.collection,
        "collection_id": collection_id(quiz.collection),
        "request": orjson.dumps(quiz.request).decode(),
        "link": quiz.link,
        "approved_only": quiz.approved_only,
    }
    if database.write(
        "quizzes/save",
        name_id=_name_id(quiz.name),
        quiz=node,
        version=quiz.version,
        added=added,
        changed=changed,
    ):
        return replace(quiz, version=quiz.version + 1)
    raise overtaken(quiz) if quiz.version else Conflict(f"There is a quiz {quiz.name!r} already.")


def delete(database: Database, quiz: Quiz) -> None:
    name_id = _name_id(quiz.name)
    if not database.write("quizzes/delete", name_id=name_id, id=quiz.id, version=quiz.version):
        raise overtaken(quiz)


def overtaken(quiz: Quiz) -> Conflict:
    return Conflict(
        f"Someone else has changed the quiz {quiz.name!r} since you read it, so your change was "
        "not saved. Look at it again."
    )


def add_to_tally(database: Database, quiz: Quiz, item_id: str, more: Tally) -> None:
    database.write("quizzes/tally", name_id=_name_id(quiz.name), item=item_id, **asdict(more))


def draw_solutions(database: Database, quiz: Quiz, items: Iterable[QuizItem]) -> None:
    """The :SOLVED_BY edges are for people who explore the graph. No answer is read from them."""
    rows = {
        item.id: {
            "concept_id": digest(item.riddle.concept_key),
            "others": [] if item.riddle.kind == Kind.CLOZE else item.riddle.solutions[1:],
        }
        for item in items
    }
    database.write("quizzes/draw_solutions", name_id=_name_id(quiz.name), rows=rows)


def _name_id(name: str) -> str:
    return digest("quiz", fold(name))


def _riddle_node(item: QuizItem) -> dict[str, Any]:
    """`record` is what is read back. The rest is for queries and for people in Neo4j Browser."""
    return {
        "id": item.id,
        "review": item.review.value,
        "text": item.riddle.text,
        "answer": item.riddle.answer,
        "clues": [clue.text for clue in item.riddle.clues],
        "record": orjson.dumps([item.riddle, item.generated, item.edit_problems]).decode(),
    }


def _read_quiz(rows: Sequence[neo4j.Record]) -> Quiz | None:
    if not rows:
        return None
    [(node, riddles)] = rows
    return Quiz(
        id=node["id"],
        name=node["name"],
        collection=node["collection"],
        request=orjson.loads(node["request"]),
        items=tuple(map(_read_item, riddles)),
        version=node["version"],
        link=node.get("link"),
        approved_only=node["approved_only"],
    )


def _read_item(node: Mapping[str, Any]) -> QuizItem:
    riddle, generated, problems = orjson.loads(node["record"])
    return QuizItem(
        id=node["id"],
        riddle=_read_riddle(riddle),
        generated=_read_riddle(generated),
        review=Review(node["review"]),
        edit_problems=tuple(Problem(Flag(found["flag"]), found["message"]) for found in problems),
        tally=Tally(**{counter.name: node.get(counter.name, 0) for counter in fields(Tally)}),
    )


def _read_riddle(stored: Mapping[str, Any]) -> Riddle:
    typed: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in stored.items()}
    typed["kind"] = Kind(stored["kind"])
    typed["difficulty"] = Difficulty(stored["difficulty"])
    typed["clues"] = tuple(
        Clue(clue["text"], clue["negated"], clue["source"] and Citation(**clue["source"]))
        for clue in stored["clues"]
    )
    return Riddle(**typed)
