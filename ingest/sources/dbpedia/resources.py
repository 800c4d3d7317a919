"""Gathers statements by the resource that they describe."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import quote, unquote

import langcodes

from ...relations import relation_words
from ...relations.wordings import INFOBOX
from ...source import Reading
from .statements import ONTOLOGY, Statement

RESOURCE = "http://dbpedia.org/resource/"
TEXTS = ("abstract", "comment")
"""The fullest first."""

_ADDRESS = re.compile(r"https?://(?:([\w-]+)\.)?dbpedia\.org/(?:resource|page)/(.+)", re.DOTALL)
_STRUCTURE = {"label", "description", "type", "wikipageredirects", "wikipagedisambiguates", *TEXTS}


@dataclass(slots=True)
class Resource:
    label: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    """By the name of the property that gave each."""
    statements: set[Statement] = field(default_factory=set)
    """Its types, its short description and its infobox."""
    aliases: set[str] = field(default_factory=set)
    redirects_to: str = ""
    is_disambiguation: bool = False

    @property
    def text(self) -> str:
        return next((self.texts[name] for name in TEXTS if name in self.texts), "")


@lru_cache(maxsize=2**17)
def property_name(predicate: str) -> str:
    return relation_words(predicate).replace(" ", "")


def is_used(predicate: str) -> bool:
    return (name := property_name(predicate)) in _STRUCTURE or name in INFOBOX


def address_of(title: str) -> str:
    """DBpedia escapes only the characters that cannot stand in an IRI."""
    unsafe = r'["%?^`{|}<>#\[\]\\\x00-\x1f]'
    return RESOURCE + re.sub(unsafe, lambda found: quote(found[0]), title.replace(" ", "_"))


def title_of(address: str) -> str:
    """ "Mercury (planet)". Empty for Wikidata's addresses, which are numbers."""
    found = _ADDRESS.fullmatch(address)
    last = found[2] if found else re.split(r"[/#]", address)[-1]
    is_number = "wikidata" in address and re.fullmatch(r"Q\d+", last)
    return "" if is_number else unquote(last).replace("_", " ")


def key_of(address: str) -> str:
    """One spelling for the many in which DBpedia's releases have written an address."""
    found = _ADDRESS.fullmatch(address)
    return address_of(title_of(address)) if found and found[1] in (None, "en") else address


def describe(statements: Iterable[Statement], reading: Reading) -> dict[str, Resource]:
    resources: dict[str, Resource] = defaultdict(Resource)
    languages: Counter[str] = Counter()
    for statement in statements:
        if language := _other_language(statement):
            languages[language] += 1
            continue
        key, name = key_of(statement.subject), property_name(statement.predicate)
        if not key.startswith("http") or re.search(r"/(?:Category|File|Template):|__", key):
            reading.skip("it is about a category, a file or a part of an infobox")
        elif name == "wikipageredirects":
            resources[key].redirects_to = target = key_of(statement.value)
            resources[target].aliases.add(title_of(key))
        elif name == "wikipagedisambiguates":
            resources[key].is_disambiguation = True
        elif name == "label":
            resources[key].label = max(resources[key].label, statement.value)
        elif name in TEXTS:
            texts = resources[key].texts
            texts[name] = max(texts.get(name, ""), statement.value, key=lambda t: (len(t), t))
        elif name != "type" or statement.value.startswith((ONTOLOGY, RESOURCE)):
            resources[key].statements.add(statement)
        else:
            reading.skip("its class is not one of DBpedia's own")
    if languages:
        names = ", ".join(name for name, _ in languages.most_common(3)) + ", ..." * (
            len(languages) > 3
        )
        reading.skip(f"it is in another language than English ({names})", count=languages.total())
    return dict(resources)


def _other_language(statement: Statement) -> str | None:
    found = _ADDRESS.match(statement.subject)
    edition = found[1] if found and found[1] not in ("wikidata", "www") else None
    return _language_name(statement.language or edition or "en")


@lru_cache(maxsize=2**10)
def _language_name(tag: str) -> str | None:
    """None for English."""
    code = tag.partition("-")[0].lower()
    if code == "en":
        return None
    return langcodes.get(code).display_name() if langcodes.tag_is_valid(code) else f"“{tag}”"
