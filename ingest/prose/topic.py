"""The concept that a text is about, and how the text refers to it."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property

from ...graph.nouns import Record
from ...language import naming, taxonomy, wordnet
from .lead import Lead, read_lead

_ALWAYS_PLURAL = frozenset({"cattle", "people", "poultry", "vermin", "livestock"})
_OPENING_NOUN = re.compile(
    r"\w+ an? (?:[\w-]+,? )*?([a-z]+)(?=[.,;]| (?:of|in|on|by|that|which|with|and|between|"
    r"\w+ed (?:in|by|on)) )"
)
_LATIN_ENDING = re.compile(r"(?:dae|nae|formes|[^l]ia|poda|ptera|vora|[^i]ii)$")
_TAXON = re.compile(r"\b(?:species|genus|genera|family [A-Z]|order [A-Z])")
_NAMED_TAXON = re.compile(r"\b(?:genus|family|order|class) [A-Z][a-z]+(?:ae|a|us|es|is)\b")
_IS_A_TAXON = re.compile(
    r"is an? (?:\w+ ){0,2}\w*(?:family|order|class|phylum|genus|clade|division)\b"
)
_TITLES = frozenset("queen king khan duke count pharaoh saint".split())
_SAME_KIND = {
    "country": ("nation", "republic"),
    "state": ("country",),
    "nation": ("country",),
    "capital": ("city",),
    "moon": ("satellite",),
    "satellite": ("moon",),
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
        forms = _forms(self._title, *self.record.aliases, *others)
        if self.may_be_person and (surname := self._title.split()[-1]).istitle():
            forms.append(surname)
        if self.lead and self.is_organism:
            forms += _nicknames(self._title, self.record.text)
        return _pattern(forms)

    @cached_property
    def nouns(self) -> set[str]:
        """What the opening calls it: "strait" of the Strait of Hormuz, or "is a series"."""
        title = self._title.split()
        found = (
            {title[0].lower(), title[-1].lower()}
            if len(title) > 1 and self._is_capitalised
            else set()
        )
        if self.lead and (kind := _OPENING_NOUN.match(self.lead.predicate)):
            found.update((kind[1], *_SAME_KIND.get(kind[1], ())))
        return found

    @property
    def is_collective(self) -> bool:
        """ "The Alps are" or "The halogens are": the plural is not said of each one."""
        lead = self.lead
        is_named = bool(
            lead
            and (lead.article == "the" or naming.singular(self.record.name) != self.record.name)
        )
        return bool(lead and lead.is_plural and is_named and not self.is_organism)

    @cached_property
    def may_be_person(self) -> bool:
        """A guess from the first sentence, for use before it is parsed."""
        if not self.lead or self.lead.article or self.lead.is_plural:
            return False
        opening = re.split(
            r" (?:who|whose|known|best|of|in|from|that|which|by|for) |[.;]", self.lead.predicate
        )[0]
        if re.search(r"\b(?:country|city|state|island|river|company)(?= \w+ed\b|$)", opening):
            return False  # "a sovereign, landlocked country"
        has_pronoun = re.search(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|who)\b", self.record.text)
        return (
            self._is_capitalised
            and bool(has_pronoun or self.lead.is_past or " " in self.record.name)
            and any(
                taxonomy.field(word) == "person" or word.lower() in _TITLES
                for word in re.findall(r"\b\w+(?=,| and|$)", opening)
            )
        )

    @property
    def is_organism(self) -> bool:
        if self.is_person or (self.categories and not any(map(_may_be_alive, self.categories))):
            return False
        return self._opens_as_organism or any(map(taxonomy.is_organism, self.categories))

    @cached_property
    def _opens_as_organism(self) -> bool:
        is_taxon = bool(self.lead and _TAXON.search(self.lead.predicate))
        if is_taxon and self.lead and _NAMED_TAXON.search(self.lead.predicate):
            return True
        is_defined = not self.lead or is_taxon or not self._is_capitalised
        return is_defined and taxonomy.is_organism(naming.singular(self._title))

    @property
    def is_one_species(self) -> bool:
        """Encyclopaedias write "The lion is" of a species, and "Bears are" of a group."""
        lead = self.lead
        return bool(lead and self.is_organism and lead.article == "the" and not lead.is_plural)

    @property
    def is_past(self) -> bool:
        return bool(self.lead and self.lead.is_past)

    def is_called(self, noun: str) -> bool:
        """Whether "the `noun`" is likely to mean the concept: "the city", "this species"."""
        if noun in ("species", "breed") and self.is_organism:
            return True
        if not self.is_person and not self.is_organism and noun in self.nouns:
            return True
        lineage = taxonomy.kinds_of_living_thing(self.record.name, tuple(self.categories))
        if self.is_organism and (noun in lineage or (noun == "cat" and "feline" in lineage)):
            return True
        return not self.is_person and any(
            noun in (category, *_SAME_KIND.get(category, ()))
            or (self.is_organism and noun in taxonomy.broader_kinds(category))
            for category in self.categories
        )

    def may_also_be(self, category: str) -> bool:
        """Whether a later "is a ..." still says what it is. "A metal" does, but not "a pest"."""
        if self.is_organism:
            return taxonomy.is_organism(category)
        return "element" in self.categories and category.endswith(("metal", "gas"))

    def reference(self) -> str:
        """How a sentence names it, or nothing if the text does not show that."""
        title = self._title
        if self.is_person:
            return title
        # "The United States of America, also known as the United States, is ..."
        if naming.with_the(title) != title and f"the {title}".lower() in self.record.text.lower():
            return f"the {title}"
        written = self.lead and (
            self.lead.written_name or ((self.is_organism or not self.lead.article) and title)
        )
        if not self.lead or not written:
            return ""
        if self.is_organism and self._is_capitalised and _IS_A_TAXON.match(self.lead.predicate):
            return f"a member of the {'genus ' * (' genus' in self.lead.predicate[:25])}{title}"
        name = self._as_in_mid_sentence(title, written)
        if name.lower() in _ALWAYS_PLURAL:
            return name
        if naming.singular(name) != name and self.lead.is_plural:
            return f"the {name}" if self.lead.article == "the" else name
        is_countable = self.lead.is_plural and name[0].islower()
        if self.is_organism or self.lead.article in ("a", "an") or is_countable:
            return f"{naming.article(name)} {name}"
        return f"the {name}" if self.lead.article and not name.startswith("The ") else name

    @cached_property
    def _title(self) -> str:
        return naming.bare(self.record.name)

    @cached_property
    def _is_capitalised(self) -> bool:
        title = self._title
        if " " in title:
            return title.split()[-1][0].isupper() or title[-1].isdigit()
        senses = map(wordnet.sense, wordnet.sense_ids(title))
        return not any(title.lower() in sense.words for sense in senses)

    def _as_in_mid_sentence(self, title: str, written: str) -> str:
        if re.match(r"\w+['’]s ", title):
            return title  # "Euclid's theorem"
        lower = title[0].lower() + title[1:]
        if self.is_organism and " " not in title and not _LATIN_ENDING.search(title):
            return lower  # "the genus Bison" must not decide the case.
        if self.lead and self.lead.article:
            return lower if written[0].islower() else title
        opening = re.escape(title[1:-1] if len(title) > 4 else title[1:])
        if seen := re.search(rf"(?<=[a-z,] )({lower[0]}|{title[0]}){opening}", self.record.text):
            return seen[1] + title[1:]
        first, *others = title.split()
        is_word = (self.is_organism or not self._is_capitalised) and not any(
            word.istitle() for word in others[:1]
        )
        return (
            lower if is_word and first[1:].islower() and not wordnet.pertains_to(first) else title
        )


@cache
def _may_be_alive(category: str) -> bool:
    return taxonomy.is_organism(category) or not wordnet.sense_ids(category)


def _nicknames(name: str, text: str) -> list[str]:
    """ "D. melanogaster", "Capuchins" for the capuchin monkey, "Cnidarians" for Cnidaria."""
    first, _, rest = name.partition(" ")
    if rest:
        is_distinctive = not wordnet.is_adjective(first.lower()) and not taxonomy.field(first)
        return [
            f"{first[0]}. {rest}",
            *([first, f"{first}s"] if is_distinctive or taxonomy.overlap(first, name) else []),
        ]
    latin = re.fullmatch(r"(\w{5,}?)(?:ae|ia|a|es)", name)
    return re.findall(rf"\b{latin[1]}(?:ans|ians|es|s)\b", text, re.IGNORECASE) if latin else []


def _forms(*names: str) -> list[str]:
    return [form for name in names for form in (name, naming.singular(name), *naming.plurals(name))]


def _pattern(forms: list[str]) -> re.Pattern[str]:
    longest_first = sorted(
        {form.removeprefix("The ") for form in forms if form}, key=lambda f: (-len(f), f)
    )
    return re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE)
