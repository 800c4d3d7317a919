"""Writes a collection's cloze questions at ingest, so that no visitor waits for a model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from ... import progress
from ...graph.draft import Draft
from ...graph.nouns import Concept, Label, Passage, Relation, digest
from ...graph.riddles import Difficulty, Kind, Material
from . import sisters
from .gaps import Subject, Survey, Writer
from .questions import Question, terms

_EDITION = "1"
"""Raised when the same text would give other questions, so that stored ones are written again."""
_TOLD_DETAILS = ("maker", "date", "medium", "place", "classification")
_NO_TEXT = "it has no text"
_NO_GAP = "no sentence of its text has a term that can be asked about without giving it away"


def prepare(draft: Draft, model: str | None) -> Iterator[Material]:
    """Material for each concept that is new, or whose sisters now lend it other terms."""
    concepts = draft.concepts()
    passages = draft.passages(concepts)
    stored = draft.materials(Kind.CLOZE, concepts)
    languages = {id: passages[id][0].record.language for id in concepts}
    subjects = _subjects(concepts, passages)
    main = "ja" if 2 * [*languages.values()].count("ja") > len(languages) else "en"
    writer = cache(lambda language: _writer(language, main, model))

    def survey(id: str) -> Survey:
        return (
            writer(languages[id]).survey(subjects[id]) if subjects[id].texts else Survey((), (), 0)
        )

    new = [id for id in concepts if id not in stored]
    surveys = {id: survey(id) for id in progress.track(new, "Finding terms")}
    own_terms = {id: surveys[id].terms if id in surveys else terms(stored[id]) for id in concepts}
    japanese = {id: own for id, own in own_terms.items() if languages[id] == "ja"}
    if japanese:
        draft.links.replace(Relation.SIMILAR_TO, sisters.edges_by_shared_terms(japanese), japanese)
    nearest = draft.links.ends(Relation.SIMILAR_TO)

    def pool(id: str) -> sisters.Pool:
        return sisters.pool([own_terms[sister] for sister in nearest.get(id, ())])

    bases = {
        id: digest(_EDITION, main, repr(pool(id)), *sorted(subjects[id].asked_elsewhere))
        for id in concepts
    }
    stale = [id for id in concepts if id in surveys or stored[id]["basis"] != bases[id]]
    for id in progress.track(stale, "Writing questions"):
        own = surveys.pop(id, None) or survey(id)
        written = writer(languages[id]).questions(subjects[id], own, pool(id)) if own.gaps else []
        data = {"basis": bases[id], "terms": [[*term] for term in own.terms]}
        yield _material(concepts[id], passages[id], written, data)


def _writer(language: str, main: str, model: str | None) -> Writer:
    """A model that the user names is for the `main` language of the collection."""
    from ...language.masked_lm import DEFAULT_MODELS

    name = (model if language == main else None) or DEFAULT_MODELS[language]
    if language == "ja":
        from .japanese.writer import JapaneseWriter

        # A few Japanese labels in an English catalogue are not worth two more gigabytes.
        return JapaneseWriter(name if main == "ja" else None)
    from .english.writer import EnglishWriter

    return EnglishWriter(name)


def _subjects(
    concepts: Mapping[str, Concept], passages: Mapping[str, Sequence[Passage]]
) -> dict[str, Subject]:
    subjects = {}
    for id, concept in concepts.items():
        language = passages[id][0].record.language
        records = [passage.record for passage in passages[id]]
        is_exhibit = concept.label == Label.EXHIBIT
        texts = [
            r.text if r.language == language and language in ("en", "ja") else "" for r in records
        ]
        subjects[id] = Subject(
            titles=(concept.name,) if is_exhibit else (concept.name, *concept.aliases),
            texts=tuple(texts) if any(texts) else (),
            details={
                k: str(v) for k, v in concept.details.items() if is_exhibit and k in _TOLD_DETAILS
            },
            is_exhibit=is_exhibit,
        )
    return sisters.with_shared_sentences_divided(subjects)


def _material(
    concept: Concept, passages: Sequence[Passage], written: Iterable[Question], data: dict[str, Any]
) -> Material:
    rows = [[*question] for question in written]
    obstacle = None if rows else _NO_GAP if passages[0].record.text else _NO_TEXT
    data |= {
        "name": concept.name,
        "key": concept.key,
        "language": passages[0].record.language,
        "number": concept.details.get("object_number"),
        "credit": concept.details.get("credit"),
        "sources": [[passage.record.url, passage.record.licence] for passage in passages],
        "questions": rows,
        "obstacle": obstacle,
    }
    return Material(concept.id, data, dict.fromkeys(Difficulty, obstacle) if obstacle else {})
