"""The nouns as Neo4j holds them, and back."""

import unicodedata
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import orjson

from .nouns import Concept, Fact, Label, Link, Passage, Record, Relation, digest
from .riddles import Kind, Material


def fold(name: str) -> str:
    """A name as it is looked up: without regard to case, width, or the kind of space."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def concept_node(concept: Concept, collection_id: str) -> dict[str, Any]:
    """`record` is what is read back. The rest is for queries and for people in Neo4j Browser."""
    names = (concept.name, *concept.forms, *concept.aliases, concept.key)
    return {
        **{key: value for key, value in concept.details.items() if key not in ("since", "until")},
        "uid": collection_id + concept.id,
        "id": concept.id,
        "key": concept.key,
        "name": concept.name,
        "aliases": list(concept.aliases) or None,
        # An address is found by its id. Here it would make every search for "wiki" match.
        "names": list(dict.fromkeys(fold(name) for name in names if "://" not in name)) or [""],
        "url": concept.url,
        "record": orjson.dumps(concept).decode(),
    }


def read_concept(record: str) -> Concept:
    return Concept(**_typed(orjson.loads(record)))


def passage_node(passage: Passage, collection_id: str) -> dict[str, Any]:
    record = passage.record
    return {
        "uid": collection_id + digest(record.key),
        "input": passage.input,
        "fingerprint": passage.fingerprint,
        "key": record.key,
        "name": record.name,
        "aliases": list(record.aliases),
        "label": record.label.value,
        "text": record.text,
        "url": record.url,
        "licence": record.licence,
        "record": orjson.dumps(replace(record, text="", facts=())).decode(),
    }


def read_passage(node: Mapping[str, Any], fact_rows: Sequence[list[Any]]) -> Passage:
    facts = tuple(read_fact(*row[1:]) for row in sorted(fact_rows, key=lambda row: row[0]))
    record = Record(**_typed(orjson.loads(node["record"])) | {"text": node["text"], "facts": facts})
    return Passage(node["input"], record, node["fingerprint"])


def fact_row(fact: Fact) -> tuple[Any, ...]:
    """The arguments of `read_fact`. Defaults are None, as each stored property costs a write."""
    opposite = fact.denial and (fact.denial if fact.holds else fact.claim)
    return (
        fact.holds,
        fact.clue,
        opposite or None,
        fact.sentence,
        fact.category or None,
        fact.attribute or None,
        fact.sole or None,
        fact.heritable,
        fact.salience,
        fact.url,
        fact.licence,
    )


def material_node(material: Material, kind: Kind, name: str, collection_id: str) -> dict[str, Any]:
    data = zlib.compress(orjson.dumps(material.data), 1)
    obstacles = {f"no_{level}": why for level, why in material.obstacles.items()}
    weak = sorted(level.value for level in material.weak)
    return {
        "uid": collection_id + kind + material.concept_id,
        "kind": kind.value,
        "concept_id": material.concept_id,
        "name": name,
        "data": data,
        "fingerprint": digest(data.hex(), repr(obstacles), *weak),
        "weak": weak,
        **obstacles,
    }


def unpack(packed: bytes) -> dict[str, Any]:
    return orjson.loads(zlib.decompress(packed))


def read_fact(
    holds: bool,
    clue: str,
    opposite: str | None,
    sentence: str,
    category: str | None,
    attribute: str | None,
    sole: bool | None,
    heritable: bool,
    salience: float,
    url: str | None,
    licence: str | None,
) -> Fact:
    return Fact(
        claim=clue if holds else opposite or "",
        denial=(opposite or "") if holds else clue,
        holds=holds,
        sentence=sentence,
        category=category or "",
        attribute=attribute or "",
        sole=bool(sole),
        heritable=heritable,
        salience=salience,
        url=url,
        licence=licence,
    )


def _typed(fields: dict[str, Any]) -> dict[str, Any]:
    typed = {key: tuple(value) if type(value) is list else value for key, value in fields.items()}
    typed["label"] = Label(fields["label"])
    typed["links"] = tuple(
        Link(Relation(link["relation"]), link["key"], link["position"]) for link in fields["links"]
    )
    return typed
