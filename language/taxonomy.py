"""What WordNet adds to a stated kind or place: a seabird is a bird, and Kenya is in Africa."""

from functools import cache

from . import wordnet

# The classes in which a noun's commonest sense is reliably the one that a definition means.
_CONCRETE_FIELDS = frozenset({"animal", "plant", "person", "substance", "food", "artifact"})
_LIVING = "4258"
_BODY = frozenset({"5220461", "5237755"})  # Body part, and body covering.
_MOSTLY_NOT_LIVING = frozenset(
    """emperor monarch queen king soldier worker admiral cardinal prince man giant male female
    feeder flier runner climber swimmer diver hunter survivor adult game stock head blue
    offspring monitor pointer racer scout kid bishop viceroy ruler medium drone rape relative hybrid
    cultivar""".split()
)
_TOO_GENERAL = frozenset({"Tops"})


@cache
def broader_kinds(noun: str) -> tuple[str, ...]:
    """The kinds that `noun` is one of, the nearest first. Empty unless its sense is clear."""
    id = _living_sense(noun) or next(iter(wordnet.sense_ids(noun)), None)
    if not id or wordnet.sense(id).field not in _CONCRETE_FIELDS:
        return ()
    senses = map(wordnet.sense, wordnet.ancestors(id))
    return tuple(
        sense.words[0]
        for sense in senses
        if sense.field not in _TOO_GENERAL or sense.words[0] in ("animal", "plant")
    )


@cache
def enclosing_places(name: str) -> tuple[str, ...]:
    """The places that contain the one place called `name`."""
    places = [s for s in map(wordnet.sense, wordnet.sense_ids(name)) if s.is_instance]
    if not places or places[0].field not in ("location", "object"):
        return ()
    found: list[str] = []
    wholes = places[0].wholes
    while wholes and len(found) < 8:
        senses = [wordnet.sense(id) for id in wholes]
        found += [sense.words[0] for sense in senses]
        wholes = [id for sense in senses for id in sense.wholes]
    return tuple(dict.fromkeys(found))


def overlap(one: str, other: str) -> bool:
    """Whether, in any sense, two nouns are synonyms or one is a kind of the other."""
    ones, others = wordnet.sense_ids(one), wordnet.sense_ids(other)
    return any(
        a == b or a in wordnet.ancestors(b) or b in wordnet.ancestors(a)
        for a in ones
        for b in others
    )


@cache
def field(noun: str) -> str:
    """WordNet's broad class for the commonest sense of `noun`: "animal", "person", "body"."""
    ids = wordnet.sense_ids(noun)
    return wordnet.sense(ids[0]).field if ids else ""


def is_organism(noun: str) -> bool:
    """Whether `noun` names a kind of animal or plant."""
    return noun.lower() in ("animal", "plant", "organism") or _living_sense(noun) is not None


@cache
def kinds_of_living_thing(name: str, stated: tuple[str, ...]) -> tuple[str, ...]:
    """What every animal or plant called `name`, and of a `stated` kind, is a kind of."""
    lineages = [
        [wordnet.sense(up).words[0] for up in (id, *wordnet.ancestors(id))]
        for id in wordnet.sense_ids(name)
        if _is_living(id)
    ]
    fitting = [lineage for lineage in lineages if not set(stated).isdisjoint(lineage[1:])]
    # With no kind stated, a name that is an animal before all else can still be trusted.
    if not stated and field(name) == "animal":
        fitting = lineages
    if not fitting:
        return ()
    most = max(len(set(stated).intersection(lineage[1:])) for lineage in fitting)
    best = [found for found in fitting if len(set(stated).intersection(found[1:])) == most]
    return tuple(kind for kind in best[0] if all(kind in other for other in best))


def description(name: str) -> str:
    """What a dictionary says sets an animal or a plant apart. Empty for any other name."""
    id = _living_sense(name) if field(name) in ("animal", "plant", "food") else None
    return wordnet.gloss(id) if id else ""


def synonyms(name: str) -> list[str]:
    """The other names of an animal or a plant: "frog" for "toad"."""
    id = _living_sense(name) if field(name) in ("animal", "plant") else None
    return wordnet.sense(id).words if id else []


@cache
def _living_sense(noun: str) -> str | None:
    """An animal or plant among a noun's commonest senses. WordNet puts the archbishop first
    among primates, and the tooth first among canines."""
    if noun.lower() in _MOSTLY_NOT_LIVING:
        return None
    return next(filter(_is_living, wordnet.sense_ids(noun)[:3]), None)


def _is_living(id: str) -> bool:
    return wordnet.sense(id).field in ("animal", "plant") and _LIVING in wordnet.ancestors(id)


@cache
def is_body_part(noun: str) -> bool:
    """Whether `noun`, said of an animal, can be a part of it: "bill", "wing", "fur"."""
    return any(not _BODY.isdisjoint(wordnet.ancestors(id)) for id in wordnet.sense_ids(noun))
