"""DBpedia: abstracts, types, infobox facts, and redirects as aliases."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from ....errors import BadInput, BadRequest
from ....graph.nouns import Record
from ... import services
from ...source import Input, Reading, Source, option
from .. import wikipedia
from .dumps import Dumps
from .endpoint import Endpoint
from .infobox import facts_of, is_person
from .resources import Resource, address_of, describe, is_used, key_of, title_of
from .statements import ONTOLOGY


@dataclass(frozen=True, kw_only=True)
class DBpedia(Source):
    """DBpedia's dumps and saved pages, or with no FILE, its live endpoint.

    --resource, --class and --category choose what to fetch, or what to keep of the files.
    """

    licence = "CC BY-SA 3.0"

    resource: tuple[str, ...] = option("A resource's name or address. Repeat it.", (), remote=True)
    classes: tuple[str, ...] = option("A class, such as Bird.", (), flag="--class", remote=True)
    category: tuple[str, ...] = option("A Wikipedia category. Repeat it.", (), remote=True)
    depth: int = option("Levels of subcategories to fetch.", 0, remote=True)
    limit: int | None = option("Fetch only this many of each class or category.", remote=True)
    endpoint: str = option("The SPARQL endpoint.", "https://dbpedia.org/sparql", remote=True)
    wikipedia_api: str = option("Where missing abstracts are fetched.", wikipedia.API, remote=True)
    contact: str | None = option(wikipedia.CONTACT_HELP, remote=True)

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        services.check_extent(self.depth, self.limit)
        keys = sorted({address_of(wikipedia.page_title(name)) for name in self.resource})
        classes = list(dict.fromkeys(map(_class_address, self.classes)))
        categories = list(
            dict.fromkeys(address_of(wikipedia.category_title(c)) for c in self.category)
        )
        if paths:
            if self.depth or self.limit:
                raise BadRequest("--depth and --limit are for the endpoint, not for files.")
            dumps = Dumps(paths, keys, {*classes, *categories})
            return [Input(str(p.resolve()), partial(_file_records, dumps, p)) for p in paths]
        endpoint = Endpoint(self.endpoint, self.contact)
        queries: list[tuple[str, list[str], Callable[[], Iterable[str]]]] = [
            *([("resources", keys, lambda: keys)] if keys else []),
            *(("class", [c], partial(endpoint.instances, c)) for c in classes),
            *(
                ("category", [c], partial(endpoint.category_members, c, self.depth))
                for c in categories
            ),
        ]
        if not queries:
            raise BadRequest("Name a file, or what to fetch: --resource, --class or --category.")
        return [
            Input(
                name := services.query_name(self.endpoint, kind, [*map(title_of, addresses)]),
                partial(
                    self._fetch, endpoint, name, find, None if kind == "resources" else self.limit
                ),
            )
            for kind, addresses, find in queries
        ]

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        return _file_records(Dumps([path]), path, reading)

    def _fetch(
        self,
        endpoint: Endpoint,
        name: str,
        find: Callable[[], Iterable[str]],
        limit: int | None,
        reading: Reading,
    ) -> Iterator[Record]:
        keys = [key_of(address) for address in islice(find(), limit)]
        if not keys:
            raise BadInput(f"Nothing is in {name}. Check the spelling and the capitals.")
        resources = _live_resources(endpoint, keys, reading)
        records = [_record(key, resource, reading) for key, resource in resources.items()]
        for record in self._with_abstracts(records, reading):
            if record.text or record.facts:
                yield record
            else:
                reading.skip(
                    "neither DBpedia nor Wikipedia says anything usable of it", record.name
                )

    def _with_abstracts(self, records: Sequence[Record], reading: Reading) -> Iterator[Record]:
        titles = {title_of(record.key) for record in records if not record.text}
        wiki = wikipedia.Wiki(self.wikipedia_api, self.contact)
        articles = {
            title: article
            for article in wiki.articles(sorted(titles), reading)
            for title in (article.title, *article.aliases)
            if title in titles
        }
        if titles:
            reading.note(
                f"The endpoint has no abstract for {len(titles):,} of {len(records):,} resources. "
                f"{len(articles):,} were taken from Wikipedia ({wikipedia.LICENCE})."
            )
        for record in records:
            if article := articles.get(title_of(record.key)):
                url = wiki.address(article.title)
                yield replace(record, text=article.text, url=url, licence=wikipedia.LICENCE)
            else:
                yield record


def _class_address(name: str) -> str:
    address = name.strip()
    if not address.startswith(("http://", "https://")):
        parts = re.split(r"[ _]+", address.removeprefix("dbo:"))
        address = ONTOLOGY + "".join(part[:1].upper() + part[1:] for part in parts)
    if re.search(r'[\s<>"{}|^`\\]', address):
        raise BadRequest(f"{name!r} is not the name of a class, such as Bird or BodyOfWater.")
    return address


def _live_resources(endpoint: Endpoint, keys: list[str], reading: Reading) -> dict[str, Resource]:
    def fetch(wanted: list[str]) -> dict[str, Resource]:
        found = describe((s for s in endpoint.statements(wanted) if is_used(s.predicate)), reading)
        return {key: found.get(key, Resource()) for key in wanted}

    resources = fetch(keys)
    resources |= fetch(sorted({r.redirects_to for r in resources.values()} - {"", *keys}))
    usable = {}
    for key, resource in resources.items():
        if resource.is_disambiguation:
            reading.skip("it is a disambiguation page", title_of(key))
        elif wikipedia.is_list(title_of(key)):
            reading.skip("it is a list, not one thing", title_of(key))
        elif resource == Resource():
            reading.skip("DBpedia has no resource of this name", title_of(key))
        elif not resource.redirects_to:
            usable[key] = resource
    return usable


def _file_records(dumps: Dumps, path: Path, reading: Reading) -> Iterator[Record]:
    for key, resource in dumps.resources(path, reading):
        record = _record(key, resource, reading)
        if record.text or record.facts or record.aliases or resource.label:
            yield record


def _record(key: str, resource: Resource, reading: Reading) -> Record:
    name = title_of(key) or resource.label
    return Record(
        key=key,
        name=name,
        aliases=tuple(sorted({*resource.aliases, resource.label} - {"", name})),
        person=is_person(resource.statements),
        text=resource.text,
        facts=facts_of(name, resource.statements, reading),
        url=key,
    )
