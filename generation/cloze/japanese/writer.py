"""Finds the gaps of a Japanese text, and wrong choices of the same kind."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ....language import japanese, japanese_wordnet
from ....language.masked_lm import MASK, masked_lm
from ..gaps import MOST_WRONG, Asker, Gap, Pool, Subject, Survey, Writer, graded
from ..glossary import Family, glossary
from ..questions import Question, Term
from . import dates
from .finding import NOUN, PERSON, PLACE, candidates, cores, is_given_away, is_specific, penalty

_LETTERS_A_WORD = 3
_CONTEXT = 30
_FILLS = 300
_PLAUSIBLE = 3
_KATAKANA = re.compile("[ァ-ー]+")
_ROLES = {PERSON: "人物の名前", PLACE: "場所の名前"}


class JapaneseWriter(Writer):
    def __init__(self, model: str | None) -> None:
        """With no model, sister exhibits and the glossary's own order rank the choices."""
        self._model_name = model

    def survey(self, subject: Subject) -> Survey:
        title = " ".join(subject.titles)
        gaps: list[Gap] = []
        worths: dict[Term, float] = {}
        for passage, text in enumerate(subject.texts):
            for index, sentence in enumerate(japanese.sentences(text)):
                found = list(candidates(sentence))
                worths |= {gap.term._replace(text=gap.lemma): gap.worth for gap in found}
                if (cost := penalty(sentence, opens_text=not index)) is not None:
                    gaps += (
                        replace(gap, worth=gap.worth - cost - _looseness(gap), passage=passage)
                        for gap in (*found, *dates.gaps(sentence, title))
                        if not is_given_away(
                            gap if gap.lemma else replace(gap, lemma=gap.answer), title
                        )
                    )
        words = sum(map(len, subject.texts)) // _LETTERS_A_WORD
        return Survey(gaps, sorted(worths, key=lambda term: -worths[term]), words)

    def asker(self, subject: Subject, gaps: Sequence[Gap], pool: Pool) -> Asker:
        def ask(gap: Gap) -> Question | None:
            if gap.families:
                return self._from_family(gap, subject, pool)
            if gap.term.kind == NOUN:
                return self._nouns(gap, subject, pool)
            if gap.term.kind in _ROLES:
                lent = (term.text for term in pool if term[1:] == gap.term[1:])
                return gap.question(graded(_sound(lent, gap, subject)), _ROLES[gap.term.kind])
            return dates.question(gap, subject)

        return ask

    def _from_family(self, gap: Gap, subject: Subject, pool: Pool) -> Question | None:
        family = glossary("ja").families[gap.families[0]]
        ending = gap.answer.removeprefix(gap.lemma)
        members = _written_alike(family, gap.lemma)
        likelihoods = self._likelihoods(_prompt(gap, MASK + ending), members)
        lent = {term.text: min(weight, 1) for term, weight in pool.items()}

        def closeness(member: str) -> tuple[int, float]:
            score = likelihoods.get(member, 0) + 3 * lent.get(member, 0)
            return -family.remoteness(gap.lemma, member), score

        wrong = _sound(sorted(members, key=closeness, reverse=True), gap, subject)
        # Only the Jōmon period has these two stages.
        ending = ending.replace("早期", "前期").replace("晩期", "後期")
        levels = graded([member + ending for member in wrong], _PLAUSIBLE)
        return gap.question(levels, family.role, -_echo(gap, wrong, subject))

    def _nouns(self, gap: Gap, subject: Subject, pool: Pool) -> Question | None:
        """WordNet's sisters of the answer, if sister exhibits or the model think of them."""
        prompt = _prompt(gap, f"{gap.answer}や{MASK}")
        [fills] = masked_lm(self._model_name).fill([prompt], _FILLS) if self._model_name else [[]]
        sisters = set(filter(is_specific, japanese_wordnet.sisters(gap.answer)))
        words = dict.fromkeys((*(term.text for term in pool), *(fill.word for fill in fills)))
        alike = (word for word in words if word in sisters)
        return gap.question(graded(_sound(alike, gap, subject), _PLAUSIBLE), "")

    def _likelihoods(self, prompt: str, terms: Sequence[str]) -> dict[str, float]:
        """The model has most terms in pieces, and the rarest piece says the most."""
        if not self._model_name:
            return {}
        model = masked_lm(self._model_name)
        [scores] = model.log_probabilities([prompt])
        return {term: scores[model.token_ids(term)].min().item() for term in terms}


def _echo(gap: Gap, wrong: Sequence[str], subject: Subject) -> float:
    """A kanji that the answer alone shares with the title or the sentence points to it."""
    telling = set(re.findall("[一-鿿]", gap.lemma)).difference(*wrong)
    return 1.0 * (not telling.isdisjoint("".join((*subject.titles, gap.before, gap.after))))


def _sound(ranked: Iterable[str], gap: Gap, subject: Subject) -> list[str]:
    """Those that the label does not mention, and that overlap neither the answer nor each other."""
    akin, said = glossary("ja").overlapping, subject.everything
    kept: list[str] = []
    for term in ranked:
        forms = akin(term) if gap.families else {term}
        if any(form in said for form in forms) or any(
            len(core) > 1 and core in said
            for core in cores(term, gap.term.kind)
            if gap.term.kind != "period"
        ):
            continue
        if not any(_overlap(term, other, gap) for other in (gap.lemma, *kept)):
            kept.append(term)
    return kept[:MOST_WRONG]


def _overlap(one: str, other: str, gap: Gap) -> bool:
    if one in glossary("ja").overlapping(other) or japanese_wordnet.overlap(one, other):
        return True
    return not gap.families and (one in other or other in one)


def _looseness(gap: Gap) -> float:
    """In a list of examples, many other things would be as true."""
    return 0.6 * (
        gap.after.startswith(("など", "等", "や", "・")) or gap.before.endswith(("や", "・"))
    )


def _prompt(gap: Gap, middle: str) -> str:
    before, after = (side.replace(MASK, "") for side in (gap.before, gap.after))
    return before[-_CONTEXT:] + middle + after[:_CONTEXT]


def _written_alike(family: Family, answer: str) -> list[str]:
    """The members, each spelt as the answer is: a name in kanji would stand out among katakana."""

    def is_alike(term: str) -> bool:
        return bool(_KATAKANA.fullmatch(term)) == bool(_KATAKANA.fullmatch(answer))

    if "kana" not in family.flags:
        return family.members
    return [term for group in family.groups for term in [*filter(is_alike, group)][:1]]
