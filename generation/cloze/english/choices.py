"""Wrong choices for an English gap: of the answer's kind and form, likely enough, and not true."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import takewhile
from statistics import median

import torch

from ....graph.riddles import Difficulty
from ....language import naming, wordnet
from ....language.masked_lm import MaskedLM
from ....language.usage import commonness, is_mass
from ..gaps import MOST_WRONG, Gap, Pool, Subject, graded
from ..glossary import Family, glossary
from ..questions import Question, Term
from . import names, ranking
from .finding import NOUN, TOPIC
from .meaning import Mentions, are_cousins, common_senses, distinct, lemma, overlap

_WORD_MARGIN, _NAME_MARGIN = 2.0, 3.0
"""A choice whose log-probability is this far below the answer's is ruled out without reading."""
_FAIR_LEAD, _LEAD_COST = 1.0, 0.35
_EXPECTED, _SURELY_EXPECTED = 0.002, 0.03
"""How much of the model's belief a family must draw: for any word, and for an ambiguous one."""
_NEAR_SYNONYM = 0.66
_EVERYDAY = 3.3
_UNFIT, _TOO_FIT = -7.0, -3.5
_A_LIFETIME = 80
_ROLES = {
    "animal": "an animal",
    "plant": "a plant or a part of one",
    "food": "a food or drink",
    "substance": "a substance",
    "artifact": "something that people make",
    "body": "a part of a living body",
    "person": "a kind of person",
    "process": "a process",
}


class Chooser:
    """Chooses for the gaps of one subject."""

    def __init__(self, model: MaskedLM, subject: Subject, pool: Pool) -> None:
        self._model = model
        self._pool = pool
        self._subject = subject
        self._said = Mentions(subject.everything)

    def from_family(self, gap: Gap, scores: torch.Tensor) -> Question | None:
        """`scores` are the model's log-probabilities at the gap."""
        if not (family := self._family_meant(gap, scores)):
            return None
        lent = {
            lemma(names.glossary_entry(term.text)[0]): min(weight, 1)
            for term, weight in self._pool.items()
            if term.kind == family.name
        }
        bonuses = {
            written: 1.5 * (lent.get(member, 0) - family.remoteness(gap.lemma, member))
            for member in family.members
            if (written := _in_form(member, gap, family)) and not overlap(gap.lemma, member)
            if not self._may_be_true(member, written, family)
        }
        margin = _NAME_MARGIN if "name" in family.flags else _WORD_MARGIN
        correction = family.worth - glossary("en").families[gap.term.kind].worth
        return self._likeliest(gap, bonuses, scores, margin, family.role, correction)

    def places(self, gap: Gap, scores: torch.Tensor) -> Question | None:
        lent = {term.text: 1.0 for term in self._pool if term.kind == gap.term.kind}
        near = dict.fromkeys(names.sister_places(gap.answer, gap.term.kind)[:12], 2.0)
        bonuses = {
            place: bonus
            for place, bonus in (lent | near).items()
            if not self._said.has(place) and not overlap(gap.answer, place)
        }
        return self._likeliest(gap, bonuses, scores, _NAME_MARGIN, names.PLACES[gap.term.kind])

    def people(self, gap: Gap) -> Question | None:
        """People whom sister exhibits name in the same role. The model knows too few of them."""
        by_surname: dict[str, str] = {}
        for term in self._pool:
            name = term.text if " " in gap.answer else names.surname(term.text)
            is_alike = name and (" " in name) == (" " in gap.answer) and _are_peers(term, gap.term)
            if is_alike and not self._said.has(name.split()[-1]) and not self._said.has(name):
                by_surname.setdefault(name.split()[-1], name)
        return gap.question(
            graded(_agreeing(gap, by_surname.values())), names.PEOPLE[gap.term.kind]
        )

    def topics(self, gap: Gap) -> Question | None:
        """Other things of the same sort that the lesson defines, and the answer's own family."""
        own = gap.term
        lent = [term.text for term in self._pool if (term.kind, term.form) == (TOPIC, own.form)]
        if own.form != "name":
            kin = [m for family in glossary("en").families_of(gap.lemma) for m in family.members]
            sort = _fields(gap.lemma)
            lent = [term for term in lent if not sort or term in kin or sort & _fields(term)]
            lent.sort(key=lambda term: term not in kin and not are_cousins(term, gap.lemma))
            lent = [ranking.in_number_of(gap.answer.lower(), term) for term in (*lent, *kin)]
        said = Mentions(gap.sentence)
        sound = (term for term in lent if not said.hints_at(term) and not overlap(gap.lemma, term))
        question = gap.question(graded(_agreeing(gap, sound), 3), "")
        return question and question._replace(names_concept=True)

    def nouns(self, gap: Gap) -> Question | None:
        answer = gap.answer.lower()
        lent = (lemma(term.text.lower()) for term in self._pool if term.kind == NOUN)
        offered = [ranking.in_number_of(answer, noun) for noun in lent if are_cousins(noun, answer)]
        found = ranking.gather(self._model, gap.before, answer, gap.after, offered)
        scores = ranking.closeness(found)
        measures = zip(found.feature("gap"), found.feature("similarity"), strict=True)
        sound = {
            word: score
            for word, score, (fit, cosine) in zip(found.words, scores, measures, strict=True)
            if self._is_alike(word, gap) and self._is_surely_wrong(word, answer, fit, cosine)
        }
        best = max(sound.values(), default=0)
        ranked = sorted((w for w in sound if sound[w] > best - 2.5), key=lambda word: -sound[word])
        field = wordnet.sense(common_senses(answer)[0]).field
        return gap.question(graded(_agreeing(gap, ranked), 3), _ROLES.get(field, ""))

    def _is_alike(self, word: str, gap: Gap) -> bool:
        answer = gap.answer.lower()
        if not are_cousins(word, answer) or (lemma(word) == word) != (lemma(answer) == answer):
            return False
        is_name = not wordnet.sense(common_senses(word)[0]).words[0].islower()
        if is_name or commonness(word) < 2.3 or (" " in word and " " not in answer):
            return False
        return lemma(word) != word or is_mass(word) == is_mass(answer)

    def _is_surely_wrong(self, word: str, answer: str, fit: float, cosine: float) -> bool:
        """`fit` is the word's log-probability in the gap; `cosine`, its likeness to the answer."""
        if self._said.has(word):
            return False
        if lemma(word) in wordnet.antonyms(lemma(answer)):
            return True
        if self._subject.is_exhibit:
            return fit > _UNFIT and cosine < _NEAR_SYNONYM
        # A lesson states general truths, and what the model expects there is mostly true as well.
        # Everyday words that are very alike are near synonyms; technical ones are contrasts.
        is_technical = commonness(answer) < _EVERYDAY or word.split()[-1] == answer.split()[-1]
        return _UNFIT - 4 < fit < _TOO_FIT and (is_technical or cosine < _NEAR_SYNONYM)

    def _family_meant(self, gap: Gap, scores: torch.Tensor) -> Family | None:
        """None where the word has another sense, as in "the foot of the cross"."""
        known = glossary("en").families
        families = [known[name] for name in gap.families]
        # "Venetian" may overlap with "Italian", but its rivals are "Florentine" and "Sienese".
        families = [family for family in families if gap.lemma in family.members] or families
        family = max(families, key=lambda family: self._belief(family, gap, scores))
        has_senses = "name" not in family.flags and len(wordnet.sense_ids(gap.lemma)) > 2
        needed = _SURELY_EXPECTED if gap.lemma in family.ambiguous else _EXPECTED * has_senses
        kin = [f for f in known.values() if f.role == family.role and "mass" in f.flags] or [family]
        belief = sum(self._belief(other, gap, scores) for other in kin)
        return family if belief >= needed or gap.is_from_caption else None

    def _may_be_true(self, member: str, written: str, family: Family) -> bool:
        akin = glossary("en").overlapping(member) - family.ambiguous - family.vague
        return any(map(self._said.has, (member, written, *akin)))

    def _belief(self, family: Family, gap: Gap, scores: torch.Tensor) -> float:
        """The chance of another of the family, given that the gap does not hold the answer."""
        others = (m for m in family.members if gap.lemma not in glossary("en").overlapping(m))
        known = (self._likelihood(_in_form(member, gap, family), scores) for member in others)
        own = self._likelihood(gap.answer, scores)
        rest = 1 if own is None else max(1 - math.exp(own), 0.01)
        return sum(math.exp(score) for score in known if score is not None) / rest

    def _likelihood(self, term: str, scores: torch.Tensor) -> float | None:
        """None for a term that one mask cannot hold."""
        ids = self._model.token_ids(term)
        return scores[ids[0]].item() if len(ids) == 1 else None

    def _likeliest(
        self,
        gap: Gap,
        bonuses: Mapping[str, float],
        scores: torch.Tensor,
        margin: float,
        role: str,
        bonus: float = 0,
    ) -> Question | None:
        known = {t: s for t in bonuses if (s := self._likelihood(t, scores)) is not None}
        # A term of several tokens is rarer than most, and the model's guess at it is unknown.
        usual = median(known.values()) - 1 if known else 0
        likelihoods = {_cased(term, gap): known.get(term, usual) for term in bonuses}
        closeness = {_cased(term, gap): known.get(term, usual) + bonuses[term] for term in bonuses}
        ranked = _agreeing(gap, sorted(closeness, key=lambda term: -closeness[term]))
        if len(ranked) < 2:
            return None
        own = self._likelihood(gap.answer, scores)
        top = max(likelihoods[ranked[0]], -math.inf if own is None else own)
        plausible = takewhile(lambda term: likelihoods[term] >= top - margin, ranked)
        levels = graded(ranked, len(list(plausible)))
        # The further the answer stands out, the more surely a visitor guesses it without reading.
        lead = top - min(likelihoods[term] for term in levels[Difficulty.EASY][:2])
        # In a lesson, knowing it without reading is the point.
        bonus -= _LEAD_COST * max(0, lead - _FAIR_LEAD) * self._subject.is_exhibit
        return gap.question(levels, role, bonus)


def _in_form(member: str, gap: Gap, family: Family) -> str:
    """A family's member as the answer is written. Empty if it cannot be."""
    if gap.term.form == "plural":
        return next(iter(naming.plurals(member)), "").replace("still lives", "still lifes")
    if gap.term.form == "surname":
        return names.surname(member)
    if short := re.match(r"St\.? (?!Louis|Petersburg)", gap.answer):
        return member.replace("Saint ", short[0])
    is_too_short = family.role == "an artist" and " " not in member
    return "" if is_too_short else member


def _fields(noun: str) -> set[str]:
    return {wordnet.sense(id).field for id in common_senses(noun)[:2]}


def _are_peers(one: Term, other: Term) -> bool:
    is_of_an_age = not (one.year and other.year) or abs(one.year - other.year) <= _A_LIFETIME
    return is_of_an_age and (one.kind, one.form, one.place) == (other.kind, other.form, other.place)


def _agreeing(gap: Gap, ranked: Iterable[str]) -> list[str]:
    """The best of those that suit an "a" or "an" before the gap, with the answer's capital."""
    if written := re.search(r"\b(an?) $", gap.before, re.IGNORECASE):
        ranked = (term for term in ranked if naming.article(term) == written[1].lower())
    return [_cased(term, gap) for term in distinct(ranked, MOST_WRONG)]


def _cased(term: str, gap: Gap) -> str:
    return term[0].upper() + term[1:] if gap.answer[0].isupper() else term
