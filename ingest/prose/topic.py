"""The concept that a text is about, and how the text refers to it."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from ...graph.nouns import Record
from ...language import naming, taxonomy, wordnet
from .lead import Lead, read_lead

_ALWAYS_PLURAL = frozenset({"cattle", "people", "poultry", "vermin", "livestock"})
_SAME_KIND = {
    "country": ("nation", "republic"),
    "state": ("country",),
    "nation": ("country",),
    "capital": ("city",),
    "element": ("metal",),
    "metal": ("element",),
    "novel": ("book",),
    "film": ("movie",),
}


@dataclass
class Topic:
    record: Record
    lead: Lead | None
    categories: list[str] = field(default_factory=list)
    """What the text has so far said that it is."""
    is_person: bool = False

    @classmethod
    def of(cls, record: Record, first_sentence: str, raw: str) -> "Topic":
        form = _pattern(_forms(naming.bare(record.name), *record.aliases))
        return cls(record, read_lead(first_sentence, raw, record.name, form))

    @cached_property
    def name(self) -> re.Pattern[str]:
        """Matches any of its names, in the singular or the plural."""
        others = self.lead.other_names if self.lead else ()
        forms = _forms(naming.bare(self.record.name), *self.record.aliases, *others)
        if self.may_be_person and (surname := naming.bare(self.record.name).split()[-1]).istitle():
            forms.append(surname)
        return _pattern(forms)

    @cached_property
    def may_be_person(self) -> bool:
        """A guess from the first sentence, for use before it is parsed."""
        if not self.lead or self.lead.article or self.lead.is_plural:
            return False
        opening = re.split(r" (?:who|of|in|from|that|which|by|for) |[.;]", self.lead.predicate)[0]
        has_pronoun = re.search(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|who)\b", self.record.text)
        return self._is_capitalised and bool(has_pronoun or self.lead.is_past) and any(
            taxonomy.field(word) == "person" for word in re.findall(r"\b[a-z]+(?=,| and|$)|\w+$", opening)
        )

    @property
    def is_organism(self) -> bool:
        return not self.is_person and any(
            taxonomy.is_organism(noun) for noun in self.categories[:1] or [self.record.name]
        )

    @property
    def is_past(self) -> bool:
        return bool(self.lead and self.lead.is_past)

    def is_called(self, noun: str) -> bool:
        """Whether "the `noun`" is likely to mean the concept: "the city", "this species"."""
        if noun == "species":
            return self.is_organism
        return not self.is_person and any(
            noun in (category, *_SAME_KIND.get(category, ()))
            or (self.is_organism and noun in taxonomy.broader_kinds(category))
            for category in self.categories
        )

    def reference(self) -> str:
        """How a sentence names it, or nothing if the text does not show that."""
        title = naming.bare(self.record.name)
        if self.is_person:
            return title
        if not self.lead or not (written := self.lead.written_name):
            return ""
        name = self._as_in_mid_sentence(title, written)
        if name.lower() in _ALWAYS_PLURAL:
            return name
        if naming.singular(name) != name and self.lead.is_plural:
            return f"the {name}" if self.lead.article == "the" else name
        if self.is_organism or self.lead.article in ("a", "an") or self.lead.is_plural:
            return f"{naming.article(name)} {name}"
        return f"the {name}" if self.lead.article and not name.startswith("The ") else name

    @property
    def _is_capitalised(self) -> bool:
        title = naming.bare(self.record.name)
        if " " in title:
            return title.split()[-1][0].isupper() or title[-1].isdigit()
        senses = map(wordnet.sense, wordnet.sense_ids(title))
        return not any(title.lower() in sense.words for sense in senses)

    def _as_in_mid_sentence(self, title: str, written: str) -> str:
        lower = title[0].lower() + title[1:]
        if self.lead and self.lead.article:
            return lower if written[0].islower() else title
        opening = re.escape(title[1:-1] if len(title) > 4 else title[1:])
        if seen := re.search(rf"(?<=[a-z,] )({lower[0]}|{title[0]}){opening}", self.record.text):
            return seen[1] + title[1:]
        is_word = self.is_organism or not self._is_capitalised
        first = title.split()[0]
        return lower if is_word and first[1:].islower() and not wordnet.pertains_to(first) else title


def _forms(*names: str) -> list[str]:
    return [form for name in names for form in (name, naming.singular(name), *naming.plurals(name))]


def _pattern(forms: list[str]) -> re.Pattern[str]:
    longest_first = sorted({form.removeprefix("The ") for form in forms if form}, key=lambda f: (-len(f), f))
    return re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE)
