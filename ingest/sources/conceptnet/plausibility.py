"""Tells what most people would say of a thing from what one contributor once did.

A clue is believed when votes, closeness of meaning and the dictionary together speak for it.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ....language import glosses, naming, taxonomy, usage, wordnet, words
from ....language.embedding import UNIT, Vectors, embed, to_matrix
from .classes import ANIMAL_CLASSES
from .clues import Clue
from .lexicon import field

OTHER_SENSE = -math.inf

_SAME_MEANING = 0.7
_SENSES_TRIED = 4
_RARER_SENSE_COST = 0.06
_OTHER_SENSE_MARGIN = 0.08
_CONCRETE = frozenset("animal artifact body food location object person plant substance".split())
_PLACES = frozenset({"way", "room", "building", "location", "establishment", "housing", "facility"})
_ROOMY = frozenset(
    {"room", "building", "container", "facility", "establishment", "body of water", "tract"}
    | {"housing", "dwelling", "white goods", "cabinet", "storage space", "workplace"}
)


@dataclass(frozen=True)
class Weighed:
    clue: Clue
    score: float
    """How well the clue is supported. `OTHER_SENSE` when it is about a namesake."""
    vector: Vectors

    def repeats(self, other: "Weighed") -> bool:
        """ "holding hair in place" and "holding your hair in place"."""
        one, another = self.clue.fact, other.clue.fact
        if one.claim == another.claim or one.holds != another.holds:
            return one.claim == another.claim
        is_alike = self.vector @ other.vector / UNIT >= _SAME_MEANING
        return bool(is_alike) and bool(one.category) == bool(another.category)


@dataclass(frozen=True)
class Verdict:
    name: str
    sense: str | None
    """The WordNet sense that the clues are mostly about."""
    is_clear: bool
    """Whether no other sense of the word comes close."""
    clues: list[Weighed]
    """The best supported first."""


def judge(clues_by_name: Mapping[str, Sequence[Clue]]) -> Iterator[Verdict]:
    senses = {name: _senses(name) for name in clues_by_name}
    texts = sorted(
        {
            *clues_by_name,
            *(clue.phrase for clues in clues_by_name.values() for clue in clues),
            *(_gloss(name, id) for name, ids in senses.items() for id in ids),
        }
    )
    vectors = dict(zip(texts, embed(texts, "Weighing assertions"), strict=True))
    for name, clues in clues_by_name.items():
        ids = senses[name]
        meanings = to_matrix(vectors[text] for text in (name, *(_gloss(name, id) for id in ids)))
        phrases = to_matrix(vectors[clue.phrase] for clue in clues)
        closeness = (phrases @ meanings.T / UNIT).astype(np.float32)
        if ids:
            sense, is_clear, scores = _by_sense(name, ids, clues, closeness, meanings[1:])
        else:
            # Nothing is known of the word, so distance from it says little.
            sense, is_clear, scores = None, False, closeness[:, 0].clip(0.35)
        weighed = [
            Weighed(clue, round(float(score) + _support(clue), 2), vector)
            for clue, score, vector in zip(clues, scores, phrases, strict=True)
        ]
        weighed.sort(key=lambda w: (-w.score, w.clue.fact.clue, w.clue.fact.sentence))
        yield Verdict(name, sense, is_clear, weighed)


def _by_sense(
    name: str, ids: Sequence[str], clues: Sequence[Clue], closeness: Vectors, senses: Vectors
) -> tuple[str, bool, Vectors]:
    """The sense that fits the clues best, whether it does so clearly, and how well each fits it."""
    to_name, to_senses = closeness[:, 0], closeness[:, 1:]
    weights = np.array([max(clue.weight, 1) for clue in clues])
    agreement = np.array([[_agreement(clue, name, id) for id in ids] for clue in clues])
    fit = weights @ (to_senses + agreement.clip(-0.2) / 2) / weights.sum()
    fit -= 0.05 * np.array([wordnet.sense(id).field not in _CONCRETE for id in ids])
    best = int((fit - _RARER_SENSE_COST * np.sqrt(np.arange(len(ids)))).argmax())
    # Senses in one field are often shades of one thing: a school as a building or as a room.
    fields = np.array([wordnet.sense(id).field for id in ids])
    margins = _OTHER_SENSE_MARGIN * (1 + (fields == fields[best]) / 2)
    margins = np.outer([1 + 1.5 * clue.is_verbatim for clue in clues], margins)
    is_other = (to_senses - to_senses[:, [best]] > margins).any(axis=1) & (agreement[:, best] <= 0)
    scores = 0.3 * to_name + 0.7 * to_senses[:, best] + agreement[:, best]
    is_rival = (senses @ senses[best] / UNIT < _SAME_MEANING) | (fields != fields[best])
    lead = fit[best] - fit[is_rival].max(initial=-1)
    # The sense that the crowd means may be missing from the dictionary: a CD is not cadmium.
    is_met = (to_senses[:, best] - to_name).max() > -0.12
    return (
        ids[best],
        is_met and (lead > 0.1 and fields[0] != fields[best] if best else lead > 0.005),
        np.where(is_other, OTHER_SENSE, scores),
    )


def _support(clue: Clue) -> float:
    """Votes count, and so does a wording that did not have to be restored."""
    votes = math.log2(min(max(clue.weight, 1), 4))
    votes = 0.12 * votes + 0.12 if clue.is_verbatim else 0.22 * votes - 0.1
    is_risky = not clue.is_verbatim and not usage.PREPOSITIONS.isdisjoint(clue.phrase.split()[1:])
    # What a thing lacks is far from it in meaning, and few people trouble to make it up.
    return votes + 0.08 * (not clue.fact.holds) - 0.08 * is_risky


def _agreement(clue: Clue, name: str, sense_id: str) -> float:
    """What the dictionary says for or against a clue, for one sense of the name."""
    sense = wordnet.sense(sense_id)
    terms = words.terms(clue.phrase)
    in_definition = sum(term in _defining(sense_id) for term in terms) / (len(terms) or 1)
    if not clue.fact.holds:
        is_kind = clue.fact.category and taxonomy.overlap(name, clue.fact.category)
        return -1 if is_kind or in_definition == 1 else 0
    if _is_misfit(clue, sense, _kinds(sense_id)):
        return -1
    if category := clue.fact.category:
        if category in _kinds(sense_id):
            return 0.15
        if category in ANIMAL_CLASSES and sense.field == "animal":
            return -1
        return 0.1 if words.stem(category) in _defining(sense_id) else -0.3
    # Things turn up anywhere, and a contributor who was asked where said where.
    doubt = 0.12 * (sense.field not in _CONCRETE) + 0.05 * (clue.relation == "at location")
    if not clue.phrase.islower() and not in_definition:
        places = {*taxonomy.enclosing_places(name)}
        doubt += 0.15 * (not any(place in clue.phrase for place in places))
    return 0.15 * in_definition - doubt


def _is_misfit(clue: Clue, sense: wordnet.Sense, kinds: frozenset[str]) -> bool:
    """Whether the relation makes no sense for this sort of thing."""
    is_alive = sense.field in ("person", "animal")
    head = naming.singular(clue.phrase.rpartition(" ")[2].lower())
    is_meat = is_alive and field(head) == "food"
    match clue.relation:
        case "at location, reversed":
            return kinds.isdisjoint(_ROOMY)
        case "at location":
            is_place = not kinds.isdisjoint(_PLACES)
            in_place = any(_PLACES & _kinds(id) for id in wordnet.sense_ids(head)[:2])
            return sense.field not in _CONCRETE or head in kinds or (is_place and not in_place)
        case "used for":
            return sense.field in ("person", "plant") or sense.is_instance
        case "desires":
            return not is_alive
        case "made of":
            return sense.field not in ("artifact", "food", "substance")
        case "made of, reversed":
            return sense.field not in ("substance", "food", "plant")
        case "part of, reversed":
            is_whole = sense.field in ("artifact", "animal", "plant", "body", "food")
            return not is_whole or taxonomy.overlap(sense.words[0], head) or is_meat
        case "part of":
            return head in kinds or is_alive
        case "has a":
            return head in kinds or is_meat
        case "capable of":
            # "Butter can spread on bread" has lost its "be".
            is_passive = not is_alive and not usage.PREPOSITIONS.isdisjoint(
                clue.phrase.split()[1:2]
            )
            return is_passive and kinds.isdisjoint({"vehicle"}) and not clue.is_verbatim
        case _:
            return False


@cache
def _kinds(sense_id: str) -> frozenset[str]:
    """The words for the sense and for all that it is a kind of, and their last words."""
    senses = map(wordnet.sense, (sense_id, *wordnet.ancestors(sense_id)))
    names = {word.lower() for sense in senses for word in sense.words}
    return frozenset(names | {name.rpartition(" ")[2] for name in names if " of " not in name})


@cache
def _defining(sense_id: str) -> frozenset[str]:
    return frozenset(words.terms(glosses.definition(sense_id)))


def _senses(name: str) -> list[str]:
    """An animal's name used of a person is slang: a cat is not a gossip."""
    ids = wordnet.sense_ids(name)
    if ids and wordnet.sense(ids[0]).field == "animal":
        ids = [id for id in ids if wordnet.sense(id).field != "person"]
    return ids[:_SENSES_TRIED]


def _gloss(name: str, sense_id: str) -> str:
    return f"{name}: {glosses.definition(sense_id).partition(';')[0]}"
