"""Finds the gaps of an English text, and has wrong choices found for each by its kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ....language.masked_lm import MASK, MaskedLM, masked_lm
from ..gaps import Asker, Gap, Pool, Subject, Survey, Writer
from ..questions import Question, Term
from . import dates, names
from .choices import Chooser
from .finding import NOUN, TOPIC, definition_gap, gap_for, terms_in, topic_of
from .meaning import Mentions
from .ranking import near_context
from .sentences import askable, remoteness, split

_MEDIUM_WORTH = 1.15
"""The catalogue's medium is asked about only where the description gives nothing better."""
_TITLE_WORDS = 10
_TELLING = 1.2


class EnglishWriter(Writer):
    def __init__(self, model: str) -> None:
        self._model_name = model
        self._sexes: dict[str, str] = {}

    @property
    def _model(self) -> MaskedLM:
        return masked_lm(self._model_name)

    def survey(self, subject: Subject) -> Survey:
        gaps: list[Gap] = []
        worths: dict[Term, float] = {}
        if maker := names.maker_name(subject.details.get("maker", "")):
            worths[Term(maker, "artist")] = 3
        for passage, text in enumerate(subject.texts):
            gaps += (replace(gap, passage=passage) for gap in _gaps(text, subject, worths))
        gaps += _medium_gaps(subject)
        if not subject.is_exhibit:
            worths[topic := topic_of(subject)] = 3
            gaps += filter(
                None,
                (definition_gap(own, topic, subject) for own in islice(split(subject.texts[0]), 1)),
            )
        people = self._described([t for t in worths if t.kind in names.PEOPLE], subject)
        telling = sorted((t for t in worths if worths[t] >= _TELLING), key=lambda t: -worths[t])
        return Survey(
            [replace(gap, term=people.get(gap.term, gap.term)) for gap in gaps],
            [people.get(term, term) for term in telling],
            sum(len(text.split()) for text in subject.texts),
        )

    def asker(self, subject: Subject, gaps: Sequence[Gap], pool: Pool) -> Asker:
        chooser = Chooser(self._model, subject, pool)
        closed = [gap for gap in gaps if gap.families or gap.term.kind in names.PLACES]
        # The model is told what a visitor knows, so that it shows what they could guess.
        title = " ".join(subject.titles[0].replace(MASK, "").split()[:_TITLE_WORDS])
        texts = [f"{title}. {MASK.join(near_context(gap.before, gap.after))}" for gap in closed]
        scores = dict(zip(closed, self._model.log_probabilities(texts), strict=True))

        def ask(gap: Gap) -> Question | None:
            if gap.families:
                return chooser.from_family(gap, scores[gap])
            if gap.term.kind in names.PLACES:
                return chooser.places(gap, scores[gap])
            if gap.term.kind in names.PEOPLE:
                return chooser.people(gap)
            if gap.term.kind == TOPIC:
                return chooser.topics(gap)
            return chooser.nouns(gap) if gap.term.kind == NOUN else dates.question(gap, subject)

        return ask

    def _described(self, people: Sequence[Term], subject: Subject) -> dict[Term, Term]:
        place = subject.details.get("place", "")
        year = min(dates.years_in(subject.details.get("date", "")), default=0)
        return {t: t._replace(form=self._sex(t.text), place=place, year=year) for t in people}

    def _sex(self, name: str) -> str:
        """A "her" in the sentence would rule out the men among the choices."""
        if (first := name.split()[0]) not in self._sexes:
            [scores] = self._model.log_probabilities([f"{first} lost {MASK} hat."])
            his, her = (scores[self._model.token_ids(word)[0]] for word in ("his", "her"))
            self._sexes[first] = "female" if her > his else "male"
        return self._sexes[first]


def _gaps(text: str, subject: Subject, worths: dict[Term, float]) -> Iterator[Gap]:
    """Notes each term in `worths`, also those that cannot be asked about."""
    title = " ".join(subject.titles)
    in_title = Mentions(title)
    for sentence in askable(text, title):
        for gap in dates.gaps(sentence.text, title):
            [token, *_] = (t for t in sentence.span if t.idx + len(t) > len(gap.before))
            yield replace(gap, worth=gap.worth - sentence.penalty - remoteness(token))
        for found in terms_in(sentence.span, subject):
            is_name = found.lemma[0].isupper()
            worths[found.term if is_name else Term(found.lemma, found.term.kind)] = found.worth
            if gap := gap_for(found, sentence, in_title, is_label=subject.is_exhibit):
                yield gap


def _medium_gaps(subject: Subject) -> Iterator[Gap]:
    """From the catalogue's medium, cut to its core: "buff laid _____" could only be paper."""
    medium = re.split(r"[:(]", subject.details.get("medium", ""))[0].strip(" .,;")
    medium = re.sub(r"\bon (?:[^,;]*? )?(paper|canvas|panel)\b.*", r"on \1", medium)
    medium = next((part.strip() for part in medium.split(";") if " on " in part), medium)
    if medium:
        medium = medium[0].lower() + medium[1:]
        *others, last = re.split(r"[,;] (?:and )?", medium)
        if others and " on " not in medium:
            sentence = f"The materials of this work are {', '.join(others)} and {last}."
        else:
            sentence = f"The medium of this work is {medium}."
        for gap in _gaps(sentence, subject, {}):
            if gap.families and gap.worth > 2:
                yield replace(gap, worth=_MEDIUM_WORTH + gap.worth / 50, is_from_caption=True)
